"""Copying and pasting objects, and pasting an image from the system's clipboard."""

from playwright.sync_api import expect

from tests.harness.images import GREEN, solid_png

COPY_IMAGE = """(bytes) => navigator.clipboard.write([
    new ClipboardItem({"image/png": new Blob([new Uint8Array(bytes)], {type: "image/png"})})
])"""


def test_an_image_is_pasted_until_objects_are_copied(world, visit, accounts):
    ada = visit(accounts["ada"], permissions=["clipboard-read", "clipboard-write"]).open(world.url)
    crate = world.place(world.crate, -100, name="Box", rotation=30)
    ada.row("Box").click()
    ada.page.evaluate(COPY_IMAGE, list(solid_png(GREEN)))
    ada.keyboard.press("ControlOrMeta+v")
    expect(ada.asset("Pasted image 1")).to_be_visible()

    def positions():
        return [tuple(map(round, item["matrix"][4:])) for item in world.objects().values()]

    ada.press("ControlOrMeta+c", "ControlOrMeta+v")
    expect(ada.rows.nth(1)).to_have_attribute("aria-selected", "true")
    ada.point_at(60, -80)
    ada.keyboard.press("ControlOrMeta+v")
    ada.until(positions, [(-100, 0), (0, 100), (60, -80)])
    expect(ada.rows.nth(2)).to_have_attribute("aria-selected", "true")

    ada.click(-100, 0, button="right")
    in_view = ada.menu_entries()
    ada.keyboard.press("Escape")
    ada.rows.first.click(button="right")
    assert ada.menu_entries() == [*in_view, "Expand all", "Collapse all"]
    ada.choose("Cut")
    ada.until(lambda: crate in world.objects(), False)
    ada.keyboard.press("Shift+g")  # Snap to the grid of 16.
    ada.click(-50, -124, button="right")
    assert ada.menu_entries() == ["Paste"]
    ada.choose("Paste")
    ada.until(positions, [(0, 100), (60, -80), (-48, -128)])
    assert {(item["name"], item["props"]["rotation"]) for item in world.objects().values()} == {("Box", 30)}
    assert [event["label"] for event in world.ada.events()].count("Upload Pasted image 1") == 1
    expect(ada.asset("Pasted image 2")).to_have_count(0)
