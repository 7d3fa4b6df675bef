"""Ids for Tiled's objects and layers that stay the same from export to export."""

import hashlib

from editor.formats.tiled.kept import TILED
from editor.model.document import Document
from editor.model.keys import SOURCE
from editor.model.records import Id, Record

_FIRST_MADE_UP = 1_000_000
_MADE_UP = 1_000_000_000


class Ids:
    """What was imported keeps its id. Any other follows from a key, so that it does not depend on what else exists."""

    def __init__(self) -> None:
        self.by_key: dict[str, int] = {}
        self._taken: set[int] = set()

    def claim(self, key: str, record: Record | None = None, first_key: str | None = None) -> int:
        """Of two that want one id, the first gets it. `first_key` is what it went by before it had this key."""
        if key not in self.by_key:
            source = record.props.get(SOURCE, {}) if record else {}
            number = source.get("id") if TILED in source else None
            if not (isinstance(number, int) and 0 < number < 2**31 - 1) or number in self._taken:
                digest = hashlib.sha256((first_key or key).encode()).digest()
                number = _FIRST_MADE_UP + int.from_bytes(digest[:8]) % _MADE_UP
            while number in self._taken:
                number += 1
            self._taken.add(number)
            self.by_key[key] = number
        return self.by_key[key]

    def following(self, stated: int) -> int:
        return max(stated, max(self._taken, default=0) + 1)


def before_containers(document: Document, object_id: Id) -> Id:
    """The id that content had before containers were made of it, if it is shown through the placements left then."""
    steps = [document[step] for step in object_id.split("/")]
    kept = [steps[-1]]
    for placement in reversed(steps[:-1]):
        # Only `create_container` makes a placement together with its template, out of objects that are older.
        if not kept[-1].stamp < placement.stamp == document[str(placement.asset)].stamp:
            kept.append(placement)
    return "/".join(step.id for step in reversed(kept))
