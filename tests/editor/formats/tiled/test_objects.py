"""Tiled's objects and templates, in and out."""

from xml.etree import ElementTree

import numpy as np
import pytest
from pytest import approx  # noqa: PT013

from editor.commands import Duplicate, Set
from editor.scene.shapes import world_outline
from tests.editor.formats.tiled.folder import H, layer, named, objects, prop, properties, record, thing
from tests.editor.formats.tiled.samples import SHAPES
from tests.editor.formats.tiled.trips import assert_same_project, exported, imported


def corners(project, name):
    return np.array(world_outline(named(project, name)).points).round(6).tolist()


def written(level):
    return {found.get("name"): found for found in ElementTree.parse(level).iter("object")}


def test_shapes_become_colliders_and_text_becomes_text(folder):
    project = folder.level(objects(*SHAPES))

    shapes = [named(project, name).props["shape"] for name in ("Box", "Oval", "Spot", "Roof", "Path")]
    assert shapes == ["box", "ellipse", "point", "polygon", "polyline"]
    assert corners(project, "Box") == [[10, 20], [10, 24], [8, 24], [8, 20]]
    assert corners(project, "Roof") == [[4, 4], [8, 4], [4, 12]]
    assert not named(project, "Spot").enabled
    sign = named(project, "Sign").props
    assert [sign[key] for key in ("text", "font_size", "color", "vertical_align")] == ["Hi", 9, "#11223380", "middle"]
    assert corners(project, "Sign") == [[4, 0], [34, 0], [34, 12], [4, 12]]


def test_isometric_objects_are_projected_on_the_way_in_and_back_on_the_way_out(folder, tmp_path):
    box = thing(id=9, name="Cell", x=4, y=0, width=4, height=4)
    project = folder.level(objects(*SHAPES, box), orientation="isometric", tilewidth=8)

    assert named(project, "Spot").matrix[4:] == (16 + 8 - 4, 6)
    assert corners(project, "Cell") == [[20, 2], [24, 4], [20, 6], [16, 4]]
    assert corners(project, "Path") == [[12, 2], [12, 6]]
    out, original = written(exported(project, tmp_path / "out")), written(folder.map)
    for name, before in original.items():
        assert {key: out[name].get(key) for key in before.attrib} == before.attrib
        assert [(child.tag, child.attrib) for child in out[name]] == [(child.tag, child.attrib) for child in before]


def test_an_isometric_box_that_was_reshaped_goes_out_as_a_polygon(folder, tmp_path):
    project = folder.level(objects(thing(name="Cell", width=4, height=4)), orientation="isometric", tilewidth=8)
    project.set(named(project, "Cell").id, points=[[0, 0], [4, 2], [0, 4]])

    assert written(exported(project, tmp_path / "out"))["Cell"].find("polygon").get("points") == "0,0 4,0 4,4"


def test_tile_objects_share_a_sprite_that_has_the_class_and_properties_of_the_tile(folder):
    tileset = folder.tileset(f'<tile id="1" type="coin">{properties(prop("worth", 5, "int"))}</tile>')
    rich = thing(properties(prop("worth", 50, "int")), name="Rich", gid=2 | H)
    project = folder.level(tileset, objects(thing(gid=2), rich))

    plain, rich = named(project, "Sheet 1"), named(project, "Rich")
    assert plain.record.asset == rich.record.asset
    assert plain.values.overrides == {}
    assert [item.props["user.worth"]["value"] for item in (plain, rich)] == [5, 50]
    assert plain.props["class"] == record(project, "class", "coin").id


@pytest.fixture
def templated(folder):
    folder.write("sheet.tsx", folder.tileset(firstgid=None))
    chest = thing(
        properties(prop("gold", 1, "int"), prop("trap", "true", "bool")),
        name="Chest",
        type="loot",
        gid=12,
        width=8,
        height=8,
    )
    folder.write("things/chest.tx", f'<template><tileset firstgid="10" source="../sheet.tsx"/>{chest}</template>')
    folder.write("things/zone.tx", f"<template>{thing('<ellipse/>', width=5, height=6, rotation=30)}</template>")
    return folder.level(
        '<tileset firstgid="1" source="sheet.tsx"/>',
        objects(
            thing(id=1, template="things/chest.tx", x=4, y=8),
            thing(
                properties(prop("gold", 9, "int")), id=2, name="Big", template="things/chest.tx", width=16, height=12
            ),
            thing(id=3, name="Zone", template="things/zone.tx", rotation=0),
        ),
    )


