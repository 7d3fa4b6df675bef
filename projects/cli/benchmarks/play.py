"""The sample game on a real server: the pace that it holds, what it costs, and what it does to editing beside it."""

import asyncio
import statistics
import time
import uuid
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from typing import Any

import msgspec
import uvloop
from websockets.asyncio.client import ClientConnection, connect

from editor.model.document import Document
from editor.model.records import Id
from editor.runtime import Game, Key
from editor.runtime.play.game import TICKS_PER_SECOND
from projects.cli.benchmarks.report import Report, WorkNotDone, spread
from projects.cli.benchmarks.stage import server, team
from projects.play.shots import HEADER, Shots, difference
from projects.store.cache import document_at
from projects.teams.models import Project

PLAYERS = 2
EDITS_PER_SECOND = 20
_TURN_TICKS = 60
"""Players walk to and fro, and turn after this many."""

Figures = dict[str, list[float]]


def _walking(turn: int, controller: int = 0) -> list[Key]:
    """The first turn chooses Play in the menu."""
    right = turn % 2 == 0
    keys = {"Enter": turn == 0, "ArrowRight": right, "ArrowLeft": not right}
    return [Key(code, down, controller=controller) for code, down in keys.items()]


async def _send(socket: ClientConnection, **frame: Any) -> None:
    await socket.send(msgspec.json.encode(frame), text=True)


async def _next(socket: ClientConnection, frame_type: str) -> Any:
    while True:
        frame = msgspec.json.decode(await socket.recv())
        if frame["type"] == frame_type:
            return frame
        if frame["type"] in ("refused", "done", "stopped"):
            raise WorkNotDone(frame.get("message", "A command wrote no event"))


class _Player:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.shots: list[tuple[float, int, int]] = []
        """When each came, its tick, and its bytes."""

    async def play(self) -> None:
        turn, turned_at = 0, -_TURN_TICKS
        async for data in self.socket:
            if isinstance(data, bytes):
                self.shots.append((time.perf_counter(), tick := HEADER.unpack_from(data)[2], len(data)))
                await _send(self.socket, type="seen", shots=len(self.shots))
                if tick - turned_at >= _TURN_TICKS:
                    await _send(self.socket, type="input", events=_walking(turn))
                    turn, turned_at = turn + 1, tick
            elif (frame := msgspec.json.decode(data))["type"] == "stopped":
                raise WorkNotDone(frame["message"])


class _Session:
    def __init__(self, url: str, token: str, scene: Id, seconds: float) -> None:
        self.figures: Figures = defaultdict(list)
        self._url, self._token, self._scene, self._seconds = url, token, scene, seconds

    async def measure(self) -> None:
        async with asyncio.timeout(2 * self._seconds + 120), self._connect("") as editor:
            marker = str(uuid.uuid4())
            await self._edit(editor, type="place", into=self._scene, asset=None, new_id=marker)
            alone = await self._latencies(editor, marker)
            beside = await self._beside_a_run(editor, marker)
        for name, index in (("p50", 49), ("p95", 94)):
            self.figures[f"edit {name} in ms, with no run"].append(alone[index])
            self.figures[f"edit {name} in ms, beside the run"].append(beside[index])
            self.figures[f"edit {name}, beside the run against none"].append(beside[index] / alone[index])

    async def _beside_a_run(self, editor: ClientConnection, marker: Id) -> list[float]:
        async with self._connect("/play") as first, self._connect("/play") as second, asyncio.TaskGroup() as tasks:
            started = time.perf_counter()
            await _send(first, type="start", scene=self._scene)
            run_id = (await _next(first, "run"))["run"]["id"]
            self.figures["start in ms"].append((time.perf_counter() - started) * 1000)
            await _send(second, type="join", run=run_id)
            await _send(first, type="watch", rows=True)
            players = [_Player(first), _Player(second)]
            playing = [tasks.create_task(player.play()) for player in players]
            latencies = await self._latencies(editor, marker)
            while any(len(player.shots) < 2 for player in players):  # noqa: ASYNC110
                await asyncio.sleep(0.01)
            for task in playing:
                task.cancel()
        (began, first_tick, _), *shots = players[0].shots
        seconds = shots[-1][0] - began
        self.figures["ticks a second"].append((shots[-1][1] - first_tick) / seconds)
        self.figures["shots a second to a player"].append(len(shots) / seconds)
        self.figures["bytes a second to a player"].append(sum(size for _, _, size in shots) / seconds)
        return latencies

    async def _latencies(self, editor: ClientConnection, marker: Id) -> list[float]:
        """Percentiles of the time until a move is acknowledged, in ms. A run reloads each of them."""
        times = []
        for _ in range(round(self._seconds * EDITS_PER_SECOND)):
            started = time.perf_counter()
            await self._edit(editor, type="move", ids=[marker], dx=1, dy=0)
            times.append((time.perf_counter() - started) * 1000)
            await asyncio.sleep(1 / EDITS_PER_SECOND)
        return statistics.quantiles(times, n=100, method="inclusive")

    async def _edit(self, editor: ClientConnection, **command: Any) -> None:
        await _send(editor, type="command", command={"id": str(uuid.uuid4()), **command})
        await _next(editor, "events")

    def _connect(self, path: str) -> connect:
        headers = {"Authorization": f"Bearer {self._token}"}
        return connect(self._url + path, additional_headers=headers, proxy=None, open_timeout=60)


