"""The time from an edit to a teammate's socket, in a project full of people who all move their pointers."""

import asyncio
import statistics
from functools import partial

import msgspec
import uvloop

from projects.cli.benchmarks import edit
from projects.cli.benchmarks.load.clients import Client, Delays, Party, by_the_clock
from projects.cli.benchmarks.load.dialect import Dialect, News
from projects.cli.benchmarks.load.diorama import Diorama, verified
from projects.cli.benchmarks.report import Report, spread
from projects.cli.benchmarks.stage import stage

POINTER_HZ = 10
EDITS_PER_SECOND = 1

_PEERS = b'{"type":"peers"'
_NOTHING = News()


class _Peer(msgspec.Struct, gc=False):
    pointer: tuple[float, float] | None = None


class _PeersFrame(msgspec.Struct, gc=False):
    peers: list[_Peer]


class _Crowd(Party):
    """A pointer's x is its owner's number, and its y counts its moves."""

    def __init__(self, dialect: Dialect, people: int) -> None:
        super().__init__(dialect, people)
        self._moves = [0] * people
        self._latest = b""
        self._peers_frames: list[list[bytes]] = [[] for _ in range(people)]
        self._pointers: dict[bytes, dict[float, float]] = {}

    def news(self, person: int, frame: bytes) -> News:
        if not frame.startswith(_PEERS):
            return super().news(person, frame)
        # All get the same large frame in a row. Keeping one copy spares the memory, and the hashing.
        if frame != self._latest:
            self._latest = frame
        self._peers_frames[person].append(self._latest)
        return _NOTHING

    async def milling(self, seconds: float, seed: int) -> tuple[Delays, float]:
        """Also gives how many places of each pointer a client saw in a second."""
        async with self.gathered():
            pointing = [partial(self._point, client) for client in self.clients]
            await by_the_clock(pointing, 0.5, POINTER_HZ, seed)  # Each newcomer is first told of everybody.
            await asyncio.gather(
                by_the_clock(pointing, seconds, POINTER_HZ, seed),
                by_the_clock([client.edit for client in self.clients], seconds, EDITS_PER_SECOND, seed),
            )
            await self.all_delivered()
            await asyncio.sleep(0.2)
            await self.until(self._all_see_the_last_moves, "pointers")
        seen = statistics.mean(sum(map(len, map(self._pointers_in, frames))) for frames in self._peers_frames)
        return self.delays(), seen / sum(self._moves) * POINTER_HZ

    def _point(self, client: Client) -> None:
        self._moves[client.person] += 1
        client.wire.send(f'{{"type":"presence","pointer":[{client.person},{self._moves[client.person]}]}}')

    def _all_see_the_last_moves(self) -> bool:
        for frames in self._peers_frames:
            seen: dict[float, float] = {}
            for frame in frames:
                seen |= self._pointers_in(frame)
            if seen != dict(enumerate(self._moves)):
                return False
        return True

    def _pointers_in(self, frame: bytes) -> dict[float, float]:
        if frame not in self._pointers:
            peers = msgspec.json.decode(frame, type=_PeersFrame).peers
            self._pointers[frame] = dict(peer.pointer for peer in peers if peer.pointer)
        return self._pointers[frame]


def run(quick: bool) -> Report:
    runs, seconds, sizes = (1, 1, [20]) if quick else (5, 4, [100, 200])
    calm: list[Delays] = []
    crowded: dict[int, list[tuple[Delays, float]]] = {size: [] for size in sizes}
    with stage(max(edit.CLIENTS, *sizes)) as on:
        for seed in range(runs):
            calm.append(edit.delays(partial(Diorama, on), seconds, seed))
            for size in sizes:
                crowded[size].append(uvloop.run(_Crowd(Diorama(on, size), size).milling(seconds, seed)))
        events = verified(on)
    rows = [spread(f"p99 in ms, {edit.CLIENTS} clients and no pointers", [turn.p99 for turn in calm])]
    for size, turns in crowded.items():
        delays, pointers = zip(*turns, strict=True)
        ratios = [turn.p99 / beside.p99 for turn, beside in zip(delays, calm, strict=True)]
        rows += [
            spread(f"p50 in ms, {size} clients", [turn.p50 for turn in delays]),
            spread(f"p99 in ms, {size} clients", [turn.p99 for turn in delays]),
            spread(f"p99, {size} clients against {edit.CLIENTS}", ratios),
            spread(f"places of each pointer seen a second, {size} clients", pointers),
        ]
    return Report(
        benchmark="crowd",
        setup=f"{edit.services()}; each client moves a pointer at {POINTER_HZ} Hz and edits once a second; "
        f"the time from an edit to each peer in {runs} runs of {seconds} s for each size, by turns",
        checked=f"all {events:,} acknowledged edits are in a log that verifies; each client got each in order, "
        "and saw where every pointer ended",
        rows=rows,
    )
