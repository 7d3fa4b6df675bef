"""Ids for Tiled's objects and layers that stay the same from export to export."""

import hashlib

from editor.formats.tiled.kept import TILED
from editor.model.keys import SOURCE
from editor.model.records import Record

_FIRST_MADE_UP = 1_000_000
_MADE_UP = 1_000_000_000


class Ids:
    """What was imported keeps its id. Any other follows from a key, so that it does not depend on what else exists."""

    def __init__(self) -> None:
        self.by_key: dict[str, int] = {}
        self._taken: set[int] = set()

    def claim(self, key: str, record: Record | None = None) -> int:
        """Of two that want one id, the first gets it."""
        if key not in self.by_key:
            source = record.props.get(SOURCE, {}) if record else {}
            number = source.get("id") if TILED in source else None
            if not (isinstance(number, int) and 0 < number < 2**31 - 1) or number in self._taken:
                number = _FIRST_MADE_UP + int.from_bytes(hashlib.sha256(key.encode()).digest()[:8]) % _MADE_UP
            while number in self._taken:
                number += 1
            self._taken.add(number)
            self.by_key[key] = number
        return self.by_key[key]

    def following(self, stated: int) -> int:
        return max(stated, max(self._taken, default=0) + 1)