def _costs(document: Document, scene: Id, seconds: float) -> Figures:
    """In this process, with no clock."""
    game, shots, ticking, showing = Game(document, scene), Shots(), [], []
    for controller in range(PLAYERS):
        game.join(controller)
    game.step()
    for ticks in range(max(round(seconds * TICKS_PER_SECOND), _TURN_TICKS)):
        turn, tick = divmod(ticks, _TURN_TICKS)
        for controller in range(0 if tick else PLAYERS):
            game.input.feed(*_walking(turn, controller))
        started = time.perf_counter()
        game.step()
        stepped, before = time.perf_counter(), shots.latest
        shots.take(game.frame())
        difference(before, shots.latest, game.ticks)
        ticking.append(stepped - started)
        showing.append(time.perf_counter() - stepped)
    if not game.variables.get("score"):
        raise WorkNotDone("The players picked up no apple")
    return {"a tick in ms": [statistics.mean(ticking) * 1000], "a shot in ms": [statistics.mean(showing) * 1000]}


@contextmanager
def _sample(port: int, token: str) -> Iterator[Project]:
    connection = HTTPConnection("127.0.0.1", port, timeout=120)
    connection.request("POST", "/api/v1/sample-projects", headers={"Authorization": f"Bearer {token}"})
    project = Project.objects.get(id=msgspec.json.decode(connection.getresponse().read())["id"])
    connection.close()
    try:
        yield project
    finally:
        project.delete()


def run(quick: bool) -> Report:
    runs, seconds = (1, 0.5) if quick else (5, 6)
    with team(1, projects=0) as (_, [token]), server() as (port, _), _sample(port, token) as project:
        document = document_at(project.id, project.seq)
        scene = next(record.id for record in document.records.values() if record.kind == "scene")
        session = _Session(f"ws://127.0.0.1:{port}/ws/v1/projects/{project.id}", token, scene, seconds)
        for _ in range(runs):
            uvloop.run(session.measure())
            for name, figures in _costs(document, scene, seconds).items():
                session.figures[name] += figures
    return Report(
        benchmark="play",
        setup=f"The sample with {PLAYERS} players, and {EDITS_PER_SECOND} edits a second of its scene; "
        f"{runs} runs of {seconds} s with and without the game, by turns",
        checked="every edit was acknowledged, both players got shots, and the same input picks up an apple",
        rows=[spread(name, figures) for name, figures in session.figures.items()],
    )
