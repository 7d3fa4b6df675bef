"""LDtk's entities and the fields of entities and levels."""

import numpy as np
import pytest

from tests.editor.formats.ldtk.ldtk_files import (
    SHEET,
    bring,
    drawn,
    entity,
    entity_def,
    field,
    field_def,
    level,
    rect,
    things_layer,
    tileset,
    told,
    world,
)

ITEM = {"uid": 30, "identifier": "Item", "values": [{"id": "Key"}, {"id": "Gem"}]}
NULL = {"type": "object", "value": None}


def chests(project, scene):
    return [item for item in project.objects(scene) if item.name == "Chest"]


def one_chest(project, placed, definition=None, **defs):
    imported = bring(project, world(level(things_layer(placed)), entities=[definition or entity_def()], **defs))
    [chest] = chests(project, imported.scenes[0])
    return chest, imported


def enlarged(pixels, across, down):
    return pixels.repeat(down, axis=0).repeat(across, axis=1)


@pytest.mark.parametrize(("mode", "shape"), [("Rectangle", "box"), ("Ellipse", "ellipse"), ("Cross", "point")])
def test_an_entity_without_a_tile_is_a_collider_of_its_size(project, mode, shape):
    definition = entity_def(renderMode=mode, pivotX=0.5, pivotY=1, color="#FF8800", tags=["loot"], maxCount=3)

    chest, _ = one_chest(project, entity(4, 6, width=20, height=8, iid="abc"), definition)

    assert project.local(chest.id, "shape", "pivot", "tint", "x", "y") == (shape, [0.5, 1], "#ff8800", 4, 6)
    assert project.overrides(chest.id) == {"width": 20}
    assert chest.props["user.ldtk.tags"]["value"] == [{"type": "string", "value": "loot"}]
    assert chest.record.props["source"] == {"id": "abc"}
    assert project.document[chest.record.asset].props["source"]["ldtk"] == {"maxCount": 3}


TILE = SHEET[:8, 8:16]


