"""One client's socket."""

import asyncio
import uuid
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
from projects.live.shortcut import shortcut_of
from projects.live.statuses import database_away
from projects.store.answers import Answer
from projects.store.damage import DamagedLog

_MOST_WAITING = 512
"""Commands of one socket in the queue. Past this, or past one command's worth of bytes, it is not read for a while."""


class _Incoming(msgspec.Struct):
    type: str
    command: msgspec.Raw = msgspec.field(default_factory=lambda: msgspec.Raw(b"null"))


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

    async def check_access(self) -> None:
        role = self._access.role
        await super().check_access()
        if role != self._access.role:
            self.outbox.put(self._hello())

    def _opened(self, admitted: Admission) -> None:
        self._name, self._color = admitted.name, admitted.color
        if admitted.stale is not None:
            self.outbox.end(admitted.stale)
        if self._access.caller.link is None:
            self.outbox.shortcut = shortcut_of(self.scope)
        self._room = room = room_of(self._access.project)
        room.listeners.add(self)
        if room.runs.known:
            self.outbox.put(room.runs_text())
        self._writer = asyncio.create_task(self._write(room, admitted.after))

    def _closed(self) -> None:
        self._writer.cancel()
        self._room.listeners.discard(self)
        self._room.presence.leave(self._peer_id)

    def _shut_out(self, refusal: Refusal) -> None:
        self.outbox.end(refusal)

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
            await self.close(frames.CLOSE_CODES[ending.code], ending.message[:120])

    async def _catch_up(self, room: Room, after: int) -> None:
        if after > self._access.project.seq:
            self.outbox.end(Refusal("stale", "This client is ahead of the log, so it must load the project again"))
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
        if self.outbox.ending is not None:
            return
        try:
            frame = read_json(text, _any_frame, "frame")
            if frame.type == "command":
                await self._submit(self._room, frame.command)
            elif frame.type == "presence" and self._access.caller.link is None:
                self._note_presence(self._room, text)
        except Refusal as refusal:
            self._reply(sent_command_id(text), refusal)

    def _note_presence(self, room: Room, text: bytes) -> None:
        if len(text) > frames.LARGEST_PRESENCE:
            raise Refusal("too_large", f"A presence frame is past the limit of {frames.LARGEST_PRESENCE:,} bytes")
        caller, doing = self._access.caller, asdict(read_json(text, _presence, "presence frame"))
        news = frames.Peer(
            id=self._peer_id, name=self._name, actor_id=caller.author.actor_id, color=self._color, **doing
        )
        room.presence.note(news, self.outbox)

    async def _submit(self, room: Room, command: msgspec.Raw) -> None:
        self._access.caller.refuse_guest()
        submission = admit(self._access, command)
        self._waiting += 1
        self._waiting_bytes += len(command)
        room.sequencer.submit(submission, partial(self._settled, str(submission.command_id), len(command)))
        while self._waiting >= _MOST_WAITING or self._waiting_bytes > settings.LIMITS.command_bytes:
            self._answered.clear()
            await self._answered.wait()

    def _settled(self, command_id: str, size: int, answer: Answer) -> None:
        self._waiting -= 1
        self._waiting_bytes -= size
        self._answered.set()
        self._reply(command_id, answer)

    def _reply(self, command_id: str | None, answer: Answer) -> None:
        if isinstance(answer, Refusal):
            self.outbox.put(frames.encode(frames.RefusedFrame(command_id, answer.code, answer.message)))
        elif answer.repeat or answer.seq is None:
            done = frames.DoneFrame(str(command_id), answer.seq, answer.created, answer.skipped)
            self.outbox.put(frames.encode(done))
