"""A room: one open project in one web process, with its sequencer and the sockets that listen to it."""

import asyncio
import contextvars
import logging
import time
from collections.abc import Awaitable, Callable
from itertools import islice
from typing import Protocol
from uuid import UUID

from django.db import Error

from projects.live.frames import ChangedFrame, EventsText, HeartbeatFrame, RunsFrame, encode, events_texts
from projects.live.outbox import Outbox
from projects.live.presence import TICK_SECONDS, Presence
from projects.live.relay import Message, Relay
from projects.live.runs import Runs
from projects.live.statuses import log_went_back
from projects.live.upkeep_timer import UpkeepTimer
from projects.monitoring.metrics import ROOMS, STALLED
from projects.notes.revisions import Pulse, Topic, pulse
from projects.store import log
from projects.store.cache import IDLE_SECONDS, cached
from projects.store.damage import DamagedLog
from projects.store.sequencer import Sequencer
from projects.store.threads import in_database
from projects.teams.actors import keep_known
from projects.teams.models import Project

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 1
_FRAMES_AT_ONCE = 4


class Guarded(Protocol):
    def needs_check(self, epoch: int | None) -> bool: ...
    async def check_access(self) -> None: ...


class Listener(Guarded, Protocol):
    outbox: Outbox[str]
    live: bool
    """It has had every event up to the room's. Until then, it reads the log at its own pace."""

    @property
    def actor_id(self) -> str: ...


