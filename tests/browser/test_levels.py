"""Importing and exporting levels, from the drop to the download."""

import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.comparing import differing
from tests.harness.corpus import CORPUS, needs_corpus
from tests.harness.images import GREEN, RED, solid_png

PINK = (255, 0, 255, 255)
LEFT, RIGHT = (-50, -20), (50, -20)

CAVE = """<?xml version="1.0"?>
<map version="1.10" orientation="orthogonal" width="2" height="1" tilewidth="200" tileheight="200">
 <tileset firstgid="1" name="Moss" tilewidth="200" tileheight="200" tilecount="1" columns="1">
  <image source="../art/moss.png" width="200" height="200"/>
 </tileset>
 <tileset firstgid="2" name="Lava" tilewidth="200" tileheight="200" tilecount="1" columns="1">
  <image source="../art/lava.png" width="200" height="200"/>
  <wangsets><wangset name="Heat" type="corner" tile="-1">
   <wangcolor name="Hot" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,0,0,0,0,0"/>
  </wangset></wangsets>
 </tileset>
 <layer id="1" name="Floor" width="2" height="1"><data encoding="csv">1,2</data></layer>
</map>"""
FILES = {"maps/cave.tmx": CAVE.encode(), "art/moss.png": solid_png(GREEN, 200, 200)}


def written(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return folder


def give(person, files, ask):
    with person.page.expect_file_chooser() as chooser:
        ask()
    chooser.value.set_files(files)


def test_a_dropped_folder_is_imported_and_its_placeholder_takes_an_image(world, ada, tmp_path):
    # More than the browser lists at once.
    sketches = {f"art/sketch {number}.txt": b"." for number in range(120)}
    ada.open(world.url).drop(written(tmp_path / "game", FILES | sketches | {".git/HEAD": b"."}))

    expect(ada.dialog).to_contain_text("Added 1 scene, 2 tilesets, 2 textures")
    expect(ada.dialog).to_contain_text("art/lava.png")
    expect(ada.dialog).to_contain_text("120 files")
    ada.button("Done").click()
    ada.sees(GREEN, at=[LEFT])
    ada.sees(PINK, at=[RIGHT])

    expect(ada.panel("Assets").get_by_title("No image")).to_be_hidden()
    ada.panel("Assets").get_by_label("Search assets").fill("lava")
    expect(ada.panel("Assets").get_by_title("No image")).to_be_visible()
    ada.asset("Lava").click()
    image = {"name": "lava.png", "mimeType": "image/png", "buffer": solid_png(RED, 200, 200)}
    give(ada, image, ada.button("Choose an image…").click)
    ada.sees(RED, at=[RIGHT])
    expect(ada.panel("Assets").get_by_title("No image")).to_be_hidden()

    ada.field("Heat, bottom left").select_option(label="Hot")
    ada.until(lambda: [bool(one) for one in _last_value(world)], [False, True, False, False, False, True, False, False])


def _last_value(world):
    value = world.ada.events()[-1]["changes"][0].get("after")
    return value if isinstance(value, list) else []


def test_a_broken_level_is_told_with_its_file_and_changes_nothing(world, ada, tmp_path):
    before = world.ada.seq
    folder = written(tmp_path / "game", FILES | {"maps/cave.tmx": CAVE.replace("</layer>", "").encode()})
    ada.open(world.url)

    give(ada, folder, lambda: ada.choose("Project", "Import a folder…"))

    expect(ada.dialog.get_by_role("alert")).to_contain_text("cave.tmx")
    expect(ada.dialog.get_by_role("alert")).to_contain_text("line 14")
    assert world.ada.seq == before


def test_a_viewer_exports_a_zip_that_an_editor_imports_again(world, ada, ben, tmp_path):
    [scene] = world.ada.import_levels(FILES)["result"]["scenes"]
    world.ada.share(world.ben.client, "viewer")
    ben.open(f"{world.url}?scene={scene['id']}", state="View only")
    ben.choose("Project")
    expect(ben.page.get_by_role("menuitem", name="Import levels")).to_be_disabled()

    ben.choose("Export scene…")
    ben.dialog.get_by_label("Format").select_option("tmj")
    ben.dialog.get_by_label("Embed tilesets").check()
    with ben.page.expect_download() as download:
        ben.button("Export").click()
    download.value.save_as(archive := tmp_path / download.value.suggested_filename)
    assert "maps/cave.tmj" in zipfile.ZipFile(archive).namelist()

    ada.open(f"{world.ada.client.server.url}/projects/{world.ada.client.new_project().id}")
    give(ada, archive, lambda: ada.choose("Project", "Import levels…"))
    ada.button("Done").click()
    ada.sees(GREEN, at=[LEFT])


def test_a_downloaded_folder_is_edited_outside_and_merged_back(world, ada, tmp_path):
    [scene] = world.ada.import_levels(FILES)["result"]["scenes"]
    ada.open(f"{world.url}?scene={scene['id']}")
    with ada.page.expect_download() as download:
        ada.choose("Project", "Download all")
    zipfile.ZipFile(download.value.path()).extractall(folder := tmp_path / "game")
    ada.button("Done").click()
    level = folder / "maps/cave.tmx"
    level.write_text(level.read_text().replace("1,2", "1,1").replace("Floor", "Mine"))
    world.ben.run("rename", ids=[layer := world.record("Floor")["id"]], name="Theirs")

    give(ada, folder, lambda: ada.choose("Project", "Update from a folder…"))

    expect(ada.dialog.get_by_label("Changes")).to_contain_text("1 cell painted")
    expect(ada.dialog.get_by_label("Conflicts")).to_contain_text("name is 'Mine' here and 'Theirs' in the project")
    ada.button("Keep the project's").click()
    expect(ada.dialog).to_contain_text("The project is updated")
    ada.button("Done").click()
    ada.sees(GREEN, at=[LEFT, RIGHT])
    assert world.record("Theirs")["id"] == layer


@needs_corpus
@pytest.mark.usefixtures("backdrop")
def test_real_maps_on_each_grid_equal_the_servers_preview(world, ada):
    examples = CORPUS / "mapeditor_tiled" / "examples"
    files = {path.name: path.read_bytes() for path in examples.iterdir() if path.is_file()}
    scenes = {scene["name"]: scene["id"] for scene in world.ada.import_levels(files)["result"]["scenes"]}

    for name in (
        "perspective_walls",
        "isometric_grass_and_water",
        "isometric_staggered_grass_and_water",
        "hexagonal-mini",
    ):
        # In the empty scene, no outline of a level lies over it.
        [tiles] = [item for item in world.ada.objects(scenes[name]).values() if item["kind"] == "tilemap"]
        placed = world.place(tiles["asset"], -100, -200)
        ada.until(lambda: differing(ada, world, 1, tolerance=2), 0)
        world.ada.run("delete", ids=[placed])
