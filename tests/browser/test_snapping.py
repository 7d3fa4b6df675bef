"""The snap toolbar and its settings, and the gestures that ask them."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_tilemaps import placed_layer
from tests.harness.images import RED

pytestmark = pytest.mark.usefixtures("backdrop")

BACKDROP = (32, 64, 96, 255)


def test_drags_handles_and_drops_snap_to_the_grid_and_ctrl_flips_that(world, ada):
    placed_layer(world, (5, 7), cell_width=30, cell_height=30)
    crate = world.place(world.crate, 3, 3)
    ada.sees(RED, at=[(3, 3)])
    ada.button("Snap to the grid").click()
    ada.sees(BACKDROP, at=[(-100, -100)], not_at=[(-96, -100), (-100, -96)])

    ada.drag((3, 3), (30, 20))
    ada.until(lambda: world.position(crate), (32, 16))
    ada.drag((52, 16), (77, 16))
    ada.until(lambda: world.props(crate)["width"], 68)
    ada.grab((40, 16), (45, 23))
    ada.keyboard.down("ControlOrMeta")
    ada.mouse.up()
    ada.keyboard.up("ControlOrMeta")
    ada.until(lambda: world.position(crate), (51, 23))

    ada.button("Snap settings").click()
    expect(ada.dialog.get_by_label("Grid lines")).to_be_checked()
    assert ada.serious_violations("[role=dialog]") == []
    ada.dialog.get_by_label("Vertices").check()
    expect(ada.button("Snap to vertices")).to_have_attribute("aria-pressed", "true")
    ada.dialog.get_by_label("Grid", exact=True).select_option(label="Map: Ground")
    expect(ada.dialog.get_by_label("Grid step", exact=True)).to_have_value("30")
    ada.keyboard.press("Escape")
    ada.carry("Pond", -90, -90)
    ada.sees(ada.token_color("--accent"), at=[(-105, -75), (-65, -75)])
    ada.mouse.up()
    ada.until(lambda: [item["matrix"][4:] for item in world.objects().values()][2:], [[-85, -83]])

    ada.open(ada.page.url)
    expect(ada.button("Snap to vertices")).to_have_attribute("aria-pressed", "true")


def test_a_drag_lands_on_a_marked_vertex_or_turns_to_a_slope_as_the_server_would(world, ada):
    ramp = world.ada.create("collider", "Ramp", shape="polygon", points=[[-60, 60], [60, -60], [60, 60]])
    world.place(ramp, 100, 0)
    crate, twin = (world.place(world.crate, -100, 0, pivot=[0.5, 1], z=z) for z in (1, 0))
    expect(ada.rows).to_have_count(3)
    ada.keyboard.press("Shift+V")
    ada.keyboard.press("Shift+U")

    ada.grab((-100, -10), (155, -55))
    ada.sees(ada.token_color("--snap"), at=[(160, -55), (165, -60)])
    ada.sees(RED, at=[(142, -98)])
    ada.point_at(130, 20)
    ada.mouse.up()

    world.ada.run("move", ids=[twin], dx=230, dy=30, grabbed=[-100, -10], snap={"elements": ["vertex", "surface"]})
    assert world.props(twin)["rotation"] == -45
    ada.until(lambda: world.props(crate) | {"z": 0}, world.props(twin))