@pytest.mark.parametrize(
    ("mode", "size", "pivot", "expected", "corner", "bounds"),
    [
        ("Stretch", (16, 8), (0, 0), enlarged(TILE, 2, 1), (16, 16), False),
        ("Repeat", (12, 8), (1, 1), np.hstack([TILE, TILE[:, :4]]), (4, 8), False),
        ("FitInside", (24, 16), (0.5, 1), enlarged(TILE, 2, 2), (8, 0), False),
        ("FitInside", (8, 14), (0.5, 1), TILE, (12, 8), True),
        ("Cover", (16, 8), (0.5, 1), enlarged(TILE[4:], 2, 2), (8, 8), False),
        ("FullSizeCropped", (4, 6), (0.5, 1), TILE[2:, 2:6], (14, 10), False),
        ("FullSizeCropped", (4, 12), (0, 1), TILE[:, :4], (16, 8), True),
        ("FullSizeUncropped", (2, 2), (0.5, 0.5), TILE, (12, 12), True),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_entity_shows_its_tile_as_its_mode_says(project, mode, size, pivot, expected, corner, bounds):
    look = {"renderMode": "Tile", "tileRect": rect(8, 0), "tileRenderMode": mode}
    placed = entity(16, 16, width=size[0], height=size[1])

    chest, imported = one_chest(project, placed, entity_def(**look, pivotX=pivot[0], pivotY=pivot[1]))

    canvas = np.zeros((24, 32, 4), np.uint8)
    canvas[corner[1] :, corner[0] :][: expected.shape[0], : expected.shape[1]] = expected
    assert (drawn(project, imported.scenes[0]) == canvas).all()
    sized = project.objects(imported.scenes[0])[-1]
    assert (sized.name, sized.kind) == (("Bounds", "collider") if bounds else ("Chest", "sprite"))
    assert project.local(sized.id, "width", "height", "pivot") == (*size, list(pivot))
    assert sized.matrix == chest.matrix


def test_a_field_may_give_an_entity_another_tile_or_one_where_its_kind_has_none(project):
    placed = [entity(0, 0, __tile=rect(0, 8, 16)), entity(8, 0, __tile=rect(24, 8)), entity(16, 0)]
    placed[0]["width"], placed[1]["px"] = 16, [16, 0]

    [scene] = bring(project, world(level(things_layer(*placed)))).scenes

    assert [chest.kind for chest in chests(project, scene)] == ["sprite", "sprite", "collider"]
    assert len({chest.props["class"] for chest in chests(project, scene)}) == 1
    assert (drawn(project, scene)[:8, :24] == np.hstack([SHEET[8:, :16], SHEET[8:, 24:]])).all()


def test_tiles_from_before_1_0_are_named_by_id_or_by_a_list(project):
    definition = entity_def(renderMode="Tile", tilesetId=10, tileId=6, tileRenderMode="Stretch")
    placed = [entity(), entity(8, 0, __tile={"tilesetUid": 10, "srcRect": [8, 0, 8, 8]})]

    [scene] = bring(project, world(level(things_layer(*placed)), entities=[definition])).scenes

    assert (drawn(project, scene)[:8, :16] == np.hstack([SHEET[8:, 16:24], TILE])).all()


def test_a_definition_that_is_placed_nowhere_is_an_asset_too(project):
    bring(project, world(entities=[entity_def(renderMode="Tile", tileRect=rect(8, 8), tileOpacity=0.5)]))

    [sprite] = project.document.assets("sprite")
    assert project.local(sprite.id, "name", "tile", "opacity") == ("Chest", 5, 0.5)


@pytest.mark.parametrize("used", [True, False])
def test_the_built_in_icons_are_a_placeholder_if_something_shows_them(project, used):
    icons = tileset(uid=11, relPath=None, embedAtlas="LdtkIcons")
    look = {"renderMode": "Tile", "tileRect": rect(8, 8) | {"tilesetUid": 11}, "tileRenderMode": "NineSlice"}

    _, imported = one_chest(project, entity(width=24), entity_def(**look) if used else None, tilesets=[icons])

    assert ("LdtkIcons.png: It is built into LDtk" in told(imported)) == used
    assert ("A nine-slice picture is stretched as a whole (Chest)" in told(imported)) == used


@pytest.mark.parametrize(
    ("field_type", "value", "expected"),
    [
        ("Int", -7, ("int", -7)),
        ("Float", 2, ("float", 2)),
        ("Bool", True, ("bool", True)),
        ("String", "é", ("string", "é")),
        ("Multilines", "a\nb", ("string", "a\nb")),
        ("Color", "#AABBCC", ("color", "#aabbcc")),
        ("FilePath", "..\\a.ogg", ("file", "../a.ogg")),
        ("Point", {"cx": 3, "cy": 4}, ("point", [3, 4])),
        ("EntityRef", None, ("object", None)),
        ("Tile", None, ("tile", None)),
        ("Array<Int>", [], ("list", [])),
        ("Array<Int>", [None, 2], ("list", [NULL, {"type": "int", "value": 2}])),
        *((plain, None, None) for plain in ("Int", "Float", "String", "Color", "FilePath", "Point")),
    ],
    ids=str,
)
def test_a_field_is_a_value_of_its_type(project, field_type, value, expected):
    definition = entity_def(fieldDefs=[field_def("it", field_type)])

    chest, imported = one_chest(project, entity(0, 0, field("it", field_type, value)), definition)

    assert chest.props.get("user.it") == (expected and {"type": expected[0], "value": expected[1]})
    assert imported.notes == []


def test_enum_and_tile_fields_lead_to_their_records(project):
    fields = [
        field("key", "LocalEnum.Item", "Gem"),
        field("none", "LocalEnum.Item", None),
        field("foes", "Array<ExternEnum.Foe>", ["Bat", "Bat"]),
        field("icon", "Tile", rect(16, 8)),
    ]
    foe = {"uid": 31, "identifier": "Foe", "values": [{"id": "Bat"}], "externalRelPath": "foes.txt"}

    chest, _ = one_chest(project, entity(0, 0, *fields), enums=[ITEM], externalEnums=[foe])

    (item, foe), [sheet] = project.document.children(None, "enum"), project.document.assets("tileset")
    assert (item.props["values"], foe.name) == (["Key", "Gem"], "Foe")
    assert chest.props["user.key"] == {"type": "enum", "of": item.id, "value": "Gem"}
    assert chest.props["user.none"] == {"type": "enum", "of": item.id, "value": None}
    assert chest.props["user.foes"]["value"] == [{"type": "enum", "of": foe.id, "value": "Bat"}] * 2
    assert chest.props["user.icon"]["value"] == {"tileset": sheet.id, "tile": 6}


def test_defaults_are_the_members_of_a_class_and_only_other_values_are_overrides(project):
    definitions = [
        field_def("hp", "Int", 3, min=1),
        field_def("glow", "Color", 0x0000FF),
        field_def("key", "LocalEnum.Item", "Key"),
        field_def("icon", "Tile", "8,0,8,8", tilesetUid=10),
        field_def("open", "Bool", canBeNull=False),
    ]
    placed = entity(0, 0, field("hp", "Int", 3), field("open", "Bool", True))

    chest, _ = one_chest(project, placed, entity_def(fieldDefs=definitions), enums=[ITEM])

    assert project.overrides(chest.id) == {"user.open": {"type": "bool", "value": True}}
    made = project.document[chest.props["class"]]
    defaults = [made.props[f"user.{name}"]["value"] for name in ("hp", "glow", "key", "open")]
    assert (made.name, defaults, made.props["user.icon"]["value"]["tile"]) == ("Chest", [3, "#0000ff", "Key", False], 1)
    assert made.props["source"]["fields"]["hp"]["min"] == 1


def test_references_lead_forwards_and_into_other_levels(project):
    def to(name, iid):
        return field("to", "EntityRef", {"entityIid": iid, "levelIid": f"iid-{name}"})

    first = level(things_layer(entity(0, 0, to("Start", "b"), iid="a"), entity(0, 0, to("Copy", "b"), iid="b")))
    copy = level(things_layer(entity(0, 0, to("Start", "a"), iid="b")), name="Copy")

    scenes = bring(project, world(first, copy)).scenes

    (a, b), [other_b] = (chests(project, scene) for scene in scenes)
    assert [chest.props["user.to"]["value"] for chest in (a, b, other_b)] == [b.id, other_b.id, a.id]


@pytest.mark.parametrize(
    ("field_type", "value", "message"),
    [
        ("EntityRef", {"entityIid": "gone"}, "A reference is empty, because its entity is not in the files"),
        ("LocalEnum.Item", "Old key", "A value that its enum does not have was kept as a string"),
        ("Tile", rect(0, 0, 16, 16), "A tile field that spans several tiles holds the first of them"),
        ("Curve", [1, 2], "A field was left out: the type Curve is unknown here"),
        ("Int", "many", "A field was left out: its value must be a number, not 'many'"),
        ("Point", [1], "A field was left out: its value is not of the type Point"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_field_that_cannot_be_kept_whole_is_reported_and_stays_in_the_source(project, field_type, value, message):
    chest, imported = one_chest(project, entity(0, 0, field("it", field_type, value)), enums=[ITEM])

    assert told(imported) == f"world.ldtk: {message} (it of Chest in Start)"
    assert chest.record.props["source"]["fields"] == {"it": value}


def test_the_fields_of_a_level_are_values_of_its_scene(project):
    start = level(fieldInstances=[field("wind", "Float", 0.5)])

    [scene] = bring(project, world(start, levelFields=[field_def("wind", "Float"), field_def("par", "Int", 9)])).scenes

    assert [typed["value"] for typed in project.local(scene, "user.wind", "user.par")] == [0.5, 9]
