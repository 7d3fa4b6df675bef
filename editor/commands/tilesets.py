"""What a tileset says about its tiles: their own images, shapes, animations and terrains."""

from typing import Annotated

from msgspec import Meta

from editor.commands.assets import create
from editor.commands.base import Command, Creating
from editor.commands.properties import set_props
from editor.commands.targets import of_kind
from editor.history.edit import Edit
from editor.history.overrides import write
from editor.model.records import Id, Place, Props, Record
from editor.model.refusals import Refusal
from editor.model.tiles import Number, tile_order


class DefineTiles(Command, tag="define_tiles"):
    """Set values of tiles by their numbers. A tile gets a record when something is first said about it."""

    tileset: Id
    tiles: Annotated[list[Number], Meta(min_length=1)]
    props: Props


class CreateShape(Creating, tag="create_shape"):
    """Give a tile a collision shape, in its pixels from the top left. That makes it solid."""

    tileset: Id
    tile: Number
    props: Props


class CreateTerrainSet(Creating, tag="create_terrain_set"):
    """A tile is labelled by setting its `terrain.SET` to eight terrains or nulls, clockwise from the top edge."""

    tileset: Id
    name: str
    props: Props = {}


class CreateTerrain(Creating, tag="create_terrain"):
    terrain_set: Id
    name: str
    props: Props = {}


def define_tiles(edit: Edit, command: DefineTiles) -> str:
    tileset = of_kind(edit.document, command.tileset, "tileset")
    if len(command.tiles) > edit.limits.list_length:
        raise Refusal("too_large", f"That is {len(command.tiles):,} tiles; the limit is {edit.limits.list_length:,}")
    for number in command.tiles:
        known = edit.document.tile(tileset.id, number)
        tile = known or _add_tile(edit, tileset, number)
        set_props(edit, tile.id, command.props)
        if known is None and edit.document[tile.id].props == tile.props:
            edit.remove(tile.id)
    what = f"tile {command.tiles[0]}" if len(command.tiles) == 1 else f"{len(command.tiles):,} tiles"
    return f"Change {what} of {tileset.name}"


def create_shape(edit: Edit, command: CreateShape) -> str:
    tileset = of_kind(edit.document, command.tileset, "tileset")
    shape = edit.new_id(command.new_id)
    first = len(edit.created)
    tile = edit.document.tile(tileset.id, command.tile) or _add_tile(edit, tileset, command.tile)
    write(edit, tile.id, {"solid": True})
    create(edit, shape, "shape", "Shape", command.props, tile)
    edit.created[first:] = reversed(edit.created[first:])
    return f"Add a shape to tile {command.tile} of {tileset.name}"


def create_terrain_set(edit: Edit, command: CreateTerrainSet) -> str:
    tileset = of_kind(edit.document, command.tileset, "tileset")
    made = create(edit, edit.new_id(command.new_id), "terrain_set", command.name, command.props, tileset)
    return f"Create terrain set {made.name}"


def create_terrain(edit: Edit, command: CreateTerrain) -> str:
    terrain_set = of_kind(edit.document, command.terrain_set, "terrain_set")
    made = create(edit, edit.new_id(command.new_id), "terrain", command.name, command.props, terrain_set)
    return f"Create terrain {made.name}"


def _add_tile(edit: Edit, tileset: Record, number: int) -> Record:
    props = {"name": f"Tile {number}", "number": number}
    return edit.add(edit.new_id(), "tile", "tile", Place(tile_order(number), tileset.id), props)
