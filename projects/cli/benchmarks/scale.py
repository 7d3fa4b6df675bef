"""Whether an edit costs what it touches: the same edits in a small scene and in a large one, by turns."""

import random
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from editor.commands import Batch, Command, CreateAsset, Move, Place, Reparent, Undo
from editor.model.events import encode_event
from editor.project import Project
from projects.cli.benchmarks.report import Report, WorkNotDone


class _Scene:
    """Half of its objects stand at the top level, and the others under those."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.project = Project()
        self.times: dict[str, list[float]] = defaultdict(list)
        self.event_bytes: dict[str, list[int]] = defaultdict(list)
        self._random = random.Random(size)
        self.id = self.project.create(CreateAsset("scene", "Field"))
        self._sprite = self.project.create(CreateAsset("sprite", "Tree"))
        self._tops = self.project.run(Batch([self._place(None) for _ in range(size // 2)])).created
        self._children = self.project.run(Batch([self._place(top) for top in self._tops])).created

    def one_round(self) -> None:
        for name, command in self._edits():
            self._timed(name, command)
            self._timed(f"undo {name}", Undo())

    def _edits(self) -> Iterator[tuple[str, Command]]:
        pick = self._random.choice
        yield "move", Move([pick(self._tops)], 7, -3)
        child, parent = self.project.document[pick(self._children)], pick(self._tops)
        if child.place.parent != parent:
            yield "reparent", Reparent([child.id], parent)
        yield "place", self._place(None)

    def _place(self, parent: str | None) -> Place:
        return Place(self.id, self._sprite, parent, {axis: self._random.randrange(1000, 9000) for axis in "xy"})

    def _timed(self, name: str, command: Command) -> None:
        start = time.perf_counter()
        result = self.project.run(command)
        self.times[name].append(time.perf_counter() - start)
        if result.seq is None or result.skipped:
            raise WorkNotDone(f"A {name} in the scene of {self.size:,} did not take effect")
        self.event_bytes[name].append(len(encode_event(self.project.events[-1])))


def run(quick: bool) -> Report:
    sizes, rounds = ((200, 2000), 20) if quick else ((2000, 200_000), 1000)
    small, large = scenes = [_Scene(size) for size in sizes]
    before = [dict(scene.project.document.records) for scene in scenes]
    for _ in range(rounds):
        for scene in scenes:
            scene.one_round()
    if before != [scene.project.document.records for scene in scenes]:
        raise WorkNotDone("Undoing every edit did not give the first document back")
    return Report(
        benchmark="scale",
        setup=f"One edit, checked, decided and applied, in scenes of {sizes[0]:,} and {sizes[1]:,} objects; "
        f"medians of {rounds:,} rounds by turns",
        checked="every edit wrote an event, and undoing them gave the first documents back",
        rows=[_row(name, small, large) for name in large.times],
    )


def _row(name: str, small: _Scene, large: _Scene) -> dict[str, Any]:
    fast, slow = (statistics.median(scene.times[name]) for scene in (small, large))
    return {
        "edit": name,
        "small_ms": round(fast * 1000, 3),
        "large_ms": round(slow * 1000, 3),
        "ratio": round(slow / fast, 2),
        "small_event_bytes": statistics.median_low(small.event_bytes[name]),
        "large_event_bytes": statistics.median_low(large.event_bytes[name]),
    }
