"""Telling which entries of a list were moved."""

from bisect import bisect_left

from editor.model.records import Id


def shuffled(local: list[Id], base: list[Id], theirs: list[Id]) -> set[Id]:
    """Those that the folder has moved, unless the project has them in that order too."""
    return _out_of_order(local, base) if _out_of_order(local, theirs) else set()


def _out_of_order(listed: list[Id], earlier: list[Id]) -> set[Id]:
    """The fewest that must have been moved for the earlier order to become this one."""
    positions = {one: index for index, one in enumerate(earlier)}
    ends: list[int] = []
    last: list[Id] = []
    previous: dict[Id, Id | None] = {}
    for one in (one for one in listed if one in positions):
        length = bisect_left(ends, positions[one])
        previous[one] = last[length - 1] if length else None
        ends[length : length + 1], last[length : length + 1] = [positions[one]], [one]
    moved, current = set(previous), last[-1] if last else None
    while current is not None:
        moved.remove(current)
        current = previous[current]
    return moved
