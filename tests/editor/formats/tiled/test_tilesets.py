"""Tilesets and their images: what they hold, how maps share them, and what happens when one is missing or changes."""

from xml.etree import ElementTree

import numpy as np
import pytest

from editor.commands import Daub, Delete, Paint, Set
from editor.model.refusals import Refusal
from editor.model.tiles import Tile
from editor.scene.solid_tiles import shape_outline
from editor.scene.values import values_of
from tests.editor.checked_project import CheckedProject
from tests.editor.formats.tiled.folder import layer, noise, objects, record, thing, tmx, upload
from tests.editor.formats.tiled.samples import OLD_WANG, TILES, WANG
from tests.editor.formats.tiled.trips import assert_same_project, drawn, drawn_by_tiled, exported, imported
from tests.harness.images import png


def labels(project):
    stored = project.document.tile(record(project, "tileset").id, 3).props[
        f"terrain.{record(project, 'terrain_set').id}"
    ]
    return [label and project.document[label].name for label in stored]


@pytest.mark.parametrize("file_format", ["tmx", "tmj"])
def test_a_tile_has_its_shapes_animation_and_terrains_and_they_go_out_again(folder, tmp_path, file_format):
    project = folder.level(folder.tileset(f'<transformations hflip="1" rotate="1"/>{TILES}{WANG}'))

    tile = record(project, "tile", "Tile 1").props
    assert (tile["solid"], tile["probability"], tile["animation"]) == (True, 0.25, [[2, 100], [1, 50]])
    assert project.local(record(project, "shape").id, "x", "y", "width", "height") == (1, 2, 3, 2)
    assert labels(project) == ["Grass", None, "Road", None] * 2
    assert_same_project(imported(exported(project, tmp_path / "out", file_format)), imported(folder.map))


def test_wang_sets_and_terrains_of_old_versions_are_read(folder):
    assert labels(folder.level(folder.tileset(OLD_WANG))) == ["Road", *[None] * 6, "Grass"]
    terrains = '<terraintypes><terrain name="Sea"/><terrain name="Sand"/></terraintypes><tile id="3" terrain="0,1,,0"/>'
    assert labels(folder.level(folder.tileset(terrains))) == [None, "Sand", None, "Sea", None, None, None, "Sea"]


def test_the_shapes_of_an_isometric_tileset_lie_on_the_cell_at_the_foot_of_the_tile(folder, tmp_path):
    shape = f'<tile id="0">{objects(thing(id=1, width=4, height=4))}</tile>'
    project = folder.level(folder.tileset(f'<grid orientation="isometric" width="8" height="4"/>{shape}', size=(8, 12)))

    outline = shape_outline(values_of(project.document, record(project, "shape").id).props)
    assert outline.points == [(4, 8), (8, 10), (4, 12), (0, 10)]
    out = ElementTree.parse(exported(project, tmp_path / "out")).find(".//object")
    assert (out.attrib, len(out)) == ({"id": "1", "x": "0", "y": "0", "width": "4", "height": "4"}, 0)


def test_a_collection_has_images_and_parts_of_images_with_gaps_between_their_numbers(folder):
    pixels = noise(8, 4)
    folder.write("pair.png", pixels)
    image = '<image source="pair.png"/>'
    tiles = f'<tile id="0">{image}</tile><tile id="7" x="4" y="0" width="4" height="4">{image}</tile>'

    project = folder.level(f'<tileset firstgid="1">{tiles}</tileset>', layer([[1, 0, 8]]), width=3, height=1)

    assert np.array_equal(drawn(project), np.hstack([pixels, pixels[:, 4:]]))


SHEET = png(noise(16, 8))
TILESET = '<tileset name="Cave" tilewidth="4" tileheight="4" columns="4"><image source="../art/cave.png"/></tileset>'
SHARED = {"tilesets/cave.tsx": TILESET, "art/cave.png": SHEET}


def cave_map(number):
    return {
        f"maps/{number}.tmx": tmx('<tileset firstgid="1" source="../tilesets/cave.tsx"/>', layer([[number % 8 + 1]]))
    }


def count(project, kind):
    return len(list(project.document.assets(kind)))


def test_eighty_maps_that_name_one_tileset_share_one_asset_and_keep_their_folders():
    project = imported(upload(SHARED | {path: text for number in range(80) for path, text in cave_map(number).items()}))

    assert [count(project, kind) for kind in ("scene", "tileset", "texture")] == [80, 1, 1]
    folders = {project.document[asset.place.parent].name: asset.kind for asset in project.document.assets()}
    assert (folders.keys(), folders["art"], folders["tilesets"]) == ({"art", "maps", "tilesets"}, "texture", "tileset")
    assert len(project.events) == 1


