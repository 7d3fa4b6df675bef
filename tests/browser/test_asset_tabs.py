"""The tabs of a texture, a sprite and a tileset."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.tabs import Art, seen_tab
from tests.harness.images import BLUE, GREEN, RED, pixels


@pytest.fixture
def sheet(world, ada):
    """A texture of three squares of 16, red, green and blue, open in its tab."""
    image, file = Image.new("RGBA", (48, 16)), BytesIO()
    for index, color in enumerate((RED, GREEN, BLUE)):
        image.paste(color, (16 * index, 0, 16 * index + 16, 16))
    image.save(file, "PNG")
    world.ada.run("delete", ids=[world.ada.sprite(file.getvalue(), "Sheet"), world.crate, world.pond])
    [texture] = [record for record in records(world, "texture") if record["props"]["width"] == 48]
    world.ada.run("rename", ids=[texture["id"]], name="Sheet")
    ada.open(world.url)
    ada.page.get_by_label("Search assets").fill("Sheet")
    ada.asset("Sheet").dblclick()
    expect(seen_tab(ada)).to_have_text("Sheet")
    return Art(ada, "Texture", 48)


def records(world, kind):
    found = world.ada.client.json("GET", f"{world.ada.path}/document")["records"]
    return sorted((record for record in found if record["kind"] == kind), key=lambda record: record["place"]["order"])


def stored(world, kind, *keys):
    return [tuple(record["props"].get(key, 0) for key in keys) for record in records(world, kind)]


def test_a_frame_is_drawn_moved_resized_renamed_and_deleted(world, ada, sheet):
    def frames():
        return stored(world, "frame", "name", "x", "y", "width", "height")

    listed = ada.page.get_by_role("listbox", name="Frames").get_by_role("option", selected=True)
    sheet.drag((2.5, 1.5), (13.5, 10.5))
    expect(listed).to_have_count(1)
    assert frames() == [("Frame 0", 2, 1, 12, 10)]

    sheet.drag((8, 6), (18, 30))
    sheet.drag((24, 6), (27, 4))
    ada.keyboard.press("ArrowLeft")
    sheet.grab((18, 8), (28, 8))
    ada.keyboard.press("Escape")
    ada.mouse.up()
    ada.keyboard.press("F2")
    ada.keyboard.type("Door\n")
    ada.until(frames, [("Door", 11, 4, 15, 12)])
    name = ada.page.get_by_role("application", name="Texture").get_by_text("Door")
    ada.page.evaluate("document.documentElement.style.setProperty('--name-size', '15px')")
    expect(name).to_have_css("font-size", "15px")

    assert ada.serious_violations() == []

    sheet.click(18, 8)
    ada.keyboard.press("Delete")
    ada.until(frames, [])
    expect(ada.dialog).to_be_hidden()


def test_the_list_of_frames_holds_still_as_a_teammate_deletes_some(world, ada, sheet):
    world.ada.run("cut_frames", texture=world.record("Sheet", "texture")["id"], width=4, height=4)
    frames = ada.page.get_by_role("listbox", name="Frames")

    def frame(number):
        return frames.get_by_text(f"Frame {number}", exact=True)

    frame(1).click()
    frames.evaluate("(list) => list.scrollTo(0, list.scrollHeight / 2)")
    expect(frame(26)).to_be_in_viewport()
    place = frame(26).bounding_box()

    world.ben.run("delete", ids=[world.record(f"Frame {number}")["id"] for number in (0, 27)])
    expect(frame(27)).to_be_hidden()
    ada.until(frame(26).bounding_box, place)


def test_frames_cut_by_a_grid_become_an_animation_that_plays_and_is_reordered(world, ada, sheet):
    ada.button("Cut by grid").click()
    ada.button("Cut 3 frames").click()
    frames = ada.page.get_by_role("listbox", name="Frames").get_by_role("option")
    expect(frames).to_have_count(3)
    ada.keyboard.press("ControlOrMeta+a")
    expect(ada.button("Make animation")).to_be_visible()
    frames.nth(2).click()
    frames.nth(1).click(modifiers=["Shift"])
    namesake = world.ada.create("sprite", "Sheet")
    expect(ada.panel("Assets").get_by_role("treeitem", name="Sheet", exact=True)).to_have_count(2)
    ada.button("Make animation").click()
    expect(seen_tab(ada)).to_have_text("Sheet 1")
    world.ada.run("delete", ids=[namesake])

    steps = ada.page.get_by_role("listbox", name="Animation steps").get_by_role("option")
    expect(steps).to_have_text(["Frame 2", "Frame 1"])
    preview = Art(ada, "Animation preview", 16)

    def color():
        x, y = preview.spot(3, 3)
        return tuple(pixels(ada.page.screenshot(clip={"x": x, "y": y, "width": 1, "height": 1}))[0, 0])

    ada.until(color, GREEN)
    ada.until(color, BLUE)

    ada.button("Add Frame 0").click()
    steps.nth(2).drag_to(steps.nth(0))
    expect(steps).to_have_text(["Frame 0", "Frame 2", "Frame 1"])
    ada.until(color, RED)
    ada.keyboard.press("ArrowRight")
    ada.keyboard.press("Delete")
    ids = [record["id"] for record in records(world, "frame")]
    ada.until(lambda: stored(world, "sprite", "frames"), [(ids[:2],)])

    assert ada.serious_violations() == []

    zoom = ada.page.get_by_title("Zoom").locator("visible=true")
    expect(zoom).to_have_text("1600%")
    ada.mouse.move(*preview.spot(8, 8))
    ada.mouse.wheel(0, 50)
    expect(zoom).to_have_text("1200%")
    ada.keyboard.press("f")
    expect(zoom).to_have_text("1600%")


def test_tiles_are_made_solid_and_get_properties_shapes_and_an_animation(world, ada, sheet):
    ada.button("Make tileset").click()
    tiles, tile = Art(ada, "Tileset", 48), Art(ada, "Tile", 16)
    tiles.drag((20, 8), (40, 8))
    side = ada.page.get_by_role("complementary", name="Selected tiles")
    side.get_by_role("button", name="Add a property").click()
    ada.keyboard.type("sound\n")
    side.get_by_label("sound", exact=True).fill("splash")
    ada.keyboard.press("Enter")
    ada.until(lambda: stored(world, "tile", "user.sound"), [({"type": "string", "value": "splash"},)] * 2)

    tiles.drag((40, 8), (20, 8))
    ada.keyboard.press("s")
    ada.until(lambda: stored(world, "tile", "number", "solid"), [(1, True), (2, True)])

    tiles.click(8, 8)
    ada.button("Draw a box").click()
    tile.drag((0.5, 8.5), (7.5, 15.5))
    expect(ada.button("Delete the shape")).to_be_enabled()
    tile.drag((8, 12), (10, 12))
    ada.button("Draw a polygon").click()
    for corner in [(8, 0), (16, 0), (16, 6), (8, 0)]:
        tile.click(*corner)
    expect(ada.button("Delete the shape")).to_be_enabled()
    tile.drag((16, 6), (14, 7))
    shapes = [(8, 10, 8, 0), (0, 0, 0, [[8, 0], [16, 0], [14, 7]])]
    ada.until(lambda: stored(world, "shape", "y", "width", "height", "points"), shapes)

    tile.drag((11, 3.5), (9, 5))
    tile.click(12, 0)
    ada.until(lambda: stored(world, "shape", "points")[1], ([[8, 0], [12, 0], [16, 0], [14, 7], [9, 5]],))
    ada.mouse.dblclick(*tile.spot(16, 0))
    ada.until(lambda: stored(world, "shape", "points")[1], ([[8, 0], [12, 0], [14, 7], [9, 5]],))

    ada.button("Add steps").click()
    tiles.click(40, 8)
    tiles.click(24, 8)
    ada.page.get_by_label("Each step, ms").fill("150")
    ada.keyboard.press("Enter")
    ada.until(lambda: stored(world, "tile", "solid", "animation")[0], (True, [[2, 150], [1, 150]]))
    assert ada.serious_violations() == []


def test_a_tilesets_transparent_colour_is_taken_out_in_its_tab_and_its_thumbnails(world, ada, sheet):
    ada.button("Make tileset").click()
    Art(ada, "Tileset", 48).click(24, 8)

    def colors():
        picture = pixels(ada.page.screenshot(mask=[ada.page.locator("input[type=color]")]))
        return [color for color in (RED, GREEN, BLUE) if (picture[:, 250:] == color).all(axis=2).any()]

    ada.until(colors, [RED, GREEN, BLUE])
    world.ada.run(
        "set", ids=[world.record("Sheet", "tileset")["id"]], props={"color_key": f"#{bytes(GREEN[:3]).hex()}"}
    )
    ada.until(colors, [RED, BLUE])