def test_a_template_is_an_asset_and_an_instance_overrides_only_what_it_states(templated):
    chest, big, zone = (named(templated, name) for name in ("Chest", "Big", "Zone"))

    assert chest.record.asset == big.record.asset == record(templated, "sprite", "chest").id
    assert (chest.props["tile"], chest.props["width"], chest.values.overrides) == (2, 8, {})
    assert big.values.overrides == {"width": 16, "height": 12, "user.gold": {"type": "int", "value": 9}}
    assert (zone.props["shape"], zone.props["height"], zone.values.overrides) == ("ellipse", 6, {"rotation": 0})


@pytest.mark.parametrize("file_format", ["tmx", "tmj"])
def test_templates_go_out_as_templates(folder, templated, tmp_path, file_format):
    assert_same_project(imported(exported(templated, tmp_path / "out", file_format)), imported(folder.map))


def test_a_change_to_a_templates_asset_is_written_to_the_template_and_not_to_its_instances(templated, tmp_path):
    templated.set(record(templated, "sprite", "chest").id, {"user.gold": 2, "width": 10})

    level = exported(templated, tmp_path / "out")

    template = written(tmp_path / "out/things/chest.tx")["Chest"]
    assert (template.get("width"), template.find(".//property[@name='gold']").get("value")) == ("10", "2")
    assert written(level)[None].attrib == {"id": "1", "template": "things/chest.tx", "x": "4", "y": "8"}
    assert len(written(level)[None]) == 0


def test_an_embedded_export_is_one_file_whose_objects_say_all_themselves(templated, tmp_path):
    level = exported(templated, tmp_path / "out", embed=True)

    chest = written(level)["Chest"]
    assert sorted(path.name for path in level.parent.iterdir()) == ["map.tmx", "sheet.png"]
    assert [chest.get(key) for key in ("type", "gid", "width", "template")] == ["loot", "3", "8", None]
    assert [found.get("value") for found in chest.iter("property")] == ["1", "true"]


@pytest.mark.parametrize("coin_has_more", [False, True])
def test_an_instance_that_shows_another_tile_has_that_tiles_class_and_values(folder, tmp_path, coin_has_more):
    coin = properties(prop("worth", 1, "int"), *[prop("spins", "true", "bool")] * coin_has_more)
    gem = properties(prop("worth", 50, "int"), prop("cut", "oval"), prop("hidden", "no"))
    tiles = f'<tile id="0" type="Coin">{coin}</tile><tile id="1" type="Gem">{gem}</tile>'
    folder.write("sheet.tsx", folder.tileset(tiles, firstgid=None))
    pickup = thing(properties(prop("hidden", "yes")), gid=1, width=4, height=4)
    folder.write("pickup.tx", f'<template><tileset firstgid="1" source="sheet.tsx"/>{pickup}</template>')
    instance = thing(id=1, name="Prize", template="pickup.tx", gid=2)

    project = folder.level('<tileset firstgid="1" source="sheet.tsx"/>', objects(instance))

    props, notes = named(project, "Prize").props, project.notes
    values = {key[5:]: value["value"] for key, value in props.items() if key.startswith("user.")}
    assert (project.document[props["class"]].name, values) == ("Gem", {"worth": 50, "cut": "oval", "hidden": "yes"})
    out = written(exported(project, tmp_path / "out"))["Prize"]
    stated = (out.get("template"), out.get("type"), [each.get("name") for each in out.iter("property")])
    assert stated == ((None, None, ["hidden"]) if coin_has_more else ("pickup.tx", None, []))
    assert len([note for note in notes if "detached" in note]) == coin_has_more


def test_objects_keep_their_ids_and_order_and_a_copy_gets_a_new_id(folder, tmp_path):
    project = folder.level(objects(thing(id=7, name="Low", y=9), thing(id=3, name="High", y=1)), nextobjectid=20)
    [copy] = project.run(Duplicate([named(project, "High").id])).created
    project.run(Set([copy], {"name": "Copy"}))

    level = exported(project, tmp_path / "out")

    ids = {name: int(found.get("id")) for name, found in written(level).items()}
    assert list(ids.items())[:2] == [("Low", 7), ("High", 3)]
    assert 20 < ids["Copy"] < int(ElementTree.parse(level).getroot().get("nextobjectid"))


def test_an_id_that_a_merge_left_twice_is_told_apart(folder):
    project = folder.level(objects(thing(id=2, name="A"), thing(id=2, name="B"), thing(name="C")))

    assert [named(project, name).record.props["source"]["id"] for name in "ABC"] == [2, 3, 4]
    assert project.notes == ["map.tmx: Where two objects had one id, the later got a new one (object 2)"]


