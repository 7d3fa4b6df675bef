"""A stable sort for lists that are nearly in order, as a layer is from one frame to the next."""

from array import array
from collections.abc import Callable
from functools import cmp_to_key


def sort_nearly_sorted(items: "array[int]", before: Callable[[int, int], object]) -> None:
    """In place, by insertion: one comparison an item, and one for each item that another passes.

    Python's own sort takes about half as many again on such a list, but it takes over once this one is plainly losing.
    """
    allowance = len(items)
    for end in range(1, len(items)):
        item, place = items[end], end
        while place > 0 and before(item, items[place - 1]):
            place -= 1
        if place < end:
            items[place + 1 : end + 1] = items[place:end]
            items[place] = item
            allowance -= end - place
            if allowance < 0:
                _merge_sort(items, before)
                return


def _merge_sort(items: "array[int]", before: Callable[[int, int], object]) -> None:
    def compare(one: int, other: int) -> int:
        """`sorted` only ever asks whether one item is less than another."""
        return -1 if before(one, other) else 0

    items[:] = array(items.typecode, sorted(items, key=cmp_to_key(compare)))
