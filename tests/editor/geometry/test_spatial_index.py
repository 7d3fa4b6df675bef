"""The index finds what a look at every box finds."""

import numpy as np
import pytest

from editor.geometry.boxes import Box
from editor.geometry.spatial_index import SpatialIndex
from tests.editor.seeded.seeds import seeds


def some_boxes(rng, count):
    """On whole numbers, so that many just touch. Some are points, some huge, some endless and some nowhere."""
    corner = rng.integers(-500, 500, (2, count)) // rng.choice([1, 1, 50], count)
    size = rng.choice([0, 3, 10, 40, 2000, np.inf], (2, count), p=[0.1, 0.5, 0.3, 0.08, 0.01, 0.01])
    return np.where(rng.random(count) < 0.05, np.nan, np.vstack([corner, corner + size]))


@pytest.mark.parametrize("count", [0, 1, 64, 700, 40_000])
@pytest.mark.parametrize("seed", seeds(1))
def test_it_finds_the_boxes_that_touch_an_area_while_they_move_come_and_go(count, seed):
    rng = np.random.default_rng(seed)
    boxes = np.full((4, count + 2000), np.nan)
    boxes[:, :count] = some_boxes(rng, count)
    index = SpatialIndex(boxes[:, :count])

    for _ in range(100):
        (left, top), (width, height) = rng.integers(-600, 600, 2), rng.choice([0, 5, 200], 2)
        area = Box(left, top, left + width, top + height)
        across, down = (boxes[0] <= area.right) & (boxes[2] >= left), (boxes[1] <= area.bottom) & (boxes[3] >= top)
        assert np.array_equal(np.sort(index.touching(area)), np.flatnonzero(across & down))

        items = rng.choice(boxes.shape[1], rng.choice([0, 1, 200]), replace=False)
        boxes[:, items] = some_boxes(rng, len(items))
        index.put(items, boxes[:, items])
