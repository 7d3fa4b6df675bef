"""Resizing, turning and scaling by the gizmo, and editing a collider's corners."""

import pytest
from playwright.sync_api import expect

from tests.harness.images import RED

pytestmark = pytest.mark.usefixtures("backdrop")

STEM = 24


def values(world, object_id, *keys):
    return lambda: tuple(world.props(object_id)[key] for key in keys)


def test_handles_resize_from_the_far_side_and_the_knob_turns_or_scales(world, ada):
    crate = world.place(world.crate)
    size = values(world, crate, "x", "y", "width", "height")
    expect(ada.rows).to_have_count(1)
    ada.click(0, 0)
    before = world.ada.seq

    ada.grab((26, 0), (66, 9))
    ada.sees(RED, at=[(-15, -10), (50, -10)], not_at=[(-25, -10)])
    expect(ada.view).to_have_css("cursor", "ew-resize")
    ada.keyboard.press("Escape")
    ada.mouse.up()
    ada.sees(RED, at=[(10, -10)], not_at=[(50, -10)])
    ada.drag((-20, -20), (-40, -30))
    ada.until(size, (-10, -5, 60, 50))
    assert world.ada.seq == before + 1
    ada.drag((-40, -30), (-20, -20))
    ada.until(lambda: world.objects()[crate]["overrides"], {})

    ada.grab((0, -20 - STEM), (20, -44))
    for point in [(80, 0), (0, 80), (-80, 5)]:
        ada.point_at(*point)
    ada.keyboard.down("Shift")
    ada.mouse.up()
    ada.keyboard.up("Shift")
    ada.until(values(world, crate, "rotation", "scale"), (270, 1))
    ada.grab((-20 - STEM, 0), (-64, 0))
    ada.point_at(-64, 70)
    ada.mouse.up()
    ada.until(values(world, crate, "rotation", "scale"), (270, 2))

    # Its right edge is now on top, and twice as far.
    ada.drag((0, -40), (0, -60))
    ada.until(size, (0, -10, 50, 40))
    ada.keyboard.press("ControlOrMeta+z")
    ada.until(size, (0, 0, 40, 40))


def test_a_circle_has_a_radius_a_polygon_has_corners_and_a_container_turns_about_its_origin(world, ada):
    ball = world.place(world.ada.create("collider", "Ball", shape="circle", radius=30), -120, -100)
    corners = [[-40, 40], [0, -40], [40, 40]]
    roof = world.place(world.ada.create("collider", "Roof", shape="polygon", points=corners), 60, -100)
    cart = world.ada.create("container", "Cart")
    world.ada.place(cart, world.crate, y=-40)
    placed = world.place(cart, 0, 120)
    expect(ada.rows).to_have_count(3)

    ada.click(-120, -100)
    ada.drag((-150, -100), (-160, -100))
    ada.until(values(world, ball, "x", "radius"), (-120, 40))

    ada.click(60, -100)
    ada.drag((60, -140), (70, -150))
    ada.drag((60, -60), (60, -40))
    ada.until(values(world, roof, "points"), ([[-40, 40], [10, -50], [40, 40], [0, 60]],))
    ada.mouse.dblclick(*ada.spot(20, -60))
    ada.until(values(world, roof, "points"), ([[10, -50], [40, 40], [0, 60]],))
    ada.mouse.dblclick(*ada.spot(60, -40))
    expect(ada.notices).to_contain_text("A polygon needs three corners")

    ada.click(0, 80)
    ada.grab((0, 60 - STEM), (20, 36))
    ada.point_at(90, 120)
    ada.sees(RED, at=[(50, 135)], not_at=[(0, 70)])
    ada.mouse.up()
    ada.until(values(world, placed, "x", "y", "rotation"), (0, 120, 90))


def test_a_teammate_sees_who_holds_an_object_and_its_shape_before_it_is_written(world, ada, ben):
    crate = world.place(world.crate)
    ben.open(world.url).zoom_to_actual_size()
    expect(ada.rows).to_have_count(1)
    ada.row("Crate").hover()
    ada.sees(ada.token_color("--accent"), at=[(-10, -20)])
    ada.row("Crate").click()
    expect(ben.row("Crate").get_by_title("Selected by ada")).to_be_visible()
    # The frame of the plate with her name, as she has no pointer in the view.
    ben.sees(ben.token_color("--person-0"), at=[(-10, -25)])
    before = world.ada.seq

    ada.grab((20, 0), (100, 0))
    ben.sees(RED, at=[(80, -10)])
    ada.keyboard.press("Escape")
    ada.mouse.up()
    ben.sees(RED, at=[(0, -10)], not_at=[(80, -10)])
    assert world.ada.seq == before

    ada.drag((0, 20), (0, 80))
    ada.until(values(world, crate, "height"), (100,))
    ben.sees(RED, at=[(-10, 70)])
    ada.keyboard.press("ControlOrMeta+z")
    ben.sees(RED, at=[(-10, 0)], not_at=[(-10, 70)])


def test_a_resize_is_refused_in_words_if_a_teammate_gives_the_object_another_parent(world, ada):
    crate, cart = world.place(world.crate), world.place(None, 0, 0, name="Cart")
    ada.open(world.url).zoom_to_actual_size()
    ada.row("Crate").click()
    ada.grab((20, 20), (60, 60))

    world.ben.run("reparent", ids=[crate], parent=cart)
    expect(ada.panel("History")).to_contain_text("under Cart")
    ada.mouse.up()

    expect(ada.notices).to_have_text("Crate got another parent while it was being dragged")
    assert world.props(crate)["width"] == 40
