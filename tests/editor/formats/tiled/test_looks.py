"""An imported map is drawn as Tiled draws it."""

import random
from itertools import product

import numpy as np
import pytest

from tests.editor.formats.tiled.folder import D, H, R, V, layer, named, noise, objects, record, thing
from tests.editor.formats.tiled.trips import assert_same_project, drawn, drawn_by_tiled, exported, imported, share_alike


def canvas(*pastes, size=(16, 16)):
    """Each paste is pixels with the x and y of their top left."""
    picture = np.zeros((size[1], size[0], 4), np.uint8)
    for pixels, x, y in pastes:
        picture[y : y + len(pixels), x : x + pixels.shape[1]] = pixels
    return picture


@pytest.mark.parametrize(("across", "down", "diagonal"), list(product((0, H), (0, V), (0, D))))
def test_the_diagonal_flip_comes_before_the_mirrors_also_for_an_oblong_tile(folder, across, down, diagonal):
    project = folder.level(folder.tileset(size=(4, 8)), layer([[0, 0], [0, 0], [0, 2 | across | down | diagonal]]))

    tile = folder.tile(1).transpose(1, 0, 2) if diagonal else folder.tile(1)
    tile = tile[:: -1 if down else 1, :: -1 if across else 1]
    assert np.array_equal(drawn(project), canvas((tile, 4, 12 - len(tile))))


def test_a_cell_value_past_two_to_the_31_is_a_flip_and_no_other_tile(folder):
    project = folder.level(folder.tileset(), layer([[4026531843, -2147483645]]))

    first, second = (project.document.cells[record(project, "layer").id][x, 0].tiles[0] for x in (0, 1))
    assert (first.tile, first.flip_x, first.flip_y, first.flip_diagonal, first.turn) == (2, True, True, True, 0)
    assert (second.tile, second.flip_x, second.flip_y) == (2, True, False)


def test_on_hexagons_two_bits_turn_a_tile_in_sixths(folder):
    rows = [[1 | D, 1 | R, 1 | D | R]]
    project = folder.level(folder.tileset(), layer(rows), orientation="hexagonal", hexsidelength=2)

    tiles = [project.document.cells[record(project, "layer").id][x, 0].tiles[0] for x in range(3)]
    assert [(tile.turn, tile.flip_diagonal) for tile in tiles] == [(1, False), (2, False), (3, False)]


def test_a_tile_object_turns_about_its_bottom_left_corner(folder):
    project = folder.level(folder.tileset(size=(4, 6)), objects(thing(gid=1, x=8, y=8, rotation=90)))

    assert np.array_equal(drawn(project), canvas((np.rot90(folder.tile(0), -1), 8, 8)))


def test_a_tile_object_turns_about_the_anchor_that_its_tileset_names(folder):
    tileset = folder.tileset(size=(4, 6), objectalignment="center")
    project = folder.level(tileset, objects(thing(gid=1 | H, x=8, y=8, rotation=90)))

    assert np.array_equal(drawn(project), canvas((np.rot90(folder.tile(0)[:, ::-1], -1), 5, 6)))


def test_a_tile_object_may_be_stretched_unevenly_and_its_tileset_offset_with_it(folder):
    tileset = folder.tileset('<tileoffset x="1" y="-1"/>')
    project = folder.level(tileset, objects(thing(gid=3 | V, x=0, y=12, width=12, height=8)))

    assert np.array_equal(drawn(project), canvas((folder.tile(2)[::-1].repeat(2, 0).repeat(3, 1), 3, 2)))


def test_the_offsets_of_groups_add_and_their_opacities_and_tints_multiply(folder):
    inner = objects(thing(gid=1, x=0, y=4), offsetx=1, offsety=2, opacity=0.5, tintcolor="#ff00ff")
    groups = f'<group offsetx="4" opacity="0.8"><group offsety="3" tintcolor="#00ffff">{inner}</group></group>'
    project = folder.level(folder.tileset(), groups)

    assert share_alike(drawn(project), canvas((folder.tile(0) * (0, 0, 1, 0.4), 5, 5))) == 1


def test_a_hidden_group_hides_its_layers(folder):
    project = folder.level(folder.tileset(), f'<group visible="0">{layer([[1]])}</group>', layer([[0, 2]]))

    assert np.array_equal(drawn(project), canvas((folder.tile(1), 4, 0)))


def test_a_first_gid_need_not_be_one_and_tilesets_may_leave_gaps(folder):
    first = folder.tileset(firstgid=50)
    pixels = folder.tile(3)
    project = folder.level(first, folder.tileset(firstgid=1000, image="other.png", seed=1), layer([[53, 1001]]))

    assert np.array_equal(drawn(project), canvas((pixels, 0, 0), (folder.tile(1), 4, 0)))


def test_type_and_class_mean_the_same(folder):
    project = folder.level(objects(thing(name="Old", type="door"), thing(name="New", class_="door")))

    assert named(project, "Old").props["class"] == named(project, "New").props["class"] == record(project, "class").id


@pytest.mark.parametrize("order", ["right-down", "right-up", "left-down", "left-up"])
def test_tiles_larger_than_the_grid_overlap_in_render_order(folder, order):
    project = folder.level(folder.tileset(size=(8, 8)), layer([[0, 0], [1, 2], [3, 4]]), renderorder=order)

    rows, columns = (0, 1)[:: -1 if "up" in order else 1], (0, 1)[:: -1 if "left" in order else 1]
    pastes = [(folder.tile(2 * row + column), 4 * column, 4 * row) for row in rows for column in columns]
    assert np.array_equal(drawn(project), canvas(*pastes))


