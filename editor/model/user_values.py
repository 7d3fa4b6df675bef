"""User-defined values. Each carries its type: `{"type": "int", "value": 3}`, with `of` naming an enum or a class."""

import sys
from collections.abc import Callable, Iterator
from typing import Any

from editor.model.limits import Limits
from editor.model.properties import ID_PATH, Property, PropertyType, clean, clean_list, clean_name, refuse_value
from editor.model.refusals import Refusal

UserValue = dict[str, Any]
Members = Callable[[str], dict[str, UserValue]]
"""Gives the members of a class by name, with their defaults."""

_PLAIN: dict[str, PropertyType] = {
    "string": "text",
    "int": "integer",
    "float": "number",
    "bool": "bool",
    "color": "color",
    "file": "text",
    "point": "point",
}
USER_TYPES = (*_PLAIN, "tile", "object", "enum", "list", "class")

_LARGEST = {"int": 2**53 - 1, "float": sys.float_info.max}
_BARE_TYPES = {str: "string", int: "int", float: "float", bool: "bool"}


def clean_user_value(
    key: str, given: Any, like: UserValue | None, members_of: Members, limits: Limits, depth: int = 1
) -> UserValue:
    """Check the shape of a value. One that comes without a type takes that of `like`, or else its own JSON type."""
    if depth > limits.value_depth:
        raise Refusal("too_deep", f"{key} nests lists and classes past the limit of {limits.value_depth} levels")
    prop = Property(key, key, "text", "")
    typed = _with_type(prop, given, like)
    kind, value = typed["type"], typed["value"]
    cleaned: UserValue = {"type": kind}
    if kind in ("enum", "class"):
        cleaned["of"] = clean(Property(f"{key}.of", key, "reference", "", target=kind), typed.get("of"), limits)

    if kind in _PLAIN:
        largest = _LARGEST.get(kind)
        value = clean(Property(key, key, _PLAIN[kind], "", largest and -largest, largest), value, limits)
    elif kind == "tile":
        value = _tile(prop, value, limits)
    elif kind == "object":
        if value is not None and not (isinstance(value, str) and ID_PATH.fullmatch(value)):
            refuse_value(prop, "the id of an object, or null", value)
        if value is not None and value.count("/") >= limits.depth:
            raise Refusal("too_deep", f"{key} leads through containers past the limit of {limits.depth} levels")
    elif kind == "enum":
        value = clean(Property(key, key, "names" if isinstance(value, list) else "name", None), value, limits)
    elif kind == "list":
        entries = clean_list(prop, value, limits)
        value = [clean_user_value(key, entry, None, members_of, limits, depth + 1) for entry in entries]
    elif isinstance(value, dict):
        defaults = members_of(cleaned["of"])
        members = {
            clean_name(name, limits): clean_user_value(
                f"{key}.{name}", member, defaults.get(name), members_of, limits, depth + 1
            )
            for name, member in value.items()
        }
        value = {name: member for name, member in members.items() if member != defaults.get(name)}
    else:
        refuse_value(prop, "a class's members by name", value)
    return cleaned | {"value": value}


def _with_type(prop: Property, given: Any, like: UserValue | None) -> UserValue:
    if isinstance(given, dict) and given.keys() - {"of"} == {"type", "value"}:
        if given["type"] not in USER_TYPES:
            refuse_value(prop, f"of one of the types {', '.join(USER_TYPES)}", given["type"])
        return given
    if like is not None:
        return like | {"value": given}
    if type(given) not in _BARE_TYPES:
        refuse_value(prop, 'a string, number or bool, or {"type": ..., "value": ...}', given)
    return {"type": _BARE_TYPES[type(given)], "value": given}


def _tile(prop: Property, value: Any, limits: Limits) -> dict[str, Any] | None:
    if value is None:
        return None
    if not isinstance(value, dict) or value.keys() != {"tileset", "tile"}:
        refuse_value(prop, '{"tileset": ID, "tile": NUMBER}, or null', value)
    return {
        "tileset": clean(Property(prop.key, "", "reference", "", target="tileset"), value["tileset"], limits),
        "tile": clean(Property(prop.key, "", "integer", 0, 0), value["tile"], limits),
    }


def nested_values(value: UserValue) -> Iterator[UserValue]:
    """The value, and every value inside its lists and classes."""
    pending = [value]
    while pending:
        current = pending.pop()
        yield current
        if current["type"] == "list":
            pending.extend(current["value"])
        elif current["type"] == "class":
            pending.extend(current["value"].values())


def mapped(value: UserValue, change: Callable[[UserValue], UserValue]) -> UserValue:
    """A copy in which it, and every value inside its lists and classes, has gone through `change`."""
    inner = value["value"]
    if value["type"] == "list":
        inner = [mapped(entry, change) for entry in inner]
    elif value["type"] == "class":
        inner = {name: mapped(member, change) for name, member in inner.items()}
    return change(value | {"value": inner})


def with_objects_renamed(value: UserValue, rename: Callable[[str], str]) -> UserValue:
    """A copy in which each object reference has gone through `rename`."""

    def renamed(typed: UserValue) -> UserValue:
        refers = typed["type"] == "object" and typed["value"] is not None
        return typed | {"value": rename(typed["value"])} if refers else typed

    return mapped(value, renamed)
