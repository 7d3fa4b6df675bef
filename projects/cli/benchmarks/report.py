"""What a benchmark gives back, and how it is printed."""

import statistics
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from msgspec import Struct, field

from rendering.benchmarks.results import WorkNotDone, this_machine

__all__ = ["Report", "WorkNotDone", "spread"]


class Report(Struct, kw_only=True):
    benchmark: str
    machine: str = field(default_factory=this_machine)
    setup: str
    checked: str
    """How it made sure that the work was done."""
    rows: list[dict[str, Any]]

    def as_text(self) -> str:
        tables = (_table(list(rows)) for _, rows in groupby(self.rows, key=list))
        return "\n\n".join([f"{self.setup}\n{self.machine}", *tables, f"Checked: {self.checked}"])


def spread(measure: str, values: Sequence[float], digits: int = 1) -> dict[str, Any]:
    """A row for one measure over several runs."""
    figures = {"median": statistics.median(values), "lowest": min(values), "highest": max(values)}
    return {"measure": measure} | {name: round(value, digits) for name, value in figures.items()}


def _table(rows: list[dict[str, Any]]) -> str:
    table = [[name.replace("_", " ") for name in rows[0]], *([_cell(value) for value in row.values()] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = ("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) for row in table)
    return "\n".join(line.rstrip() for line in lines)


def _cell(value: Any) -> str:
    return value if isinstance(value, str) else f"{value:,}"
