"""The enums of an LDtk project. Those from other files are copied into the project file, so these are not needed."""

from editor.formats.draft import digest_of
from editor.formats.ldtk.origin import Origin
from editor.formats.ldtk.schema import EnumDef
from editor.formats.report import at
from editor.model.records import Id
from editor.model.user_values import UserValue


class Enum:
    def __init__(self, origin: Origin, definition: EnumDef) -> None:
        self.name, self.digest = definition.identifier, digest_of(definition)
        record = origin.known("enum", definition.uid, self.digest)
        if record is None:
            place = f"enum {self.name}"
            looks = {value.id: value.rest for value in definition.values if value.rest}
            source = origin.kept(definition.rest, place) | origin.kept(looks, place, "values")
            props = {"values": list(dict.fromkeys(value.id for value in definition.values))}
            with at(place):
                record = origin.add("enum", self.name, definition.uid, self.digest, props, source)
        self.id: Id = record.id
        self.values = frozenset(value.id for value in definition.values)

    def typed(self, value: str | None) -> UserValue:
        return {"type": "enum", "of": self.id, "value": value}


def add_enums(origin: Origin) -> dict[int, Enum]:
    return {enum.uid: Enum(origin, enum) for enum in (*origin.defs.enums, *origin.defs.external_enums)}
