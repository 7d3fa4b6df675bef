"""Tiled's classes and custom properties as a record's class and user-defined values."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

import msgspec

from editor.formats.draft import Draft
from editor.formats.report import broken
from editor.formats.tiled import colors
from editor.formats.tiled.kept import SPELLED, is_implied, keeping, kept
from editor.formats.tiled.reading.custom_types import CustomTypes
from editor.formats.tiled.syntax.schema import XML_ELEMENTS, Owner, Property, PropertyType, TiledProject, type_of
from editor.formats.tiled.syntax.stated import without_defaults
from editor.model.keys import SOURCE, USER
from editor.model.properties import clean_name
from editor.model.records import Id, Props, Record
from editor.model.refusals import Refusal, quoted
from editor.model.user_values import UserValue, clean_user_value
from editor.scene.values import class_members

_PLAIN: dict[str, type] = {"int": int, "float": float, "bool": bool}


class Described(NamedTuple):
    props: Props
    source: Props


class Values:
    """For one file. `objects` has the record that each of its object ids is going to be."""

    def __init__(self, draft: Draft, types: CustomTypes, file: str, objects: Mapping[int, Id] | None = None) -> None:
        self.draft, self.types, self.file = draft, types, file
        self._objects = {} if objects is None else objects
        self._place = ""
        self._exact = True

    def of(self, node: Owner, place: str, *keep: str) -> Described:
        """The class and the values of a node, and a source that keeps those fields of it."""
        props, source = self._properties(node.properties, place)
        if node.class_:
            props["class"] = self.types.class_named(node.class_).id
        for key in node.extra:
            what = "An element that Diorama does not know" if key == XML_ELEMENTS else f"The unknown {quoted(key)}"
            self.note(f"{what} is only kept for export", place)
        return Described(props, keeping(node, *keep) | source)

    def define(self, project: TiledProject) -> None:
        declared = [(self.types.declare(defined, self.file), defined) for defined in project.property_types]
        # The default of one member may need the members of a class that is defined further down.
        for with_defaults in (False, True):
            for record, defined in declared:
                if record is not None:
                    members = defined.members if with_defaults else [_emptied(member) for member in defined.members]
                    props, source = self._properties(members, f"class {quoted(defined.name)}")
                    self.draft.update(record.id, props | {SOURCE: record.props[SOURCE] | source})
        if any(project.extra.get(key) for key in ("commands", "properties", "automappingRulesFile")):
            self.note("Only its classes and enums are kept")
        if project.extra.get("objectTypesFile"):
            self.note("Its file of object types is not read. Tiled 1.9 and later turn those into classes")
        for (kind, name), count in Counter((one.type, one.name) for one in project.property_types).items():
            if count > 1:
                self.note(f"It has {count} {kind} types named {quoted(name)}, and the last is taken for every use")

    def color(self, text: str, place: str) -> str | None:
        if text and colors.from_tiled(text) is None:
            self.note(f"{quoted(text)} is not a colour, and was left out", place)
        return colors.from_tiled(text)

    def note(self, message: str, place: str | None = None) -> None:
        self.draft.report.add(self.file, message, place)

    def _properties(self, properties: list[Property], place: str) -> Described:
        props: Props = {}
        spelled: Props = {}
        limits, self._place = self.draft.limits, place
        for prop in properties:
            self._exact = True
            try:
                key = USER + clean_name(prop.name, limits)
                value = props[key] = clean_user_value(prop.name, self._value(prop), None, lambda of: {}, limits)
            except Refusal as refusal:
                self.note(f"The property {quoted(prop.name)} is only kept for export: {refusal.message}", place)
                value, self._exact = None, False
            if not self._exact:
                # As text, since a `source` may not nest as deeply as a property can.
                original = without_defaults(prop if value is None else _normalised(prop))
                spelled[prop.name] = [msgspec.json.encode(part, order="sorted").decode() for part in (value, original)]
        return Described(props, {SPELLED: spelled} if spelled else {})

    def _value(self, prop: Property, like: UserValue | None = None, holder: str = "") -> UserValue:
        """`like` is the default of a member, which tells its type where the file does not."""
        document = self.draft.document
        like = like if like and not prop.type and like["type"] != "class" else None
        kind = like["type"] if like else type_of(prop)
        self._exact &= not prop.extra
        if kind == "list":
            return {"type": "list", "value": [self._value(entry) for entry in prop.items]}
        if kind == "class":
            return self._class_value(prop, holder)
        enum = document.get(like.get("of")) if like else self.types.find("enum", prop.propertytype)
        if enum is not None and (chosen := _enum_value(enum, prop.value)):
            return chosen
        self._exact &= not (enum or prop.propertytype)
        if kind == "enum":
            kind = type_of(prop)
        return {"type": kind, "value": self._plain(kind, prop.value)}

    def _class_value(self, prop: Property, holder: str) -> UserValue:
        document = self.draft.document
        outer = self.types.find("class", holder)
        like = outer.props.get(USER + prop.name, {}) if outer else {}
        record = document.get(like.get("of")) if like.get("type") == "class" and not prop.propertytype else None
        name = prop.propertytype or (record.name if record else f"{holder}.{prop.name}".lstrip("."))
        record = record or self.types.class_named(name, made_up=not prop.propertytype)
        defaults = {} if is_implied(record) else class_members(document, record.id)
        members = {member.name: self._value(member, defaults.get(member.name), name) for member in prop.items}
        self.types.seen_members(record, members)
        return {"type": "class", "of": record.id, "value": members}

    def _plain(self, kind: str, given: Any) -> Any:
        if kind in ("string", "file"):
            return given if isinstance(given, str) else "" if given is None else msgspec.json.encode(given).decode()
        if kind == "color":
            color = colors.from_tiled(str(given))
            self._exact &= color is not None
            return color or "#00000000"
        if kind == "object":
            number = _converted(given, "int")
            if number and number not in self._objects:
                self._exact = False
                self.note("A reference that leads to no object of a map is only kept for export", self._place)
            return self._objects.get(number)
        if kind not in _PLAIN:
            raise broken(f"its type {quoted(kind)} is unknown")
        return _converted(given, kind)


def _converted(given: Any, kind: str) -> Any:
    try:
        return msgspec.convert((given.strip() if isinstance(given, str) else given) or 0, _PLAIN[kind], strict=False)
    except msgspec.ValidationError:
        raise broken(f"{quoted(given)} is no {kind}") from None


def _enum_value(enum: Record, given: Any) -> UserValue | None:
    """None if the enum has no such value."""
    values: list[str] = enum.props.get("values", [])
    multiple = enum.props.get("multiple", False)
    if kept(enum, PropertyType).storage_type == "int":
        number = _converted(given, "int")
        if not 0 <= number < (1 << len(values) if multiple else len(values)):
            return None
        chosen = [value for bit, value in enumerate(values) if (number >> bit & 1 if multiple else bit == number)]
    else:
        text = "" if given is None else str(given)
        chosen = [part for part in (text.split(",") if multiple else [text]) if part]
    if not set(chosen) <= set(values):
        return None
    return {"type": "enum", "of": enum.id, "value": chosen if multiple else next(iter(chosen), None)}


def _normalised(prop: Property) -> Property:
    """With numbers as numbers, which XML has as text."""
    kind = type_of(prop)
    plain = "int" if kind == "object" else kind
    value = _converted(prop.value, plain) if plain in _PLAIN else prop.value
    items = sorted(map(_normalised, prop.items), key=lambda item: item.name)
    return msgspec.structs.replace(prop, type=kind, value=value, items=items)


def _emptied(member: Property) -> Property:
    return msgspec.structs.replace(member, items=[])