@pytest.mark.parametrize(
    "later", [SHARED, {}, {"tilesets/cave.tsx": TILESET.replace("><", ">\r\n <")}], ids=["all", "map", "resaved"]
)
@pytest.mark.parametrize("wrapping", ["", "Game/"])
def test_a_later_import_shares_the_tileset_whether_or_not_it_brings_it(later, wrapping):
    project = imported(upload(SHARED | cave_map(1)), CheckedProject())

    imported(upload({wrapping + path: content for path, content in (later | cave_map(2)).items()}), project)

    assert [count(project, kind) for kind in ("scene", "tileset", "texture")] == [3, 1, 1]
    assert np.array_equal(drawn(project)[:4, :4], noise(16, 8)[:4, 8:12])
    assert project.notes == []


def test_a_tileset_that_has_changed_since_is_a_second_asset_so_that_earlier_maps_stay_as_they_are():
    project = imported(upload(SHARED | cave_map(1)))

    imported(upload(SHARED | cave_map(2) | {"tilesets/cave.tsx": TILESET.replace("Cave", "Cavern")}), project)

    assert [count(project, kind) for kind in ("tileset", "texture")] == [2, 1]
    assert project.notes == [
        "tilesets/cave.tsx: It differs from the tileset Cave in the project, so both are there now"
    ]


def test_the_same_files_again_add_nothing():
    project = imported(upload(SHARED | cave_map(1)))

    imported(upload(SHARED | cave_map(1)), project)

    assert len(project.events) == 1
    assert project.notes == ["maps/1.tmx: It was imported before, as the scene 1, so it was not added again"]


def test_a_missing_tileset_is_named():
    with pytest.raises(Refusal, match=r"^maps/1\.tmx: the tileset tilesets/cave\.tsx is missing$"):
        imported(upload(cave_map(1)))


@pytest.mark.parametrize("image", [{}, {"art/cave.png": b"\xe0\xa5 an Aseprite file"}], ids=["missing", "unreadable"])
def test_a_missing_or_unreadable_image_is_a_named_placeholder_that_a_later_upload_fills(image, tmp_path):
    project = imported(upload({"tilesets/cave.tsx": TILESET} | cave_map(6) | image), CheckedProject())
    scene, [note] = project.scene, project.notes

    assert note.startswith("art/cave.png: It is ")
    assert note.endswith("The texture cave.png stands in for it until it is given an image")
    assert ",7," in "," + exported(project, tmp_path).read_text().replace("\n", ",")
    assert 'source="../art/cave.png"' in (tmp_path / "tilesets/cave.tsx").read_text()
    assert project.notes == ["art/cave.png: It is not written, because the texture cave.png has no image"]

    imported(upload(SHARED), project).scene = scene
    assert np.array_equal(drawn(project)[:4, :4], noise(16, 8)[4:, 8:12])
    assert count(project, "tileset") == 1


def test_files_that_no_level_uses_are_named_in_the_report():
    others = {"src/App.tsx": "export const App = () => <map />;", "package.json": '{"name": "game"}'}

    project = imported(upload(SHARED | cave_map(1) | others))

    assert project.notes == [f"{path}: It was left out, because no level uses it" for path in sorted(others)]


def test_a_sheet_that_grew_wider_is_numbered_anew_on_the_way_out_and_later_tilesets_make_room(folder, tmp_path):
    second = folder.tileset(firstgid=9, name="Other", image="other.png", seed=1)
    project = folder.level(folder.tileset(TILES), second, layer([[6, 9, 2]]))
    wider = np.hstack([folder.sheet, noise(8, 8, 2)])
    project.set(record(project, "texture", "sheet.png").id, file=project.add_image(png(wider), 24, 8))
    new_tile = Tile(record(project, "tileset", "Sheet").id, 2**28 + 2**14 + 5)
    project.run(
        Paint(record(project, "layer").id, [Daub([(0, 0)], (new_tile,)), Daub([(2, 0)], (Tile(new_tile.tileset, 5),))])
    )

    level = exported(project, tmp_path / "out")

    assert "12,13,8" in level.read_text()
    assert np.array_equal(drawn_by_tiled(level, tmp_path), drawn(project))


def test_tiles_of_a_deleted_tileset_are_left_out_and_reported(folder, tmp_path):
    project = folder.level(folder.tileset(), layer([[1]]))
    project.run(Delete([record(project, "tileset").id]))

    assert "<tileset" not in exported(project, tmp_path / "out").read_text()
    assert project.notes == ["map.tmx: Tiles that no longer exist were left out (Ground)"]


