"""One player's socket."""

import asyncio
import uuid
from contextlib import suppress

from django.conf import settings

from editor.model.refusals import Refusal
from projects.live.admitted import AdmittedConsumer
from projects.live.handshake import Admission
from projects.live.outbox import Outbox
from projects.live.room import room_of
from projects.play import frames
from projects.play.intake import Intake
from projects.play.lobby import take_seat
from projects.play.remote import FarRun
from projects.play.run import Person, Run


class PlayConsumer(AdmittedConsumer):
    takes_guests = False
    """A run takes a process of the server's, and names its players."""

    def __init__(self) -> None:
        super().__init__()
        self.id = uuid.uuid4().hex
        self._outbox: Outbox[str | bytes] = Outbox(settings.LIMITS.outbox_bytes)
        self._intake = Intake()
        self._run: Run | FarRun | None = None
        self._stopped: frames.StoppedFrame | None = None

    def put(self, frame: str | bytes) -> None:
        self._outbox.put(frame)
        if self._outbox.ending is not None:
            self.stop(frames.StoppedFrame("limit", "This client fell too far behind the run"))

    def stop(self, stopped: frames.StoppedFrame) -> None:
        if self._stopped is None:
            self._stopped = stopped
            self._outbox.end(Refusal("unavailable", stopped.message))
            # Soon, since the run may be going through its players just now.
            asyncio.get_running_loop().call_soon(self._leave)

    def _opened(self, admitted: Admission) -> None:
        self.person = Person(admitted.name, admitted.access.caller.author.actor_id, admitted.color)
        self._room = room_of(admitted.access.project)
        self._room.guarded.add(self)
        self._writer = asyncio.create_task(self._write())

    def _closed(self) -> None:
        self._writer.cancel()
        self._room.guarded.discard(self)
        self._leave()

    def _shut_out(self, refusal: Refusal) -> None:
        self.stop(frames.refused(refusal))

    def _leave(self) -> None:
        run, self._run = self._run, None
        if run is not None:
            run.leave(self)

    async def _write(self) -> None:
        with suppress(OSError):  # The client has gone.
            while (frame := await self._outbox.take()) is not None:
                await (self.send(frame) if isinstance(frame, str) else self.send(bytes_data=frame))
            if self._stopped is not None:
                await self.send(frames.encode(self._stopped))
            await self.close(1000)

    async def _received(self, text: bytes) -> None:
        if self._stopped is not None:
            return
        try:
            frame = self._intake.read(text)
            if isinstance(frame, frames.StartFrame | frames.JoinFrame):
                if self._run is not None:
                    raise Refusal("malformed", "A socket is for one run; open another")
                self._run = take_seat(self._room, frame, self)
            elif self._run is None:
                raise Refusal("malformed", "The first frame is start or join")
            else:
                self._run.ask(self, frame)
        except Refusal as refusal:
            self._shut_out(refusal)
