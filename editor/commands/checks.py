"""Checking the values that a command wants to write."""

import math
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

import msgspec

from editor.commands.targets import described, of_kind
from editor.history.edit import Edit
from editor.model.document import Document
from editor.model.keys import OUTLINE, SOURCE, TERRAIN, USER
from editor.model.kinds import NEIGHBOURS, properties_of
from editor.model.limits import Limits
from editor.model.properties import Property, clean, clean_name
from editor.model.records import Id, Record
from editor.model.references import OBJECT_KEYS
from editor.model.refusals import Refusal, quoted
from editor.model.user_values import Members, UserValue, clean_user_value, nested_values
from editor.scene.objects import find
from editor.scene.values import class_members


def writable_property(record: Record, key: str, limits: Limits) -> Property | None:
    """The row that governs a key. None for `source` and user-defined properties, which describe themselves."""
    if key.startswith(USER) and record.type not in ("group", "folder", "enum"):
        clean_name(key[len(USER) :], limits)
        return None
    if key == SOURCE:
        return None
    if key.startswith(OUTLINE) and record.kind == "collider":
        clean(Property(key, key, "reference", "", target="frame"), key[len(OUTLINE) :], limits)
        return Property(key, key, "points", [])
    if key.startswith(TERRAIN) and record.kind == "tile":
        clean(Property(key, key, "reference", "", target="terrain_set"), key[len(TERRAIN) :], limits)
        return Property(key, key, "labels", [], target="terrain")
    prop = properties_of(record).get(key)
    if prop is None:
        what = f"a placed {record.kind}" if record.type == "object" and record.asset else described(record)
        raise Refusal("unknown_property", f"{record.name} is {what}, which has no property {quoted(key)}")
    if prop.derived:
        raise Refusal("invalid_value", f"{key} of {record.name} follows from other values, and cannot be changed")
    return prop


def well_formed(edit: Edit, record: Record, key: str, value: Any, like: UserValue | None = None) -> Any:
    """The stored spelling of a value. What it refers to need not exist."""
    return cleaned(record, key, value, edit.limits, like, partial(class_members, edit.document))


def cleaned(
    record: Record,
    key: str,
    value: Any,
    limits: Limits,
    like: UserValue | None = None,
    members_of: Members = lambda class_id: {},
) -> Any:
    """`well_formed` without a document. Unless it is told a class's defaults, it keeps every member of a value."""
    prop = writable_property(record, key, limits)
    if prop is not None:
        return clean(prop, value, limits)
    if key == SOURCE:
        return _source(value, limits)
    return clean_user_value(key, value, like, members_of, limits)


def refuse_unless_finite(what: str, numbers: Iterable[float]) -> None:
    """JSON cannot carry NaN or infinity, but a script can."""
    if not all(map(math.isfinite, numbers)):
        raise Refusal("invalid_value", f"{what} must be finite numbers")


def refuse_dangling(edit: Edit, record: Record, key: str, value: Any) -> None:
    """A reference may go dormant later, but it is written only to something that exists."""
    for target, kind in wanted_kinds(record, key, value):
        of_kind(edit.document, target, kind)
    if record.kind == "button" and key in NEIGHBOURS.values():
        _refuse_foreign_buttons(edit.document, edit.document[str(record.place.owner)], value)
        if record.id in value:
            raise Refusal("invalid_value", f"{record.name} cannot be its own neighbour")
        if len(set(value)) < len(value):
            raise Refusal("invalid_value", f"{key} of {record.name} names a button twice")
    if record.kind == "menu" and key == "focus" and value is not None:
        _refuse_foreign_buttons(edit.document, record, [value])
    if key in OBJECT_KEYS and value is not None:
        find(edit.document, value)
    if key.startswith(TERRAIN):
        _refuse_foreign_labels(edit.document, record, edit.document[key[len(TERRAIN) :]], value)
    if key.startswith(USER):
        for nested in nested_values(value):
            _refuse_undefined(edit.document, key, nested)


