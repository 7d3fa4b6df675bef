"""What a team does first with a level that it has imported."""

from playwright.sync_api import expect

from tests.browser.test_levels import written
from tests.harness.images import BLUE, GREEN, RED, png

LAWN = """<map version="1.10" orientation="orthogonal" width="10" height="10" tilewidth="20" tileheight="20">
 <tileset firstgid="1" name="Grass" tilewidth="20" tileheight="20" tilecount="50" columns="50">
  <image source="grass.png" width="1000" height="20"/>
 </tileset>
 <layer id="1" name="Soil" width="10" height="10"><data encoding="csv">{full}</data></layer>
 <layer id="2" name="Lawn" width="10" height="10"><data encoding="csv">{full}</data></layer>
</map>""".format(full=",".join("1" * 100))
GRASS = png([[GREEN] * 980 + [BLUE] * 20] * 20)


def test_an_imported_level_opens_first_takes_a_drop_on_top_and_plays(world, ada, ben, tmp_path):
    ada.open(world.url).drop(written(tmp_path, {"lawn.tmx": LAWN.encode(), "grass.png": GRASS}))
    ada.button("Done").click()
    expect(ben.open(world.url).rows).to_have_text(["lawn tiles"])

    ada.place("Crate", 0, 0)
    ben.sees(RED, at=[(0, 0)])
    expect(ada.field("Z")).to_have_value("1")

    ben.row("lawn tiles").click()
    palette = ben.page.get_by_role("application", name="Palette").bounding_box()
    ben.page.locator(".scroll-bar.across").hover()
    ben.mouse.down()
    ben.mouse.move(palette["x"] + palette["width"] + 50, palette["y"])
    ben.mouse.up()
    ben.mouse.click(palette["x"] + palette["width"] - 10, palette["y"] + 10)
    expect(ben.panel("Tilemap")).to_contain_text("Tile 49")

    ada.page.get_by_role("banner").get_by_role("button", name="Play").click()
    expect(ada.page.get_by_role("status", name="Run state")).to_have_text("Playing")
    ada.button("Add a camera").click()
    expect(ada.button("Add a camera")).to_be_hidden()
    expect(ben.row("Camera")).to_be_visible()


def test_the_editor_gives_the_command_that_pulls_it(world, ada):
    ada.open(world.url).choose("Project", "Keep a folder in step…")

    expect(ada.dialog.get_by_label("Pull command")).to_have_value(
        f"diorama pull levels --url {world.ada.client.server.url} --project {world.ada.id}"
    )
