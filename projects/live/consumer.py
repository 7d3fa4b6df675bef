"""One client's socket."""

import asyncio
import time
import uuid
from collections import deque
from contextlib import suppress
from functools import partial

import msgspec
from django.conf import settings
from django.db import Error
from msgspec.structs import asdict

from editor.commands.reading import read_json
from editor.model.refusals import Refusal
from projects.live import frames
from projects.live.admitted import AdmittedConsumer
from projects.live.guests import frame_for_guest
from projects.live.handshake import Admission
from projects.live.intake import admit, sent_command_id
from projects.live.outbox import Outbox
from projects.live.room import Room, room_of
from projects.live.statuses import database_away
from projects.live.transport import controls_of
from projects.store.answers import Answer
from projects.store.damage import DamagedLog

_MOST_WAITING = 512
"""Commands of one socket in the queue. Past this, or past one command's worth of bytes, it is not read for a while."""
_DRAIN_SECONDS = 10
"""Less than `serve` waits, so that a client gets a proper goodbye even while the database is away."""
_RESTART = Refusal("unavailable", "The server is restarting")


class _Incoming(msgspec.Struct):
    type: str
    command: msgspec.Raw = msgspec.field(default_factory=lambda: msgspec.Raw(b"null"))
    follows: str | None = None


_any_frame = msgspec.json.Decoder(_Incoming)
_presence = msgspec.json.Decoder(frames.PresenceFields)


class ProjectConsumer(AdmittedConsumer):
    def __init__(self) -> None:
        super().__init__()
        self.outbox: Outbox[str] = Outbox(settings.LIMITS.outbox_bytes)
        self.live = False
        self._peer_id = uuid.uuid4().hex[:12]
        self._waiting = self._waiting_bytes = 0
        self._answered = asyncio.Event()
        self._last_seq = 0
        """Of its own commands."""
        self._too_fast: deque[str] = deque(maxlen=_MOST_WAITING)
        """The commands that were lately turned away for that, and have not been taken since."""
        self._leaving: asyncio.Task[None] | None = None

    async def check_access(self) -> None:
        role = self._access.role
        await super().check_access()
        if role != self._access.role:
            self.outbox.put(self._hello())

    def _opened(self, admitted: Admission) -> None:
        self._name, self._color = admitted.name, admitted.color
        if admitted.stale is not None:
            self.outbox.end(admitted.stale)
        controls = controls_of(self.scope)
        controls.on_shutdown = self._drain
        if self._access.caller.link is None:
            self.outbox.shortcut = controls.send_at_once
        self._room = room = room_of(self._access.project)
        room.listeners.add(self)
        if room.runs.known:
            self.outbox.put(room.runs_text())
        self._writer = asyncio.create_task(self._write(room, admitted.after))

    def _closed(self) -> None:
        self._writer.cancel()
        if self._leaving is not None:
            self._leaving.cancel()
        self._room.listeners.discard(self)
        self._room.presence.leave(self._peer_id)

    def _shut_out(self, refusal: Refusal) -> None:
        self.outbox.end(refusal)

    def _drain(self) -> None:
        """The server is stopping. Commands that it has taken get their answers, and the client sends on the others."""

        async def leave() -> None:
            end = time.monotonic() + _DRAIN_SECONDS
            while (self._waiting or self._room.seq < self._last_seq) and time.monotonic() < end:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
            self.outbox.end(_RESTART)

        self._leaving = asyncio.create_task(leave())

    def _hello(self) -> str:
        return frames.encode(frames.HelloFrame(self._peer_id, self._access.role))

    async def _tell(self, text: str) -> None:
        if shown := text if self._access.caller.link is None else frame_for_guest(text):
            await self.send(shown)

    async def _write(self, room: Room, after: int) -> None:
        with suppress(OSError):  # The client has gone.
            await self._tell(self._hello())
            try:
                await self._catch_up(room, after)
            except Error:
                self.outbox.end(database_away())
            except DamagedLog as damage:  # Loading the project again may get past it, by way of a snapshot.
                self.outbox.end(Refusal("stale", damage.message))
            while (text := await self.outbox.take()) is not None:
                await self._tell(text)
            ending = self.outbox.ending or database_away()
            code = frames.RESTARTING if ending is _RESTART else frames.CLOSE_CODES[ending.code]
            await self.close(code, ending.message[:120])

    async def _catch_up(self, room: Room, after: int) -> None:
        if room.seq > self._access.project.seq:
            await room.take_pulse()
        room.expect(self._access.project.seq)
        while after != room.seq and self.outbox.ending is None:
            texts = await room.read(after, room.seq)
            if not texts:  # The client has seen events that the room is still reading.
                await asyncio.sleep(0.02)
            for text in texts:
                await self._tell(text.text)
                after = text.last
        self.live = True

    async def _received(self, text: bytes) -> None:
        if self.outbox.ending is not None or self._leaving is not None:
            return
        try:
            frame = read_json(text, _any_frame, "frame")
            if frame.type == "command":
                await self._submit(self._room, frame)
            elif frame.type == "presence" and self._access.caller.link is None:
                self._note_presence(self._room, text)
        except Refusal as refusal:
            command_id = sent_command_id(text)
            if refusal.code == "rate_limited" and command_id and command_id not in self._too_fast:
                self._too_fast.append(command_id)
            self._reply(command_id, refusal)

    def _note_presence(self, room: Room, text: bytes) -> None:
        if len(text) > frames.LARGEST_PRESENCE:
            raise Refusal("too_large", f"A presence frame is past the limit of {frames.LARGEST_PRESENCE:,} bytes")
        caller, doing = self._access.caller, asdict(read_json(text, _presence, "presence frame"))
        news = frames.Peer(
            id=self._peer_id, name=self._name, actor_id=caller.author.actor_id, color=self._color, **doing
        )
        room.presence.note(news, self.outbox)

    async def _submit(self, room: Room, frame: _Incoming) -> None:
        self._access.caller.refuse_guest()
        if frame.follows in self._too_fast:
            raise Refusal("rate_limited", "The command before this one came too fast; send both again shortly")
        submission, size = admit(self._access, frame.command), len(frame.command)
        room.sequencer.submit(submission, partial(self._settled, str(submission.command_id), size), size)
        if self._too_fast and str(submission.command_id) in self._too_fast:
            self._too_fast.remove(str(submission.command_id))
        self._waiting += 1
        self._waiting_bytes += size
        while self._waiting >= _MOST_WAITING or self._waiting_bytes > settings.LIMITS.command_bytes:
            self._answered.clear()
            await self._answered.wait()

    def _settled(self, command_id: str, size: int, answer: Answer) -> None:
        self._waiting -= 1
        self._waiting_bytes -= size
        if not isinstance(answer, Refusal):
            self._last_seq = max(self._last_seq, answer.seq or 0)
        self._answered.set()
        self._reply(command_id, answer)

    def _reply(self, command_id: str | None, answer: Answer) -> None:
        if isinstance(answer, Refusal):
            self.outbox.put(frames.encode(frames.RefusedFrame(command_id, answer.code, answer.message)))
        elif answer.repeat or answer.seq is None:
            done = frames.DoneFrame(str(command_id), answer.seq, answer.created, answer.skipped)
            self.outbox.put(frames.encode(done))
