"""Durable edits a second, and the time from an edit to a teammate's socket, through a real server on loopback."""

import asyncio
import random
import statistics
import time
import uuid
from contextlib import AsyncExitStack
from typing import Any

import msgspec
import uvloop
from django.conf import settings
from django.db import connection
from websockets.asyncio.client import ClientConnection, connect

from projects.cli.benchmarks.report import Report, WorkNotDone, spread
from projects.cli.benchmarks.stage import Stage, stage
from projects.store.verify import verify

WRITERS = 16
CLIENTS = 50
EDITS_PER_SECOND = 2


class _Event(msgspec.Struct, gc=False):
    seq: int
    command_id: str


class _Frame(msgspec.Struct, gc=False):
    type: str
    events: list[_Event] = []
    message: str = ""


_decoder = msgspec.json.Decoder(_Frame)


class _Crowd:
    """What the clients of one measurement share."""

    def __init__(self, *, timed: bool) -> None:
        self.sent_at: dict[str, float] | None = {} if timed else None
        self.delays: list[float] = []


class _Client:
    def __init__(self, socket: ClientConnection, seq: int, crowd: _Crowd) -> None:
        self.socket, self.seq, self.crowd = socket, seq, crowd
        self.object_id = str(uuid.uuid4())
        self.acknowledged = 0
        self._waiting: dict[str, asyncio.Future[None]] = {}

    async def listen(self) -> None:
        sent_at = self.crowd.sent_at
        while True:
            frame = _decoder.decode(await self.socket.recv(decode=False))
            now = time.perf_counter()
            if frame.type in ("refused", "done"):
                raise WorkNotDone(f"A command wrote no event. {frame.message}")
            for event in frame.events:
                if event.seq != self.seq + 1:
                    raise WorkNotDone(f"Event {event.seq} came after event {self.seq}")
                self.seq = event.seq
                if own := self._waiting.pop(event.command_id, None):
                    self.acknowledged += 1
                    own.set_result(None)
                elif sent_at and event.command_id in sent_at:
                    self.crowd.delays.append(now - sent_at[event.command_id])

    async def send(self, **command: Any) -> "asyncio.Future[None]":
        """Gives the acknowledgement to wait for."""
        command_id = str(uuid.uuid4())
        self._waiting[command_id] = acknowledgement = asyncio.get_running_loop().create_future()
        if self.crowd.sent_at is not None and command["type"] == "move":
            self.crowd.sent_at[command_id] = time.perf_counter()
        await self.socket.send(
            msgspec.json.encode({"type": "command", "command": {"id": command_id, **command}}), text=True
        )
        return acknowledgement

    async def move(self) -> "asyncio.Future[None]":
        return await self.send(type="move", ids=[self.object_id], dx=1, dy=1)

    async def edit_flat_out(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        while time.perf_counter() < end:
            await (await self.move())

    async def edit_steadily(self, seconds: float) -> None:
        """By the clock and not by acknowledgements, so that a slow server cannot lighten its own load."""
        start = time.perf_counter() + random.random() / EDITS_PER_SECOND
        acknowledgements = []
        for number in range(round(seconds * EDITS_PER_SECOND)):
            await asyncio.sleep(start + number / EDITS_PER_SECOND - time.perf_counter())
            acknowledgements.append(await self.move())
        await asyncio.gather(*acknowledgements)


class _Session:
    def __init__(self, on: Stage, seconds: float) -> None:
        self.acknowledged = 0
        self._stage, self._seconds = on, seconds

    async def measure(self, people: int, *, steadily: bool) -> tuple[float, list[float]]:
        """Edits a second, and each delay from a sender to another client."""
        crowd, scene = _Crowd(timed=steadily), str(uuid.uuid4())
        async with AsyncExitStack() as sockets, asyncio.timeout(self._seconds + 120), asyncio.TaskGroup() as tasks:
            clients = [await self._join(sockets, token, crowd) for token in self._stage.tokens[:people]]
            listeners = [tasks.create_task(client.listen()) for client in clients]
            await (await clients[0].send(type="create_asset", kind="scene", name="Field", new_id=scene))
            for client in clients:
                await (await client.send(type="place", into=scene, asset=None, new_id=client.object_id))

            start = time.perf_counter()
            work = _Client.edit_steadily if steadily else _Client.edit_flat_out
            await asyncio.gather(*(work(client, self._seconds) for client in clients))
            acknowledged = sum(client.acknowledged for client in clients)
            self.acknowledged += acknowledged
            while any(client.seq < self.acknowledged for client in clients):  # noqa: ASYNC110
                await asyncio.sleep(0.001)
            rate = (acknowledged - people - 1) / (time.perf_counter() - start)
            for listener in listeners:
                listener.cancel()
        return rate, crowd.delays

    async def _join(self, sockets: AsyncExitStack, token: str, crowd: _Crowd) -> _Client:
        url, headers = f"{self._stage.socket_url}?after={self.acknowledged}", {"Authorization": f"Bearer {token}"}
        socket = await sockets.enter_async_context(
            connect(url, additional_headers=headers, proxy=None, open_timeout=60)
        )
        return _Client(socket, self.acknowledged, crowd)


def run(quick: bool) -> Report:
    runs, seconds = (1, 1) if quick else (5, 6)
    rates, medians, tails = [], [], []
    with stage(CLIENTS) as on:
        session = _Session(on, seconds)
        for _ in range(runs):
            rates.append(uvloop.run(session.measure(WRITERS, steadily=False))[0])
            percentiles = statistics.quantiles(uvloop.run(session.measure(CLIENTS, steadily=True))[1], n=100)
            medians.append(percentiles[49] * 1000)
            tails.append(percentiles[98] * 1000)
        verdict = verify(on.project.id)
    if verdict.problems or verdict.seq != session.acknowledged:
        raise WorkNotDone(f"{session.acknowledged} edits were acknowledged, and the log holds {verdict.seq} sound ones")
    services = f"{connection.display_name}{' and Redis' if settings.REDIS_URL else ''}"
    return Report(
        benchmark="edit",
        setup=f"One web process and a worker on {services}; {runs} runs of {seconds} s for each load, by turns",
        checked=f"all {verdict.seq:,} acknowledged edits are in a log that verifies; each client got each in order",
        rows=[
            spread(f"durable edits a second, {WRITERS} writers", rates),
            spread(f"edit to peer p50 in ms, {CLIENTS} clients × {EDITS_PER_SECOND} edits a second", medians),
            spread("edit to peer p99 in ms, the same", tails),
        ],
    )
