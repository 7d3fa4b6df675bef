"""Custom properties, classes and enums, in and out."""

import json
from xml.etree import ElementTree

import pytest

from tests.editor.formats.tiled.folder import named, objects, prop, properties, record, thing, upload
from tests.editor.formats.tiled.samples import EVERY_TYPE, PROJECT
from tests.editor.formats.tiled.trips import assert_same_project, exported, imported


def values(project, name):
    return {key[5:]: value["value"] for key, value in named(project, name).props.items() if key.startswith("user.")}


def out_properties(level):
    return {found.get("name"): found.attrib for found in ElementTree.parse(level).findall(".//object/properties/*")}


def test_properties_of_every_type_become_user_defined_values(folder):
    project = folder.level(objects(thing(properties(*EVERY_TYPE), id=1, name="Lever"), thing(id=2, name="Door")))

    door = {"type": "object", "value": named(project, "Door").id}
    assert values(project, "Lever") == {
        "text": "a <b> & c", "lines": "one\ntwo", "int": -3, "float": 2, "bool": True, "color": "#ff000080",
        "file": "../music/cave.ogg", "object": door["value"], "nobody": None,
        "list": [{"type": "int", "value": 1}, door], "class": {"target": door},
    }  # fmt: skip
    assert named(project, "Lever").props["user.float"]["type"] == "float"
    assert project.notes == []


@pytest.mark.parametrize("file_format", ["tmx", "tmj"])
def test_properties_of_every_type_go_out_whole(folder, tmp_path, file_format):
    everywhere = properties(*EVERY_TYPE)
    folder.level(everywhere, objects(everywhere, thing(everywhere, id=1), thing(id=2)))
    project = imported(folder.map)

    assert_same_project(imported(exported(project, tmp_path / "out", file_format)), project)


def test_a_value_of_a_class_that_no_project_defines_can_be_edited(folder):
    project = folder.level(objects(thing(properties(EVERY_TYPE[-1]), id=1, name="Lever"), thing(id=2)))

    project.set(named(project, "Lever").id, {"user.class": {"target": named(project, "Lever").id}})

    assert values(project, "Lever")["class"]["target"]["value"] == named(project, "Lever").id


@pytest.fixture
def classed(folder):
    folder.write("game.tiled-project", json.dumps(PROJECT))
    own = properties(prop("mood", "angry", propertytype="Mood"), prop("walls", 5, "int", propertytype="Sides"))
    return folder.level(objects(thing(own, name="Orc", type="Enemy")))


def test_a_project_file_gives_classes_with_their_defaults_and_enums(classed):
    assert values(classed, "Orc") == {
        "hp": 10,
        "gear": {"glow": {"type": "color", "value": "#00ff00"}},
        "mood": "angry",
        "walls": ["N", "S"],
    }
    assert record(classed, "enum", "Sides").props["values"] == ["N", "E", "S"]


@pytest.mark.parametrize("file_format", ["tmx", "tmj"])
def test_classes_and_enums_go_out_as_a_project_file(folder, classed, tmp_path, file_format):
    level = exported(classed, tmp_path / "out", file_format)

    types = json.loads((level.parent / "game.tiled-project").read_text())["propertyTypes"]
    assert [(each["id"], each["name"]) for each in types] == [(1, "Enemy"), (2, "Mood"), (3, "Sides"), (5, "Gear")]
    assert types[0]["members"][2] == PROJECT["propertyTypes"][0]["members"][2]
    assert_same_project(imported(level), imported(folder.map))


def test_an_enum_goes_out_in_its_own_storage_and_class_defaults_only_when_embedded(classed, tmp_path):
    classed.set(named(classed, "Orc").id, {"user.walls": ["E"]})

    plain, embedded = (out_properties(exported(classed, tmp_path / str(on), embed=on)) for on in (False, True))

    assert plain["walls"] == {"name": "walls", "type": "int", "propertytype": "Sides", "value": "2"}
    assert (list(plain), list(embedded)) == (["mood", "walls"], ["gear", "hp", "mood", "walls"])


def test_a_project_file_that_comes_later_defines_the_classes_that_maps_have_named(folder):
    project = folder.level(objects(thing(name="Orc", type="Enemy")))
    scene = project.scene

    imported(upload({"game.tiled-project": json.dumps(PROJECT)}), project).scene = scene

    assert values(project, "Orc")["hp"] == 10
    assert record(project, "class", "Enemy").id == named(project, "Orc").props["class"]


ODD = {
    "unset": prop("unset", "", "color"),
    "gone": prop("gone", 99, "object"),
    "mood": prop("mood", "sly", propertytype="Mood"),
    "many": prop("many", "lots", "int"),
    "vector": prop("vector", "1,2", "vec2"),
    "": prop("", "nameless"),
}


def test_a_property_that_no_value_can_say_in_full_goes_out_as_it_came(folder, tmp_path):
    project = folder.level(objects(thing(properties(*ODD.values()), id=1, name="Orc")))

    assert values(project, "Orc") == {"unset": "#00000000", "gone": None, "mood": "sly"}
    assert project.notes == [
        "map.tmx: A reference that leads to no object of a map is only kept for export (object 1)",
        "map.tmx: The property 'many' is only kept for export: 'lots' is no int (object 1)",
        "map.tmx: The property 'vector' is only kept for export: its type 'vec2' is unknown (object 1)",
        "map.tmx: The property '' is only kept for export: name cannot be empty (object 1)",
    ]
    assert out_properties(exported(project, tmp_path / "out")) == out_properties(folder.map)


def test_such_a_property_goes_out_with_its_new_value_once_it_is_edited(folder, tmp_path):
    project = folder.level(objects(thing(properties(*ODD.values()), name="Orc")))
    project.set(named(project, "Orc").id, {"user.unset": "#112233", "user.mood": "calm"})

    out = out_properties(exported(project, tmp_path / "out"))

    assert out["unset"]["value"] == "#ff112233"
    assert out["mood"] == {"name": "mood", "propertytype": "Mood", "value": "calm"}


def test_embedded_xml_has_lists_and_classes_as_json_text(folder, tmp_path):
    project = folder.level(objects(thing(properties(*EVERY_TYPE), id=1), thing(id=2)))

    out = out_properties(exported(project, tmp_path / "out", embed=True))

    assert [out[name] for name in ("list", "class")] == [
        {"name": "list", "value": "[1,2]"},
        {"name": "class", "value": '{"target":2}'},
    ]


def test_types_of_a_project_that_are_not_read_as_tiled_reads_them_are_reported(folder):
    twins = [{"type": "class", "id": at, "name": "Water", "useAs": [use]} for at, use in ((1, "object"), (2, "layer"))]
    folder.write("game.tiled-project", json.dumps({"propertyTypes": twins, "objectTypesFile": "objecttypes.xml"}))

    project = folder.level(objects(thing(type="Water")))

    assert project.notes == [
        "game.tiled-project: Its file of object types is not read. Tiled 1.9 and later turn those into classes",
        "game.tiled-project: It has 2 class types named 'Water', and the last is taken for every use",
    ]
