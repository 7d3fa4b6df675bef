"""User-defined values as the plain JSON of an export for engines."""

from contextlib import suppress
from typing import Any

from editor.model.document import Document
from editor.model.keys import USER
from editor.model.records import Id, Props
from editor.model.refusals import Refusal
from editor.model.user_values import UserValue
from editor.scene.objects import SceneObject, find, referenced
from editor.scene.values import class_members

_MOST_MEMBERS = 2_000_000
"""Classes that hold classes multiply, so a few small ones can spell out billions of defaults."""
_DEEPEST = 64


class Values:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.tilesets: list[Id] = []
        """Those that have been named, in the order of their indexes."""
        self._indexes: dict[Id, int] = {}
        self._members = 0

    def described(self, props: Props, holder: SceneObject | None = None) -> Props:
        """The `class` and the `properties` of something with these effective values."""
        named = self.document.get(props.get("class"))
        keys = sorted(key for key in props if key.startswith(USER))
        properties = {key[len(USER) :]: self._value(props[key], holder, ()) for key in keys}
        return {"class": named and named.name, "properties": properties}

    def tileset(self, tileset: Id | None) -> int | None:
        """Its index in the file. None if it has been deleted."""
        if tileset is None or tileset not in self.document:
            return None
        if tileset not in self._indexes:
            self._indexes[tileset] = len(self.tilesets)
            self.tilesets.append(tileset)
        return self._indexes[tileset]

    def tile(self, tileset: Id, number: int) -> Props | None:
        index = self.tileset(tileset)
        return None if index is None else {"tileset": index, "tile": number}

    def _value(self, typed: UserValue, holder: SceneObject | None, inside: tuple[Id | None, ...]) -> Any:
        kind, value = typed["type"], typed["value"]
        if value is None:
            return None
        if kind == "tile":
            return self.tile(value["tileset"], value["tile"])
        if kind == "object":
            return self._object(value, holder)
        if kind == "list":
            return [self._value(entry, holder, (*inside, None)) for entry in value]
        if kind != "class":
            return value
        # A class that holds itself would go on for ever.
        members = value if typed["of"] in inside else class_members(self.document, typed["of"]) | value
        self._members += len(members)
        if self._members > _MOST_MEMBERS or len(inside) > _DEEPEST:
            raise Refusal(
                "too_large", f"Classes spell out past the limit of {_MOST_MEMBERS:,} members or {_DEEPEST} levels"
            )
        named, inside = self.document.get(typed["of"]), (*inside, typed["of"])
        spelled = {name: self._value(members[name], holder, inside) for name in sorted(members)}
        return {"$class": named and named.name} | spelled

    def _object(self, reference: str, holder: SceneObject | None) -> Id | None:
        if holder is not None:
            found = referenced(self.document, holder, reference)
            return found.id if found else None
        with suppress(Refusal):
            return find(self.document, reference).id
        return None


def plain(value: Any) -> Any:
    """Numbers, also in lists, without the noise of arithmetic: 16 for 16.0 and 0 for -0.0."""
    if isinstance(value, list | tuple):
        return [plain(entry) for entry in value]
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 2**53 else value
