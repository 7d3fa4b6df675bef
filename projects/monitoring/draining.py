"""Knowing that this process has been told to stop, and only finishes what it has begun."""

import logging
import os
import signal
import threading
from collections.abc import Callable
from functools import partial
from types import FrameType

logger = logging.getLogger(__name__)

_told = threading.Event()


def is_draining() -> bool:
    return _told.is_set()


def watch_signals(stop_within: float) -> None:
    """After uvicorn has set its own handlers. It would tell the application only when every request has ended."""
    for number in (signal.SIGINT, signal.SIGTERM):
        if callable(earlier := signal.getsignal(number)):
            signal.signal(number, partial(_note, earlier))
    threading.Thread(target=_end_at_last, args=[stop_within], name="deadline", daemon=True).start()


def _note(earlier: Callable[[int, FrameType | None], object], number: int, frame: FrameType | None) -> None:
    if not _told.is_set():
        _told.set()
    earlier(number, frame)


def _end_at_last(seconds: float) -> None:
    """Python waits for its threads, and one may wait for a frozen database for ever. What is saved stays saved."""
    _told.wait()
    threading.Event().wait(seconds)
    logger.warning("Stopping after %g seconds, with work that still waits for the database or the file store", seconds)
    os._exit(0)
