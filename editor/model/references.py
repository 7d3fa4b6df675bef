"""Which other records a record's values lead to."""

from collections.abc import Iterator
from typing import Any

from editor.model.keys import CONTENT, COPY_OF, OUTLINE, TERRAIN, USER, split_content_key
from editor.model.kinds import KINDS
from editor.model.records import Id, Record
from editor.model.user_values import nested_values

REFERENCE_KEYS = {COPY_OF} | {prop.key for kind in KINDS.values() for prop in kind.properties if prop.target}
OBJECT_KEYS = {prop.key for kind in KINDS.values() for prop in kind.properties if prop.target == "object"}
_PREFIXES = (USER, OUTLINE, TERRAIN, CONTENT)


def references(record: Record) -> Iterator[tuple[str, Id]]:
    """Each key of the record with each id that it mentions, whether or not that still exists."""
    for key, value in record.props.items():
        if may_refer(key):
            for target in targets(key, value):
                yield key, target


def may_refer(key: str) -> bool:
    return key in REFERENCE_KEYS or key.startswith(_PREFIXES)


def targets(key: str, value: Any) -> Iterator[Id]:
    """The ids that one stored value mentions, with those in its key."""
    path, key = split_content_key(key)
    if path:
        yield from path.split("/")
    if key in OBJECT_KEYS and value is not None:
        yield from value.split("/")
    elif key in REFERENCE_KEYS and value is not None:
        yield from value if isinstance(value, list) else [value]
    elif key.startswith(OUTLINE):
        yield key[len(OUTLINE) :]
    elif key.startswith(TERRAIN):
        yield key[len(TERRAIN) :]
        yield from filter(None, value)
    elif key.startswith(USER):
        for nested in nested_values(value):
            if "of" in nested:
                yield nested["of"]
            elif nested["type"] == "object" and nested["value"]:
                yield from nested["value"].split("/")
            elif nested["type"] == "tile" and nested["value"]:
                yield nested["value"]["tileset"]
