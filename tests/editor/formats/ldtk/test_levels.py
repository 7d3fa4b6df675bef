"""LDtk's levels, worlds and backgrounds, and importing a project more than once."""

import numpy as np
import pytest

from tests.editor.formats.ldtk.ldtk_files import SHEET, bring, drawn, everything, level, told, upload, world


def test_a_level_is_a_scene_that_knows_its_place_in_the_world(project):
    near = [{"levelIid": "iid-Far", "dir": "e"}]
    start = level(worldX=-64, worldY=32, worldDepth=1, __neighbours=near, bgColor=None, weather="rain")
    content = world(start, level(name="Far", bgColor="#112233")) | {"defaultLevelBgColor": "#AA0000"}

    first, second = bring(project, content | {"worldLayout": "GridVania"}).scenes

    assert project.local(first, "name", "width", "height", "background") == ("Start", 32, 24, "#aa0000")
    assert project.local(second, "background") == "#112233"
    source = project.document[first].props["source"]
    assert (source["format"], source["path"], source["id"]) == ("ldtk", "world.ldtk", "iid-Start")
    assert source["world"] == {"layout": "GridVania", "index": 0, "x": -64, "y": 32, "depth": 1, "neighbours": near}
    assert source["ldtk"] == {"weather": "rain"}


def test_unknown_data_that_is_large_is_reported(project):
    imported = bring(project, world(level(heights=list(range(5000))), brushes=[{"size": 3}]))

    assert "too large to keep (heights of level Start)" in told(imported)
    assert "Definitions of a kind that is unknown here were left out (brushes)" in told(imported)


def test_the_levels_of_every_world_are_imported(project):
    worlds = [
        {"identifier": "Sky", "worldLayout": "LinearVertical", "levels": [level(name="A"), level(name="B")]},
        {"identifier": "Sea", "worldLayout": "Free", "levels": [level(name="A", iid="another")]},
    ]

    scenes = [project.document[scene] for scene in bring(project, world() | {"worlds": worlds}).scenes]

    places = [(scene.name, *map(scene.props["source"]["world"].get, ("name", "index", "x"))) for scene in scenes]
    assert places == [("A", "Sky", 0, None), ("B", "Sky", 1, None), ("A", "Sea", 0, 0)]


def within_level(pixels, x, y):
    canvas = np.zeros((24, 32, 4), np.uint8)
    canvas[y : y + pixels.shape[0], x : x + pixels.shape[1]] = pixels
    return canvas


def enlarged(pixels, across, down):
    return pixels.repeat(down, axis=0).repeat(across, axis=1)


SMALL = SHEET[:12, :8]


@pytest.mark.parametrize(
    ("mode", "pivot", "image", "expected"),
    [
        ("Unscaled", 1, SMALL, within_level(SMALL, 24, 12)),
        ("Unscaled", 0.5, np.tile(SHEET, (2, 2, 1)), np.tile(SHEET, (2, 2, 1))[4:28, 16:48]),
        ("Contain", 0.5, SMALL, within_level(enlarged(SMALL, 2, 2), 8, 0)),
        ("Cover", 1, SMALL, enlarged(SMALL[6:], 4, 4)),
        ("CoverDirty", 0, SMALL, enlarged(SMALL, 4, 2)),
        ("Repeat", 0, SHEET[:10, :7], np.tile(SHEET[:10, :7], (3, 5, 1))[:24, :32]),
        ("Repeat", 1, SHEET[:10, :7], np.tile(SHEET[:10, :7], (3, 5, 1))[-24:, -32:]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_background_is_cropped_scaled_or_repeated_about_its_pivot(project, mode, pivot, image, expected):
    start = level(bgRelPath="art/cave.png", bgPos=mode, bgPivotX=pivot, bgPivotY=pivot)

    [scene] = bring(project, world(start, tilesets=[]), image).scenes

    assert (drawn(project, scene) == expected).all()


def test_a_missing_background_has_the_place_that_the_file_states(project):
    place = {"topLeftPx": [4, 0], "scale": [2, 2], "cropRect": [1, 0, 12, 12]}

    imported = bring(project, world(level(bgRelPath="sky.png", bgPos="Cover", __bgPos=place)))

    [sprite] = project.objects(imported.scenes[0])
    assert project.local(sprite.id, "x", "y", "width", "height") == (4, 0, 24, 24)
    assert project.local(sprite.props["frame"], "x", "width") == (1, 12)
    assert "sky.png: It is missing" in told(imported)


def test_the_same_project_again_adds_nothing_and_says_so(project):
    first = project.import_levels(upload(everything()))
    events = len(project.events)

    again = project.import_levels(upload({f"game/{path}": content for path, content in everything().items()}))

    assert (len(project.events), again.scenes) == (events, first.scenes)
    assert "world.ldtk: The project has this level already (Start, Far)" in told(again)


def test_of_a_changed_project_only_the_changed_level_is_added(project):
    start, far = project.import_levels(upload(everything())).scenes
    assets = {asset.id for asset in project.document.assets()}
    files = everything()
    files["world.ldtk"]["levels"][0]["pxWid"] = 64

    again = project.import_levels(upload(files))

    assert (again.scenes[0] != start, again.scenes[1]) == (True, far)
    assert sorted(asset.kind for asset in project.document.assets() if asset.id not in assets) == ["scene", "tilemap"]
    assert project.objects(again.scenes[0])[-1].props["user.to"]["value"] == project.objects(far)[-1].id
    assert "It differs from the scene Start in the project" in told(again)


def test_an_image_that_was_forgotten_comes_with_the_next_import(project):
    files = everything()
    [start, _] = project.import_levels(upload({path: files[path] for path in files if ".ldtk" in path})).scenes
    records = len(project.document.records)

    again = project.import_levels(upload(files))

    assert (again.scenes[0], len(project.document.records)) == (start, records)
    assert all(texture.props.get("file") for texture in project.document.assets("texture"))
