"""What a benchmark gives back. Projects store it, so a change must still read what was stored."""

import os
import platform
import statistics
from contextlib import suppress
from pathlib import Path

from msgspec import Struct, field

FORMAT = 1


class WorkNotDone(Exception):
    """A benchmark's own check failed, so its figures would mean nothing."""


def this_machine() -> str:
    processor = platform.machine()
    with suppress(OSError, StopIteration):
        lines = Path("/proc/cpuinfo").read_text().splitlines()
        processor = next(line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return f"{os.cpu_count()} cores of {processor}, {platform.system()}, Python {platform.python_version()}"


class Point(Struct):
    nodes: int
    median_ms: float
    low_ms: float
    high_ms: float
    rounds_ms: list[float]
    """Each round's median. All points were measured by turns, so those of one round can be compared."""
    on_screen: int | None = None
    comparisons: int | None = None


class Series(Struct):
    name: str
    points: list[Point]


class Result(Struct, kw_only=True):
    format: int = FORMAT
    benchmark: str
    machine: str = field(default_factory=this_machine)
    setup: str
    checked: str
    """How it made sure that the work was done."""
    series: list[Series]

    def points(self, series: str) -> list[Point]:
        return next(one.points for one in self.series if one.name == series)


def point(nodes: int, seconds: list[float], on_screen: int | None = None, comparisons: int | None = None) -> Point:
    rounds = [round(one * 1000, 5) for one in seconds]
    return Point(nodes, statistics.median(rounds), min(rounds), max(rounds), rounds, on_screen, comparisons)
