"""Cells as events, snapshots and the API carry them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from editor.geometry.grids import Ints
from editor.model.tiles import Cell


class PackedCells(Struct, frozen=True, gc=False):
    """Cells of one layer, with their stamps."""

    palette: list[Cell]
    at: list[int]
    """Three numbers for each run of cells in a row: x and y of the first, and how many there are."""
    cells: list[int]
    """In the order of `at`, pairs of a count and an index into the palette."""
    stamps: list[int]
    """In the order of `at`, pairs of a count and a stamp."""

    @property
    def count(self) -> int:
        return sum(self.at[2::3])


class Columns(NamedTuple):
    """Cells as arrays of one length. Codes index a palette that is kept beside them."""

    xs: Ints
    ys: Ints
    codes: Ints
    stamps: Ints

    def where(self, chosen: np.ndarray) -> "Columns":
        return Columns(*(column[chosen] for column in self))


def pack(columns: Columns, palette: Sequence[Cell]) -> PackedCells:
    """The packed palette holds only what is used, in the order of first use. So equal cells pack alike."""
    xs, ys, codes, stamps = columns
    runs = _runs(codes)
    first = np.full(len(palette), len(runs))
    first[runs[::-1, 1]] = np.arange(len(runs))[::-1]
    by_first_use = np.argsort(first)
    runs[:, 1] = np.argsort(by_first_use)[runs[:, 1]]
    used = [palette[code] for code in by_first_use[: np.count_nonzero(first < len(runs))].tolist()]
    return PackedCells(used, runs_of(xs, ys), runs.ravel().tolist(), _runs(stamps).ravel().tolist())


def runs_of(xs: Ints, ys: Ints) -> list[int]:
    """As `PackedCells.at` has them."""
    starts = _starts((np.diff(xs) != 1) | (np.diff(ys) != 0), len(xs))
    runs: list[int] = np.column_stack([xs[starts], ys[starts], np.diff(starts, append=len(xs))]).ravel().tolist()
    return runs


def unpack(packed: PackedCells) -> Columns:
    lefts, ys, counts = np.array(packed.at, np.int64).reshape(-1, 3).T
    xs = np.repeat(lefts - (np.cumsum(counts) - counts), counts) + np.arange(counts.sum())
    return Columns(xs, np.repeat(ys, counts), _expanded(packed.cells), _expanded(packed.stamps))


def _starts(breaks: np.ndarray, length: int) -> Ints:
    return np.concatenate([[0], np.flatnonzero(breaks) + 1])[:length].astype(np.int64)


def _runs(values: Ints) -> Ints:
    starts = _starts(values[1:] != values[:-1], len(values))
    return np.column_stack([np.diff(starts, append=len(values)), values[starts]])


def _expanded(runs: list[int]) -> Ints:
    counts, values = np.array(runs, np.int64).reshape(-1, 2).T
    return np.repeat(values, counts)
