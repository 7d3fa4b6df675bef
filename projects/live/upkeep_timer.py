"""When to ask a worker for a project's thumbnail and snapshot."""

import time
from uuid import UUID

from projects.jobs.orders import PAUSE, order_snapshots_if_outdated, order_upkeep
from projects.store.threads import in_database

_BUSY_SECONDS = 20
"""How often a project that is edited without a pause is considered for a snapshot."""


class UpkeepTimer:
    def __init__(self, project_id: UUID, seq: int) -> None:
        self._project_id = project_id
        self._opened_at_seq = seq
        self._edited_seq = self._kept_seq = 0
        self._edited_at = self._busy_since = 0.0

    def note_edit(self, seq: int) -> None:
        self._edited_at = time.monotonic()
        if self._edited_seq == self._kept_seq:
            self._busy_since = self._edited_at
        self._edited_seq = seq

    async def tick(self) -> None:
        if self._opened_at_seq:
            await in_database(order_snapshots_if_outdated, self._project_id, self._opened_at_seq)
            self._opened_at_seq = 0
        seq, now = self._edited_seq, time.monotonic()
        paused = now - self._edited_at > PAUSE.total_seconds()
        if seq != self._kept_seq and (paused or now - self._busy_since > _BUSY_SECONDS):
            await in_database(order_upkeep, self._project_id, seq, paused=paused)
            self._busy_since = now
            if paused:
                self._kept_seq = seq
