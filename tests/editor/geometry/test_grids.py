"""Where the cells of each kind of grid lie."""

import random

import numpy as np
import pytest

from editor.geometry.boxes import Box
from editor.geometry.grids import Grid
from editor.geometry.matrix import invert, map_point
from editor.geometry.outlines import Outline

GRIDS = [
    Grid("orthogonal", 16, 10),
    Grid("isometric", 32, 16),
    Grid("isometric", 15, 7),
    *(
        Grid(kind, 31, 20, 8, axis, index)
        for kind in ("staggered", "hexagonal")
        for axis in "xy"
        for index in ("odd", "even")
    ),
]
CELLS = [(x, y) for y in range(-9, 10) for x in range(-9, 10)]
every_grid = pytest.mark.parametrize("grid", GRIDS, ids=lambda grid: "-".join(map(str, grid)))


def corners(grid: Grid, cells) -> list[tuple[float, float]]:
    return list(zip(*(side.tolist() for side in grid.corners(*np.array(cells).T)), strict=True))


@pytest.mark.parametrize(
    ("grid", "expected"),
    [
        (Grid("orthogonal", 16, 10), [(0, 0), (16, 0), (0, 10), (-16, -10)]),
        (Grid("isometric", 32, 16), [(-16, 0), (0, 8), (-32, 8), (-16, -16)]),
        (Grid("staggered", 32, 16), [(0, 0), (32, 0), (16, 8), (-16, -8)]),
        (Grid("staggered", 32, 16, stagger_index="even"), [(16, 0), (48, 0), (0, 8), (-32, -8)]),
        (Grid("hexagonal", 28, 32, 16), [(0, 0), (28, 0), (14, 24), (-14, -24)]),
        (Grid("hexagonal", 32, 28, 16, "x"), [(0, 0), (24, 14), (0, 28), (-24, -14)]),
    ],
)
def test_the_boxes_of_the_cells_around_the_origin(grid, expected):
    assert corners(grid, [(0, 0), (1, 0), (0, 1), (-1, -1)]) == expected


@every_grid
def test_every_point_lies_in_exactly_one_cell(grid):
    rng, outline, boxes = random.Random(0), Outline(grid.outline, closed=True), corners(grid, CELLS)

    for x, y in ((rng.uniform(-25, 25), rng.uniform(-25, 25)) for _ in range(40)):
        assert sum(outline.contains((x - left, y - top)) for left, top in boxes) == 1


@every_grid
def test_a_span_holds_every_cell_that_reaches_into_the_area(grid):
    rng, (width, height) = random.Random(0), grid.size

    for x, y in ((rng.uniform(-40, 40), rng.uniform(-40, 40)) for _ in range(40)):
        area = Box(x, y, x + rng.choice([0, 50]), y + rng.choice([0, 30]))
        span = grid.span(area)
        for (column, row), (left, top) in zip(CELLS, corners(grid, CELLS), strict=True):
            if left <= area.right and left + width >= area.left and top <= area.bottom and top + height >= area.top:
                assert (span.left <= column <= span.right, span.top <= row <= span.bottom) == (True, True)


@every_grid
@pytest.mark.parametrize(("order", "across", "down"), [("right-down", 1, 1), ("left-down", -1, 1), ("right-up", 1, -1)])
def test_cells_are_drawn_from_the_top_down_unless_an_orthogonal_grid_says_otherwise(grid, order, across, down):
    across, down = (across, down) if grid.kind == "orthogonal" else (1, 1)
    boxes = corners(grid, CELLS)

    drawn = [boxes[index] for index in np.lexsort(grid.order(*np.array(CELLS).T, order)[::-1])]

    assert drawn == sorted(boxes, key=lambda box: (box[1] * down, box[0] * across))


@every_grid
def test_the_lattice_has_the_corners_of_cells_or_the_centres_of_hexagons(grid):
    marks = [(grid.size[0] / 2, grid.size[1] / 2)] if grid.kind == "hexagonal" else grid.outline
    points = [(left + x, top + y) for left, top in corners(grid, CELLS) for x, y in marks]

    steps = np.array([map_point(invert(grid.lattice), point) for point in points])

    assert steps == pytest.approx(np.rint(steps))
    assert {(0, 0), (1, 0), (0, 1)} <= set(map(tuple, np.rint(steps).tolist()))
