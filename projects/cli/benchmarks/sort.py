"""Sorting a layer's children, as the Benchmarks page measures it."""

from projects.cli.benchmarks.report import Report
from rendering.benchmarks.plans import Plan
from rendering.benchmarks.running import measure


def run(quick: bool) -> Report:
    result = measure(Plan("sort", quick=quick))
    rows = [
        {
            "list": series.name,
            "nodes": point.nodes,
            "median_ms": round(point.median_ms, 2),
            "lowest_ms": round(point.low_ms, 2),
            "highest_ms": round(point.high_ms, 2),
            "comparisons": point.comparisons,
        }
        for series in result.series
        for point in series.points
    ]
    return Report(benchmark="sort", setup=result.setup, checked=result.checked, rows=rows)
