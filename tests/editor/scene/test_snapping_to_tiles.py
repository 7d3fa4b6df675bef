"""Drags that land on solid tiles, or on the grid of a layer."""

import pytest

from editor.commands import CreateShape, DefineTiles, Move
from editor.model.tiles import Tile
from editor.scene.objects import layers_of
from editor.scene.snap_context import SnapContext, layer_plane
from tests.editor.tilemaps import layer, paint, placed, row, tileset

SOLID, SLOPE, GRASS = 0, 1, 2


@pytest.fixture
def sheet(project):
    made = tileset(project)
    project.run(DefineTiles(made, [SOLID], {"solid": True}))
    project.run(CreateShape(made, SLOPE, {"shape": "polygon", "points": [[0, 16], [16, 0], [16, 16]]}))
    return made


@pytest.fixture
def ground(project, sheet):
    """Solid from (0, 160) to (64, 208), with grass on top."""
    made = layer(project)
    paint(project, made, row(4, 10) + row(4, 11) + row(4, 12), Tile(sheet, SOLID))
    paint(project, made, row(4, 9), Tile(sheet, GRASS))
    return made


def dropped(project, x, y, *elements, zoom=1, **settings):
    item = project.place("empty")
    project.run(Move([item], x, y, snap=SnapContext(elements=set(elements), **settings), zoom=zoom))
    return project.object(item)


def landed(project, *drop, **settings):
    return dropped(project, *drop, **settings).matrix[4:]


def test_the_corners_and_edges_of_solid_tiles_are_geometry_and_other_tiles_are_not(project, ground):
    placed(project, ground)

    assert landed(project, 66, 155, "vertex") == (64, 160)
    assert landed(project, 23, 155, "edge_center") == (24, 160)
    assert landed(project, 21, 150, "edge") == (21, 160)
    assert landed(project, 65, 143, "vertex") == (65, 143)


def test_the_reach_is_in_screen_pixels(project, ground):
    placed(project, ground)

    assert landed(project, 100, 160, "vertex", zoom=0.25) == (64, 160)
    assert landed(project, 68, 160, "vertex", zoom=4) == (68, 160)


@pytest.mark.parametrize("y", [152, 170, 200])
def test_surface_rests_on_the_top_of_a_pile_of_solid_tiles(project, ground, y):
    placed(project, ground)

    assert landed(project, 21, y, "surface") == (21, 160)


@pytest.mark.parametrize(("flip", "y", "angle"), [(False, 156, -45), (True, 148, 45)])
def test_a_shape_is_flipped_with_its_tile(project, sheet, ground, flip, y, angle):
    paint(project, ground, [(1, 9)], Tile(sheet, SLOPE, flip_x=flip))
    placed(project, ground)

    item = dropped(project, 20, 190, "surface")

    assert (item.matrix[4:], item.props["rotation"]) == (pytest.approx((20, y)), angle)


def test_tiles_are_where_the_scene_tab_shows_them(project, ground):
    placed(project, ground, x=1000, scale=2, offset_y=-20)

    assert landed(project, 1130, 295, "vertex") == (1128, 300)


def test_a_hidden_layer_and_the_dragged_tilemap_are_no_geometry(project, ground):
    tilemap = placed(project, ground)
    project.run(Move([tilemap], 2, 157, snap=SnapContext(elements={"vertex"})))
    assert project.position(tilemap) == (2, 157)

    project.set(tilemap, x=0, y=0)
    project.set(ground, enabled=False)
    assert landed(project, 66, 155, "vertex") == (66, 155)


def test_a_solid_tile_without_shapes_has_the_outline_of_its_cell(project, sheet):
    diamonds = layer(project, grid="isometric", cell_width=32, cell_height=16)
    paint(project, diamonds, [(10, 10)], Tile(sheet, SOLID))
    placed(project, diamonds)

    assert landed(project, 18, 163, "vertex") == (16, 168)


@pytest.mark.parametrize(
    ("grid", "map_props", "drop", "expected", "step"),
    [
        ({"cell_width": 10, "cell_height": 30, "x": 3}, {}, (21, 41), (23, 30), 10),
        ({"cell_width": 10, "cell_height": 30}, {"rotation": 90, "scale": 2, "x": 1}, (-50, 27), (-59, 20), 20),
        ({"grid": "isometric", "cell_width": 32, "cell_height": 16}, {}, (14, 10), (16, 8), 32),
        ({"grid": "hexagonal", "cell_width": 28, "cell_height": 32, "hex_side": 16}, {}, (30, 37), (28, 40), 28),
    ],
)
def test_the_plane_of_a_layer_is_its_grid(project, grid, map_props, drop, expected, step):
    [shown] = layers_of(project.document, project.object(placed(project, layer(project, **grid), **map_props)))

    plane = layer_plane(shown)

    assert landed(project, *drop, "absolute_grid", plane=plane) == pytest.approx(expected)
    assert SnapContext(plane=plane).grid_step == step
