"""What a large project costs a web process: memory, and the time of the edits in another project while it opens."""

import random
import statistics
import threading
import time
import uuid
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from typing import TypeVar

import msgspec
from websockets.sync.client import ClientConnection

from editor.commands import Batch, CreateAsset, Place
from editor.model.records import Id
from editor.project import Project
from projects.cli.benchmarks import processes
from projects.cli.benchmarks.asker import Asker
from projects.cli.benchmarks.report import Report, WorkNotDone, spread
from projects.cli.benchmarks.stage import server, team
from projects.cli.benchmarks.warm_worker import WarmWorker
from projects.store import snapshots

Value = TypeVar("Value")

_AT_ONCE = 5000
_IDLE_SECONDS = 2
_BETWEEN_EDITS = 0.02


class _Counted(msgspec.Struct):
    records: list[msgspec.Raw] = []
    objects: list[msgspec.Raw] = []
    draw_order: list[msgspec.Raw] = []


def run(quick: bool) -> Report:
    if not processes.KNOWN:
        raise WorkNotDone("This benchmark reads a process's memory from /proc, which only Linux has")
    size, rounds = (2000, 1) if quick else (200_000, 5)
    figures: dict[str, list[float]] = defaultdict(list)
    with team(1, projects=2) as ((large, small), [token]):
        with closing(WarmWorker(large.id)) as writer:
            scene = _fill(writer.project, size)
            writer.store()
            snapshots.save(large.id, writer.project.state)
        del writer  # Or the collector's pauses here would count as the server's.
        for _ in range(rounds):
            with (
                server("--no-jobs", DIORAMA_MAX_IDLE_SECONDS=str(_IDLE_SECONDS)) as (port, pid),
                Asker(port, token, small, 0).socket() as socket,
            ):
                for name, figure in _one_opening(Asker(port, token, large, size), scene, _Neighbour(socket), pid):
                    figures[name].append(figure)
    return Report(
        benchmark="large",
        setup=f"A new web process opens a project of {size:,} sprites from its snapshot, {rounds} times, while "
        f"somebody edits another project over a socket. It forgets a project after {_IDLE_SECONDS} idle seconds",
        checked="the document, the scene and its draw order have every object, and each edit came back as an event",
        rows=[spread(name, found) for name, found in figures.items()],
    )


def _fill(project: Project, size: int) -> Id:
    """Each has a name and a position of its own, and half of them have a parent."""
    scene, sprite = (project.create(CreateAsset(kind, kind)) for kind in ("scene", "sprite"))
    rng = random.Random(0)

    def place(parent: Id | None) -> Place:
        x, y = rng.uniform(0, 9000), rng.uniform(0, 9000)
        return Place(scene, sprite, parent, {"name": f"Tree {rng.randrange(size)}", "x": x, "y": y})

    for start in range(0, size // 2, _AT_ONCE):
        tops = project.run(Batch([place(None) for _ in range(min(_AT_ONCE, size // 2 - start))])).created
        project.run(Batch([place(top) for top in tops]))
    return scene


class _Neighbour:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket, self._scene = socket, str(uuid.uuid4())
        self._edit(type="create_asset", kind="scene", name="Yard", new_id=self._scene)

    def beside(self, work: Callable[[], Value]) -> tuple[Value, float, list[float]]:
        """What it gives, its seconds, and the milliseconds that each edit took meanwhile."""
        done, start = threading.Event(), time.perf_counter()
        with ThreadPoolExecutor(1) as pool:
            delays = pool.submit(self._edit_until, done)
            try:
                value, seconds = work(), time.perf_counter() - start
            finally:
                done.set()
        return value, seconds, delays.result()

    def _edit_until(self, done: threading.Event) -> list[float]:
        delays: list[float] = []
        while not (delays and done.wait(_BETWEEN_EDITS)):
            delays.append(self._edit(type="set", ids=[self._scene], props={"name": uuid.uuid4().hex}))
        return delays

    def _edit(self, **command: object) -> float:
        command_id, start = str(uuid.uuid4()), time.perf_counter()
        self._socket.send(msgspec.json.encode({"type": "command", "command": {"id": command_id, **command}}), text=True)
        while command_id not in (frame := str(self._socket.recv(60))):
            pass
        if msgspec.json.decode(frame)["type"] != "events":
            raise WorkNotDone(f"An edit was answered with {frame}")
        return (time.perf_counter() - start) * 1000


def _one_opening(asker: Asker, scene: Id, neighbour: _Neighbour, pid: int) -> Iterator[tuple[str, float]]:
    def fetch(path: str) -> list[bytes]:
        response = asker.download(path)
        return list(iter(lambda: response.read(2**18), b""))

    *_, calm = neighbour.beside(lambda: time.sleep(1))
    yield "MB of the process before", (before := processes.megabytes(pid))
    yield "the other project's edits in ms, median", statistics.median(calm)
    yield "the other project's edits in ms, slowest", max(calm)
    with asker.socket():
        for name, path in (("opening", "document"), ("GET scene", f"scenes/{scene}")):
            parts, seconds, delays = neighbour.beside(partial(fetch, path))
            yield f"{name}: seconds", seconds
            yield f"{name}: peak MB more", processes.peak_megabytes(pid) - before
            yield f"{name}: the other's edits in ms, median", statistics.median(delays)
            yield f"{name}: the other's edits in ms, slowest", max(delays)
            found = msgspec.json.decode(b"".join(parts), type=_Counted)
            if asker.length not in (len(found.records) - 2, min(len(found.objects), len(found.draw_order))):
                raise WorkNotDone(f"The answer to {path} lacks objects")
    *_, delays = neighbour.beside(lambda: time.sleep(_IDLE_SECONDS * 1.25 + 1))
    yield "once it is evicted: MB more", processes.megabytes(pid) - before
    yield "while it is evicted: the other's edits in ms, slowest", max(delays)