class Room:
    def __init__(self, project: Project) -> None:
        self.project_id = project.id
        self.seq = project.seq
        """The last event that has been passed on to the listeners."""
        self.listeners: set[Listener] = set()
        self.guarded: set[Guarded] = set()
        """Sockets that take no events, but whose access can end too."""
        self.followers: set[object] = set()
        """Whatever else follows `seq`. While there is any, the room stays open and checks the head."""
        self.used_at = time.monotonic()
        self.sequencer = Sequencer(project.id, self._committed)
        self._relay = Relay(f"project.{project.id.hex}", self._relayed, greeting=self._head)
        self.presence = Presence(self._relay.publish)
        self.runs = Runs(self._relay.publish, lambda: self._tell_everybody(self.runs_text()))
        self._upkeep = UpkeepTimer(project.id, project.seq)
        self._loop = asyncio.get_running_loop()
        self._expected = 0
        self._behind = asyncio.Event()
        self._marks: dict[Topic, int | str] = {"name": project.name}
        self._change_announced = asyncio.Event()
        self._head_read_at = time.monotonic()
        self._seq_at_last_beat = project.seq
        self._stalled = False

    async def run(self) -> None:
        """Until it has been idle for a while."""
        chores = [
            self._relay.run(),
            _repeat(0, self._fill_gap),
            _repeat(TICK_SECONDS, self.presence.tick),
            _repeat(TICK_SECONDS, self._follow_change),
            _repeat(HEARTBEAT_SECONDS, self._check_head),
            _repeat(HEARTBEAT_SECONDS, self._beat),
            _repeat(HEARTBEAT_SECONDS, self.runs.tick),
            _repeat(HEARTBEAT_SECONDS / 2, self._upkeep.tick),
        ]
        ROOMS.inc()
        tasks = [asyncio.create_task(chore) for chore in chores]
        try:
            while time.monotonic() - self.used_at <= IDLE_SECONDS:
                await asyncio.sleep(HEARTBEAT_SECONDS)
                if self._attended or self.sequencer.busy:
                    self.used_at = cached(self.project_id).used_at  # Which keeps the document in memory too.
        finally:
            ROOMS.dec()
            STALLED.dec(self._stalled)
            del _rooms[self.project_id]
            for task in tasks:
                task.cancel()

    @property
    def _attended(self) -> bool:
        return bool(self.listeners or self.guarded or self.followers)

    def runs_text(self) -> str:
        return encode(RunsFrame(list(self.runs.known.values())))

    def expect(self, seq: int) -> None:
        """This event is known to be in the log."""
        if seq > self.seq:
            self._expected = max(self._expected, seq)
            self._behind.set()

    def announce_head(self, seq: int) -> None:
        """A worker has appended this event. Every room would find it at its next heartbeat, but need not wait."""
        self.expect(seq)
        self._relay.publish({"type": "head", "seq": seq})

    def announce_change(self) -> None:
        """Something outside the log has changed. That, too, every room would find at its next heartbeat."""
        self._change_announced.set()
        self._relay.publish({"type": "change"})

    async def read(self, after: int, until: int) -> list[EventsText]:
        """The first few frames of the events in a range."""
        return await in_database(
            lambda: list(
                islice(events_texts(self.project_id, log.events(self.project_id, after, until)), _FRAMES_AT_ONCE)
            )
        )

    def _head(self) -> Message:
        return {"type": "head", "seq": self.seq}

    def _committed(self, events: list[log.Logged]) -> None:
        self._loop.call_soon_threadsafe(self._announce, list(events_texts(self.project_id, events)))

    def _announce(self, texts: list[EventsText]) -> None:
        for text in texts:
            self._pass_on(text)
            if self._relay.has_company:
                self._relay.publish({"type": "events", "events": list(text)})
        self._upkeep.note_edit(texts[-1].last)

    def _relayed(self, message: Message) -> None:
        if message["type"] == "events":
            self._pass_on(EventsText(*message["events"]))
        elif message["type"] == "head":
            self.expect(message["seq"])
        elif message["type"] == "change":
            self._change_announced.set()
        elif message["type"] == "run":
            self.runs.relayed(message)
        else:
            self.presence.relayed(message)

    def _pass_on(self, events: EventsText) -> None:
        if events.first != self.seq + 1:
            self.expect(events.last)
            return
        self.seq = events.last
        self._tell_all(events.text)

    def _tell_all(self, text: str) -> None:
        for listener in self.listeners:
            if listener.live:
                listener.outbox.put(text)

    def _tell_everybody(self, text: str) -> None:
        """Those too that are catching up: the log will not tell them."""
        for listener in self.listeners:
            listener.outbox.put(text)

    async def _fill_gap(self) -> None:
        await self._behind.wait()
        self._behind.clear()
        until, self._expected = self._expected, 0
        texts = await self.read(self.seq, until)
        for text in texts:
            self._pass_on(text)
        self.expect(until)

    async def _follow_change(self) -> None:
        await self._change_announced.wait()
        self._change_announced.clear()
        if self.listeners:
            await self.take_pulse()

    async def take_pulse(self) -> Pulse | None:
        known = self.seq
        now = await in_database(pulse, self.project_id)
        if now is not None and now.seq < known:
            # The database was put back to a backup. New events would be taken for repeats, and never passed on.
            self.seq, self._expected = now.seq, 0
            for listener in self.listeners:
                listener.outbox.end(log_went_back())
        if now is not None and now.marks != self._marks:
            text = encode(ChangedFrame(sorted(topic for topic, _ in now.marks.items() - self._marks.items())))
            self._marks = now.marks
            self._tell_everybody(text)
        return now

    async def _check_head(self) -> None:
        """Announcements can be lost, and the last one leaves no gap to notice."""
        if self._attended:
            head = await self.take_pulse()
            self.expect(0 if head is None else head.seq)
            epoch = None if head is None else head.access_epoch
            self._head_read_at = time.monotonic()
            sockets = (*self.listeners, *self.guarded)
            await asyncio.gather(*(socket.check_access() for socket in sockets if socket.needs_check(epoch)))
            if self.seq != self._seq_at_last_beat:
                self._seq_at_last_beat = self.seq
                await in_database(keep_known, self.project_id, {listener.actor_id for listener in self.listeners})
        self._head_read_at = time.monotonic()

    async def _beat(self) -> None:
        unreachable = time.monotonic() - self._head_read_at > 3 * HEARTBEAT_SECONDS
        stalled = self.sequencer.stalled or unreachable
        STALLED.inc(stalled - self._stalled)
        self._stalled = stalled
        self._tell_all(encode(HeartbeatFrame(self.seq, stalled)))


_rooms: dict[UUID, tuple[Room, "asyncio.Task[None]"]] = {}


def room_of(project: Project) -> Room:
    if project.id not in _rooms:
        room = Room(project)
        # It outlives the request that opened it, so it must not inherit that request's context.
        _rooms[project.id] = (room, asyncio.create_task(room.run(), context=contextvars.Context()))
    room, _ = _rooms[project.id]
    room.used_at = time.monotonic()
    return room


async def _repeat(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await chore()
        except Error as error:
            logger.debug("A room's chore waits for the database: %s", error)
        except DamagedLog as damage:
            logger.warning("%s", damage)
        except Exception:
            logger.exception("A room's chore failed")