@pytest.mark.parametrize(("order", "on_top"), [(None, 0), ("index", 1)])
def test_objects_are_drawn_from_the_top_down_unless_their_layer_says_by_index(folder, order, on_top):
    things = objects(thing(gid=1, x=0, y=6), thing(gid=2, x=0, y=4), draworder=order)

    picture = drawn(folder.level(folder.tileset(), things))

    assert np.array_equal(picture[2, 0], folder.tile(on_top)[2 * on_top, 0])


def test_layers_of_every_type_are_drawn_in_their_order_each_at_its_own_z(folder):
    folder.write("sky.png", noise(4, 4, 9))
    image = '<imagelayer name="Sky"><image source="sky.png"/></imagelayer>'
    group = f'<group name="Group">{objects(thing(name="Tree", gid=1))}{layer([[1]], "Roof")}</group>'
    project = folder.level(folder.tileset(), layer([[1]], "Floor"), image, group, layer([[1]], "Fog"))

    order = [(item.name, item.z) for item in project.draw_order(project.scene)]
    assert order == [("Floor", 0), ("Sky", 1), ("Tree", 3), ("Roof", 4), ("Fog", 5)]


def test_a_colour_key_a_margin_and_spacing_cut_the_sheet(folder):
    sheet = noise(12, 6)
    sheet[1, 7] = (255, 0, 255, 255)
    folder.write("keyed.png", sheet)
    image = '<image source="keyed.png" trans="ff00ff"/>'
    tileset = f'<tileset firstgid="1" tilewidth="4" tileheight="4" margin="1" spacing="2">{image}</tileset>'

    sheet[1, 7] = 0
    assert np.array_equal(drawn(folder.level(tileset, layer([[2]]))), canvas((sheet[1:5, 7:11], 0, 0)))


def test_a_tint_without_its_hash_sign_is_no_colour_as_in_tiled(folder):
    project = folder.level(folder.tileset(), layer([[1]], tintcolor="123456"))

    assert np.array_equal(drawn(project), canvas((folder.tile(0), 0, 0)))
    assert project.notes == ["map.tmx: '123456' is not a colour, and was left out (layer 'Ground')"]


def test_an_image_layer_widens_the_picture_except_where_it_repeats(folder):
    sky = noise(6, 4)
    folder.write("sky.png", sky)
    project = folder.level('<imagelayer offsetx="2" offsety="-4" repeatx="1"><image source="sky.png"/></imagelayer>')

    assert np.array_equal(drawn(project), canvas((np.tile(sky, (1, 4, 1))[:, 4:20], 0, 0), size=(16, 20)))


def test_what_lies_on_half_a_pixel_is_rounded_up(folder):
    project = folder.level(folder.tileset(), objects(thing(gid=1, x=0.5, y=6.5)))

    assert np.array_equal(drawn(project), canvas((folder.tile(0), 1, 3)))


def test_tiles_may_be_fitted_into_the_grid(folder):
    tileset = folder.tileset(size=(2, 1), tilerendersize="grid", fillmode="preserve-aspect-fit")
    project = folder.level(tileset, layer([[1]]))

    assert np.array_equal(drawn(project), canvas((folder.tile(0).repeat(2, 0).repeat(2, 1), 0, 1)))


GRIDS = [
    *({"renderorder": order} for order in ("right-down", "left-up")),
    {"orientation": "isometric"},
    *(
        {"orientation": kind, "staggeraxis": axis, "staggerindex": index, "hexsidelength": 4}
        for kind, axis, index in product(("staggered", "hexagonal"), "xy", ("odd", "even"))
    ),
]


@pytest.mark.parametrize("grid", GRIDS, ids=lambda grid: "-".join(map(str, grid.values())))
def test_random_maps_are_drawn_as_tiled_draws_them_and_go_out_whole(folder, tmp_path, grid):
    rng = random.Random(str(grid))
    flips = [0, H, V, H | V] + [D | R] * (grid.get("orientation") == "hexagonal")
    flips += [D, D | H, D | V, D | H | V] * (grid.get("orientation") != "hexagonal")

    def gid():
        return rng.randint(1, 16) | rng.choice(flips)

    def thing_at(y):
        size = {"width": rng.choice([None, 24]), "height": rng.choice([None, 24])}
        return thing(gid=gid(), x=16 * rng.randint(0, 3), y=y, rotation=rng.choice([0, 90, 180]), **size)

    alignment = rng.choice(["topleft", "center", "right", "bottom"])
    project = folder.level(
        folder.tileset(size=(12, 8)),
        folder.tileset(
            '<tileoffset x="-2" y="4"/>', (8, 12), "b.png", 1, name="B", firstgid=9, objectalignment=alignment
        ),
        layer([[gid() for _ in range(5)] for _ in range(6)]),
        objects(*map(thing_at, (32, 8, 16, 40)), draworder="index"),
        layer([[gid() * (rng.random() < 0.2) for _ in range(5)] for _ in range(6)], opacity=0.5),
        **grid | {"width": 5, "height": 6, "tilewidth": 12, "tileheight": 8},
    )

    by_tiled = drawn_by_tiled(folder.map, tmp_path)
    assert share_alike(drawn(project), by_tiled) == 1
    level = exported(project, tmp_path / "out", rng.choice(["tmx", "tmj"]))
    assert np.array_equal(drawn_by_tiled(level, tmp_path), by_tiled)
    assert_same_project(imported(level), imported(folder.map))
