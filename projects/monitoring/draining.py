"""Knowing that this process has been told to stop, and only finishes what it has begun."""

import signal
from collections.abc import Callable
from functools import partial
from types import FrameType

_told = False


def is_draining() -> bool:
    return _told


def watch_signals() -> None:
    """After uvicorn has set its own handlers. It would tell the application only when every request has ended."""
    for number in (signal.SIGINT, signal.SIGTERM):
        if callable(earlier := signal.getsignal(number)):
            signal.signal(number, partial(_note, earlier))


def _note(earlier: Callable[[int, FrameType | None], object], number: int, frame: FrameType | None) -> None:
    global _told
    _told = True
    earlier(number, frame)
