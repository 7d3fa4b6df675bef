"""The three versions and the project, side by side."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from editor.formats.draft import foreign_name
from editor.formats.folder.projecting import Projected
from editor.formats.output import source_path
from editor.formats.tiled.as_objects import TEMPLATE_KINDS, is_template
from editor.formats.tiled.kept import kept
from editor.formats.tiled.syntax.schema import Layer
from editor.model.document import Document
from editor.model.keys import SOURCE, USER
from editor.model.records import Id, Record
from editor.model.refusals import Refusal, quoted
from editor.scene.values import Resolver, Values

_FOLLOWING = {
    "tileset": ("columns",),
    "texture": ("width", "height", "name"),
    "tile": ("number", "name"),
    "scene": ("name",),
}
"""Keys that a file does not say, or that follow from others."""


class Sides:
    """`theirs` is the project as a pull would write it. It differs from `project` where Tiled has no words."""

    def __init__(self, project: Document, base: Projected, local: Projected, theirs: Projected) -> None:
        self.project, self.base, self.local, self.theirs = project, base, local, theirs
        self._resolvers = {side: Resolver(side.document) for side in (base, local, theirs)}
        self._live = Resolver(project)
        self._by_file = {side: _by_file(side.document) for side in (base, local, theirs)}

    def values(self, side: Projected, record_id: Id) -> Values | None:
        record = side.document.get(record_id)
        return None if record is None else self._resolvers[side].values(record)

    def unsaid_tile(self, record: Record) -> Values | None:
        """The base of a tile for which its tileset's file had no entry: it was there, without values."""
        if record.type != "tile" or record.place.owner not in self.base.document:
            return None
        return self._resolvers[self.base].values(replace(record, props={"name": record.name}))

    def live(self, record_id: Id) -> Values | None:
        with suppress(Refusal):
            return self._live.by_id(record_id)
        return None

    def differ(self, one: Projected, other: Projected, record_id: Id) -> bool:
        """In values, parent or cells."""
        first, second = self.values(one, record_id), self.values(other, record_id)
        if first is None or second is None:
            return first is not second
        if holder_of(first.record) != holder_of(second.record) or any(
            key != "z" for key in changed_keys(first, second)
        ):
            return True
        return first.record.type == "layer" and len(one.cells(record_id).differences(other.cells(record_id))[0].xs) > 0

    def files_differ(self, one: Projected, other: Projected, path: str) -> bool:
        ids = {record.id for side in (one, other) for record in self.records_of(side, path)}
        return any(self.differ(one, other, record_id) for record_id in ids)

    def records_of(self, side: Projected, path: str) -> list[Record]:
        """Each after its owner and its parent."""
        return self._by_file[side].get(path, [])

    def has_lost(self, path: str) -> bool:
        """Whether the project has deleted the asset that the folder had under this path."""
        assets = (one for one in self.records_of(self.base, path) if is_whole_file(one))
        return any(one.id not in self.project and one.id not in self.theirs.document for one in assets)

    def shown(self, value: Any) -> str:
        """A value for a message."""
        if isinstance(value, dict) and "value" in value:
            value = value["value"]
        if value is UNSET or value is None:
            return "not set"
        if isinstance(value, str) and (record := self.project.get(value) or self.local.document.get(value)):
            return record.name
        return str(value).lower() if isinstance(value, bool) else quoted(value)


def changed_keys(before: Values, after: Values) -> Iterator[str]:
    """What an object merely follows from one asset in both is that asset's change."""
    same_asset = before.record.asset == after.record.asset
    unsaid = [SOURCE, *_FOLLOWING.get(after.record.kind, ())]
    # What has no name in Tiled is called after its tile, whose number may differ from file to file.
    if foreign_name(before.record) == foreign_name(after.record):
        unsaid.append("name")
    for key in before.stored | after.stored if same_asset else before.props | after.props:
        stated = not same(before.stored.get(key, UNSET), after.stored.get(key, UNSET))
        shown = not same(before.props.get(key, UNSET), after.props.get(key, UNSET))
        if key not in unsaid and (stated if key.startswith(USER) else shown and (stated or not same_asset)):
            yield key


def same(one: Any, other: Any) -> bool:
    """Tiled writes numbers with six digits, whatever it read."""
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(same(value, other[key]) for key, value in one.items())
    if (isinstance(one, float) and isinstance(other, int | float)) or (
        isinstance(other, float) and isinstance(one, int)
    ):
        return float(f"{one:.6g}") == other or float(f"{other:.6g}") == one or math.isclose(one, other, abs_tol=1e-7)
    return bool(one == other)


def holder_of(record: Record) -> tuple[Id | None, Id | None]:
    """An asset's folder is not its file's to say."""
    return (None, None) if record.type in ("asset", "folder") else (record.place.owner, record.place.parent)


def top_of(document: Document, record: Record) -> Record:
    """The asset that it is a part of, or else itself."""
    while record.place.owner is not None:
        record = document[record.place.owner]
    return record


def file_of(document: Document, record: Record) -> str | None:
    record = top_of(document, record)
    # The sprite of a tile and the collider of a shape are shared by all maps.
    own = is_template(record) or isinstance(record.props.get(SOURCE, {}).get("id"), int)
    shared = record.type == "folder" or (record.kind in TEMPLATE_KINDS and not own)
    return None if shared else source_path(record)


def is_whole_file(record: Record) -> bool:
    """An asset that stands for its file, and not for a part of a map."""
    return record.type == "asset" and "id" not in record.props[SOURCE]


def _by_file(document: Document) -> dict[str | None, list[Record]]:
    found: dict[str | None, list[Record]] = {}
    for record in document.records.values():
        found.setdefault(file_of(document, record), []).append(record)
    return found


def noun(record: Record) -> str:
    """As Tiled calls it. Empty for what it does not show."""
    if kept(record, Layer).type:
        return "layer"
    if record.kind == "tilemap" or (
        record.type == "asset" and record.kind == "sprite" and "id" in record.props[SOURCE]
    ):
        return ""
    names = {"scene": "map", "texture": "image", "sprite": "template", "text": "template", "collider": "template"}
    return "object" if record.type == "object" else names.get(record.kind, record.kind.replace("_", " "))


def place_of(record: Record) -> str:
    number = record.props.get(SOURCE, {}).get("id") if noun(record) == "object" else None
    if record.type == "tile":
        return record.name.lower()
    return f"{noun(record) or record.kind} {f'{number} ' if number else ''}{quoted(record.name)}"
