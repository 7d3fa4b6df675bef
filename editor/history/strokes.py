"""Comparing the cells that an event painted with those of now."""

from collections import Counter

import numpy as np

from editor.model.cells import Cells
from editor.model.changes import SetCells
from editor.model.packed_cells import PackedCells, pack, unpack


def still_in_effect(cells: Cells, change: SetCells) -> tuple[SetCells, Counter[int]]:
    """The part of a change that nobody has painted over, and how many of the other cells have each stamp."""
    before, after = unpack(change.before), unpack(change.after)
    now = cells.read(after.xs, after.ys).stamps
    kept = now == after.stamps
    if kept.all():
        return change, Counter()
    part = SetCells(
        change.id, pack(before.where(kept), change.before.palette), pack(after.where(kept), change.after.palette)
    )
    return part, Counter(now[~kept].tolist())


def stamps_since(cells: Cells, earlier: PackedCells | None) -> list[int]:
    """The stamps of the cells that have been written since a layer held `earlier`, the latest first."""
    now, then = unpack(cells.packed()), Cells(earlier)
    found = set(np.unique(now.stamps[then.read(now.xs, now.ys).stamps != now.stamps]).tolist())
    return sorted(found, reverse=True)