def test_a_moved_turned_and_mirrored_object_goes_out_where_it_is(folder, tmp_path):
    project = folder.level(folder.tileset(), objects(thing(name="Crate", gid=1), *SHAPES, offsetx=5))
    for item in project.objects(project.scene):
        project.set(item.id, x=item.props["x"] + 3, rotation=30, scale=2, mirror_y=item.kind != "text")

    again = imported(exported(project, tmp_path / "out"))

    for name in ("Crate", "Box", "Roof", "Path", "Spot"):
        assert np.array(sorted(corners(again, name))) == approx(np.array(sorted(corners(project, name))), abs=1e-4)


@pytest.mark.parametrize("name", ["", " ", "x" * 300, "two&#10;lines"])
def test_a_name_that_cannot_be_one_here_goes_out_as_it_came(folder, tmp_path, name):
    project = folder.level(layer([[0]], name), objects(thing(name=name)))

    root = ElementTree.parse(exported(project, tmp_path / "out")).getroot()

    expected = name.replace("&#10;", "\n")
    assert (root.find("layer").get("name"), root.find(".//object").get("name", "")) == (expected, expected)


@pytest.mark.parametrize("file_format", ["tmx", "tmj"])
def test_what_is_not_understood_is_reported_and_goes_out_again(folder, tmp_path, file_format):
    things = [
        thing('<light radius="3"><glow>soft</glow></light>', id=1, team="red"),
        thing("<capsule/>", id=2, width=2, height=5),
        thing('<text fontfamily="Serif" bold="1" halign="justify">Hi</text>', id=3, width=9, height=9),
    ]
    project = folder.level(objects(*things, mode="multiply"), parallaxoriginx=8)

    assert project.notes == [
        "map.tmx: The parallax origin is only kept for export. Here, parallax is measured from 0, 0",
        "map.tmx: Blend modes are only kept for export (layer 'Things')",
        "map.tmx: The unknown 'team' is only kept for export (object 1)",
        "map.tmx: An element that Diorama does not know is only kept for export (object 1)",
        "map.tmx: A capsule is shown as a box, and exported as a capsule (object 2)",
        "map.tmx: Text is shown in one font and style, and not justified. Its own are kept for export (object 3)",
    ]
    back = exported(imported(exported(project, tmp_path / "out", file_format)), tmp_path / "back").read_text()
    expected = ['team="red"', '<light radius="3"><glow>soft</glow></light>', "<capsule/>", 'fontfamily="Serif"']
    for part in [*expected, 'bold="1"', 'halign="justify"', 'mode="multiply"', 'parallaxoriginx="8"']:
        assert part in back


@pytest.fixture
def spread_out(folder):
    """A map, its tileset and its template in three folders, each with a property that names `sounds/hit.ogg`."""
    hp = prop("hp", 3, "int")
    tile = f'<tile id="0">{properties(hp, prop("step", "../sounds/hit.ogg", "file"))}</tile>'
    folder.write("sets/sheet.tsx", folder.tileset(tile, firstgid=None).replace("sheet.png", "../sheet.png"))
    door = thing(properties(hp, prop("creak", "../../sounds/hit.ogg", "file")), name="Door", gid=1)
    folder.write(
        "things/doors/a.tx", f'<template><tileset firstgid="1" source="../../sets/sheet.tsx"/>{door}</template>'
    )
    own = properties(prop("slam", "sounds/hit.ogg", "file"))
    return folder.level(
        '<tileset firstgid="1" source="sets/sheet.tsx"/>', objects(thing(own, template="things/doors/a.tx"))
    )


def values_in(file):
    return {found.get("name"): found.get("value") for found in ElementTree.parse(file).iter("property")}


def test_a_template_keeps_a_property_that_its_tile_has_too(spread_out, tmp_path):
    exported(spread_out, tmp_path / "out")

    assert values_in(tmp_path / "out/things/doors/a.tx") == {"hp": "3", "creak": "../../sounds/hit.ogg"}


def test_a_file_property_that_is_embedded_in_the_map_still_names_its_file(spread_out, tmp_path):
    level = exported(spread_out, tmp_path / "out", embed=True)

    assert values_in(level) == {"hp": "3"} | dict.fromkeys(("step", "creak", "slam"), "sounds/hit.ogg")
    assert [found.get("name") for found in written(level)["Door"].iter("property")] == ["creak", "hp", "slam"]
