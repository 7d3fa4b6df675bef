"""Boxes, collider outlines and the layout of text."""

import pytest

from editor.commands import CutFrames
from editor.geometry.boxes import Box, around
from editor.scene.shapes import bounds, local_box, world_outline
from editor.scene.text import layout_text, text_width


def test_the_centre_of_a_sprite_stands_on_its_position_unless_a_pivot_is_set(project):
    assert local_box(project.object(project.place(width=2.5, height=10))) == Box(-1.25, -5, 1.25, 5)
    assert local_box(project.object(project.place(width=20, height=10, pivot=[0, 1]))) == Box(0, -10, 20, 0)


def test_world_bounds_hold_the_turned_and_scaled_boxes_of_a_whole_subtree(project):
    cart = project.place(x=100, width=20, height=10, rotation=90, scale=2)
    project.place(parent=cart, x=50, width=2, height=2)
    project.place(parent=cart, x=5000, enabled=False)

    assert bounds(project.document, [project.object(cart)]) == Box(90, -20, 110, 102)


@pytest.mark.parametrize(
    ("props", "box", "closed"),
    [
        ({"shape": "box", "width": 20, "height": 10}, (90, -5, 110, 5), True),
        ({"shape": "circle", "radius": 7}, (93, -7, 107, 7), True),
        ({"shape": "ellipse", "width": 20, "height": 10}, (90, -5, 110, 5), True),
        ({"shape": "polygon", "points": [[0, 0], [8, 0], [0, 6]]}, (100, 0, 108, 6), True),
        ({"shape": "polyline", "points": [[0, 0], [8, 0], [0, 6]]}, (100, 0, 108, 6), False),
        ({"shape": "point"}, (100, 0, 100, 0), False),
    ],
)
def test_each_shape_of_collider_has_its_outline(project, props, box, closed):
    outline = world_outline(project.object(project.place("collider", x=100, **props)))

    assert around(outline.points) == pytest.approx(box)
    assert outline.closed == closed
    assert outline.curved == (props["shape"] in ("circle", "ellipse"))


def test_a_frame_collider_keeps_a_polygon_for_each_frame_of_its_parent(project):
    stand, punch = project.run(CutFrames(project.texture(32, 16), 16, 16)).created
    hero = project.place(frame=stand)
    fist = project.place("collider", parent=hero, shape="frame")
    project.set(fist, {f"outline.{stand}": [[0, 0], [1, 0], [0, 1]], f"outline.{punch}": [[0, 0], [9, 0], [0, 9]]})
    assert world_outline(project.object(fist)).points == [(0, 0), (1, 0), (0, 1)]

    project.set(hero, frame=punch)

    assert world_outline(project.object(fist)).points == [(0, 0), (9, 0), (0, 9)]


def test_a_text_without_a_size_fits_its_longest_line(project):
    one, two = (local_box(project.object(project.place("text", text=text))) for text in ("Game over", "Game over\nOK"))
    assert (two.width, two.height) == pytest.approx((text_width("Game over", 16), 2 * one.height))


def test_a_text_with_a_width_wraps_at_spaces_and_aligns_each_line(project):
    width = text_width("one two", 16) + 1
    sign = project.place("text", text="one two three", width=width, align="right", pivot=[0, 0])

    lines = layout_text(project.object(sign).props).lines

    assert [line.text for line in lines] == ["one two", "three"]
    assert [line.x + text_width(line.text, 16) for line in lines] == pytest.approx([width, width])
