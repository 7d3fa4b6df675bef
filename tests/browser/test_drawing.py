"""The view against the server's preview, pixel for pixel."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.comparing import differing, noise
from tests.browser.person import launch
from tests.browser.tabs import Art
from tests.harness.images import RED, pixels, png


@pytest.mark.usefixtures("backdrop")
def test_upright_sprites_equal_the_servers_preview(world, ada):
    project = world.ada
    project.run("set_view_settings", props={"container_symbol": False, "container_name": False})
    sprites = [project.sprite(noise(5 + seed, 14 - seed, seed), f"Noise {seed}") for seed in range(10)]
    sheet = project.create("texture", "Sheet", file=project.upload(noise(32, 32, 99)).json()["id"])
    frame = project.run("create_frame", texture=sheet, name="Part", x=3, y=5, width=7, height=9)["created"][0]
    framed = project.create("sprite", "Framed", frame=frame)
    for index, sprite in enumerate(sprites):
        world.place(sprite, -60 + 12 * index, -50, z=-index)
    world.place(sprites[0], -60.5, -25.25, mirror_x=True)
    world.place(sprites[2], -40, -25, mirror_y=True, scale=2)
    world.place(sprites[4], 0, -25, width=37, height=23)
    world.place(sprites[1], 30, -35, pivot=[0, 0], width=20.5, height=7.25)
    world.place(framed, -60, 10)
    world.place(framed, -20, 10, fill="repeat", width=45, height=31, mirror_x=True)
    world.place(framed, 0, 150, fill="repeat", width=3001, height=201)
    world.place(project.create("sprite", "Missing"), 30, 10, width=15, height=15)
    cart = project.create("container", "Cart")
    project.place(cart, sprites[3], x=4)
    world.place(cart, 55, 15, rotation=180)
    world.place(sprites[5], 0, 0, enabled=False)

    for zoom in (1, 2, 3):
        expect(ada.page.get_by_title("Zoom")).to_have_text(f"{zoom}00%")
        ada.until(lambda zoom=zoom: differing(ada, world, zoom), 0)
        ada.keyboard.press("+")


@pytest.mark.usefixtures("backdrop")
def test_tint_and_opacity_differ_by_rounding_alone(world, ada):
    sprite = world.ada.sprite(noise(40, 40, 1), "Noise")
    world.place(sprite, -30, tint="#ff8040")
    world.place(sprite, 30, opacity=0.4)
    ada.until(lambda: differing(ada, world, 1, tolerance=2), 0)


@pytest.mark.usefixtures("backdrop")
def test_text_covers_what_it_covers_on_the_server(world, ada):
    world.place(world.ada.create("text", "Sign", text="Wide AVA\ngate", font_size=48, color="#ff0000", align="right"))
    height, width = ada.picture().shape[:2]
    region = {"x": -(width // 2), "y": -(height // 2), "width": width, "height": height}
    drawn = pixels(world.ada.preview(world.scene, **region).content)[..., 0] > 140

    def mostly_the_same():
        shown = ada.picture()[..., 0] > 140
        return bool((shown & drawn).sum() > 0.7 * (shown | drawn).sum())

    ada.until(mostly_the_same, True)


def test_offsets_and_outlines_show_only_in_the_editor(world, ada):
    ada.open(world.url)
    world.place(world.crate, offset_x=100)
    world.place(world.ada.create("collider", "Wall"), -100)
    world.place(world.ada.create("camera", "Eye", width=300, height=200))

    ada.sees(RED, at=[(100, 5)], not_at=[(5, 5)])
    ada.sees(ada.token_color("--collider"), at=[(-116, 5)])
    ada.sees(ada.token_color("--camera"), at=[(-150, 50)])
    ada.button("Preview").click()
    expect(ada.dialog.get_by_role("img", name="Preview of Yard")).to_have_js_property("naturalWidth", 40)


@pytest.mark.parametrize("scale", [1.25, 1.5])
def test_every_texel_covers_as_many_device_pixels_on_a_scaled_display(world, playwright, visit, accounts, scale):
    world.place(world.ada.sprite(png([[RED, (0, 255, 0, 255)] * 30] * 30), "Stripes"))
    with launch(playwright, f"--force-device-scale-factor={scale}", "--window-size=903,701") as scaled:
        ada = visit(accounts["ada"], within=scaled, no_viewport=True).open(world.url)
        ada.zoom_to_actual_size()
        ada.keyboard.press("+")
        ada.keyboard.press("+")
        ada.drag((0, 100), (7, 103), button="middle")

        def red_stripes():
            red = (pixels(ada.page.screenshot(mask=[ada.page.locator(".thumbnail")])) == RED).all(axis=2)
            edges = np.flatnonzero(np.diff(red[red.sum(axis=1).argmax()]))
            return (edges[1::2] - edges[::2]).tolist()

        ada.until(red_stripes, [3] * 30)

        ada.asset("Stripes").dblclick()
        preview = Art(ada, "Animation preview", 60)
        expect(preview.ground).to_be_visible()
        ada.press("Shift+0", "+", "+", "+")
        preview.drag((30, 15), (31.3, 16.1))
        ada.until(red_stripes, [4] * 30)


def test_a_browser_without_webgl_is_told_so(world, playwright, visit, accounts):
    with launch(playwright, "--disable-3d-apis") as plain:
        ada = visit(accounts["ada"], within=plain).open(world.url)
        expect(ada.page.get_by_text("Diorama needs WebGL 2")).to_be_visible()
        expect(ada.asset("Crate")).to_be_visible()


@pytest.mark.usefixtures("backdrop")
def test_frames_of_a_pan_or_drag_that_paint_little_look_like_whole_ones(world, ada):
    project = world.ada
    sprite, wall = project.sprite(noise(30, 30, 1), "Noise"), project.create("collider", "Wall", width=60, height=8)
    for x in range(-500, 500, 45):
        world.place(sprite, x, x // 9, z=x % 2)
        world.place(wall, x, 60)
    held = world.place(world.crate, -100, -60, z=0.5)
    project.place(world.scene, wall, held, y=-40, name="A long name for a wall")
    ada.sees(RED, at=[(-100, -60)])

    def shown_after(*moves):
        for x, y in moves:
            ada.mouse.move(*ada.spot(x, y))
            ada.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
        return ada.picture().astype(int)

    def drag_by_way_of(*moves):
        ada.mouse.move(*ada.spot(-100, -60))
        ada.mouse.down()
        picture = shown_after(*moves, (40, 70))
        ada.keyboard.press("Escape")
        ada.mouse.up()
        shown_after((-100, -60))
        return picture

    whole = drag_by_way_of()
    assert tuple(whole[whole.shape[0] // 2 + 85, whole.shape[1] // 2 + 25]) == RED
    assert np.abs(drag_by_way_of((-90, -50), (-20, 0), (300, 20), (43, 72)) - whole).max() <= 2

    ada.mouse.move(*ada.spot(-200, -100))
    ada.mouse.down(button="middle")
    sliding = shown_after((-150, -90), (-60, -80), (100, -60), (117, -53))
    ada.mouse.up(button="middle")
    assert np.abs(shown_after((117, -53)) - sliding).max() <= 2
    assert np.abs(sliding - whole).max() > 100

    ada.mouse.down(button="middle")
    shown_after((110, -53))
    ada.page.set_viewport_size({"width": 1000, "height": 700})
    ada.until(lambda: ada.view.bounding_box()["height"], whole.shape[0] + 60)
    resized = shown_after((100, -50))
    ada.mouse.up(button="middle")
    assert np.abs(shown_after((100, -50)) - resized).max() <= 2
