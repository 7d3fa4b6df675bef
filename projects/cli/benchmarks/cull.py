"""Culling and sorting, as the Benchmarks page measures them, on the worlds that matter most."""

import gc
import statistics
from collections.abc import Iterator
from typing import Any

from projects.cli.benchmarks.report import Report
from rendering.benchmarks.culling import CULL_AND_SORT, CULLED, NOT_CULLED, PLAIN
from rendering.benchmarks.plans import Plan, Spread
from rendering.benchmarks.results import Point, Result
from rendering.benchmarks.running import measure

_SIZES = (5000, 20_000, 200_000)
_EVEN_SIZES = (5000, 20_000, 1_000_000)
"""A million nodes take a while to make."""
_WORLDS: dict[str, tuple[Spread, float]] = {
    "even": ("even", 0),
    "a tenth moving": ("even", 0.1),
    "clustered": ("clustered", 0),
    "mixed sizes": ("mixed", 0),
    "mixed, a tenth moving": ("mixed", 0.1),
    "all moving": ("even", 1),
}


def run(quick: bool) -> Report:
    results = {}
    for name, (spread, moving) in _WORLDS.items():
        sizes = () if quick else _EVEN_SIZES if spread == "even" and moving < 1 else _SIZES
        results[name] = measure(Plan("cull", spread, moving, sizes, quick))
        gc.collect()
    return Report(
        benchmark="cull",
        setup=f"{results['even'].setup}; and so for each world. Ratios are medians of rounds, with the middle half",
        checked=results["even"].checked,
        rows=[row for rows in (_cull_rows, _frame_rows) for one in results.items() for row in rows(*one)],
    )


def _cull_rows(world: str, result: Result) -> Iterator[dict[str, Any]]:
    points = result.points(CULL_AND_SORT)
    for own, plain in zip(points, result.points(PLAIN), strict=True):
        yield {
            "world": world,
            "nodes": own.nodes,
            "on_screen": own.on_screen,
            "cull_and_sort_ms": round(own.median_ms, 3),
            **_ratio("against_smallest", own, points[0]),
            "plain_numpy_ms": round(plain.median_ms, 3),
            **_ratio("against_numpy", own, plain),
        }


def _frame_rows(world: str, result: Result) -> Iterator[dict[str, Any]]:
    points = result.points(CULLED)
    for culled, whole in zip(points, result.points(NOT_CULLED), strict=True):
        yield {
            "world": world,
            "nodes": culled.nodes,
            "frame_ms": round(culled.median_ms, 2),
            **_ratio("against_smallest", culled, points[0]),
            "culling_off_ms": round(whole.median_ms, 2),
        }


def _ratio(name: str, one: Point, other: Point) -> dict[str, Any]:
    ratios = [mine / theirs for mine, theirs in zip(one.rounds_ms, other.rounds_ms, strict=False)]
    low, middle, high = statistics.quantiles(ratios, method="inclusive")
    return {name: round(middle, 2), f"{name}_spread": f"{low:.2f} to {high:.2f}"}
