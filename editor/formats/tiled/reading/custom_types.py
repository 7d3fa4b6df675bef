"""Classes and enums. Tiled names them, so they are found by name, among the project's own too."""

from editor.formats.draft import Draft, digest_of, foreign_name
from editor.formats.tiled.kept import IMPLIED, TILED, is_implied, keeping
from editor.formats.tiled.syntax.schema import PropertyType
from editor.model.keys import SOURCE, USER
from editor.model.records import Record
from editor.model.user_values import UserValue

_BLANKS = {"string": "", "file": "", "int": 0, "float": 0, "bool": False, "color": "#00000000", "object": None}


class CustomTypes:
    """A class that is named but defined nowhere is *implied*: it has the members that its values have shown."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        records = [*draft.document.children(None, "enum"), *draft.document.children(None, "class")]
        self._ids = {
            (record.kind, foreign_name(record) or record.name): record.id
            for record in records
            if TILED in record.props.get(SOURCE, [TILED])
        }

    def find(self, kind: str, name: str) -> Record | None:
        return self._draft.document.get(self._ids.get((kind, name)))

    def class_named(self, name: str, *, made_up: bool = False) -> Record:
        """`made_up` is for the class of a member in JSON, whose name is not stated."""
        if ("class", name) not in self._ids:
            source = {TILED: {}, IMPLIED: True} | ({"name": ["", name]} if made_up else {})
            self._ids["class", name] = self._draft.asset("class", name, {}, source).id
        return self._draft.document[self._ids["class", name]]

    def seen_members(self, owner: Record, members: dict[str, UserValue]) -> None:
        if is_implied(owner):
            known = self._draft.document[owner.id].props
            blanks = {USER + name: _blank(member) for name, member in members.items() if USER + name not in known}
            if blanks:
                self._draft.update(owner.id, blanks)

    def declare(self, defined: PropertyType, file: str) -> Record | None:
        """Gives a class whose members are yet to be set, unless the project has this definition."""
        draft, digest = self._draft, digest_of(defined)
        if same := draft.known(defined.type, file, defined.name, digest):
            self._ids[defined.type, defined.name] = same.id
            return None
        source = keeping(defined, "id", "color", "draw_fill", "use_as", "storage_type")
        source |= {"path": file, "id": defined.name, "digest": digest}
        earlier = self.find(defined.type, defined.name)
        if earlier is not None and is_implied(earlier):
            return draft.update(earlier.id, {SOURCE: source})
        props = {"values": defined.values, "multiple": defined.values_as_flags} if defined.type == "enum" else {}
        record = draft.asset(defined.type, defined.name, props, source)
        self._ids[defined.type, defined.name] = record.id
        return record if defined.type == "class" else None


def _blank(value: UserValue) -> UserValue:
    if value["type"] in ("list", "class"):
        return value | {"value": type(value["value"])()}
    return value | {"value": _BLANKS.get(value["type"], value["value"])}
