"""Icons and names in the view, and the eye that switches them."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_tilemaps import laid, placed_layer, tileset
from tests.harness.images import BLUE, RED, WHITE, solid_png

pytestmark = pytest.mark.usefixtures("backdrop")


def test_icons_stand_on_a_ring_above_everything_and_act_as_their_objects(world, ada):
    world.ada.run("set_settings", props={"symbol_scale": 2})
    world.place(world.crate, z=100, width=300, height=120)
    weight = world.place(world.ada.create("rigidbody", "Weight"))
    spark = world.place(world.ada.create("behavior", "Spark"))
    world.place(world.ada.create("behavior", "Off"), enabled=False)
    ada.sees(WHITE, at=[(-18, 6), (18, 0)])

    ada.click(-18, 0)
    expect(ada.selected).to_have_text(["Weight"])
    ada.sees(ada.token_color("--accent"), at=[(-18, -18), (-18, 17)], not_at=[(18, -18)])
    ada.drag((18, 0), (18, -40))
    ada.until(lambda: (world.position(weight), world.position(spark)), ((0, 0), (0, -40)))
    ada.sees(WHITE, at=[(0, 6), (0, -40)], not_at=[(-18, 6)])
    ada.click(24, 0)
    expect(ada.selected).to_have_text(["Crate"])

    ada.click(0, 100)
    ada.click(0, 0, button="right")
    expect(ada.page.get_by_role("menu")).to_be_visible()
    ada.keyboard.press("Escape")
    expect(ada.selected).to_have_text(["Weight"])


def test_the_eye_switches_symbols_names_and_shapes_for_everyone_and_outside_undo(world, ada):
    layer, _ = placed_layer(world, (-200, 100), cell_width=20, cell_height=20)
    stone = tileset(world, solid_png(BLUE, 20, 20), 20, 20)
    world.ada.run("define_tiles", tileset=stone, tiles=[0], props={"solid": True})
    world.ada.run("paint", layer=layer, cells=[{"at": [[0, 0], [1, 0]], **laid(stone)}])
    world.place(world.crate, -150, width=80)
    wall = world.place(world.ada.create("collider", "Wall"), -150, -100)
    line = ada.token_color("--collider")
    ada.sees(line, at=[(-166, -90), (-200, 110), (-160, 110)], not_at=[(-180, 110)])
    ada.sees(WHITE, at=[(-150, -100)])

    ada.choose("View", "Symbols, names and shapes…")
    expect(ada.dialog.get_by_label("Sprite symbol")).to_be_disabled()
    assert ada.serious_violations("[role=dialog]") == []
    for switch in ("Collider symbol", "Collider name", "Collider shape", "Tilemap shape"):
        ada.dialog.get_by_label(switch).uncheck()
    ada.dialog.get_by_label("Sprite name").check()
    ada.keyboard.press("Escape")
    ada.sees(line, not_at=[(-166, -90), (-200, 110)])
    ada.sees(RED, at=[(-150, -12), (-150, 12)], not_at=[(-150, -6), (-150, 6)])
    expect(ada.save_state).to_have_text("Saved")

    for icon_or_outline in [(-150, -100), (-166, -90)]:
        ada.row("Crate").click()
        expect(ada.selected).to_have_text(["Crate"])
        ada.click(*icon_or_outline)
        expect(ada.selected).to_have_count(0)
    world.ben.run("set_view_settings", props={"collider_symbol": True})
    ada.sees(WHITE, at=[(-150, -100)])
    ada.keyboard.press("ControlOrMeta+z")
    ada.until(lambda: wall in world.objects(), False)
