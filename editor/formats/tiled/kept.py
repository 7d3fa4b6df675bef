"""What a record remembers of its file: in `source.tiled`, its node there, less all that the record itself says."""

from typing import Any, TypeVar

import msgspec

from editor.formats.tiled.syntax.schema import Node
from editor.formats.tiled.syntax.stated import without_defaults
from editor.model.keys import SOURCE
from editor.model.records import Props, Record

Kept = TypeVar("Kept", bound=Node)

TILED = "tiled"
TILESETS = "tilesets"
"""In a scene's `source`: the first gid and the id of each tileset that its map names."""
TEMPLATE = "template"
"""In an asset's `source`: its file is a template."""
SPELLED = "spelled"
"""In any `source`: by name, each property that its value does not say in full, as that value and the property."""
STATED = "stated"
"""In a template's `source`: the keys of the values that it states, though its tile has them too."""
OF_TILE = "of_tile"
"""In an instance's `source`: the keys that go by its own tile, and not by that of its template."""
BUILT_IN = "built_in"
"""In a tileset's `source`: how maps name it, as it is a part of Tiled and no file."""
IMPLIED = "implied"
"""In a class's `source`: maps name it, but no project file has defined it."""


def keeping(node: Node, *keys: str) -> Props:
    """The part of a `source` that remembers these fields of a node, and whatever in it is unknown."""
    return {TILED: without_defaults(type(node)(**{key: getattr(node, key) for key in ("extra", *keys)}))}


def kept(record: Record, shape: type[Kept]) -> Kept:
    """A fresh node. Anybody may have changed `source`, so what does not fit is as good as nothing."""
    node: Kept = from_source(record, TILED, shape, shape())
    return node


def is_implied(record: Record) -> bool:
    return bool(record.props.get(SOURCE, {}).get(IMPLIED))


def from_source(record: Record, key: str, shape: Any, otherwise: Any) -> Any:
    try:
        return msgspec.convert(record.props.get(SOURCE, {})[key], shape)
    except (KeyError, msgspec.ValidationError):
        return otherwise
