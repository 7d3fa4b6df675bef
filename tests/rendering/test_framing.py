"""Which part of a scene a picture shows."""

import pytest

from editor.commands import Move, Rename, Set
from rendering.shot import shoot
from rendering.view import Framing
from tests.harness.images import BLUE, CLEAR, GREEN, RED, WHITE


def test_an_empty_scene_is_one_clear_pixel(studio):
    assert studio.rows() == [[CLEAR]]


def test_fitted_content_keeps_its_shape_and_is_averaged_when_it_shrinks(studio):
    studio.place(studio.sprite([[WHITE, (0, 0, 0, 255)]], fill="repeat"), width=150, height=75)

    picture = studio.draw(size=50)

    assert picture.shape == (25, 50, 4)
    assert set(picture[:, :, 0].flat) == {85, 170}


def test_content_that_is_too_large_to_draw_whole_shrinks_to_the_limit(studio):
    studio.place(studio.sprite([[RED]]), width=1000, height=500)

    view = shoot(studio.document, studio.scene, Framing(), most_pixels=100 * 100).view

    assert (view.width, view.height, view.zoom) == (100, 50, 0.1)


def test_the_cameras_view_is_upright_and_that_of_the_first_enabled_one(studio):
    studio.place(studio.sprite([[RED, GREEN, BLUE, WHITE]]))
    studio.place("camera", enabled=False)
    studio.place("camera", studio.place(x=2, y=0.5, rotation=90, scale=3), width=2, height=1)
    studio.place("camera")

    assert studio.rows(camera=True) == [[GREEN, BLUE]]


def test_parallax_shows_only_through_the_camera(studio):
    studio.place(studio.sprite([[RED]]), parallax_x=0.5)
    studio.place("camera", x=4, y=0.5, width=4, height=1)

    assert studio.rows(camera=True) == [[RED, CLEAR, CLEAR, CLEAR]]
    assert studio.rows(2, 0, 4, 1) == [[CLEAR] * 4]


@pytest.mark.parametrize("zoom", [1, 4])
def test_collider_outlines_are_one_pixel_wide_and_drawn_on_request(studio, zoom):
    studio.place("collider", width=4, height=2, x=2, y=1)
    width, height = 4 * zoom + 1, 2 * zoom + 1

    outline = studio.draw(0, 0, width, height, zoom, colliders=True)[:, :, 3] == 255

    assert outline.sum() == 2 * (width + height) - 4
    assert not outline[1:-1, 1:-1].any()
    assert not studio.draw(0, 0, width, height, zoom).any()


def test_a_fingerprint_changes_with_what_is_shown_and_with_nothing_else(studio):
    hidden = studio.place(studio.sprite([[GREEN]]), x=50)
    seen = studio.place(studio.sprite([[RED]]))
    first = studio.shot(0, 0, 8, 8).fingerprint()

    for command in (Move([hidden], 1, 1), Set([hidden], {"z": 3}), Rename([seen], "Dot")):
        studio.run(command)
        assert studio.shot(0, 0, 8, 8).fingerprint() == first
    prints = {first, studio.shot(0, 0, 8, 9).fingerprint()}
    for command in (Move([seen], 1, 0), Set([seen], {"opacity": 0.5}), Set([studio.scene], {"background": "#000"})):
        studio.run(command)
        prints.add(studio.shot(0, 0, 8, 8).fingerprint())
    assert len(prints) == 5
