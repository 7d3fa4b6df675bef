"""Texts in previews."""

import numpy as np
import pytest

from editor.commands import Set
from rendering.raster import rasterise

CAP_HEIGHT = 1493 / 2048
"""Of DejaVu Sans, in font sizes."""


def ink(picture):
    """The left, top, right and bottom of what is at least half covered."""
    ys, xs = np.nonzero(picture[:, :, 3] >= 128)
    return xs.min(), ys.min(), xs.max() + 1, ys.max() + 1


@pytest.mark.parametrize("zoom", [1, 4])
def test_text_is_drawn_sharp_at_the_pictures_own_size_and_in_its_colour(studio, zoom):
    studio.place("text", text="H", font_size=40, color="#ff8000")

    picture = studio.draw(zoom=zoom)

    _, top, _, bottom = ink(picture)
    assert bottom - top == pytest.approx(40 * zoom * CAP_HEIGHT, abs=1.5)
    assert {tuple(pixel) for pixel in picture[picture[:, :, 3] == 255]} == {(255, 128, 0, 255)}
    assert ((picture[top + 3, :, 3] > 0) & (picture[top + 3, :, 3] < 255)).sum() <= 4


def test_text_wraps_and_aligns_in_its_box(studio):
    sign = studio.place("text", text="HH HH", font_size=20, width=50, pivot=[0, 0])

    left, _, right, bottom = ink(studio.draw(0, 0, 100, 100))
    studio.run(Set([sign], {"align": "right"}))

    assert (left < 4, right < 32, 40 < bottom < 47) == (True, True, True)
    assert 46 < ink(studio.draw(0, 0, 100, 100))[2] <= 50


def test_text_turns_with_its_object(studio):
    sign = studio.place("text", text="Exit", font_size=30)
    upright = studio.draw(-40, -40, 80, 80)

    studio.run(Set([sign], {"rotation": 90}))

    assert ink(studio.draw(-40, -40, 80, 80)) == pytest.approx(ink(np.rot90(upright, -1)), abs=1)


def test_a_part_or_a_band_of_a_text_is_as_in_the_whole(studio):
    studio.place("text", text="Éléphant\njumps", font_size=30, rotation=20)
    whole = studio.draw(-80, -60, 160, 120).astype(int)

    banded = rasterise(studio.shot(-80, -60, 160, 120), studio.textures, threads=5)

    assert whole.any()
    assert np.abs(studio.draw(-10, -20, 40, 30)[:, :, 3] - whole[40:70, 70:110, 3]).max() <= 1
    assert np.abs(banded[:, :, 3] - whole[:, :, 3]).max() <= 1


def test_a_huge_text_costs_only_what_is_seen(studio):
    studio.place("text", text="█" * 20_000, font_size=4096, scale=100, x=1000)

    assert (studio.draw(0, 0, 8, 8, 64)[:, :, 3] == 255).all()
