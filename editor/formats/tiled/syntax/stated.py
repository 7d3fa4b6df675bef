"""Which values of a node are written to a file."""

from functools import cache
from typing import Any

import msgspec

from editor.formats.tiled.syntax import schema

FORMAT_VERSION = {"version": "1.10", "tiledversion": "1.10.0"}
"""The version of Tiled whose formats are written. Some loaders insist on both keys."""

_ALWAYS: dict[type[schema.Node], str] = {
    schema.Map: "orientation renderorder width height tilewidth tileheight infinite nextlayerid nextobjectid",
    schema.Layer: "name",
    schema.Chunk: "x y width height",
    schema.Point: "x y",
    schema.Frame: "tileid duration",
    schema.TileData: "id",
    schema.Tileset: "name tilewidth tileheight tilecount columns",
    schema.TileGrid: "orientation width height",
    schema.Transformations: "hflip vflip rotate preferuntransformed",
    schema.ChunkSize: "width height",
    schema.WangSet: "name type tile",
    schema.WangColor: "name color tile probability",
    schema.WangTile: "tileid",
}


def stated(node: schema.Node, also: str = "") -> dict[str, Any]:
    """By key, those that differ from their defaults, those that Tiled always writes, and `also`. Without `extra`."""
    always = f"{'' if getattr(node, 'source', '') else _ALWAYS.get(type(node), '')} {also}".split()
    if isinstance(node, schema.Map) and node.orientation in ("staggered", "hexagonal"):
        always += ["staggeraxis", "staggerindex", *(["hexsidelength"] if node.orientation == "hexagonal" else [])]
    if isinstance(node, schema.TileData) and node.width:
        always += ["x", "y"]
    if isinstance(node, schema.Object) and node.id:
        always += ["x", "y"]
    if isinstance(node, schema.Layer) and (node.offsetx or node.offsety):
        always += ["offsetx", "offsety"]  # Tiled ignores the offsety of an image layer that has no offsetx.
    found = {}
    for name, key, default in _fields(type(node)):
        value = getattr(node, name)
        if key in always or (value is not None if key == "data" else value != default):
            is_type = key == "class" and isinstance(node, schema.Object | schema.TileData)
            found["type" if is_type else key] = whole_if_possible(value)
    return found


def without_defaults(node: Any) -> Any:
    """As plain JSON that is the same whether or not the file spelled defaults out."""
    if isinstance(node, list):
        return [without_defaults(entry) for entry in node]
    if not isinstance(node, schema.Node):
        return node
    values = ((key, getattr(node, name), default) for name, key, default in _fields(type(node)))
    found = {key: without_defaults(value) for key, value, default in values if value != default}
    return found | ({"extra": node.extra} if node.extra else {})


def whole_if_possible(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 2**53 else value


@cache
def _fields(shape: type[schema.Node]) -> list[tuple[str, str, Any]]:
    blank = shape()
    fields = [field for field in msgspec.structs.fields(shape) if field.name != "extra"]
    # Tiled puts what names a thing first, and the fields that nodes share last.
    shared = schema.Pictured.__struct_fields__
    fields.sort(key=lambda field: 0 if field.name in ("id", "firstgid", "name") else 1 + (field.name in shared[2:]))
    return [(field.name, field.encode_name, getattr(blank, field.name)) for field in fields]
