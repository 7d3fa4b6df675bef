"""Stable sorts for a layer: of a list that is nearly in order from the last frame, and of what is on screen, by y."""

from array import array
from collections.abc import Callable
from functools import cmp_to_key

import numpy as np

from editor.geometry.grids import Floats, Ints


def by_height(rows: Ints, places: Ints, order: Ints, y: Floats) -> Ints:
    """The rows by y, and those of equal y by their places in the order.

    numpy sorts whole numbers several times as fast as it finds a stable order, so both go into one key.
    """
    if not len(rows):
        return rows
    heights, low_bits = y.take(rows), (1 << len(order).bit_length()) - 1
    if abs(least := heights.min()) < 1e300:
        # The bits of floats that are not negative sort as whole numbers do. Adding 0 turns -0 into 0.
        heights += 0.0 - least
        keys = heights.view(np.int64)
        keys &= ~low_bits
        keys |= places
        keys.sort()
        keys &= low_bits
        heights = y.take(rows := order.take(keys))
        if not np.count_nonzero(heights[1:] < heights[:-1]):
            return rows
    else:
        heights = y.take(rows := order.take(np.sort(places)))
    # Some differ only in the bits that the key left out, or are not finite.
    return rows.take(np.argsort(heights, kind="stable"))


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
