"""How sprites become pixels."""

import random
from dataclasses import replace

import numpy as np
import pytest

from editor.commands import CreateAsset, CreateContainer, CutFrames, Delete, Set, Undo
from rendering.png import encode_png
from rendering.raster import rasterise
from tests.harness.images import BLUE, CLEAR, GREEN, RED, WHITE, pixels

TILE = [[RED, GREEN], [BLUE, WHITE]]


def noise(width, height, seed=0, opaque=True):
    rows = np.random.default_rng(seed).integers(0, 256, (height, width, 4), dtype=np.uint8)
    if opaque:
        rows[:, :, 3] = 255
    return rows


@pytest.mark.parametrize("zoom", [1, 2, 3, 7])
def test_upright_pixel_art_is_exact_at_whole_zooms(studio, zoom):
    art = noise(13, 9)
    studio.place(studio.sprite(art), x=-1000003, y=77)

    assert np.array_equal(studio.draw(zoom=zoom), art.repeat(zoom, axis=0).repeat(zoom, axis=1))


@pytest.mark.parametrize("mirror_x", [False, True])
@pytest.mark.parametrize("turns", range(4))
def test_quarter_turns_and_mirrors_lose_no_texel_even_about_half_pixels(studio, turns, mirror_x):
    art = noise(5, 3)
    studio.place(studio.sprite(art, pivot=[0.5, 0.5]), rotation=90 * turns, mirror_x=mirror_x)

    expected = np.rot90(art[:, ::-1] if mirror_x else art, -turns)
    height, width, _ = expected.shape
    assert np.array_equal(studio.draw(-(width // 2) - 1, -(height // 2) - 1, width, height), expected)


def test_a_turned_sprite_covers_its_turned_box(studio):
    studio.place(studio.sprite([[RED]], width=40, height=40, pivot=[0.5, 0.5]), rotation=45)

    y, x = np.mgrid[-30:30, -30:30] + 0.5
    assert np.array_equal(studio.draw(-30, -30, 60, 60)[:, :, 3] == 255, abs(x) + abs(y) < 20 * 2**0.5)


def test_higher_z_and_then_later_objects_cover_the_others(studio):
    for color, x, z in [(RED, 0, 1), (GREEN, 1, 0), (BLUE, 2, 0)]:
        studio.place(studio.sprite([[color, color]]), x=x, z=z)

    assert studio.rows() == [[RED, RED, BLUE, BLUE]]


def test_tint_and_opacity_multiply_down_the_tree_and_blend_with_the_ground(studio):
    parent = studio.place(opacity=0.5, tint="#ff8000")
    studio.place(studio.sprite([[WHITE]]), parent, opacity=0.5, tint="#80ffff")

    assert studio.rows()[0][0] == pytest.approx((128, 128, 0, 64), abs=1)
    studio.run(Set([studio.scene], {"background": "#0000ff"}))
    assert studio.rows()[0][0] == pytest.approx((32, 32, 191, 255), abs=1)


def test_a_sprite_is_stretched_or_repeated_over_its_size(studio):
    tile = studio.place(studio.sprite([[RED, GREEN]]), width=5)

    assert studio.rows() == [[RED, RED, GREEN, GREEN, GREEN]]
    studio.run(Set([tile], {"fill": "repeat"}))
    assert studio.rows() == [[RED, GREEN, RED, GREEN, RED]]


def test_a_sprite_shows_its_frame_or_the_first_of_its_animation(studio):
    texture = studio.texture(TILE)
    frames = studio.run(CutFrames(texture, 1, 1)).created
    sprite = studio.place("sprite", texture=texture, frame=frames[2], width=2, height=2)

    assert studio.rows() == [[BLUE] * 2] * 2
    studio.run(Set([sprite], {"frames": [frames[1], frames[0]]}))
    assert studio.rows() == [[GREEN] * 2] * 2


def test_a_sprite_shows_a_tile_of_a_sheet_with_a_margin_and_spacing(studio):
    sheet = noise(9, 8)
    grid = {"tile_width": 3, "tile_height": 2, "margin": 1, "spacing": 1}
    tileset = studio.create(CreateAsset("tileset", "Ground", {"texture": studio.texture(sheet), **grid}))
    sprite = studio.place(
        studio.create(CreateAsset("sprite", "Grass", {"tileset": tileset, "tile": 3, "pivot": [0, 0]}))
    )

    assert np.array_equal(studio.draw(), sheet[4:6, 5:8])
    studio.run(Set([sprite], {"tiles": [1, 3]}))
    assert np.array_equal(studio.draw(), sheet[1:3, 5:8])
    studio.run(Set([sprite], {"tiles": [4]}))
    assert studio.rows()[0][0] == (255, 0, 255, 255)


def test_a_missing_texture_shows_as_a_checkerboard_until_it_is_back(studio):
    sprite = studio.sprite(TILE)
    studio.place(sprite)
    pink, dark = (255, 0, 255, 255), (32, 32, 32, 255)

    studio.run(Delete([studio.document[sprite].props["texture"]]))
    assert studio.rows() == [[pink, dark], [dark, pink]]
    studio.run(Undo())
    assert studio.rows() == TILE


def test_each_placement_of_a_container_is_drawn_with_its_own_overrides(studio):
    dot = studio.place(studio.sprite([[WHITE]]))
    container, first = studio.run(CreateContainer([dot], "Lamp")).created
    studio.place(container, x=1)
    studio.place(container, x=2, enabled=False)
    studio.run(Set([f"{first}/{dot}"], {"tint": "#ff0000"}))

    assert studio.rows(0, 0, 3, 1) == [[RED, WHITE, CLEAR]]


def test_editor_offsets_are_not_drawn(studio):
    studio.place(studio.sprite([[RED]]), offset_x=1)

    assert studio.rows(0, 0, 2, 1) == [[RED, CLEAR]]


def test_culling_and_bands_never_change_the_picture(studio):
    chance = random.Random(5)
    sprites = [studio.sprite(noise(7, 5, seed, opaque=False), pivot=[0.2, 0.9]) for seed in range(3)]
    for _ in range(150):
        props = {"x": chance.uniform(0, 120), "y": chance.uniform(0, 120), "scale": chance.uniform(0.5, 4)}
        studio.place(
            chance.choice(sprites), rotation=chance.choice([0, chance.uniform(0, 360)]), z=chance.randrange(3), **props
        )
    whole, part = studio.shot(-40, -40, 200, 200), studio.shot(40, 30, 30, 50)

    picture = rasterise(whole, studio.textures, threads=1)
    assert 0 < len(part.quads) < len(whole.quads) / 2
    assert np.array_equal(rasterise(part, studio.textures), picture[70:120, 80:110])
    assert np.array_equal(rasterise(whole, studio.textures, threads=7), picture)


def test_extreme_scales_and_positions_are_drawn_without_harm(studio):
    parent = None
    for _ in range(60):
        parent = studio.place(studio.sprite(TILE, fill="repeat"), parent, scale=1e6, rotation=30, x=1e9)
    studio.place(studio.sprite([[RED]]), x=-1e9, y=-1e9, width=1e9, height=1e9, scale=2, z=1)
    studio.place(studio.sprite(TILE), scale=1e-6, z=2)
    studio.place(studio.sprite(TILE), width=0, z=2)

    assert studio.rows(5, 5, 2, 1) == [[RED, RED]]
    assert studio.draw(size=16).shape[2] == 4


def test_a_quad_that_reaches_outside_its_image_never_gets_to_the_kernel(studio):
    studio.place(studio.sprite(TILE))
    shot = studio.shot()

    for texels in ([1, 0, 2, 2], [0, -1, 1, 1], [0, 0, 0, 1]):
        with pytest.raises(ValueError, match="quad"):
            rasterise(replace(shot, quads=replace(shot.quads, texels=np.array([texels], np.int32))), studio.textures)


@pytest.mark.parametrize("size", [(1, 1), (1500, 1100)])
def test_a_png_holds_exactly_the_pixels(size):
    picture = noise(*size, opaque=False)

    assert np.array_equal(pixels(encode_png(picture)), picture)
