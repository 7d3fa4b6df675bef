"""Writing a scene as a Tiled map, with all the files that it needs."""

import math
import posixpath
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from editor.formats.output import Output
from editor.formats.tiled import colors
from editor.formats.tiled.as_objects import inheritable
from editor.formats.tiled.kept import kept
from editor.formats.tiled.space import Space, map_space
from editor.formats.tiled.syntax.parsing import PROJECT_ENDING
from editor.formats.tiled.syntax.schema import Map, all_layers
from editor.formats.tiled.writing.arranging import Arranged, arrange
from editor.formats.tiled.writing.companions import Companions
from editor.formats.tiled.writing.extent import lay_out
from editor.formats.tiled.writing.gid_book import GidBook
from editor.formats.tiled.writing.ids import Ids, before_containers
from editor.formats.tiled.writing.layers import Layers
from editor.formats.tiled.writing.objects import Objects
from editor.formats.tiled.writing.tile_layers import tiles_of
from editor.formats.tiled.writing.values import Values
from editor.geometry.grids import Grid
from editor.model.document import Document
from editor.model.keys import USER
from editor.model.records import Id, Props, Record
from editor.model.user_values import nested_values
from editor.scene.objects import SceneObject, flatten, layers_of, referenced
from editor.scene.pictures import shown_tile
from editor.scene.shapes import world_corners
from editor.scene.tile_layers import grid_of

_LONGEST_SIDE = 2**20
"""In cells, of a map whose size follows from what it shows."""


class Written(NamedTuple):
    """Tiled's ids by those of the scene. Other keys are of what was made up for the map."""

    objects: dict[str, int]
    layers: dict[str, int]
    tilesets: list[Id]


def write_tmx(output: Output, scene: Id, path: str, embed: bool) -> None:
    _write(output, output.document[scene], path, Companions(output, xml=True, embed=embed))


def write_tmj(output: Output, scene: Id, path: str, embed: bool) -> None:
    _write(output, output.document[scene], path, Companions(output, xml=False, embed=embed))


def _write(output: Output, scene: Record, path: str, companions: Companions) -> None:
    values = Values(output, scene, path, companions)
    write_map(values, scene, companions)
    values.write_project(posixpath.splitext(posixpath.basename(path))[0] + PROJECT_ENDING)


def write_map(values: Values, scene: Record, companions: Companions) -> Written:
    document, ids = values.document, Ids()
    items = flatten(document, scene.id)
    cell_layers = [layer for item in items for layer in layers_of(document, item)]
    level, space = _blank_map(document, scene, items, cell_layers)
    arranged = arrange(document, scene.id, items, _mere_holders(document, scene, items))
    # The oldest come first, so that nothing that is added later can take an id away.
    for item in sorted(_members(arranged), key=lambda item: (document[item.id.partition("/")[0]].stamp, item.id)):
        ids.claim(item.id, item.record, before_containers(document, item.id))
    book = GidBook(values, companions, scene, _used_tiles(document, items, cell_layers), space.hexagonal)
    objects = Objects(values, book, companions, space, ids)
    layers = Layers(values, book, objects, space, ids)

    sorted_z = set(scene.props.get("y_sorted_z", ()))
    for item in cell_layers:
        if item.props["y_sorted"] or item.z in sorted_z:
            values.note("Tiled does not sort tiles among objects, so the tiles are behind them", item.name)
    values.describe(level, scene, None, partial(objects.resolve, None))
    level.backgroundcolor = colors.to_tiled(scene.props.get("background"))
    level.layers = layers.nodes(arranged)
    level.tilesets = book.nodes()
    level.nextlayerid, level.nextobjectid = layers.ids.following(level.nextlayerid), ids.following(level.nextobjectid)
    lay_out(level, layers.sheets, finite_if_possible=companions.embed)
    for layer in all_layers(level.layers):
        if layer.type == "imagelayer":
            # An isometric grid starts further right in a higher map, and takes everything but images along.
            layer.offsetx += map_space(level).origin[0] - space.origin[0]
        layer.compression = "" if companions.embed or layer.encoding != "base64" else layer.compression
    if level.orientation == "orthogonal" and any(
        each.props["render_order"] != level.renderorder for each in cell_layers
    ):
        values.note(f"A Tiled map has one render order, so all layers have {level.renderorder}")
    companions.write(values.file, level)
    return Written(ids.by_key, layers.ids.by_key, book.named)


def _blank_map(
    document: Document, scene: Record, items: list[SceneObject], layers: list[SceneObject]
) -> tuple[Map, Space]:
    """A map has one grid: that of its finest layer, unless a layer still has the one that it was imported with."""
    level = kept(scene, Map)
    imported = bool(level.tilewidth and level.tileheight)
    space = map_space(level)
    grids = [grid_of(layer.props) for layer in layers]
    if not imported or (grids and space.grid not in grids):
        grid = min(grids, key=lambda grid: grid.width * grid.height, default=Grid("orthogonal", 16, 16))
        keys = ("orientation", "tilewidth", "tileheight", "hexsidelength", "staggeraxis", "staggerindex")
        for key, value in zip(keys, grid, strict=True):
            setattr(level, key, value)
        space = Space(grid)
    if layers:
        level.renderorder = layers[0].props["render_order"]
    size = [scene.props.get(side, 0) for side in ("width", "height")]
    if not imported and not all(size):
        corners = [corner for item in items for corner in world_corners(document, item) if math.isfinite(sum(corner))]
        size = [max((corner[axis] for corner in corners), default=0) for axis in (0, 1)]
    if level.orientation == "orthogonal" and (all(size) or not imported):
        cells = (math.ceil(length / cell) for length, cell in zip(size, space.grid.size, strict=True))
        level.width, level.height = (count if imported else min(count, _LONGEST_SIDE) for count in cells)
    level.width, level.height = max(level.width, 1), max(level.height, 1)
    return level, space


def _mere_holders(document: Document, scene: Record, items: list[SceneObject]) -> set[Id]:
    """The placed containers and tilemaps that are only their content: they have no values, and none names them."""
    holders = {item.id for item in items if item.kind in ("container", "tilemap") and not inheritable(item.props)}
    holders.difference_update(_object_references(scene.props))
    for item in items if holders else ():
        targets = (referenced(document, item, reference) for reference in _object_references(item.props))
        holders.difference_update(target.id for target in targets if target)
    return holders


def _object_references(props: Props) -> Iterator[str]:
    nested = (inner for key, value in props.items() if key.startswith(USER) for inner in nested_values(value))
    return (inner["value"] for inner in nested if inner["type"] == "object" and inner["value"])


def _members(layers: list[Arranged]) -> Iterator[SceneObject]:
    for layer in (pending := [*layers]):
        pending += layer.layers
        yield from (member.item for member in layer.members)


def _used_tiles(document: Document, items: list[SceneObject], layers: list[SceneObject]) -> Iterator[tuple[Id, int]]:
    for item in items:
        if item.kind == "sprite":
            yield from filter(None, (shown_tile(item.props), shown_tile(item.values.inherited)))
    for layer in layers:
        for cell in document.cells[layer.record.id].packed().palette:
            yield from ((tile.tileset, tile.tile) for tile in tiles_of(cell, layer.props))
