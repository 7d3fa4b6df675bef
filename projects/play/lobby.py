"""Starting runs, and finding them in this web process or in another."""

import asyncio
import contextvars
from collections.abc import Coroutine
from typing import Any

from django.conf import settings

from projects.live.room import Room
from projects.play.frames import JoinFrame, StartFrame
from projects.play.remote import Door, FarRun
from projects.play.run import Run, Seat, no_such_run

_runs: dict[str, Run] = {}
_chores: set["asyncio.Task[None]"] = set()
"""The event loop keeps no task alive by itself."""


def take_seat(room: Room, wish: StartFrame | JoinFrame, seat: Seat) -> Run | FarRun:
    """Raises `Refusal`."""
    if isinstance(wish, StartFrame):
        started = Run(room, wish, seat)
        _runs[started.id] = started
        started.task.add_done_callback(lambda _: _runs.pop(started.id))
        if settings.REDIS_URL:
            _keep(Door(started).keep())
        return started
    if (run := _runs.get(wish.run)) and run.room is room:
        run.enter(seat)
        return run
    if not settings.REDIS_URL:
        raise no_such_run()
    far = FarRun(room.project_id, wish.run, seat)
    _keep(far.keep())
    return far


def _keep(chore: Coroutine[Any, Any, None]) -> None:
    _chores.add(task := asyncio.create_task(chore, context=contextvars.Context()))
    task.add_done_callback(_chores.discard)
