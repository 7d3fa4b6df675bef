"""Matrices, boxes and outlines."""

import pytest

from editor.geometry.boxes import Box, about_pivot
from editor.geometry.matrix import IDENTITY, compose, decompose, invert, map_point, multiply
from editor.geometry.outlines import Outline, nearest_on_edge


@pytest.mark.parametrize(("degrees", "end"), [(90, (0, 10)), (180, (-10, 0)), (-90, (0, -10)), (450, (0, 10))])
def test_quarter_turns_go_clockwise_on_screen_and_are_exact(degrees, end):
    assert map_point(compose(0, 0, degrees), (10, 0)) == end


def test_a_matrix_times_its_inverse_is_the_identity():
    matrix = compose(3, -4, 33, 2.5, mirror_y=True)
    assert multiply(matrix, invert(matrix)) == pytest.approx(IDENTITY)


@pytest.mark.parametrize("scale", [1e-200, 1e200])
def test_a_collapsed_or_overflowed_matrix_has_no_inverse(scale):
    assert invert(compose(0, 0, scale=scale)) is None


@pytest.mark.parametrize("mirrored", [False, True])
def test_decomposing_gives_back_turn_scale_and_mirror(mirrored):
    assert decompose(compose(1, 2, -140, 3, mirrored)) == pytest.approx((-140, 3, mirrored))


def test_a_pivot_is_in_fractions_of_the_size():
    assert about_pivot(40, 10, (0.25, 1)) == Box(-10, -10, 30, 0)


def test_a_concave_outline_does_not_contain_its_notch_and_an_open_one_contains_nothing():
    points = [(0, 0), (5, 8), (10, 0), (10, 10), (0, 10)]
    assert Outline(points, closed=True).contains((1, 5))
    assert not Outline(points, closed=True).contains((5, 5))
    assert not Outline(points, closed=False).contains((1, 5))


def test_the_nearest_point_of_an_edge_stays_between_its_ends():
    assert [nearest_on_edge(((0, 0), (10, 0)), (x, 3)) for x in (-5, 4, 15)] == [(0, 0), (4, 0), (10, 0)]