def test_a_tile_past_the_end_of_its_sheet_is_reported_and_goes_out_again(folder, tmp_path):
    project = folder.level(folder.tileset(), layer([[1, 77]]))

    assert project.notes == ["map.tmx: Tiles that their tilesets do not have are shown as missing (layer 'Ground')"]
    assert "1,77" in exported(project, tmp_path / "out").read_text()


@pytest.mark.parametrize("image", [{"sky.png": png(noise(4, 2))}, {}], ids=["replaced", "missing"])
@pytest.mark.parametrize("stated", ["", 'width="4" height="2"'])
def test_an_image_layer_follows_the_size_of_a_new_image_and_stays_an_image_layer(tmp_path, image, stated):
    level = tmx(f'<imagelayer id="7"><image source="sky.png" {stated}/></imagelayer>')
    project = imported(upload({"map.tmx": level} | image), CheckedProject())

    project.set(record(project, "texture").id, file=project.add_image(png(noise(9, 5)), 9, 5))

    assert np.array_equal(drawn(project)[:5, :9], noise(9, 5))
    assert ElementTree.parse(exported(project, tmp_path)).find("imagelayer").get("id") == "7"


def test_an_image_alone_fills_its_placeholder():
    level = tmx('<imagelayer><image source="art/sky.png"/></imagelayer>')
    project = imported(upload({"map.tmx": level}), CheckedProject())
    scene = project.scene

    imported(upload({"art/sky.png": png(noise(9, 5))}), project).scene = scene

    assert np.array_equal(drawn(project)[:5, :9], noise(9, 5))
    assert project.notes == ["sky.png: It is now the image of the texture sky.png, which had none"]
    with pytest.raises(Refusal, match=r"other\.png is no Tiled map"):
        imported(upload({"other.png": SHEET}), project)


def test_a_later_map_counts_the_tiles_of_a_widened_sheet_as_tiled_does():
    project, wider = imported(upload(SHARED | cave_map(1))), noise(24, 8)
    project.run(Set([record(project, "texture").id], {"file": project.add_image(png(wider), 24, 8)}))

    for number, column, row in ((5, 5, 0), (7, 1, 1)):
        imported(upload(cave_map(number)), project)
        assert np.array_equal(drawn(project)[:4, :4], wider[4 * row : 4 * row + 4, 4 * column : 4 * column + 4])


def test_a_later_map_takes_its_folder_from_the_tileset_that_it_names():
    project = imported(
        upload({f"levels/{path}": data for path, data in (SHARED | cave_map(1)).items()} | {"a.txt": ""})
    )

    imported(upload({f"game/levels/{path}": data for path, data in cave_map(2).items()}), project)

    assert project.document[project.scene].props["source"]["path"] == "levels/maps/2.tmx"


def test_the_tileset_that_is_built_into_tiled_and_other_programs_xml_do_not_stop_an_import(tmp_path):
    rules = tmx('<tileset firstgid="1" source=":/automap-tiles.tsx"/>', layer([[3]]))
    project = imported(upload({"rules.tmx": rules, "data.xml": "<map><entry/></map>"}), CheckedProject())

    assert [note.partition(":")[0] for note in project.notes] == ["automap-tiles.tsx", "data.xml"]
    root = ElementTree.parse(exported(project, tmp_path)).getroot()
    assert (root.find("tileset").get("source"), root.findtext(".//data").strip()) == (":/automap-tiles.tsx", "3")


def test_a_collision_shape_from_a_template_is_a_shape_of_its_tile(folder, tmp_path):
    folder.write("round.tx", f"<template>{thing('<ellipse/>', name='Rock', width=3, height=2)}</template>")
    shapes = objects(thing(id=1, template="round.tx", x=1), name="Hits")
    project = folder.level(folder.tileset(f'<tile id="0">{shapes}</tile>'))

    assert project.local(record(project, "shape").id, "name", "shape", "x", "width") == ("Rock", "ellipse", 1, 3)
    assert project.notes == ["map.tmx: A tile's collision shape was detached from its template (tile 0)"]
    group = ElementTree.parse(exported(project, tmp_path / "out")).find(".//objectgroup")
    assert (group.get("name"), group[0].get("template"), group[0][0].tag) == ("Hits", None, "ellipse")


def test_undoing_an_import_leaves_the_level_that_a_teammate_has_painted_in(folder):
    project = folder.level(folder.tileset(), layer([[1]]), objects(thing()))
    project.run(Paint(record(project, "layer").id, [Daub([(0, 0)])]), "bob")

    skipped = project.undo().skipped

    assert [item.kind for item in project.objects(project.scene)] == ["tilemap"]
    assert {skip.id: skip.cause for skip in skipped}[project.scene] == "painted on Ground"
    assert not any("put Ground in" in skip.cause for skip in skipped)
