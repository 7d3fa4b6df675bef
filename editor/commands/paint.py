"""Painting the cells of a layer."""

from itertools import chain

import numpy as np
from msgspec import Struct

from editor.commands.base import Command
from editor.commands.targets import of_kind
from editor.geometry.grids import Ints
from editor.history.edit import Edit
from editor.model.cell_limits import CellUse, cell_use, refuse_use
from editor.model.cells import chunk_count
from editor.model.limits import Limits
from editor.model.records import Id
from editor.model.refusals import Refusal
from editor.model.tiles import Cell, Number, Tile
from editor.scene.pictures import Tilesets
from editor.scene.tile_numbers import sheet_of


class Daub(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Cells that all get the same: a stack of tiles, or a value above 0. With neither, they are erased."""

    at: list[tuple[int, int]]
    tiles: tuple[Tile, ...] = ()
    value: Number = 0


class Paint(Command, tag="paint"):
    """One stroke. A cell that is listed twice gets the later content. Its event holds only the cells that change."""

    layer: Id
    cells: list[Daub]


def paint(edit: Edit, command: Paint) -> str:
    document = edit.document
    layer = of_kind(document, command.layer, "layer")
    if layer.props.get("locked"):
        raise Refusal("locked", f"The layer {layer.name} is locked")
    contents = [Cell(daub.tiles, daub.value) for daub in command.cells]
    _refuse_unusable(edit, contents)
    xs, ys = _coordinates(command.cells, edit.limits)
    cells, before = edit.cells(layer.id), cell_use(document)
    # Each chunk takes time even to look at.
    refuse_use(CellUse(chunks=chunk_count(xs, ys)), edit.limits, before)

    codes = np.repeat(cells.codes_of(contents), [len(daub.at) for daub in command.cells])
    _, last = np.unique(((ys << 32) + xs)[::-1], return_index=True)
    xs, ys, codes = xs[::-1][last], ys[::-1][last], codes[::-1][last]
    now = cells.read(xs, ys)
    changed = now._replace(codes=codes, stamps=np.full(len(xs), edit.seq)).where(now.codes != codes)
    filled = np.count_nonzero(codes) - np.count_nonzero(now.codes)
    after = CellUse(before.filled + int(filled), before.chunks + cells.new_chunks(changed.xs, changed.ys))
    refuse_use(after, edit.limits, before)
    edit.paint(layer.id, changed)
    count = len(changed.xs)
    return f"{'Paint' if changed.codes.any() else 'Erase'} {count:,} cell{'s' * (count != 1)} of {layer.name}"


def _coordinates(daubs: list[Daub], limits: Limits) -> tuple[Ints, Ints]:
    numbers = list(chain.from_iterable(chain.from_iterable(daub.at for daub in daubs)))
    farthest = min(limits.coordinate, 2**31 - 1)
    if numbers and max(max(numbers), -min(numbers)) > farthest:
        raise Refusal("too_large", f"A cell lies past the limit of ±{farthest:,}")
    pairs = np.array(numbers, np.int64).reshape(-1, 2)
    return pairs[:, 0], pairs[:, 1]


def _refuse_unusable(edit: Edit, contents: list[Cell]) -> None:
    for cell in contents:
        if cell.tiles and cell.value:
            raise Refusal("invalid_value", "A cell holds tiles or a value, not both")
        if len(cell.tiles) > edit.limits.stack:
            raise Refusal(
                "too_large", f"A cell would hold {len(cell.tiles):,} tiles; the limit is {edit.limits.stack:,}"
            )
    tilesets = Tilesets(edit.document)
    for tileset, number in dict.fromkeys((tile.tileset, tile.tile) for cell in contents for tile in cell.tiles):
        record = of_kind(edit.document, tileset, "tileset")
        # While its sheet is missing, a tileset cannot tell which tiles it has.
        unknowable = record.props.get("texture") and not sheet_of(edit.document, tileset).columns
        if not (tilesets.picture(tileset, number) or edit.document.tile(tileset, number) or unknowable):
            raise Refusal("invalid_value", f"{record.name} has no tile {number}")
