"""Counting runs across all web processes: each run locks two bytes of one file, which a dead process gives back."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from uuid import UUID

from django.conf import settings

from editor.model.refusals import Refusal

_held: set[int] = set()
"""A process can always take a lock that it holds already."""


def take_slot(project_id: UUID) -> ExitStack:
    """Raises `Refusal`. Closing the answer gives the slot back."""
    limits = settings.LIMITS
    with ExitStack() as taken:
        taken.enter_context(_one_of((project_id.int % 2**40 + 1) << 20, limits.play_runs_per_project, "This project"))
        taken.enter_context(_one_of(0, limits.play_runs, "This server"))
        return taken.pop_all()


@contextmanager
def _one_of(first: int, count: int, whose: str) -> Iterator[None]:
    slot = next(filter(_locked, range(first, first + count)), None)
    if slot is None:
        raise Refusal("too_large", f"{whose} is at its limit of {count:,} runs at once. Join one, or stop one first.")
    _held.add(slot)
    try:
        yield
    finally:
        _held.remove(slot)
        fcntl.lockf(_file(), fcntl.LOCK_UN, 1, slot)


def _locked(slot: int) -> bool:
    if slot in _held:
        return False
    try:
        fcntl.lockf(_file(), fcntl.LOCK_EX | fcntl.LOCK_NB, 1, slot)
    except (BlockingIOError, PermissionError):
        return False
    return True


@cache
def _file() -> int:
    """Never closed, which would drop all its locks."""
    return os.open(settings.DATA_DIR / "runs.lock", os.O_RDWR | os.O_CREAT, 0o600)
