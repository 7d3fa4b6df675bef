"""Layers of tiles as pixels. The expected pictures are written out, or made by numpy and Pillow."""

import io
import itertools
import tracemalloc
import zlib

import numpy as np
import pytest
from PIL import Image

from editor.commands import CreateAsset, Set
from editor.commands.layers import CreateLayer
from editor.commands.paint import Daub, Paint
from editor.model.refusals import Refusal
from editor.model.tiles import Tile
from rendering import raster
from rendering.textures import Textures
from tests.harness.images import BLUE, CLEAR, GREEN, RED, WHITE, pixels

COLORS = {"R": RED, "G": GREEN, "B": BLUE, "W": WHITE, ".": CLEAR}


def art(text):
    """A letter for each pixel, and a space between rows."""
    return [[COLORS[letter] for letter in row] for row in text.split()]


def tileset(studio, rows, width, height, **props):
    props = {"texture": studio.texture(rows), "tile_width": width, "tile_height": height, **props}
    return studio.create(CreateAsset("tileset", "Sheet", props))


def lay(studio, cells, width, height, placed=None, **props):
    """`cells` has a tile, a stack or a value by x and y."""
    tilemap = studio.create(CreateAsset("tilemap", "Map"))
    layer = studio.create(CreateLayer(tilemap, "Ground", {"cell_width": width, "cell_height": height, **props}))
    daubs = [
        Daub([at], value=held) if isinstance(held, int) else Daub([at], held if isinstance(held, tuple) else (held,))
        for at, held in cells.items()
    ]
    studio.run(Paint(layer, daubs))
    studio.place(tilemap, **(placed or {}))
    return layer


@pytest.mark.parametrize(
    ("grid", "picture"),
    [
        ({"grid": "orthogonal"}, "RRRRGGGG RRRRGGGG BBBBWWWW BBBBWWWW"),
        ({"grid": "isometric"}, "..RRRR.. BBBBGGGG BBWWWWGG ..WWWW.."),
        ({"grid": "staggered"}, "RRRRGGGG.. RRBBBBWWWW ..BBBBWWWW"),
        ({"grid": "staggered", "stagger_index": "even"}, "..RRRRGGGG BBBBWWWWGG BBBBWWWW.."),
        ({"grid": "staggered", "stagger_axis": "x"}, "RRRR.. RRGGGG BBBBGG BBWWWW ..WWWW"),
        ({"grid": "hexagonal", "stagger_axis": "x", "hex_side": 2}, "RRRR... RRRGGGG BBBBGGG BBBWWWW ...WWWW"),
    ],
    ids=lambda value: "-".join(map(str, value.values())) if isinstance(value, dict) else "",
)
def test_each_grid_places_and_overlaps_its_cells(studio, grid, picture):
    sheet = tileset(studio, art("RRRRGGGGBBBBWWWW " * 2), 4, 2)

    lay(studio, {(x, y): Tile(sheet, 2 * y + x) for x in (0, 1) for y in (0, 1)}, 4, 2, **grid)

    assert studio.rows() == art(picture)


@pytest.mark.parametrize(
    ("order", "picture"),
    [
        ("right-down", "RGG BWW BWW"),
        ("left-down", "RRG BBW BBW"),
        ("right-up", "RGG RGG BWW"),
        ("left-up", "RRG RRG BBW"),
    ],
)
def test_large_tiles_reach_up_and_right_and_overlap_in_render_order(studio, order, picture):
    sheet = tileset(studio, art("RRGGBBWW " * 2), 2, 2)

    lay(studio, {(x, y): Tile(sheet, 2 * y + x) for x in (0, 1) for y in (0, 1)}, 1, 1, render_order=order)

    assert studio.rows(0, -1, 3, 3) == art(picture)


@pytest.mark.parametrize(("diagonal", "across", "down"), list(itertools.product([False, True], repeat=3)))
def test_the_diagonal_flip_comes_before_the_mirrors_also_for_a_tile_that_is_not_square(studio, diagonal, across, down):
    tile = np.array(art("RGB W.R"))
    sheet = tileset(studio, tile, 3, 2)

    lay(studio, {(-1, -1): Tile(sheet, 0, flip_x=across, flip_y=down, flip_diagonal=diagonal)}, 3, 3)

    flipped = (tile.swapaxes(0, 1) if diagonal else tile)[:: -1 if down else 1, :: -1 if across else 1]
    expected = np.zeros((3, 3, 4))
    expected[3 - len(flipped) :, : flipped.shape[1]] = flipped
    assert np.array_equal(studio.draw(-3, -3, 3, 3), expected)


