"""The tile, auto and IntGrid layers of one LDtk level, as the layers of a tilemap."""

import math

import numpy as np

from editor.formats.ldtk.legends import add_legend
from editor.formats.ldtk.origin import Origin
from editor.formats.ldtk.schema import Layer, LayerDef, Level
from editor.formats.ldtk.stacking import stacks
from editor.formats.ldtk.tilesets import Tilesets
from editor.formats.report import broken
from editor.geometry.grids import Ints
from editor.model.records import Id, Props
from editor.model.tiles import Cell


class TileLayers:
    def __init__(self, origin: Origin, tilesets: Tilesets) -> None:
        self._origin, self._tilesets = origin, tilesets
        self._legends: dict[int, Id] = {}

    def add_values(self, tilemap: Id, level: Level, layer: Layer, definition: LayerDef, z: int) -> None:
        """LDtk shows the tiles that rules have made of the values in their place."""
        if definition.uid not in self._legends:
            self._legends[definition.uid] = add_legend(self._origin, definition)
        props: Props = {"z": z, "legend": self._legends[definition.uid]}
        if layer.auto_layer_tiles:
            props["enabled"] = False
        made = self._add(tilemap, definition.identifier, layer, definition, props)
        self._origin.draft.reserve_cells(len(layer.int_grid_csv) or len(layer.int_grid))
        xs, ys, values = _values(level, layer, definition.grid_size)
        distinct, codes = np.unique(values, return_inverse=True)
        self._origin.draft.fill(made, xs, ys, codes, [Cell(value=value) for value in distinct.tolist()])

    def add_tiles(self, tilemap: Id, name: str, layer: Layer, definition: LayerDef, z: int) -> None:
        made = self._add(tilemap, name, layer, definition, {"z": z})
        tiles = layer.auto_layer_tiles + layer.grid_tiles
        if not tiles:
            return
        tileset = self._tilesets.get(tileset_uid(layer, definition))
        if tileset is None:
            self._origin.note("Tiles were left out, because their layer has no tileset", name)
            return
        found = stacks(self._origin, definition, tileset, tiles)
        palette: dict[Cell, int] = {}
        codes = [palette.setdefault(Cell(tuple(stack)), len(palette)) for stack in found.values()]
        ys, xs = np.array(list(found), np.int64).T
        self._origin.draft.fill(made, xs, ys, np.array(codes, np.int64), list(palette))

    def _add(self, tilemap: Id, name: str, layer: Layer, definition: LayerDef, props: Props) -> Id:
        cell = {"cell_width": definition.grid_size, "cell_height": definition.grid_size}
        props = layer_props(layer, definition) | cell | props
        return self._origin.draft.part("layer", tilemap, name, props, layer_source(self._origin, layer, name)).id


def tileset_uid(layer: Layer, definition: LayerDef) -> int | None:
    uids = (layer.override_tileset_uid, layer.tileset_uid, definition.tileset_def_uid, definition.auto_tileset_def_uid)
    return next((uid for uid in uids if uid is not None), None)


def layer_props(layer: Layer, definition: LayerDef) -> Props:
    """What layers of every type have. LDtk's parallax is the share of the camera's way that a layer goes along."""
    return {
        "x": layer.px_offset_x + definition.px_offset_x,
        "y": layer.px_offset_y + definition.px_offset_y,
        "opacity": definition.display_opacity,
        "enabled": layer.visible,
        "parallax_x": round(1 - definition.parallax_factor_x, 9),
        "parallax_y": round(1 - definition.parallax_factor_y, 9),
    }


def layer_source(origin: Origin, layer: Layer, name: str) -> Props:
    return ({"id": layer.iid} if layer.iid else {}) | origin.kept(layer.rest, f"layer {name}")


def _values(level: Level, layer: Layer, grid: int) -> tuple[Ints, Ints, Ints]:
    """The columns, rows and values of the filled cells."""
    columns = max(layer.columns or math.ceil((level.px_wid - layer.px_offset_x) / grid), 1)
    if layer.int_grid_csv:
        values = np.array(layer.int_grid_csv, np.int64)
        if layer.rows is not None and len(values) != columns * layer.rows:
            raise broken(f"intGridCsv has {len(values):,} values, but the layer has {columns} × {layer.rows} cells")
        spots = np.arange(len(values))
    else:
        by_spot = {old.coord_id: old.v + 1 for old in layer.int_grid}
        spots, values = np.array(list(by_spot.items()), np.int64).reshape(-1, 2).T
    ys, xs = np.divmod(spots[values > 0], columns)
    return xs, ys, values[values > 0]
