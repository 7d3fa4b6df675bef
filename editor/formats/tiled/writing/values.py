"""A record's class and user-defined values as Tiled's class and custom properties."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import msgspec

from editor.formats.draft import foreign_name
from editor.formats.output import Output, source_path
from editor.formats.tiled import colors
from editor.formats.tiled.kept import SPELLED, TILED, from_source, is_implied, kept
from editor.formats.tiled.syntax.schema import Owner, Property, PropertyType, TiledProject
from editor.formats.tiled.syntax.to_json import to_json
from editor.formats.tiled.writing.companions import Companions
from editor.formats.tiled.writing.file_values import rebased
from editor.model.keys import SOURCE, USER
from editor.model.records import Id, Props, Record
from editor.model.references import references
from editor.model.user_values import UserValue
from editor.scene.values import class_members, own_values

Resolve = Callable[[str], int]
"""Gives the Tiled id of the object that a reference leads to, or 0."""

_EVERY_USE = ("property", "map", "layer", "object", "tile", "tileset", "wangcolor", "wangset")
"""Without these, Tiled takes a class for the type of a property alone, and gives objects none of its members."""


class Values:
    """Remembers the classes and enums that it has named, for the project file.

    In embedded XML, lists and values of classes are written as JSON text, because many loaders fail on them.
    """

    def __init__(self, output: Output, scene: Record, file: str, companions: Companions) -> None:
        self.output, self.document, self.file = output, output.document, file
        self._embed, self._flat = companions.embed, companions.embed and companions.xml
        self._map_path = self._origin = source_path(scene)
        self._types: dict[Id, Record] = {}

    def note(self, message: str, place: str | None = None) -> None:
        self.output.report.add(self.file, message, place)

    @contextmanager
    def moved_from(self, asset: Record) -> Iterator[None]:
        """Around writing into the map what stood in the file of this asset."""
        self._origin = source_path(asset)
        yield
        self._origin = self._map_path

    def moved(self, props: Props, asset: Record) -> Props:
        """The values of an asset, for writing them into the map."""
        return rebased(props, source_path(asset), self._map_path)

    def describe(self, node: Owner, record: Record, props: Props | None = None, resolve: Resolve | None = None) -> None:
        """Give a node the class and the user-defined values among `props`, or else those that the record stores."""
        props = rebased(own_values(record) if props is None else props, self._origin, self._map_path)
        node.class_ = self._type_name(props.get("class"))
        values = {key.removeprefix(USER): value for key, value in props.items() if key.startswith(USER)}
        found = {name: self._property(name, value, record.name, resolve) for name, value in values.items()}
        for name, (then, original) in _spelled(record).items():
            now = found.get(name)
            if values.get(name) == then:
                found[name] = original
            elif now is not None and now.type == original.type:
                now.propertytype, now.extra = now.propertytype or original.propertytype, original.extra
        node.properties = [self._flattened(found[name], record) for name in sorted(found)]

    def write_project(self, otherwise: str) -> None:
        """Tiled keeps classes and enums in a project file. All of an imported one are written, used or not."""
        paths = {path for record in self._types.values() if (path := project_path(record))}
        everything = [*self.document.children(None, "enum"), *self.document.children(None, "class")]
        pending = [*self._types.values(), *(record for record in everything if project_path(record) in paths)]
        needed = {record.id for record in pending}
        for record in pending:
            for _, target in references(record):
                if target not in needed and target in self.document and self.document[target].type in ("enum", "class"):
                    needed.add(target)
                    pending.append(self.document[target])
        if (project := self.project([record for record in everything if record.id in needed])).property_types:
            self.output.files[self.output.free_path(min(paths, default=otherwise))] = to_json(project)

    def project(self, records: list[Record]) -> TiledProject:
        types = [self._type(record) for record in records if not is_implied(record)]
        types.sort(key=lambda defined: (not defined.id, defined.id, defined.name))
        last = 0
        for defined in types:
            last = defined.id = max(defined.id, last + 1)
        return TiledProject(property_types=types, extra={"folders": ["."]})

    def _flattened(self, prop: Property, record: Record) -> Property:
        if not self._flat or prop.type not in ("list", "class") or record.type == "class":
            if prop.type == "list" and TILED not in record.props.get(SOURCE, {}):
                self.note("Lists need Tiled 1.12 or later. An earlier one empties them when it saves", record.name)
            return prop
        self.note("Lists and values of classes are written as JSON text", record.name)
        return Property(name=prop.name, type="string", value=msgspec.json.encode(_plain(prop)).decode())

    def _type(self, record: Record) -> PropertyType:
        defined, holder = kept(record, PropertyType), Owner()
        defined.name = foreign_name(record)
        if record.type == "enum":
            defined.values, defined.values_as_flags = (
                record.props.get("values", []),
                record.props.get("multiple", False),
            )
        else:
            self.describe(holder, record)
            defined.type, defined.members = "class", holder.properties
            if TILED not in record.props.get(SOURCE, {}):
                defined.use_as = list(_EVERY_USE)
        return defined

    def _type_name(self, type_id: Id | None) -> str:
        record = self.document.get(type_id)
        return "" if record is None else foreign_name(self._types.setdefault(record.id, record))

    def _property(self, name: str, typed: UserValue, place: str, resolve: Resolve | None) -> Property:
        kind, value = typed["type"], typed["value"]
        prop = Property(name=name, type=kind, propertytype=self._type_name(typed.get("of")))
        if kind in ("list", "class"):
            entries = self._members(typed) if kind == "class" else [("", entry) for entry in value]
            prop.items = [self._property(key, entry, place, resolve) for key, entry in entries]
        elif kind == "enum":
            prop.type, prop.value = _enum(self.document.get(typed["of"]), value)
        elif kind == "object":
            prop.value = resolve(value) if value and resolve else 0
            if value and not prop.value:
                self.note("A reference that leads to no object of the map is written as none", place)
        elif kind in ("point", "tile"):
            self.note("Tiled has no properties of the types point and tile, so they are written as text", place)
            prop.type, prop.value = "string", ",".join(map(str, value)) if kind == "point" else self._tile_name(value)
        elif kind == "color":
            prop.value = colors.to_tiled(value.ljust(9, "f"))
        else:
            prop.value = float(value) if kind == "float" else value
        return prop

    def _members(self, typed: UserValue) -> list[tuple[str, UserValue]]:
        """Embedded, a value has the plain defaults of its class too. Classes and lists might hold it again."""
        record, members = self.document.get(typed["of"]), typed["value"]
        if self._embed and record is not None and not is_implied(record):
            defaults = class_members(self.document, record.id)
            members = {name: each for name, each in defaults.items() if each["type"] not in ("class", "list")} | members
        return sorted(members.items())

    def _tile_name(self, tile: dict[str, Any] | None) -> str:
        tileset = self.document.get(tile["tileset"]) if tile else None
        return f"{tileset.name}:{tile['tile']}" if tile and tileset else ""


def _plain(prop: Property) -> Any:
    if prop.type == "class":
        return {member.name: _plain(member) for member in prop.items}
    return [_plain(entry) for entry in prop.items] if prop.type == "list" else prop.value


def _enum(enum: Record | None, value: str | list[str] | None) -> tuple[str, str | int]:
    chosen = value if isinstance(value, list) else [value] if value else []
    if enum is None or kept(enum, PropertyType).storage_type == "string":
        return "string", ",".join(chosen)
    indexes = [index for index, name in enumerate(enum.props.get("values", [])) if name in chosen]
    return "int", sum(1 << index for index in indexes[:63]) if isinstance(value, list) else next(iter(indexes), -1)


def _spelled(record: Record) -> dict[str, tuple[Any, Property]]:
    found = {}
    for name, (value, prop) in from_source(record, SPELLED, dict[str, tuple[str, str]], {}).items():
        with suppress(msgspec.DecodeError, RecursionError):
            found[name] = (msgspec.json.decode(value), msgspec.json.decode(prop, type=Property))
    return found


def project_path(record: Record) -> str | None:
    path = source_path(record)
    return path if path and path.lower().endswith(".tiled-project") else None
