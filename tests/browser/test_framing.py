"""What the view shows when a scene is opened or fitted, and that nothing else moves it."""

from playwright.sync_api import expect

from tests.harness.images import BLUE, RED


def test_fit_shows_the_camera_at_the_game_scale_and_containers_keep_their_views(world, ada):
    world.place(world.crate, 500, 300)
    world.place(world.pond, -900)
    camera = world.place(world.ada.create("camera", "Lens", width=160, height=100), 530, 300)
    world.ada.place(world.ada.create("container", "Cart"), world.pond, x=70)
    zoom = ada.open(world.url).page.get_by_title("Zoom", exact=True)
    width = ada.view.bounding_box()["width"]
    expect(zoom).to_have_text(f"{width // 160:.0f}00%")

    world.ben.run("set_view_settings", props={"game_scale": "1"})
    world.ben.run("set", ids=[camera], props={"x": 560, "name": "Moved"})
    expect(ada.row("Moved")).to_be_visible()
    expect(zoom).to_have_text(f"{width // 160:.0f}00%")
    ada.button("Fit").click()
    ada.sees(RED, at=[(-79, 15), (-41, 15)], not_at=[(-82, 15), (-39, 15)])
    world.ben.run("set_view_settings", props={"game_scale": "fit"})
    world.ben.run("set", ids=[camera], props={"width": width / 2.5, "name": "Wide"})
    expect(ada.row("Wide")).to_be_visible()
    ada.button("Fit").click()
    expect(zoom).to_have_text("250%")

    ada.asset("Cart").dblclick()
    ada.sees(BLUE, at=[(0, 0)])
    ada.zoom_to_actual_size()
    ada.asset("Yard").dblclick()
    expect(zoom).to_have_text("250%")
    ada.keyboard.press("-")
    expect(zoom).to_have_text("200%")
    ada.asset("Cart").dblclick()
    expect(zoom).to_have_text("100%")
