"""The tabs in the middle of the window, the Game tab among them, and the layout around them."""

import numpy as np
from playwright.sync_api import expect

from tests.browser.tabs import seen_tab, tab
from tests.harness.images import BLUE, RED, pixels


def test_tabs_follow_their_assets_and_outlast_a_reload_with_the_layout(world, ada):
    world.place(world.crate)
    cart = world.ada.create("container", "Cart")
    world.ada.place(cart, world.pond)
    ada.open(world.url)
    ada.row("Crate").click()

    tab(ada, "Container").click()
    expect(ada.rows).to_have_text(["Pond"])
    ada.place("Crate", 0, 0)
    expect(ada.rows).to_have_text(["Pond", "Crate"])
    ada.keyboard.press("Alt+1")
    expect(ada.selected).to_have_text(["Crate"])
    assert len(world.objects()) == 1

    ada.asset("Cart").dblclick()
    expect(seen_tab(ada)).to_have_text("Container")
    world.ben.run("delete", ids=[cart])
    expect(seen_tab(ada)).to_have_text("Scene")

    ada.asset("Crate").dblclick()
    ada.asset("Pond").dblclick()
    world.ben.run("rename", ids=[world.pond], name="Lake")
    expect(seen_tab(ada)).to_have_text("Lake")

    def width():
        return round(ada.panel("Assets").bounding_box()["width"])

    first = width()
    ada.mouse.move(first, 200)
    ada.mouse.down()
    ada.mouse.move(first - 50, 200, steps=2)
    ada.mouse.up()
    ada.until(lambda: f'"size":{first - 50}' in ada.page.evaluate("localStorage['diorama.layout']"), True)
    ada.page.reload()
    expect(ada.page.get_by_role("tablist", name="Tabs").get_by_role("tab")).to_have_text(
        ["Scene", "Game", "Container", "Crate", "Lake"]
    )
    expect(seen_tab(ada)).to_have_text("Lake")
    ada.until(width, first - 50)
    ada.choose("Window", "Reset layout")
    ada.until(width, first)

    world.ben.run("delete", ids=[world.pond])
    expect(seen_tab(ada)).to_have_text("Crate")
    tab(ada, "Crate").get_by_title("Close").click()
    expect(seen_tab(ada)).to_have_text("Scene")
    ada.sees(RED, at=[(0, 0)])


def test_the_game_tab_shows_the_cameras_view_with_parallax_and_without_editor_offsets(world, ada):
    world.place(world.crate, 100, 0, offset_y=500)
    world.place(world.pond, 110, 0, parallax_x=0.5)
    ada.open(world.url)
    tab(ada, "Game").click()
    ada.button("Add a camera").click()
    expect(ada.selected).to_have_text(["Camera"])
    [camera] = [found for found, item in world.objects().items() if item["name"] == "Camera"]
    world.ben.run("set", ids=[camera], props={"x": 100, "y": 0, "width": 140, "height": 100})

    def spans():
        """Left, right, top and bottom of the red and the blue, in pixels from the middle of the tab."""
        picture = pixels(ada.page.screenshot(clip=ada.page.get_by_role("img", name="Game view").bounding_box()))
        middle_y, middle_x = np.array(picture.shape[:2]) // 2
        found = (np.nonzero((picture == color).all(axis=2)) for color in (RED, BLUE))
        return [
            (xs.min() - middle_x, xs.max() + 1 - middle_x, ys.min() - middle_y, ys.max() + 1 - middle_y)
            for ys, xs in found
            if len(xs)
        ]

    # The pond is carried 50 along with the camera, and the camera's edge cuts it off at 70 from the middle.
    ada.until(spans, [(-60, 60, -60, 60), (120, 210, -60, 60)])
    game = ada.page.get_by_role("img", name="Game view").bounding_box()
    tab(ada, "Scene").click()
    ada.keyboard.press("f")
    expect(ada.page.get_by_title("Zoom")).to_have_text("300%")
    assert ada.view.bounding_box() == game
    ada.sees(BLUE, at=[(-30, 40), (89, 40)], not_at=[(-31, 40), (90, 40)])

    tab(ada, "Game").click()
    ada.page.get_by_label("Game scale").select_option("100%")
    ada.until(spans, [(-20, 20, -20, 20), (40, 70, -20, 20)])

    ada.choose("Project", "Project settings…")
    ada.dialog.get_by_label("Symbol scale").fill("1,5")
    ada.keyboard.press("Enter")
    ada.button("Close").click()
    expect(ada.panel("History")).to_contain_text("Change symbol scale")
    ada.keyboard.press("ControlOrMeta+z")
    expect(ada.panel("History")).to_contain_text("Undo: Change symbol scale")
    ada.keyboard.press("ControlOrMeta+z")
    expect(ada.panel("History")).to_contain_text("Undo: Add a camera")
    expect(ada.page.get_by_label("Game scale")).to_have_value("1")
