"""LDtk's files as people really save and send them, and broken ones."""

import io
import json
import unicodedata
import zipfile

import pytest

from editor.formats.limits import FileLimits
from editor.model.refusals import Refusal
from tests.editor.checked_project import CheckedProject
from tests.editor.formats.ldtk.ldtk_files import (
    SHEET,
    bring,
    drawn,
    entity,
    everything,
    level,
    things_layer,
    tile,
    tiles_layer,
    tileset,
    told,
    upload,
    walls_layer,
    world,
)


def outcome(files) -> list:
    """All that a game would get of each level."""
    project = CheckedProject()
    return [project.export(scene, "json").files for scene in project.import_levels(upload(files)).scenes]


def resaved(save) -> dict:
    files = everything()
    texts = {path: json.dumps(files[path], indent="\t", ensure_ascii=False) for path in files if ".ldtk" in path}
    return files | {path: save(text) for path, text in texts.items()}


def zipped(files: dict) -> dict:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for path, content in files.items():
            archive.writestr(f"My game/{path}", content)
            archive.writestr(f"__MACOSX/My game/{path}", b"\0\5")
    return {"game.zip": file.getvalue()}


FORMS = {
    "byte-order mark": resaved(lambda text: text.encode("utf-8-sig")),
    "CRLF": resaved(lambda text: text.replace("\n", "\r\n").encode()),
    "UTF-16": resaved(lambda text: text.encode("utf-16")),
    "UTF-16 without a mark": resaved(lambda text: text.encode("utf-16-be")),
    "Windows-1252": resaved(lambda text: text.encode("cp1252")),
    "backslashes": resaved(lambda text: text.replace("/", "\\\\").encode()),
    "letter case": resaved(lambda text: text.replace("art/cave.png", "Art/CAVE.PNG").replace("/Far", "/far").encode()),
    "minified and sorted": resaved(lambda text: json.dumps(json.loads(text), separators=",:", sort_keys=True).encode()),
    "whole numbers with a point": resaved(lambda text: json.dumps(json.loads(text, parse_int=float)).encode()),
    "a zip from a Mac": zipped(resaved(str.encode)),
    "named .json": {path.replace("world.ldtk", "world.json"): content for path, content in everything().items()},
}


@pytest.mark.parametrize("form", FORMS)
def test_a_project_gives_the_same_however_it_was_saved(form):
    assert outcome(FORMS[form]) == outcome(everything())


def test_names_may_have_accents_and_spaces_in_either_normal_form(project):
    files = resaved(lambda text: text.replace("art/cave", "décor d'été/cave").replace("Far", "Île").encode())
    renamed = {"art/cave.png": "décor d'été/cave.png", "world/Far.ldtkl": "world/Île.ldtkl", "world.ldtk": "é b.ldtk"}

    imported = project.import_levels(upload({unicodedata.normalize("NFD", renamed[it]): files[it] for it in files}))

    assert [project.document[scene].name for scene in imported.scenes] == ["Start", "Île"]
    assert "décor d'été/cave.png" in project.export(imported.scenes[0], "json").files


@pytest.mark.parametrize("optional", [{}, dict.fromkeys(["iid", "visible", "pxOffsetX", "entityInstances", "__type"])])
def test_optional_fields_may_be_missing_or_null(project, optional):
    layers = [{"uid": 1, "__type": "Tiles", "gridSize": 8, "tilesetDefUid": 2}]
    defs = {"layers": layers, "tilesets": [{"uid": 2, "relPath": "art/cave.png", "tileGridSize": 8}]}
    layer = {"layerDefUid": 1, "gridTiles": [{"px": [0, 0], "t": 5}, {"px": [8, 0], "src": [16, 8]}]} | optional
    start = {"identifier": "Start", "pxWid": 16, "pxHei": 8, "layerInstances": [layer]}

    [scene] = bring(project, {"defs": defs, "levels": [start]}).scenes

    assert (drawn(project, scene, 16, 8) == SHEET[8:, 8:24]).all()


def test_backups_and_exports_are_left_out_in_few_words(project):
    files = everything()
    backup = world(level(name="Old"))
    files |= {
        "world/backups/abc_2024-01-02_03-04-05/world.ldtk": backup,
        "world/backups/abc_2024-01-02_03-04-05/world/Far.ldtkl": files["world/Far.ldtkl"],
        "world/simplified/Start/data.json": {"identifier": "Start", "layers": ["Walls.png"], "entities": {}},
        "world/simplified/Start/Walls.csv": b"1,0,\n",
        "world.backup.ldtk": backup,
        "world/Deleted.ldtkl": level(name="Deleted"),
    }

    imported = project.import_levels(upload(files))

    assert [project.document[scene].name for scene in imported.scenes] == ["Start", "Far"]
    assert [(note.file, note.count) for note in imported.notes if "left out" in note.message] == [
        ("world.backup.ldtk", 1),
        ("world/Deleted.ldtkl", 1),
        ("world.ldtk", 4),
    ]


