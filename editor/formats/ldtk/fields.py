"""The fields of LDtk's entities and levels, as classes and user-defined values."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from editor.formats.draft import digest_of
from editor.formats.ldtk.enums import Enum
from editor.formats.ldtk.origin import Origin
from editor.formats.ldtk.schema import Field, FieldDef, Rect
from editor.formats.ldtk.tilesets import Tilesets
from editor.formats.report import broken
from editor.model.keys import USER
from editor.model.records import Id, Props
from editor.model.refusals import Refusal
from editor.model.user_values import UserValue, clean_user_value

FindEntity = Callable[[str | None, str], Id | None]
"""Gives an object by the iids of its level and of itself."""

_PLAIN = {
    "Int": ("int", 0),
    "Float": ("float", 0),
    "Bool": ("bool", False),
    "String": ("string", ""),
    "Multilines": ("string", ""),
    "Text": ("string", ""),
    "Color": ("color", "#000000"),
    "FilePath": ("file", ""),
    "Point": ("point", None),
}
"""Our type, and what a field that cannot be null starts as."""
_ARRAY = re.compile(r"Array<(.*)>")
_ENUM = re.compile(r"(?:Local|Extern)Enum\.(.*)|Enum\((.*)\)")
_NULL: UserValue = {"type": "object", "value": None}
"""Stands for null where a value cannot be left out and its own type has none."""


class _Point(msgspec.Struct):
    cx: float
    cy: float


class _Reference(msgspec.Struct, rename="camel"):
    entity_iid: str
    level_iid: str | None = None


class FieldClass(NamedTuple):
    id: Id
    types: dict[str, str]
    defaults: Props


class Fields:
    def __init__(self, origin: Origin, enums: dict[int, Enum], tilesets: Tilesets, find_entity: FindEntity) -> None:
        self._origin, self._tilesets, self._find_entity = origin, tilesets, find_entity
        self._enums = {enum.name: enum for enum in enums.values()}

    def add_class(self, name: str, inner_id: int | str, definitions: list[FieldDef]) -> FieldClass:
        origin = self._origin
        digest = digest_of(name, definitions, origin.basics)
        defaults = {USER + field.identifier: typed for field in definitions if (typed := self._default(field))}
        record = origin.known("class", inner_id, digest)
        if record is None:
            rests = {field.identifier: field.rest | {"__type": field.type} for field in definitions}
            record = origin.add("class", name, inner_id, digest, defaults, origin.kept(rests, name, "fields"))
        return FieldClass(record.id, {field.identifier: field.type for field in definitions}, defaults)

    def values(self, fields: list[Field], of: FieldClass | None, place: str) -> tuple[Props, Props]:
        """The values that differ from the class's, and for the `source` those that could not be kept whole."""
        props: Props = {}
        lost: Props = {}
        types, defaults = (of.types, of.defaults) if of else ({}, {})
        for field in fields:
            key = USER + field.identifier
            causes: list[str] = []
            try:
                typed = self._checked(field.type or types.get(field.identifier, ""), field.value, causes)
                if typed != defaults.get(key) and (typed or key in defaults):
                    props[key] = typed or _NULL
            except Refusal as refusal:
                causes = [f"A field was left out: {refusal.message}"]
            for cause in dict.fromkeys(causes):
                self._origin.note(cause, f"{field.identifier} of {place}")
                lost[field.identifier] = field.value
        return props, self._origin.kept(lost, place, "fields")

    def _default(self, field: FieldDef) -> UserValue | None:
        """A default that is of no use matters little, since every entity states all its values."""
        if _ARRAY.fullmatch(field.type):
            return {"type": "list", "value": []}
        if field.default_override and field.default_override.params:
            with suppress(Refusal, ValueError):
                return self._checked(field.type, _as_value(field, field.default_override.params[0]), [])
        starting = _PLAIN[field.type][1] if field.type in _PLAIN and not field.can_be_null else None
        with suppress(Refusal):
            return self._checked(field.type, starting, [])
        return None

    def _checked(self, field_type: str, value: Any, causes: list[str]) -> UserValue | None:
        try:
            if array := _ARRAY.fullmatch(field_type):
                entries = [self._typed(array[1], entry, causes) for entry in msgspec.convert(value or [], list)]
                typed: UserValue | None = {"type": "list", "value": [entry or _NULL for entry in entries]}
            else:
                typed = self._typed(field_type, value, causes)
        except msgspec.ValidationError:
            raise broken(f"its value is not of the type {field_type}") from None
        return typed and clean_user_value("its value", typed, None, lambda class_id: {}, self._origin.draft.limits)

    def _typed(self, field_type: str, value: Any, causes: list[str]) -> UserValue | None:
        """None for a null of a type that has none here."""
        if field_type == "EntityRef":
            return {"type": "object", "value": None if value is None else self._entity(value, causes)}
        if field_type == "Tile":
            return {"type": "tile", "value": None if value is None else self._tile(value, causes)}
        if named := _ENUM.fullmatch(field_type):
            enum = self._enums.get(named[1] or named[2])
            if enum and (value is None or msgspec.convert(value, str) in enum.values):
                return enum.typed(value)
            field_type = "String"
            if value is not None:
                causes.append("A value that its enum does not have was kept as a string")
        if field_type not in _PLAIN:
            raise broken(f"the type {field_type} is unknown here")
        if value is None:
            return None
        if field_type == "Point":
            value = msgspec.structs.astuple(msgspec.convert(value, _Point))
        elif field_type == "FilePath":
            value = msgspec.convert(value, str).replace("\\", "/")
        return {"type": _PLAIN[field_type][0], "value": value}

    def _entity(self, value: Any, causes: list[str]) -> Id | None:
        reference = msgspec.convert(value, _Reference)
        found = self._find_entity(reference.level_iid, reference.entity_iid)
        if found is None:
            causes.append("A reference is empty, because its entity is not in the files")
        return found

    def _tile(self, value: Any, causes: list[str]) -> Props | None:
        rect = msgspec.convert(value, Rect, strict=False)
        tileset = self._tilesets.get(rect.tileset_uid)
        if tileset is None:
            causes.append("A tile field is empty, because its tileset is not defined")
            return None
        number = tileset.cut(tileset.number_at(*rect.box[:2])).number
        if tileset.box(number) != rect.box:
            causes.append("A tile field that spans several tiles holds the first of them")
        return {"tileset": tileset.id, "tile": number}


def _as_value(field: FieldDef, default: Any) -> Any:
    """Defaults are written in the editor's own spelling, which differs from that of values."""
    if field.type == "Color" and isinstance(default, int | float):
        return f"#{int(default):06x}"
    if field.type in ("Point", "Tile") and isinstance(default, str):
        keys = ("cx", "cy") if field.type == "Point" else ("x", "y", "w", "h")
        return dict(zip(keys, map(int, default.split(",")), strict=True)) | {"tilesetUid": field.tileset_uid}
    return default
