"""Writing Tiled's JSON. A row of cells is a line, so that git shows an edit as a small change."""

from typing import Any

import msgspec

from editor.formats.tiled.syntax import schema
from editor.formats.tiled.syntax.layer_data import encoded
from editor.formats.tiled.syntax.parsing import SHAPES, Parsed
from editor.formats.tiled.syntax.stated import FORMAT_VERSION, stated

_OF_LAYERS = {
    "tilelayer": "width height",
    "objectgroup": "draworder objects",
    "imagelayer": "image",
    "group": "layers",
    "": "",
}


class _Rows(list[str]):
    """Lines of numbers."""


def to_json(root: Parsed) -> bytes:
    raw = _raw(root)
    if not isinstance(root, schema.TiledProject):
        raw["type"] = next(kind for kind, shape in SHAPES.items() if isinstance(root, shape))
        raw |= {} if isinstance(root, schema.Template) else FORMAT_VERSION
    return f"{_text(raw, '')}\n".encode()


def _raw(node: Any) -> Any:
    if isinstance(node, list):
        return [_raw(entry) for entry in node]
    if isinstance(node, schema.Property):
        return _property(node, "propertytype")
    if not isinstance(node, schema.Node):
        return node
    raw = node.extra | {key: _raw(value) for key, value in stated(node, _also(node)).items()}
    if isinstance(node, schema.Layer) and node.type == "tilelayer":
        raw |= _cells(node)
        if node.encoding != "base64":
            raw.pop("encoding", None)
    elif isinstance(node, schema.Object) and not node.template:
        raw = {"rotation": 0, "visible": True} | raw
    elif isinstance(node, schema.PropertyType) and node.type == "class":
        raw["members"] = [_property(member, "propertyType") for member in node.members]
    return raw


def _also(node: schema.Node) -> str:
    """Tiled and other loaders take no default for these."""
    if isinstance(node, schema.Layer):
        return f"x y opacity visible {_OF_LAYERS[node.type]}" + " compression" * (node.encoding == "base64")
    if isinstance(node, schema.Object):
        return "" if node.template else "name class width height"
    if isinstance(node, schema.Tileset):
        return "" if node.source else "margin spacing"
    if isinstance(node, schema.PropertyType):
        return "type name " + ("color drawFill" if node.type == "class" else "values storageType valuesAsFlags")
    return {
        schema.Map: "compressionlevel layers tilesets",
        schema.Text: "text",
        schema.WangSet: "colors wangtiles",
    }.get(type(node), "")


def _cells(layer: schema.Layer) -> dict[str, Any]:
    def data(gids: Any) -> str | _Rows:
        if layer.encoding == "base64":
            return encoded(layer, gids)
        return _Rows(", ".join(map(str, row)) for row in gids.tolist())

    if layer.data is not None:
        return {"data": data(layer.data)}
    left, top = (min((getattr(chunk, axis) for chunk in layer.chunks), default=0) for axis in "xy")
    return {
        "chunks": [stated(chunk) | {"data": data(chunk.data)} for chunk in layer.chunks],
        "startx": left,
        "starty": top,
        "width": max((chunk.x + chunk.width - left for chunk in layer.chunks), default=layer.width),
        "height": max((chunk.y + chunk.height - top for chunk in layer.chunks), default=layer.height),
    }


def _property(prop: schema.Property, type_key: str) -> dict[str, Any]:
    named = {"name": prop.name} if prop.name else {}
    return prop.extra | named | _typing(prop, type_key) | {"value": _value(prop)}


def _typing(prop: schema.Property, type_key: str = "propertytype") -> dict[str, Any]:
    typing: dict[str, Any] = {"type": schema.type_of(prop)} | (
        {type_key: prop.propertytype} if prop.propertytype else {}
    )
    members = {member.name: _typing(member) for member in prop.items} if prop.type == "class" else {}
    obvious = [{"type": kind} for kind in ("string", "bool", "int", "float", "class", "list")]
    members = {name: found for name, found in members.items() if found not in obvious}
    return typing | ({schema.MEMBER_TYPES: members} if members else {})


def _value(prop: schema.Property) -> Any:
    if prop.type == "class":
        return {member.name: _value(member) for member in prop.items}
    return [_property(entry, "propertytype") for entry in prop.items] if prop.type == "list" else prop.value


def _text(value: Any, indent: str) -> str:
    inner = f"{indent} "
    if isinstance(value, _Rows):
        lines: list[str] = value
    elif isinstance(value, dict):
        lines = [f"{_text(key, inner)}: {_text(value[key], inner)}" for key in sorted(value)]
    elif isinstance(value, list) and any(isinstance(entry, dict | list) for entry in value):
        lines = [_text(entry, inner) for entry in value]
    else:
        return msgspec.json.encode(value).decode()
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    body = f",\n{inner}".join(lines)
    return f"{opening}\n{inner}{body}\n{indent}{closing}" if lines else opening + closing
