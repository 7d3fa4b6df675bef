"""A project's runs as they are announced. This imports no Django, since a run's own process reads it too."""

import time
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Struct

from editor.model.records import Id

_TIMEOUT_SECONDS = 6


class Player(Struct, frozen=True):
    controller: int
    name: str
    actor_id: str
    color: int
    """As a peer's."""


class RunInfo(Struct, frozen=True):
    id: str
    scene: Id
    """The one that plays now."""
    paused: bool
    players: list[Player]


class Runs:
    """Those of this web process, and those that the others keep telling of."""

    def __init__(self, publish: Callable[[dict[str, Any]], None], changed: Callable[[], None]) -> None:
        self.known: dict[str, RunInfo] = {}
        self._publish, self._changed = publish, changed
        self._heard_at: dict[str, float] = {}
        """Only for those of other processes."""

    def note(self, run: RunInfo) -> None:
        self._set(run.id, run)
        self._publish({"type": "run", "id": run.id, "run": msgspec.json.encode(run)})

    def remove(self, run_id: str) -> None:
        if run_id in self.known:
            self._set(run_id, None)
            self._publish({"type": "run", "id": run_id, "run": b"null"})

    def relayed(self, message: dict[str, Any]) -> None:
        self._heard_at[message["id"]] = time.monotonic()
        self._set(message["id"], msgspec.json.decode(message["run"], type=RunInfo | None))

    async def tick(self) -> None:
        for run_id in [one for one, at in self._heard_at.items() if time.monotonic() - at > _TIMEOUT_SECONDS]:
            del self._heard_at[run_id]
            self._set(run_id, None)
        for run_id in self.known.keys() - self._heard_at.keys():
            self.note(self.known[run_id])

    def _set(self, run_id: str, run: RunInfo | None) -> None:
        if self.known.get(run_id) == run:
            return
        if run is None:
            del self.known[run_id]
        else:
            self.known[run_id] = run
        self._changed()