def test_a_backup_by_itself_is_imported(project):
    assert len(project.import_levels(upload({"world.backup.ldtk": world(level(), tilesets=[])})).scenes) == 1


def test_a_project_on_disk_finds_its_files(project, tmp_path):
    for path, content in resaved(str.encode).items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_bytes(content)

    scenes = project.import_levels(tmp_path / "world.ldtk").scenes

    assert [project.export(scene, "json").files for scene in scenes] == outcome(everything())


def test_a_level_whose_file_is_missing_is_left_out_and_named(project):
    files = everything()
    del files["world/Far.ldtkl"]

    imported = project.import_levels(upload(files))

    assert len(imported.scenes) == 1
    assert "A level was left out, because its file is missing (world/Far.ldtkl)" in told(imported)


def refusal_of(project, files, limits=None) -> Refusal:
    before = project.snapshot()
    with pytest.raises(Refusal) as caught:
        project.import_levels(upload(files, limits))
    assert project.snapshot() == before
    return caught.value


APART = level(layerInstances=None, externalRelPath="a/Start.ldtkl")
BROKEN = [
    ({"Start.ldtkl": level(), "a.png": b"\x89PNG"}, "Start.ldtkl: it is one level of an LDtk project, and can be"),
    ({"a.ldtk": world(APART)}, "a.ldtk: its levels are in files of their own, such as a/Start.ldtkl; import their"),
    ({"a.ldtk": world(APART), "a/Start.ldtkl": b'{\n"pxWid": }'}, "a/Start.ldtkl: line 2: it is not valid JSON"),
    ({"a.ldtk": world(APART, APART), "a/Start.ldtkl": level()}, "a.ldtk: level Start: a/Start.ldtkl is the file of"),
    (
        {"a.ldtk": world(APART), "a/Start.ldtkl": level(things_layer(entity(4, 8, defUid=7)))},
        "a/Start.ldtkl: level Start: layer Things: the entity at 4, 8 has the defUid 7, which is not defined",
    ),
    ({"a.ldtk": b""}, "a.ldtk: it is empty"),
    ({"a.ldtk": {"levels": []}}, "a.ldtk: it is not what LDtk saves: object missing required field defs"),
    ({"a.ldtk": b"[" * 5000 + b"]" * 5000}, "a.ldtk: it is nested too deeply"),
    (
        {"a.ldtk": world(level(tiles_layer(tile(0, 0, 0), tile("far", 0, 0))))},
        "a.ldtk: levels[0].layerInstances[0].gridTiles[1].px[0]: expected int, got str",
    ),
    (
        {"a.ldtk": world(level(walls_layer([1, 1], [1])))},
        "a.ldtk: level Start: layer Walls: intGridCsv has 3 values, but the layer has 2 × 2 cells",
    ),
    ({"a.ldtk": world(level({"layerDefUid": 9}))}, "a.ldtk: level Start: a layer has the layerDefUid 9, which is not"),
]


@pytest.mark.parametrize(("files", "message"), BROKEN, ids=lambda value: value[-30:] if isinstance(value, str) else "")
def test_a_broken_project_is_refused_with_the_file_the_place_and_the_cause(project, files, message):
    assert refusal_of(project, files).message.startswith(message)


@pytest.mark.parametrize(
    ("content", "limits"),
    [
        (world(level(walls_layer([1, 1], [1, 1]))), FileLimits(cells=3)),
        (world(level(tiles_layer(tile(0, 0, 0), tile(800, 0, 0)))), FileLimits(chunks=1)),
        (world(level(tiles_layer(*[tile(0, 0, 0)] * 3))), FileLimits(stack=2)),
        (world(level(things_layer(*[entity()] * 3))), FileLimits(scene_objects=3)),
        (world(level(tiles_layer(tile(0, 0, 0))), tilesets=[tileset(tileGridSize=9000, pxWid=0)]), FileLimits()),
        (world(level(walls_layer([1])), walls={"intGridValues": [{}] * 5000}), FileLimits()),
    ],
)
def test_a_project_past_a_limit_is_refused(project, content, limits):
    refusal = refusal_of(project, {"a.ldtk": content}, limits)

    assert (refusal.code, refusal.message.split(": ")[:2]) == ("too_large", ["a.ldtk", "level Start"])
    assert "limit" in refusal.message


def test_a_path_out_of_the_upload_reads_nothing(project, tmp_path):
    (tmp_path / "Start.ldtkl").write_text(json.dumps(level()))
    paths = (str(tmp_path / "Start.ldtkl"), "../" * 20 + str(tmp_path / "Start.ldtkl"))

    for path in paths:
        assert (
            "in files of their own" in refusal_of(project, {"a.ldtk": world(APART | {"externalRelPath": path})}).message
        )