@pytest.mark.parametrize("turn", range(6))
def test_a_hexagon_turns_clockwise_about_its_centre(studio, turn):
    tile = np.zeros((40, 40, 4))
    tile[17:23, 30:36] = RED
    lay(studio, {(0, 0): Tile(tileset(studio, tile, 40, 40), 0, turn=turn)}, 40, 40, grid="hexagonal", hex_side=20)

    ys, xs = np.nonzero(studio.draw(0, 0, 40, 40)[:, :, 3])

    angle = np.radians(60 * turn)
    assert (xs.mean() + 0.5, ys.mean() + 0.5) == pytest.approx(
        (20 + 13 * np.cos(angle), 20 + 13 * np.sin(angle)), abs=0.4
    )


def test_a_stack_is_drawn_from_the_bottom_up_with_each_tiles_shift_and_alpha(studio):
    sheet = tileset(studio, art("RRGGBB"), 2, 1)

    lay(studio, {(0, 0): (Tile(sheet, 0), Tile(sheet, 1, shift_x=1), Tile(sheet, 2, shift_x=2, alpha=0.2))}, 2, 1)

    assert studio.rows() == [[RED, GREEN, (0, 204, 51, 255), (0, 0, 255, 51)]]


def test_a_higher_level_covers_the_lower_ones_of_later_cells(studio):
    sheet = tileset(studio, art("RRGG"), 2, 1)

    lay(studio, {(0, 0): Tile(sheet, 0, level=1), (1, 0): Tile(sheet, 1)}, 1, 1)

    assert studio.rows() == art("RRG")


def test_margin_spacing_and_offset_choose_and_place_the_tile(studio):
    sheet = tileset(studio, art("WWWWW WRWGW WWWWW WBWRW"), 1, 1, margin=1, spacing=1, tile_offset=[1, -1])

    lay(studio, {(x, 1): Tile(sheet, x) for x in range(3)}, 1, 1)

    assert studio.rows(0, 0, 4, 2) == art(".RGB ....")


def test_a_colour_key_clears_that_colour_for_its_own_tileset_alone(studio):
    keyed, plain = tileset(studio, art("RG"), 2, 1, color_key="#00ff00"), tileset(studio, art("RG"), 2, 1)

    lay(studio, {(0, 0): Tile(keyed, 0), (1, 0): Tile(plain, 0)}, 2, 1)

    assert studio.rows() == art("R.RG")


@pytest.mark.parametrize(("fill", "picture"), [("stretch", "RRGG " * 4), ("fit", ".... RRGG RRGG ....")])
def test_a_tile_that_is_drawn_at_the_cells_size_is_stretched_or_fitted(studio, fill, picture):
    lay(studio, {(0, 0): Tile(tileset(studio, art("RG"), 2, 1, drawn_size="cell", fill=fill), 0)}, 4, 4)

    assert studio.rows(0, 0, 4, 4) == art(picture)


def test_a_sprite_can_be_fitted_into_its_box(studio):
    studio.place(studio.sprite(art("RG"), fill="fit"), width=4, height=4)

    assert studio.rows(0, 0, 4, 4) == art(".... RRGG RRGG ....")


@pytest.mark.parametrize(
    ("endless", "picture"),
    [({"endless_x": True}, "..... BRGBR ....."), ({"endless_x": True, "endless_y": True}, "BRGBR " * 3)],
)
def test_an_endless_sprite_goes_on_however_far_away_the_view_is(studio, endless, picture):
    studio.place(studio.sprite(art("RGB"), **endless), x=1, y=1)

    assert studio.rows(-3_000_000, 0, 5, 3) == art(picture)


@pytest.mark.parametrize(("feet", "picture"), [(2, "R R R"), (3.5, "R B B")])
def test_a_figure_walks_behind_and_in_front_of_a_tile_that_is_sorted_by_y(studio, feet, picture):
    studio.place(studio.sprite(art("B B"), pivot=[0, 1]), y=feet)
    sheet = tileset(studio, art("R R R"), 1, 3)

    lay(studio, {(0, 2): Tile(sheet, 0), (5, 9): Tile(sheet, 0), (5, 0): Tile(sheet, 0)}, 1, 1, y_sorted=True)

    assert studio.rows(0, 0, 1, 3) == art(picture)


