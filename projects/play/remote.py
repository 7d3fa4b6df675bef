"""Players whose socket is in another web process than their run.

The channel layer may lose messages, and neither shots nor input survive a gap. So each direction is numbered, and a
gap or a long silence ends the player's stay.
"""

import asyncio
import time
from collections.abc import Callable
from uuid import UUID

import msgspec

from editor.model.refusals import Refusal
from projects.live.relay import Message, Relay
from projects.play import frames
from projects.play.frames import StoppedFrame
from projects.play.run import Person, Run, Seat, no_such_run

_BACKLOG = 1024
_KNOCK_SECONDS, _PATIENCE_SECONDS = 0.1, 3
_BEAT_SECONDS, _SILENT_BEATS = 1, 6
_LOST = StoppedFrame("failure", "The connection to the server that has this run was lost")

_requests: msgspec.json.Decoder[frames.Request] = msgspec.json.Decoder(frames.Request)


class _Line:
    """One end of the numbered messages between a seat and its run."""

    def __init__(self, relay: Relay, seat: str, to: str, lost: Callable[[], None]) -> None:
        self._relay, self._seat, self._to, self._lost = relay, seat, to, lost
        self._sent = self._received = self._silent_beats = 0

    def send(self, kind: str, body: object = None) -> None:
        self._sent += 1
        self._relay.publish({"type": kind, "seat": self._seat, "number": self._sent, "body": body}, self._to)

    def follows(self, message: Message) -> bool:
        self._received, self._silent_beats = self._received + 1, 0
        if message["number"] != self._received:
            self._lost()
        return bool(message["number"] == self._received)

    def beat(self) -> None:
        self._silent_beats += 1
        self.send("beat")
        if self._silent_beats > _SILENT_BEATS:
            self._lost()


class _FarSeat:
    def __init__(self, door: "Door", seat: str, person: Person) -> None:
        self.id, self.person, self._door = seat, person, door
        self.line = _Line(door.relay, seat, f"seat.{seat}", lambda: self.stop(_LOST))

    def put(self, frame: str | bytes) -> None:
        self.line.send("frame", frame)

    def stop(self, stopped: StoppedFrame) -> None:
        self.line.send("stopped", frames.encode(stopped))
        self._door.dismiss(self)


class Door:
    """In the run's process: it lets in the players of the others."""

    def __init__(self, run: Run) -> None:
        self.relay = Relay(_topic(run.room.project_id, run.id), self._received, _BACKLOG)
        self._run = run
        self._seats: dict[str, _FarSeat] = {}

    async def keep(self) -> None:
        """Until a little after the run, so that its last words get out."""
        relaying = asyncio.create_task(self.relay.run())
        try:
            while not (await asyncio.wait([self._run.task], timeout=_BEAT_SECONDS))[0]:
                for seat in list(self._seats.values()):
                    seat.line.beat()
            await asyncio.sleep(_BEAT_SECONDS)
        finally:
            relaying.cancel()

    def dismiss(self, seat: _FarSeat) -> None:
        self._seats.pop(seat.id, None)
        self._run.leave(seat)

    def _received(self, message: Message) -> None:
        kind, name = message["type"], message["seat"]
        if kind == "knock":
            self.relay.publish({"type": "open"}, f"seat.{name}")
            return
        if kind == "enter":
            self._seats[name] = _FarSeat(self, name, Person(*message["body"]))
        seat = self._seats.get(name)
        if seat is None or not seat.line.follows(message):
            return
        if kind == "enter":
            try:
                self._run.enter(seat)
            except Refusal as refusal:
                seat.stop(frames.refused(refusal))
        elif kind == "ask":
            self._run.ask(seat, _requests.decode(message["body"]))
        elif kind == "leave":
            self.dismiss(seat)


class FarRun:
    """In the player's process: it stands for the run."""

    def __init__(self, project_id: UUID, run_id: str, seat: Seat) -> None:
        self._seat, self._topic = seat, _topic(project_id, run_id)
        self._relay = Relay(f"seat.{seat.id}", self._received, _BACKLOG)
        self._line = _Line(self._relay, seat.id, self._topic, lambda: seat.stop(_LOST))
        self._entered = self._left = False
        self._early: list[frames.Request] = []

    async def keep(self) -> None:
        """Until a little after the player has left."""
        relaying = asyncio.create_task(self._relay.run())
        try:
            # An answer shows that both ends have subscribed.
            give_up = time.monotonic() + _PATIENCE_SECONDS
            while not (self._entered or self._left) and time.monotonic() < give_up:
                self._relay.publish({"type": "knock", "seat": self._seat.id}, self._topic)
                await asyncio.sleep(_KNOCK_SECONDS)
            if not self._entered:
                self._seat.stop(frames.refused(no_such_run()))
            while self._entered and not self._left:
                self._line.beat()
                await asyncio.sleep(_BEAT_SECONDS)
            await asyncio.sleep(_BEAT_SECONDS)
        finally:
            relaying.cancel()

    def ask(self, _: Seat, request: frames.Request) -> None:
        if self._entered:
            self._line.send("ask", msgspec.json.encode(request))
        else:
            self._early.append(request)

    def leave(self, _: Seat) -> None:
        self._left = True
        if self._entered:
            self._line.send("leave")

    def _received(self, message: Message) -> None:
        if message["type"] == "open":
            if not (self._entered or self._left):
                self._entered = True
                self._line.send("enter", list(self._seat.person))
                for request in self._early:
                    self.ask(self._seat, request)
        elif self._line.follows(message):
            if message["type"] == "frame":
                self._seat.put(message["body"])
            elif message["type"] == "stopped":
                self._seat.stop(msgspec.json.decode(message["body"], type=StoppedFrame))


def _topic(project_id: UUID, run_id: str) -> str:
    """A run is reached only through its own project."""
    return f"run.{project_id.hex}.{run_id}"
