"""The layers and tilesets of an export for engines."""

import numpy as np

from editor.formats.engine.pictures import Pictures
from editor.formats.engine.values import Values, plain
from editor.geometry.outlines import Outline
from editor.model.keys import TERRAIN
from editor.model.packed_cells import pack, unpack
from editor.model.records import Id, Props, Record
from editor.model.tiles import Cell
from editor.scene.solid_tiles import shape_outline, tile_outlines
from editor.scene.tile_layers import grid_of, looks_of
from editor.scene.tile_numbers import sheet_of
from editor.scene.values import values_of

_LAID = ("flip_x", "flip_y", "flip_diagonal", "turn", "shift_x", "shift_y", "alpha", "level")
_CUT = ("tile_width", "tile_height", "margin", "spacing", "tile_offset", "color_key")


def layer_json(values: Values, pictures: Pictures, layer: Id) -> Props:
    """Its cells as runs along rows. They are the same however the layer came to be painted so."""
    props, cells = values_of(values.document, layer).props, values.document.cells[layer]
    found = cells.within()
    packed = pack(found.where(np.lexsort((found.xs, found.ys))), cells.palette)
    codes, runs, start = unpack(packed).codes.tolist(), [], 0
    for x, y, length in zip(packed.at[::3], packed.at[1::3], packed.at[2::3], strict=True):
        runs.append([x, y, *codes[start : start + length]])
        start += length
    return {
        "name": props["name"],
        "grid": _grid(props),
        "legend": values.tileset(props["legend"]),
        "palette": [_cell(values, pictures, props, cell) for cell in packed.palette],
        "runs": runs,
    }


def tileset_json(values: Values, pictures: Pictures, tileset: Id) -> Props:
    document = values.document
    props, sets = values_of(document, tileset).props, document.children(tileset, "terrain_set")
    terrains = {
        terrain_set.id: {
            terrain.id: index for index, terrain in enumerate(document.children(terrain_set.id, "terrain"))
        }
        for terrain_set in sets
    }
    return {
        "name": props["name"],
        "image": pictures.image(props["texture"]),
        **{key: props[key] for key in _CUT},
        "columns": sheet_of(document, tileset).numbered_columns,
        **values.described(props),
        "terrain_sets": [
            _part(values, terrain_set.id, "matches", "tile")
            | {"terrains": [_part(values, part, "color", "tile", "probability") for part in terrains[terrain_set.id]]}
            for terrain_set in sets
        ],
        "tiles": [_tile(values, pictures, tileset, tile, terrains) for tile in document.children(tileset, "tile")],
    }


def _grid(layer: Props) -> Props:
    """One formula places the cells of every kind of grid."""
    grid = grid_of(layer)
    first, right, two_right, below, two_below = np.column_stack(
        grid.corners(np.array([0, 1, 2, 0, 0]), np.array([0, 0, 0, 1, 2]))
    )
    column_step, row_step = (two_right - first) / 2, (two_below - first) / 2
    across, down = layer["render_order"].split("-") if grid.kind == "orthogonal" else ("right", "down")
    return {
        "type": grid.kind,
        "cell_size": grid.size,
        "outline": plain(grid.outline),
        "origin": plain(first.tolist()),
        "column_step": plain(column_step.tolist()),
        "row_step": plain(row_step.tolist()),
        "odd_column_shift": plain((right - first - column_step).tolist()),
        "odd_row_shift": plain((below - first - row_step).tolist()),
        "order": [1 if across == "right" else -1, 1 if down == "down" else -1],
    }


def _cell(values: Values, pictures: Pictures, layer: Props, cell: Cell) -> Props:
    tiles = [
        {
            "tileset": values.tileset(look.tile.tileset),
            "tile": look.tile.tile,
            **{key: plain(getattr(look.tile, key)) for key in _LAID},
            "picture": pictures.still(look.tile.tileset, look.tile.tile, layer["name"]),
            "matrix": plain(look.matrix),
            "outlines": [_outline(outline) for outline in tile_outlines(pictures.tilesets, layer, look)],
        }
        for look in looks_of(pictures.tilesets, layer, cell)
    ]
    return {"value": cell.value, "tiles": tiles}


def _tile(values: Values, pictures: Pictures, tileset: Id, tile: Record, terrains: dict[Id, dict[Id, int]]) -> Props:
    document, number = values.document, tile.props["number"]
    name = f"{tile.name} of {document[tileset].name}"
    return {
        "tile": number,
        **_part(values, tile.id, "solid", "probability"),
        "picture": pictures.of_tile(tileset, number, name),
        "animation": [
            {"tile": step, "milliseconds": duration, "picture": pictures.of_tile(tileset, step, name)}
            for step, duration in tile.props.get("animation", ())
        ],
        "shapes": [
            _part(values, shape.id, "shape") | _outline(shape_outline(values_of(document, shape.id).props))
            for shape in document.children(tile.id, "shape")
        ],
        "terrains": [
            [indexes.get(label) for label in tile.props.get(TERRAIN + terrain_set, [None] * 8)]
            for terrain_set, indexes in terrains.items()
        ],
    }


def _part(values: Values, record_id: Id, *keys: str) -> Props:
    props = values_of(values.document, record_id).props
    return {key: props[key] for key in ("name", *keys)} | values.described(props)


def _outline(outline: Outline) -> Props:
    return {"points": plain(outline.points), "closed": outline.closed}
