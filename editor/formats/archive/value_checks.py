"""Checking the records and values that an archive's events write, by the rules that commands follow."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from msgspec import UNSET

from editor.commands.checks import cleaned, wanted_kinds, writable_property
from editor.commands.targets import of_kind
from editor.formats.report import at, broken
from editor.history.overrides import refuse_too_many_values
from editor.model.changes import AddRecord, Change, SetValue
from editor.model.document import Document
from editor.model.keys import COPY_OF, OUTLINE, SOURCE, split_content_key
from editor.model.kinds import KINDS, OBJECT_PROPERTIES, SETTINGS_IDS, properties_of
from editor.model.limits import Limits
from editor.model.properties import ID_PATH, clean
from editor.model.records import Id, Place, Record
from editor.model.references import may_refer, references
from editor.model.refusals import Refusal, quoted

_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_SETTINGS_KINDS = {record_id: kind for kind, record_id in SETTINGS_IDS.items()}
_ANY_OBJECT = {
    kind: Record(id="", type="object", kind=kind, place=Place(""), props={}, stamp=0) for kind in OBJECT_PROPERTIES
}


def refuse_odd_id(text: str) -> None:
    if not _ID.fullmatch(text):
        raise broken(f"{quoted(text)} is not an id")


def refuse_odd_stamps(stamps: Iterable[int], seq: int, least: int = 1) -> None:
    for stamp in stamps:
        if not least <= stamp <= seq:
            raise broken(f"it has the stamp {quoted(stamp)}, which is no event up to itself")


class ValueChecks:
    def __init__(self, document: Document, images: Mapping[str, tuple[int, int]], limits: Limits) -> None:
        self._document = document
        self._images = images
        self._limits = limits

    def check_record(self, record: Record, seq: int) -> None:
        refuse_odd_id(record.id)
        kind = KINDS.get(record.kind)
        if kind is None or not (kind.placeable if record.type == "object" else kind.record == record.type):
            raise broken(f"no {record.type} is of the kind {quoted(record.kind)}")
        if _SETTINGS_KINDS.get(record.id) != (record.kind if record.type == "settings" else None):
            raise broken(f"{record.id} cannot be the id of a {record.kind}")
        refuse_odd_stamps([record.stamp, *record.stamps.values()], seq)
        for key, value in record.props.items():
            self.check_value(record, key, value)

    def check_value(self, record: Record, stored_key: str, value: Any) -> None:
        path, key = split_content_key(stored_key)
        if key != stored_key:
            is_placement = (record.type, record.kind) == ("object", "container")
            if not (is_placement and ID_PATH.fullmatch(path)) or key == SOURCE:
                raise broken(f"{record.name} cannot have the override {quoted(stored_key)}")
        holder = _holder(record, stored_key)
        prop = properties_of(holder).get(key)
        if key == COPY_OF:
            if value is not UNSET and not (isinstance(value, str) and ID_PATH.fullmatch(value)):
                raise broken(f"{record.name} is a copy of {quoted(value)}, which is not an id")
        elif value is UNSET:
            if prop is None:
                writable_property(holder, key, self._limits)
        else:
            stored = cleaned(holder, key, value, self._limits) if prop is None else clean(prop, value, self._limits)
            if stored != value or (prop is not None and prop.type == "integer" and isinstance(value, float)):
                raise broken(f"{quoted(key)} of {record.name} would not be stored as {quoted(value)}")
            if key == SOURCE:
                _refuse_unpackable(value)

    def check_outcome(self, changes: list[Change]) -> None:
        """What can be told only once all of an event is applied."""
        document = self._document
        added = {change.id for change in changes if isinstance(change, AddRecord)}
        written = [(change.id, change.key) for change in changes if isinstance(change, SetValue)]
        for record in map(document.__getitem__, added.union(record_id for record_id, _ in written)):
            refuse_too_many_values(record, len(record.props) - 2, self._limits)
            if record.kind == "texture":
                self._check_image(record)
        written += [(record_id, key) for record_id in added for key in document[record_id].props]
        # A reference that lay dormant must not wake up to a thing of another kind.
        for referrer in {referrer for record_id in added for referrer in document.referrers(record_id)} - added:
            written += [(referrer, key) for key, target in references(document[referrer]) if target in added]
        for record_id, key in written:
            if may_refer(key):
                self._refuse_misdirected(record_id, key)

    def _check_image(self, texture: Record) -> None:
        if (file := texture.props.get("file")) is None:
            return
        if file not in self._images:
            raise broken(f"the image of {texture.name}, {file}, is missing")
        if (texture.props.get("width"), texture.props.get("height")) != self._images[file]:
            raise broken(f"{texture.name} does not have the size of its image, {file}")

    def _refuse_misdirected(self, record_id: Id, stored_key: str) -> None:
        record = self._document[record_id]
        if stored_key in record.props:
            key = split_content_key(stored_key)[1]
            for target, kind in wanted_kinds(_holder(record, stored_key), key, record.props[stored_key]):
                if target in self._document:
                    with at(f"{quoted(key)} of {record.name}"):
                        of_kind(self._document, target, kind)


def _holder(record: Record, stored_key: str) -> Record:
    """Whose table has a key. Overridden content may be gone, but every kind that has a key takes the same values."""
    path, key = split_content_key(stored_key)
    if not path:
        return record
    kinds = (kind for kind, properties in OBJECT_PROPERTIES.items() if key in properties)
    return _ANY_OBJECT[next(kinds, "collider" if key.startswith(OUTLINE) else "empty")]


def _refuse_unpackable(source: Any) -> None:
    """No snapshot could be written of it."""
    try:
        msgspec.msgpack.encode(source)
    except OverflowError:
        raise Refusal("too_large", "source holds a whole number of more than 64 bits") from None
