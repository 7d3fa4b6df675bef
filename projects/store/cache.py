"""The latest state of each project that this process is working on."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, cached_property
from uuid import UUID

from django.conf import settings

from editor.history.state import State
from editor.model.document import Document
from editor.model.events import NO_HASH
from projects.origins.bases import base_seq
from projects.store import log
from projects.store.memory import give_back_memory
from projects.store.snapshots import state_at

IDLE_SECONDS: int = settings.LIMITS.idle_seconds
_RECORDS_AT_ONCE = 1000


class CachedProject:
    """Whoever reads or changes `state` holds `lock`. Outside it, `state` has only what is committed."""

    def __init__(self, project_id: UUID) -> None:
        self.project_id = project_id
        self.lock = threading.Lock()
        self.state: State | None = None
        self.hash = NO_HASH
        self.epoch: int | None = None
        """The access epoch at the last commit from here, unless that found that somebody else had appended."""
        self.used_at = time.monotonic()

    @cached_property
    def base(self) -> int:
        """Where it was forked, which never changes."""
        return base_seq(self.project_id)

    def caught_up(self, seq: int, event_hash: bytes | None = None) -> State:
        """The state at a committed `seq`. If the cached one is not on the way there, it is built afresh."""
        self.used_at = time.monotonic()
        start, self.state = self.state, None
        if start is not None and start.seq == seq and self.hash == event_hash:
            self.state = start
            return start
        # After a restore from a backup, the log may hold other events than those that were folded here.
        if start is not None and (start.seq > seq or self._hash_at(start.seq) != self.hash):
            start = None
        state = state_at(self.project_id, seq, start)
        self.state, self.hash = state, self._hash_at(seq)
        return state

    def _hash_at(self, seq: int) -> bytes:
        return log.hash_at(self.project_id, seq) or NO_HASH


_projects: dict[UUID, CachedProject] = {}
_lock = threading.Lock()


def cached(project_id: UUID) -> CachedProject:
    with _lock:
        if project_id not in _projects:
            _keep_evicting()
            _projects[project_id] = CachedProject(project_id)
        _projects[project_id].used_at = time.monotonic()
        return _projects[project_id]


def evict_idle() -> None:
    with _lock:
        since = time.monotonic() - IDLE_SECONDS
        idle = [project for project in _projects.values() if project.used_at < since and not project.lock.locked()]
        for project in idle:
            del _projects[project.project_id]
    for project in idle:
        _let_go(project)
    if idle:
        give_back_memory()


@cache
def _keep_evicting() -> None:
    def forever() -> None:
        while True:
            time.sleep(IDLE_SECONDS / 8)
            evict_idle()

    threading.Thread(target=forever, name="evicting", daemon=True).start()


def _let_go(project: CachedProject) -> None:
    """In steps, since freeing a large document at once would hold the GIL."""
    with project.lock:
        records = [] if project.state is None else list(project.state.document.records.values())
        project.state = None
    while records:
        del records[-_RECORDS_AT_ONCE:]


@contextmanager
def reading(project_id: UUID, seq: int, *, or_later: bool = False) -> Iterator[State]:
    """The state at a committed `seq`. It may be the shared one, so do not change it, and be brief.

    With `or_later`, it may be of a later moment, which saves a replay while the project is being edited.
    """
    project = cached(project_id)
    with project.lock:
        reached = 0 if project.state is None else project.state.seq
        if reached <= seq or (or_later and log.hash_at(project_id, reached) == project.hash):
            yield project.caught_up(max(seq, reached))
            return
    yield state_at(project_id, seq)


def document_at(project_id: UUID, seq: int) -> Document:
    """A copy of one's own, for work that takes a while."""
    with reading(project_id, seq) as state:
        return own_copy(project_id, state)


def own_copy(project_id: UUID, state: State) -> Document:
    """Of the document that `reading` gave, to use after leaving that."""
    return state.document.copy() if state is cached(project_id).state else state.document
