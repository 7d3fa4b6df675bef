"""Checking what a file holds, and giving it its types."""

import re
from functools import cache
from typing import Any, Literal, TypeVar, get_args, get_origin

import msgspec

from editor.formats.report import at, broken
from editor.formats.tiled.syntax import schema
from editor.formats.tiled.syntax.from_xml import Raw
from editor.formats.tiled.syntax.old_forms import UPGRADES
from editor.model.refusals import Refusal, quoted

Shaped = TypeVar("Shaped", bound=schema.Node)

DEEPEST = 100
"""Levels of groups, classes and lists."""

_OF_THE_WRITER = {"version", "tiledversion", "type", "startx", "starty"}
"""Keys that say nothing about the content."""
_WORDS: dict[type[schema.Node], str] = {
    schema.Layer: "layer",
    schema.Object: "object",
    schema.Tileset: "tileset",
    schema.TileData: "tile",
    schema.Property: "property",
    schema.WangSet: "terrain set",
    schema.WangColor: "terrain",
    schema.PropertyType: "type",
}
_WANTED = {"int": "a whole number", "float": "a number", "bool": "true or false", "str": "text", "array": "a list"}


def shaped(shape: type[Shaped], raw: Any, depth: int = 0) -> Shaped:
    if not isinstance(raw, dict):
        raise broken(f"{quoted(raw)} stands where an object with named values should be")
    if depth > DEEPEST:
        raise Refusal("too_deep", f"it nests past the limit of {DEEPEST} levels")
    if shape in UPGRADES:
        raw = UPGRADES[shape](raw)
    fields = _fields(shape)
    known: Raw = {"extra": {}}
    for key, value in raw.items():
        if key not in fields:
            if key not in _OF_THE_WRITER:
                known["extra"][key] = value
        elif value is not None and (value != "" or key == "value"):
            known[key] = value if fields[key] is None else _children(fields[key], key, value, depth + 1)
    try:
        return msgspec.convert(known, shape, strict=False)
    except msgspec.ValidationError as error:
        raise broken(_cause(shape, known, str(error))) from None


def place_of(shape: type[schema.Node], name: Any, number: Any) -> str:
    """How a message points at a layer, an object and so on."""
    by_number = shape in (schema.Object, schema.TileData) and number is not None
    return f"{_WORDS[shape]} {str(number)[:20] if by_number else quoted(name or number or '')}"


def _children(shape: Any, key: str, value: Any, depth: int) -> Any:
    if isinstance(value, list):
        return [_child(shape, key, entry, depth) for entry in value]
    return _child(shape, key, value, depth)


def _child(shape: type[schema.Node], key: str, raw: Any, depth: int) -> schema.Node:
    named = shape in _WORDS and isinstance(raw, dict)
    if depth > 8:
        return shaped(shape, raw, depth)
    with at(place_of(shape, raw.get("name"), raw.get("id")) if named else key):
        return shaped(shape, raw, depth)


@cache
def _fields(shape: type[schema.Node]) -> dict[str, Any]:
    """By key, the kind of node that it holds, or None for a plain value."""
    return {field.encode_name: _node_in(field.type) for field in msgspec.structs.fields(shape) if field.name != "extra"}


def _node_in(annotation: Any) -> Any:
    if isinstance(annotation, type) and issubclass(annotation, schema.Node):
        return annotation
    return next(filter(None, map(_node_in, get_args(annotation))), None)


def _cause(shape: type[schema.Node], known: Raw, error: str) -> str:
    found = re.fullmatch(r"(?s)(.*) - at `\$\.(\w+).*`", error)
    if found is None:
        return error
    cause, key = found.groups()
    annotation = next(field.type for field in msgspec.structs.fields(shape) if field.encode_name == key)
    if get_origin(annotation) is Literal:
        wanted = f"one of {', '.join(filter(None, get_args(annotation)))}"
    elif re.match(r"Expected `float` [<>]=", cause):
        wanted = "a finite number within ±10^15"
    elif bound := re.match(r"Expected `\w+` ([<>])= (\S+)", cause):
        wanted = f"a number of at {'most' if bound[1] == '<' else 'least'} {bound[2]}"
    elif length := re.match(r"Expected `array` of length", cause):
        wanted = f"a list of {length.string.split()[-1]}"
    else:
        kind = re.match(r"Expected `(\w+)", cause)
        wanted = _WANTED.get(kind[1] if kind else "", "of another type")
    given = "that" if _fields(shape)[key] else quoted(known[key])
    return f"{key} must be {wanted}, not {given}"
