"""Where tiles are drawn and in which order, and picking them."""

import math

import pytest

from editor.commands import Daub, Paint
from editor.geometry.boxes import Box
from editor.geometry.matrix import map_point
from editor.model.tiles import Tile
from editor.scene.draw_list import draw_list
from editor.scene.draw_order import slots
from tests.editor.tilemaps import layer, paint, placed, row, tileset

EVERYWHERE = Box(-1000, -1000, 1000, 1000)


def quads(project, area=EVERYWHERE, camera=None):
    return draw_list(project.document, slots(project.document, project.scene), area, camera)


def matrices(project, **view) -> list:
    found = quads(project, **view)
    return [(*found.axes[look], *origin) for look, origin in zip(found.look, found.origin, strict=True)]


def drawn(project, **view) -> list:
    """From back to front, the number of each tile in a sheet's first row, and "sprite" for what has no picture."""
    found = quads(project, **view)
    return ["sprite" if width == 2 else x // width for x, _, width, _ in found.texels[found.look].tolist()]


def picked(project, x, y):
    found = project.pick(project.scene, (x, y))
    return found and found.id


@pytest.mark.parametrize(
    ("flips", "top_left", "top_right"),
    [
        ({}, (0, -16), (16, -16)),
        ({"flip_x": True}, (16, -16), (0, -16)),
        ({"flip_y": True}, (0, 16), (16, 16)),
        ({"flip_diagonal": True}, (0, 0), (0, 16)),
        ({"flip_diagonal": True, "flip_x": True}, (32, 0), (32, 16)),
        ({"flip_diagonal": True, "flip_y": True}, (0, 16), (0, 0)),
        ({"shift_x": 3, "shift_y": -2}, (3, -18), (19, -18)),
        ({"turn": 1}, (4 + 8 * math.sqrt(3), -8 - 4 * math.sqrt(3)), (12 + 8 * math.sqrt(3), -8 + 4 * math.sqrt(3))),
    ],
    ids=str,
)
def test_a_tall_tile_stands_on_its_cells_bottom_left_and_is_flipped_diagonally_first(
    project, flips, top_left, top_right
):
    ground = layer(project)
    paint(project, ground, row(1), Tile(tileset(project, height=32), 0, **flips))
    placed(project, ground)

    [matrix] = matrices(project)

    assert (*map_point(matrix, (0, 0)), *map_point(matrix, (1, 0))) == pytest.approx((*top_left, *top_right))


def test_each_layer_is_at_the_maps_z_plus_its_own(project):
    tilemap = project.asset("tilemap")
    for name, z in (("R", 3), ("F", -1), ("H", 9)):
        layer(project, tilemap, name=name, z=z, enabled=name != "H")
    project.place(name="a", z=5)
    project.place(tilemap, parent=project.place("empty", z=1), z=1)
    project.place(name="b", z=5)
    project.place(name="c", z=0)
    project.place(name="d", z=2)

    assert project.drawn() == "cFdaRb"


def test_a_layer_draws_level_by_level_then_cell_by_cell_then_each_stack_from_the_bottom(project):
    ground, sheet = layer(project, render_order="left-down"), tileset(project)
    stacks = [(Tile(sheet, 0), Tile(sheet, 1)), (Tile(sheet, 2, level=1), Tile(sheet, 3))]
    project.run(Paint(ground, [Daub([(x, 0)], stack) for x, stack in enumerate(stacks)]))
    placed(project, ground)

    assert drawn(project) == [3, 0, 1, 2]


def test_culling_keeps_a_tile_that_reaches_in_from_a_far_cell(project):
    ground, sheet = layer(project), tileset(project, height=200)
    paint(project, ground, [(0, 10)], Tile(sheet, 1))
    paint(project, ground, [(40, 0)], Tile(sheet, 2, shift_x=-640))
    paint(project, ground, [(3, 0)], Tile(sheet, 3))
    placed(project, ground)

    assert drawn(project, area=Box(1, 1, 2, 2)) == [2, 1]


@pytest.fixture
def trees(project):
    """Tiles 1 and 2, 48 high, with their feet at y 16 and 32."""
    ground, sheet = layer(project, y_sorted=True), tileset(project, height=48)
    paint(project, ground, [(0, 0)], Tile(sheet, 1))
    paint(project, ground, [(0, 1)], Tile(sheet, 2))
    return ground


def figure(project, feet, **props):
    return project.place(x=8, y=feet, width=16, height=40, pivot=[0.5, 1], **props)


@pytest.mark.parametrize(
    ("feet", "z", "expected"),
    [(15, 0, ["sprite", 1, 2]), (20, 0, [1, "sprite", 2]), (33, 0, [1, 2, "sprite"]), (15, 1, [1, 2, "sprite"])],
)
def test_on_a_z_that_is_sorted_by_y_a_figure_walks_between_the_tiles(project, trees, feet, z, expected):
    sprite, tilemap = figure(project, feet, z=z), placed(project, trees)

    assert drawn(project) == expected
    assert picked(project, 8, 5) == (sprite if expected[-1] == "sprite" else tilemap)


def test_equal_feet_keep_tree_order(project, trees):
    figure(project, 16)
    placed(project, trees)
    figure(project, 32)

    assert drawn(project) == ["sprite", 1, 2, "sprite"]


def test_feet_are_those_in_the_world_and_a_child_stays_in_its_parents_slot(project, trees):
    placed(project, trees, y=100, mirror_y=True)
    project.place(parent=figure(project, 120), y=500)

    assert drawn(project) == [2, "sprite", "sprite", 1]


def test_a_scene_can_sort_the_tiles_on_a_z_by_y_too(project, trees):
    project.set(trees, y_sorted=False)
    placed(project, trees)
    figure(project, 20)
    assert drawn(project) == [1, 2, "sprite"]

    project.set(project.scene, y_sorted_z=[0])
    assert drawn(project) == [1, "sprite", 2]


def test_parallax_moves_a_layer_and_not_its_place_in_the_order(project, trees):
    project.set(trees, parallax_y=0.5)
    placed(project, trees)
    figure(project, 20)

    assert drawn(project, camera=(0, 200)) == [1, "sprite", 2]
    assert matrices(project, camera=(0, 200))[0][5] == 16 - 48 + 100


def test_a_tilemap_is_picked_where_it_has_a_tile(project):
    behind, ground = project.place(width=400, height=400), layer(project, x=5)
    paint(project, ground, [(-1, -1)], Tile(tileset(project), 0, flip_x=True))
    tilemap = placed(project, ground, scale=2, offset_y=100)

    inside, outside = [(-22, 68), (9.9, 99.9)], [(10, 80), (0, 100), (-22.1, 80), (0, -10)]
    assert [picked(project, *point) for point in inside + outside] == [tilemap] * 2 + [behind] * 4


@pytest.mark.parametrize("props", [{"locked": True}, {"enabled": False}])
@pytest.mark.parametrize("of_layer", [True, False])
def test_a_locked_or_hidden_layer_or_tilemap_is_not_picked(project, trees, props, of_layer):
    tilemap = placed(project, trees)

    project.set(trees if of_layer else tilemap, props)

    assert picked(project, 8, 5) is None


def test_values_are_drawn_and_picked_only_through_a_legend(project):
    ground = layer(project, cell_width=4, cell_height=6)
    paint(project, ground, [(1, 1)], 3)
    tilemap = placed(project, ground)
    assert (drawn(project), picked(project, 5, 7)) == ([], None)

    project.set(ground, legend=tileset(project))

    assert (drawn(project), picked(project, 5, 7)) == ([3], tilemap)
    assert matrices(project) == [(4, 0, 0, 6, 4, 6)]