def test_values_are_drawn_only_through_a_legend(studio):
    layer = lay(studio, {(0, 0): 1, (1, 0): 2}, 2, 1)
    assert studio.rows(0, 0, 4, 1) == art("....")

    studio.run(Set([layer], {"legend": tileset(studio, art("RGB"), 1, 1)}))

    assert studio.rows(0, 0, 4, 1) == art("GGBB")


def test_a_layer_follows_its_tilemaps_turn_and_scale_and_takes_its_tint(studio):
    sheet = tileset(studio, art("WG"), 1, 1)

    lay(
        studio,
        {(0, 0): Tile(sheet, 0), (1, 0): Tile(sheet, 1)},
        1,
        1,
        {"rotation": 90, "scale": 2},
        tint="#00ff00",
        x=1,
    )

    assert studio.rows(-2, 1, 3, 5) == art("... GG. GG. GG. GG.")


def test_through_the_camera_a_layer_has_parallax_which_leaves_its_order_by_y_alone(studio):
    studio.place(studio.sprite(art("B B B B")))
    studio.place("camera", x=0.5, y=4, width=1, height=8)

    lay(studio, {(0, 2): Tile(tileset(studio, art("R R R"), 1, 3), 0)}, 1, 1, y_sorted=True, parallax_y=0.5)

    assert studio.rows(camera=True) == art("B B B B R . . .")


@pytest.fixture
def mosaic(studio):
    """Two layers of tiles from three sheets by turns, and what they should look like."""
    chance = np.random.default_rng(4)
    sheets = chance.integers(0, 256, (3, 4, 16, 4), np.uint8)
    sheets[..., 3] = chance.choice([0, 255], sheets.shape[:3])
    sets = [tileset(studio, sheet, 4, 4) for sheet in sheets]
    expected = Image.new("RGBA", (160, 160))
    for picks in chance.integers(0, 12, (2, 40, 40)).tolist():
        cells = {(x - 20, y - 20): divmod(picks[y][x], 4) for y in range(40) for x in range(40)}
        lay(studio, {at: Tile(sets[sheet], tile) for at, (sheet, tile) in cells.items()}, 4, 4)
        for (x, y), (sheet, tile) in cells.items():
            expected.alpha_composite(
                Image.fromarray(sheets[sheet, :, 4 * tile : 4 * tile + 4]), (4 * x + 80, 4 * y + 80)
            )
    return np.array(expected)


def test_interleaved_tilesets_give_what_pillow_composes_whole_in_part_and_zoomed(studio, mosaic):
    assert np.array_equal(studio.draw(), mosaic)
    assert np.array_equal(studio.draw(-7, 3, 60, 30, 3), mosaic[83:93, 73:93].repeat(3, 0).repeat(3, 1))


def test_images_that_do_not_fit_in_memory_together_are_drawn_by_turns(studio, mosaic):
    cramped = Textures(lambda file: io.BytesIO(studio.files[file]), budget=300)

    assert np.array_equal(raster.rasterise(studio.shot(-80, -80, 24, 12), cramped), mosaic[:12, :24])


def test_a_png_that_is_packed_in_bands_is_the_whole_picture(studio, mosaic, monkeypatch):
    monkeypatch.setattr(raster, "_PIXELS_PER_BAND", 160 * 7)

    parts = list(raster.png_of(studio.shot(), studio.textures))

    assert np.array_equal(pixels(b"".join(parts)), mosaic)
    # Pillow does not look at the checksum of the rows, and other readers do.
    assert (
        len(zlib.decompress(b"".join(part[8:] if part is parts[-1] else part[8:-4] for part in parts[1:]))) == 160 * 641
    )


def test_a_large_picture_is_never_in_memory_whole(studio, mosaic, monkeypatch):
    monkeypatch.setattr(raster, "_MOST_THREADS", 2)
    shot = studio.shot(zoom=40)
    studio.draw()

    tracemalloc.start()
    try:
        assert sum(map(len, raster.png_of(shot, studio.textures))) > 0
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()

    assert peak < 6400 * 6400 * 4 / 2


def test_the_limit_on_tiles_counts_all_layers_in_the_view(studio, mosaic, monkeypatch):
    monkeypatch.setattr("editor.scene.tile_layers.MOST_TILES_AT_ONCE", 3000)

    assert len(studio.shot(1, 1, 38, 38).quads) == 200
    with pytest.raises(Refusal, match="3,200 tiles at once"):
        studio.shot()
