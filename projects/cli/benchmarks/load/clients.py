"""The loads. While the clock runs, a client only notes what comes and when; checks and sums come afterwards."""

import asyncio
import gc
import random
import statistics
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple

from projects.cli.benchmarks.load.dialect import Dialect, Edit, News
from projects.cli.benchmarks.load.wire import Wire
from projects.cli.benchmarks.report import WorkNotDone
from projects.store.threads import in_database

_PATIENCE_SECONDS = 60


class Delays(NamedTuple):
    """Milliseconds from sending an edit until another client has it, over all edits and all other clients."""

    p50: float
    p99: float


class Client:
    def __init__(self, person: int, party: "Party") -> None:
        self.person = person
        self.wire = Wire(self._received, party.fail)
        self.welcome = False
        self.sent_at: list[float] = []
        self.acknowledged = self.delivered = 0
        self.heard: list[tuple[float, Sequence[Edit]]] = []
        self.flat_out_until = 0.0
        self._party = party

    def edit(self) -> None:
        frame = self._party.dialect.edit(self.person, len(self.sent_at), self.acknowledged)
        self.sent_at.append(time.perf_counter())
        self.wire.send(frame)

    def _received(self, frame: bytes) -> None:
        now = time.perf_counter()
        edits, acknowledged, welcome = self._party.news(self.person, frame)
        if edits:
            self.heard.append((now, edits))
            self.delivered += len(edits)
        if self.person in acknowledged:
            self.acknowledged += acknowledged[self.person]
            if now < self.flat_out_until:
                self.edit()
        if welcome:
            self.welcome = True


class Party:
    """The clients of one turn."""

    def __init__(self, dialect: Dialect, people: int) -> None:
        self.dialect = dialect
        self.clients = [Client(person, self) for person in range(people)]
        self._known: dict[bytes, News] = {}
        self._failure: Exception | None = None

    def news(self, person: int, frame: bytes) -> News:
        if (news := self._known.get(frame)) is None:
            news = self._known[frame] = self.dialect.read(frame)
        return news

    def fail(self, error: Exception) -> None:
        self._failure = self._failure or error

    @asynccontextmanager
    async def gathered(self) -> AsyncIterator[None]:
        """Everybody is connected and has an object. At the end, the work is checked."""
        opened: list[Wire] = []
        try:
            for client in self.clients:
                await self._join(client)
                opened.append(client.wire)
            for client in self.clients:
                client.edit()
                if client.person == 0:  # That may have made the scene.
                    await self.all_delivered()
            await self.all_delivered()
            gc.disable()  # A pause of the clients would count as the server's.
            yield
            await in_database(self._check)
        finally:
            gc.enable()
            for wire in opened:
                wire.close()

    async def until(self, reached: Callable[[], bool], what: str) -> None:
        end = time.perf_counter() + _PATIENCE_SECONDS
        while self._failure is None and not reached():
            if time.perf_counter() > end:
                raise WorkNotDone(f"After {_PATIENCE_SECONDS} seconds, the clients still waited for {what}")
            await asyncio.sleep(0.001)
        if self._failure is not None:
            raise self._failure

    async def all_delivered(self) -> None:
        made = sum(len(client.sent_at) for client in self.clients)
        await self.until(
            lambda: all(one.delivered >= made and one.acknowledged >= len(one.sent_at) for one in self.clients), "edits"
        )

    async def flat_out(self, seconds: float) -> float:
        """Edits a second, when each client sends one as soon as its last is acknowledged, until all have all."""
        async with self.gathered():
            start = time.perf_counter()
            for client in self.clients:
                client.flat_out_until = start + seconds
                client.edit()
            await asyncio.sleep(seconds + 0.002)
            await self.all_delivered()
        end = max(client.heard[-1][0] for client in self.clients)
        return sum(client.acknowledged - 1 for client in self.clients) / (end - start)

    async def steadily(self, seconds: float, rate: float, seed: int) -> Delays:
        """The same seed sends at the same moments."""
        async with self.gathered():
            await by_the_clock([client.edit for client in self.clients], seconds, rate, seed)
            await self.all_delivered()
        return self.delays()

    def delays(self) -> Delays:
        delays = [
            (heard_at - self.clients[person].sent_at[number]) * 1000
            for client in self.clients
            for heard_at, edits in client.heard
            for person, number in edits
            if number and person != client.person
        ]
        percentiles = statistics.quantiles(delays, n=100)
        return Delays(percentiles[49], percentiles[98])

    async def _join(self, client: Client) -> None:
        opening = asyncio.create_task(client.wire.open(*self.dialect.address(client.person)))
        await self.until(opening.done, "a socket")
        opening.result()
        for frame in self.dialect.greeting(client.person):
            client.wire.send(frame)
        await self.until(lambda: client.welcome, "a welcome")

    def _check(self) -> None:
        made = [len(client.sent_at) for client in self.clients]
        every = [(person, number) for person, count in enumerate(made) for number in range(count)]
        heard = [[edit for _, edits in client.heard for edit in edits] for client in self.clients]
        for client, edits in zip(self.clients, heard, strict=True):
            if client.acknowledged != made[client.person] or sorted(edits) != every:
                raise WorkNotDone(f"Client {client.person} did not get every edit and acknowledgement exactly once")
        self.dialect.check(made, heard)


async def by_the_clock(actions: Sequence[Callable[[], None]], seconds: float, rate: float, seed: int) -> None:
    """Each acts so often a second, from a random start. A slow server cannot lighten this load."""
    chance, start = random.Random(seed), time.perf_counter()
    offsets = sorted((chance.random(), index) for index in range(len(actions)))
    for period in range(round(seconds * rate)):
        for offset, index in offsets:
            if (wait := start + (period + offset) / rate - time.perf_counter()) > 0.001:
                await asyncio.sleep(wait)
            actions[index]()
