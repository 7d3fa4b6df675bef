"""Selecting, dragging, nudging, panning and zooming in the view."""

from playwright.sync_api import expect

from tests.harness.images import BLUE, RED


def test_clicks_and_boxes_select(world, ada):
    ada.open(world.url)
    world.place(world.crate, -60)
    world.place(world.pond, 60)
    expect(ada.rows).to_have_count(2)

    ada.click(-60, 0)
    expect(ada.selected).to_have_text(["Crate"])
    ada.keyboard.down("Shift")
    ada.click(60, 0)
    expect(ada.selected).to_have_text(["Crate", "Pond"])
    ada.click(-60, 0)
    expect(ada.selected).to_have_text(["Pond"])
    ada.keyboard.up("Shift")
    ada.click(0, 100)
    expect(ada.selected).to_have_count(0)
    ada.grab((-150, -50), (-70, 0))
    expect(ada.selected).to_have_text(["Crate"])
    ada.point_at(45, 0)
    ada.mouse.up()
    expect(ada.selected).to_have_text(["Crate", "Pond"])


def test_one_drag_moves_objects_alike_under_different_parents_and_escape_cancels(world, ada):
    ada.open(world.url)
    turned = world.place(None, rotation=90, scale=2)
    crate, pond = world.place(world.crate, 0, 50, parent=turned), world.place(world.pond, 60)
    before = world.ada.seq
    ada.sees(BLUE, at=[(60, 0)])
    ada.drag((-180, -80), (100, 80))

    ada.grab((60, 0), (60, 100))
    ada.sees(RED, at=[(-100, 100)], not_at=[(-100, 5)])
    ada.keyboard.press("Escape")
    ada.mouse.up()
    ada.sees(RED, at=[(-100, 5)], not_at=[(-100, 100)])

    ada.drag((60, 0), (90, 14))
    ada.until(lambda: (world.position(crate), world.position(pond)), ((-70, 14), (90, 14)))
    assert world.ada.seq == before + 1


def test_a_held_arrow_key_is_one_event(world, ada):
    crate = world.place(world.crate)
    before = world.ada.seq
    ada.open(world.url).click(0, 0)

    for _ in range(3):
        ada.keyboard.down("ArrowRight")
    ada.keyboard.up("ArrowRight")
    ada.keyboard.press("Shift+ArrowUp")

    ada.until(lambda: world.position(crate), (3, -10))
    assert world.ada.seq == before + 2


def test_the_wheel_zooms_about_the_pointer_and_space_pans(world, ada):
    ada.open(world.url)
    crate = world.place(world.crate, 100, 0)
    ada.point_at(120, 20)
    ada.mouse.wheel(0, -100)
    ada.sees(RED, at=[(42, -58), (117, 17)], not_at=[(37, -58), (123, 17)])

    ada.keyboard.down("Space")
    ada.drag((100, 0), (0, 0))
    ada.keyboard.up("Space")
    ada.sees(RED, at=[(-58, -58), (17, 17)], not_at=[(23, 17)])
    ada.drag((0, 0), (21, 0))
    ada.until(lambda: world.position(crate), (111, 0))


def test_a_click_selects_a_placed_container_and_a_double_click_its_content(world, ada):
    cart = world.ada.create("container", "Cart")
    crate = world.ada.place(cart, world.crate)
    ada.open(world.url).place("Cart", 0, 0)
    ada.click(100, 100)

    ada.click(0, 0)
    expect(ada.selected).to_have_text(["Cart"])
    ada.mouse.dblclick(*ada.spot(0, 0))
    expect(ada.selected).to_have_text(["Crate"])
    ada.drag((0, 0), (50, 0))
    ada.until(lambda: [item["overrides"] for item in world.objects().values()], [{}, {"x": 50}])
    assert world.ada.objects(cart)[crate]["props"]["x"] == 0

    ada.asset("Cart").dblclick()
    ada.zoom_to_actual_size()
    ada.carry("Cart", 100, 0)
    ada.sees(ada.token_color("--danger"), at=[(80, 10)])
    ada.mouse.up()
    expect(ada.notices).to_contain_text("itself")
    expect(ada.rows).to_have_text(["Crate"])
