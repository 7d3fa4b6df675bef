"""Merging the cells of one layer, cell by cell."""

import numpy as np

from editor.commands.pushes import Stroke
from editor.formats.folder.merging_values import NO_WORDS
from editor.formats.folder.plan import Plan
from editor.formats.folder.sides import Sides, place_of
from editor.geometry.grids import Ints
from editor.model.cells import Cells
from editor.model.records import Id
from editor.model.tiles import Cell
from editor.scene.tile_layers import grid_of


def merge_cells(sides: Sides, plan: Plan, file: str, layer: Id) -> None:
    base, local = sides.base.cells(layer), sides.local.cells(layer)
    changed, _ = base.differences(local)
    if not len(changed.xs):
        return
    order = np.lexsort((changed.xs, changed.ys))
    xs, ys, name = changed.xs[order], changed.ys[order], place_of(sides.local.document[layer])
    own, written = sides.live(layer), sides.values(sides.theirs, layer)
    assert own is not None
    if written is None or grid_of(own.props)[:3] != grid_of(written.props)[:3] or own.props["legend"]:
        plan.obstacle(file, name, NO_WORDS)
        return
    columns = (_at(cells, xs, ys) for cells in (base, local, sides.theirs.cells(layer), sides.project.cells[layer]))
    taken, before, after = [], [], []
    for index, (was, mine, theirs, live) in enumerate(zip(*columns, strict=True)):
        if mine == theirs:
            continue
        if theirs != was or live != theirs:
            both = f"it is {_shown(sides, mine)} here and {_shown(sides, live)} in the project"
            if not plan.conflict(file, f"{name}, cell {xs[index]}, {ys[index]}", both):
                continue
        taken.append(index)
        before.append(live)
        after.append(mine)
    if taken:
        plan.strokes.append(Stroke(layer, xs[taken], ys[taken], before, after))
        plan.count(file, "cell painted", len(taken))


def _at(cells: Cells, xs: Ints, ys: Ints) -> list[Cell]:
    return list(map(cells.palette.__getitem__, cells.read(xs, ys).codes.tolist()))


def _shown(sides: Sides, cell: Cell) -> str:
    if not cell.tiles:
        return f"the value {cell.value}" if cell.value else "empty"
    tile = cell.tiles[-1]
    flipped = "a flipped " if tile.flip_x or tile.flip_y or tile.flip_diagonal or tile.turn else ""
    return f"{flipped}tile {tile.tile} of {sides.shown(tile.tileset)}" + (" on others" if len(cell.tiles) > 1 else "")
