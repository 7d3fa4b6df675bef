"""A run as its web process sees it: a child process to watch over, and the players to pass messages between."""

import asyncio
import contextvars
import itertools
import logging
import os
import socket
import subprocess
import sys
import time
import uuid
from contextlib import suppress
from typing import NamedTuple, Protocol

import msgspec
from django.conf import settings

from editor.model.refusals import Refusal
from projects.live.room import Room
from projects.live.runs import Player, RunInfo
from projects.play import frames, pipe
from projects.play.frames import StoppedFrame
from projects.play.slots import take_slot

logger = logging.getLogger(__name__)

_WATCH_SECONDS = 0.05
_LOADING_STALLS = 6
"""Loading a project may take as long as this many stalls."""
# Each thread of the numeric libraries would reserve memory, and a run is to keep to one core.
_ENVIRONMENT = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


class Person(NamedTuple):
    name: str
    actor_id: str
    color: int


class Seat(Protocol):
    """The way to a player's socket. Neither call waits."""

    id: str
    person: Person

    def put(self, frame: str | bytes) -> None: ...

    def stop(self, stopped: StoppedFrame) -> None: ...


class Run:
    def __init__(self, room: Room, start: frames.StartFrame, first: Seat) -> None:
        """Raises `Refusal` if there are too many."""
        self.id = str(uuid.uuid4())
        self.room = room
        self._slot = take_slot(room.project_id)
        self._seats: dict[str, tuple[Seat, int]] = {}
        self._progress: pipe.Progress | None = None
        self._unsent: list[bytes] = []
        self._writer: asyncio.StreamWriter | None = None
        self._stalled_watches = 0
        self._ending: asyncio.Future[StoppedFrame] = asyncio.get_running_loop().create_future()
        self._seat(first)
        # It may outlive the socket that started it, so it must not inherit that one's context.
        self.task = asyncio.create_task(self._live(start), context=contextvars.Context())

    def enter(self, seat: Seat) -> None:
        """Raises `Refusal`."""
        if self._progress is None or self._progress.private or self._ending.done():
            raise no_such_run()
        if len(self._seats) >= settings.LIMITS.play_players:
            raise Refusal("too_large", f"This run is at its limit of {settings.LIMITS.play_players:,} players")
        self._seat(seat)

    def ask(self, seat: Seat, request: frames.Request) -> None:
        if seat.id not in self._seats:
            return
        if request == frames.ControlFrame("stop"):
            self._end(StoppedFrame("player", f"{seat.person.name} stopped the run"))
        else:
            self._order(pipe.Asked(seat.id, request))

    def leave(self, seat: Seat) -> None:
        if self._seats.pop(seat.id, None) is None:
            return
        if self._seats:
            self._order(pipe.Unseated(seat.id))
            self._announce()
        else:
            self._end(StoppedFrame("player", "The last player has left"))

    def _seat(self, seat: Seat) -> None:
        taken = {controller for _, controller in self._seats.values()}
        controller = next(number for number in itertools.count() if number not in taken)
        self._seats[seat.id] = (seat, controller)
        self._order(pipe.Seated(seat.id, controller))
        self._announce()

    def _order(self, order: pipe.Order) -> None:
        """It never waits. What a hung process leaves unread is bounded by the players' rate, until it is ended."""
        if self._writer is None:
            self._unsent.append(pipe.packed(order))
        elif not self._writer.is_closing():
            self._writer.write(pipe.packed(order))

    def _end(self, stopped: StoppedFrame) -> None:
        if not self._ending.done():
            self._ending.set_result(stopped)
            # At once, so that whoever stops and plays again is not refused. The process is killed next.
            self._slot.close()

    def _announce(self) -> None:
        if self._progress is None or self._ending.done():
            return
        seats = sorted(self._seats.values(), key=lambda seated: seated[1])
        players = [Player(controller, *seat.person) for seat, controller in seats]
        info = RunInfo(self.id, self._progress.scene, self._progress.paused, players)
        for seat, controller in seats:
            seat.put(frames.encode(frames.RunFrame(info, controller, self._progress.tick)))
        if not self._progress.private:
            self.room.runs.note(info)

    async def _live(self, start: frames.StartFrame) -> None:
        stopped = StoppedFrame("failure", "The server is shutting down")
        self.room.followers.add(self)
        try:
            stopped = await self._supervise(start)
        except OSError as error:
            logger.warning("A run could not start: %s", error)
            stopped = StoppedFrame("failure", f"The server could not start the run: {error.strerror}")
        finally:
            self._end(stopped)
            self.room.followers.discard(self)
            self.room.runs.remove(self.id)
            seats, self._seats = self._seats, {}
            for seat, _ in seats.values():
                seat.stop(stopped)

    async def _supervise(self, start: frames.StartFrame) -> StoppedFrame:
        ours, theirs = socket.socketpair()
        with theirs:
            reader, self._writer = await asyncio.open_unix_connection(sock=ours)
            self._writer.writelines(self._unsent)
            chores = []
            process = None
            try:
                process = _spawn(self.room.project_id, start, theirs)
                theirs.close()
                chores = [asyncio.create_task(self._listen(reader, process)), asyncio.create_task(self._watch())]
                return await asyncio.shield(self._ending)
            finally:
                for chore in chores:
                    chore.cancel()
                self._writer.transport.abort()
                if process is not None:
                    process.kill()
                    await asyncio.to_thread(process.wait)

    async def _listen(self, reader: asyncio.StreamReader, process: "subprocess.Popen[bytes]") -> None:
        with suppress(asyncio.IncompleteReadError, OSError):
            while True:
                [length] = pipe.LENGTH.unpack(await reader.readexactly(pipe.LENGTH.size))
                self._heard(pipe.news.decode(await reader.readexactly(length)))
        if not self._ending.done():
            status = await asyncio.to_thread(process.wait)
            logger.warning("A run of project %s ended with status %s", self.room.project_id, status)
            self._end(StoppedFrame("failure", f"The run's process crashed or ran out of memory (status {status})"))

    def _heard(self, message: pipe.News) -> None:
        self._stalled_watches = 0
        match message:
            case pipe.Shown(seat, frame) | pipe.Said(seat, frame) if seat in self._seats:
                self._seats[seat][0].put(frame)
            case pipe.Progress():
                earlier, self._progress = self._progress, message
                if not message.is_like(earlier):
                    self._announce()
            case pipe.Ended(stopped):
                self._end(stopped)

    async def _watch(self) -> None:
        """Watches are counted, not time: if this process was held up, the run's messages are waiting to be read."""
        started, seq = time.monotonic(), 0
        while True:
            limits = settings.LIMITS
            if self.room.seq > seq:
                self._order(pipe.Committed(seq := self.room.seq))
            patience = limits.play_stall_seconds * (1 if self._progress else _LOADING_STALLS)
            if self._stalled_watches * _WATCH_SECONDS > patience:
                what = "A tick" if self._progress else "Loading the game"
                self._end(StoppedFrame("limit", f"{what} took longer than the limit of {patience:,} seconds"))
            if time.monotonic() - started > limits.play_seconds:
                self._end(StoppedFrame("limit", f"The run has reached the limit of {limits.play_seconds:,} seconds"))
            self._stalled_watches += 1
            await asyncio.sleep(_WATCH_SECONDS)


def no_such_run() -> Refusal:
    return Refusal("not_found", "That run has ended")


def _spawn(project_id: uuid.UUID, start: frames.StartFrame, line: socket.socket) -> "subprocess.Popen[bytes]":
    arguments = [str(project_id), msgspec.json.encode(start).decode()]
    command = [sys.executable, "-P", "-m", "projects.play.process", *arguments]
    return subprocess.Popen(command, stdin=line.fileno(), env=os.environ | _ENVIRONMENT)