def refuse_misdirected(edit: Edit, record: Record, key: str, value: Any) -> None:
    """A copied reference may be dormant, but it cannot lead to a thing of another kind."""
    for target, kind in wanted_kinds(record, key, value):
        if target in edit.document:
            of_kind(edit.document, target, kind)


def wanted_kinds(record: Record, key: str, value: Any) -> Iterator[tuple[Id, str]]:
    """Each id in a value, other than a user-defined object's, with the kind that it must lead to."""
    prop = properties_of(record).get(key)
    if prop is not None and prop.target is not None and value is not None:
        yield from ((target, prop.target) for target in (value if isinstance(value, list) else value.split("/")))
    elif key.startswith(OUTLINE):
        yield key[len(OUTLINE) :], "frame"
    elif key.startswith(TERRAIN):
        yield key[len(TERRAIN) :], "terrain_set"
        yield from ((label, "terrain") for label in value if label is not None)
    elif key.startswith(USER):
        for nested in nested_values(value):
            if "of" in nested:
                yield nested["of"], nested["type"]
            elif nested["type"] == "tile" and nested["value"] is not None:
                yield nested["value"]["tileset"], "tileset"


def _refuse_foreign_buttons(document: Document, menu: Record, buttons: list[Id]) -> None:
    for button in map(document.__getitem__, buttons):
        if button.place.owner != menu.id:
            raise Refusal("invalid_value", f"{button.name} is not a button of {menu.name}")


def _refuse_foreign_labels(document: Document, tile: Record, terrain_set: Record, labels: list[Id | None]) -> None:
    if terrain_set.place.owner != tile.place.owner:
        raise Refusal("invalid_value", f"{terrain_set.name} belongs to another tileset than {tile.name}")
    for terrain in map(document.__getitem__, filter(None, labels)):
        if terrain.place.owner != terrain_set.id:
            raise Refusal("invalid_value", f"{terrain.name} is not a terrain of {terrain_set.name}")


def _refuse_undefined(document: Document, key: str, typed: UserValue) -> None:
    value = typed["value"]
    if typed["type"] == "enum":
        enum = document[typed["of"]]
        if isinstance(value, list) != enum.props.get("multiple", False):
            wanted = "a list of values" if enum.props.get("multiple") else "one value"
            raise Refusal("invalid_value", f"{key} must be {wanted} of {enum.name}")
        for chosen in value if isinstance(value, list) else [value]:
            if chosen is not None and chosen not in enum.props.get("values", ()):
                raise Refusal("invalid_value", f"{key} cannot be {quoted(chosen)}: {enum.name} has no such value")
    elif typed["type"] == "class":
        defined = document[typed["of"]]
        members = class_members(document, defined.id)
        for name, member in value.items():
            if name not in members:
                raise Refusal("unknown_property", f"The class {defined.name} has no member {quoted(name)}")
            if (member["type"], member.get("of")) != (members[name]["type"], members[name].get("of")):
                raise Refusal("invalid_value", f"{name} of {defined.name} must be of the type {members[name]['type']}")
    elif typed["type"] == "object" and value is not None:
        find(document, value)


def _source(value: Any, limits: Limits) -> Any:
    if not isinstance(value, dict):
        raise Refusal("invalid_value", f"source must be a JSON object, not {quoted(value)}")
    level: list[Any] = [value]
    for _ in range(limits.value_depth):
        entries = [entry for inner in level for entry in (inner.values() if isinstance(inner, dict) else inner)]
        refuse_unless_finite("The numbers in source", (entry for entry in entries if isinstance(entry, float)))
        level = [entry for entry in entries if isinstance(entry, dict | list | tuple)]
    if level:
        raise Refusal("too_deep", f"source nests past the limit of {limits.value_depth} levels")
    return msgspec.json.decode(msgspec.json.encode(value))
