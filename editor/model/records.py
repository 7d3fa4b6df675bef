"""Records: the flat, immutable pieces that a document is made of."""

from sys import intern
from typing import Any, Literal

from msgspec import UNSET, Struct
from msgspec.structs import force_setattr, replace

from editor.model.graph_nodes import NODE_TYPES

Id = str
Props = dict[str, Any]
RecordType = Literal[
    "asset", "object", "group", "folder", "enum", "class", "frame", "layer", "tile", "shape", "terrain_set", "terrain",
    "settings", "graph_node", "edge", "button", "menu_image", "file",
]  # fmt: skip
PART_TYPES: tuple[RecordType, ...] = (
    "frame", "layer", "terrain_set", "terrain", "tile", "shape", "graph_node", "edge", "button", "menu_image",
)  # fmt: skip
"""Records that are a piece of their owner."""

PLACE = "place"
"""The key under which the stamp of a record's place is kept. No property has this name."""


class Place(Struct, frozen=True, omit_defaults=True, gc=False):
    """Where a record stands. It is one slot, so that two people's edits never mix into a place that neither meant."""

    order: str
    """Siblings sort by this key and then by id, bytewise."""
    owner: Id | None = None
    """The scene or container of an object or group, or what a part is a piece of."""
    parent: Id | None = None
    """An object's parent object, or the folder of an asset or folder."""
    group: Id | None = None


class Record(Struct, frozen=True, omit_defaults=True, kw_only=True, gc=False):
    """An asset, an object or another thing with an id. `props` holds only what is set."""

    id: Id
    type: RecordType
    kind: str
    asset: Id | None = None
    place: Place
    props: Props
    stamp: int
    """The `seq` of the event whose value each slot holds, unless `stamps` names another."""
    stamps: dict[str, int] = {}

    @property
    def name(self) -> str:
        """What to call it in a message."""
        node_type = NODE_TYPES.get(self.kind)
        return str(self.props.get("name") or (node_type.label if node_type else f"Unnamed {self.kind}"))

    def stamp_of(self, key: str) -> int:
        return self.stamps.get(key, self.stamp)

    def with_value(self, key: str, value: Any, stamp: int) -> "Record":
        """A copy with one property set, or removed if `value` is `UNSET`."""
        props = self.props.copy()
        if value is UNSET:
            props.pop(key, None)
        else:
            props[key] = value
        return replace(self, props=props, stamps=self._stamps_with(key, stamp))

    def with_place(self, place: Place, stamp: int) -> "Record":
        return replace(self, place=place, stamps=self._stamps_with(PLACE, stamp))

    def _stamps_with(self, key: str, stamp: int) -> dict[str, int]:
        stamps = self.stamps.copy()
        if stamp == self.stamp:
            stamps.pop(key, None)
        else:
            stamps[key] = stamp
        return stamps


_NO_STAMPS: dict[str, int] = {}


def share_values(record: Record, parent: Record | None) -> None:
    """Swap values for equal ones that other records hold too. Decoding makes each anew, which doubles the memory."""
    place = record.place
    force_setattr(record, "kind", intern(record.kind))
    if record.asset is not None:
        force_setattr(record, "asset", intern(record.asset))
    if not record.stamps:
        force_setattr(record, "stamps", _NO_STAMPS)
    if place.owner is not None:
        force_setattr(place, "owner", intern(place.owner))
    if parent is not None:
        force_setattr(place, "parent", parent.id)
        force_setattr(place, "order", intern(place.order))
