"""Pushes and pulls in which somebody's work could go missing without a word."""

import os
import random
import shutil
from xml.etree import ElementTree as ET

import pytest

from editor.commands import Delete
from editor.formats.folder.on_disk import Folder
from editor.model.refusals import Refusal
from tests.editor.formats.folder.studio import YARD, Studio, files
from tests.editor.seeded.seeds import seeds
from tests.harness.images import BLUE, GREEN, RED, WHITE, png

SHEET, TILESET, CAVE = "art/sheet.png", "sets/ground.tsx", "maps/cave.tmx"
WIDER = png([[RED, GREEN, WHITE], [BLUE, WHITE, GREEN]])
LAYERS = ("layer", "objectgroup", "group")


def new_layer(number, tag="layer", name=None, gids="1,0,0,0,0,0"):
    data = f'<data encoding="csv">{gids}</data>' * (tag == "layer")
    return f'<{tag} id="{number}" name="{name or number}">{data}</{tag}>'


def stack(node):
    return [(one.get("name"), stack(one)) for one in node if one.tag in LAYERS]


def stack_in(project):
    return stack(ET.fromstring(project.pull()[1][YARD]))


@pytest.mark.parametrize("seed", seeds(2))
def test_layers_are_stacked_as_in_the_folder_whatever_z_earlier_pushes_left(studio, project, seed):
    rng = random.Random(seed)
    for number in range(3, 13):
        with studio.editing() as level:
            parents = {one: parent for parent in level.iter() for one in parent if one.tag in LAYERS}
            layer = ET.fromstring(new_layer(number, rng.choice(LAYERS)))
            if number > 5 and number % 2:
                layer = rng.choice(list(parents))
                parents[layer].remove(layer)
            if number != 7:
                into = rng.choice([level, *level.iter("group")])
                into.insert(rng.randint(into is level, len(into)), layer)
        studio.pushed()
        assert stack_in(project) == stack(level)
        if rng.random() < 0.5:
            studio.pull()


def test_a_new_layer_goes_between_the_others_whatever_z_a_teammate_gave_them(studio, project):
    ground, things = studio.id("Ground", "layer"), studio.id("Things")
    project.set(ground, z=10)
    project.set(things, z=10)
    studio.add(new_layer(3), None)
    studio.pushed()
    assert [project.local(one, "z") for one in (ground, things, studio.id("3", "layer"))] == [10, 10, 11]

    with studio.editing() as level:
        level.insert(2, top := level[-1])
        del level[-1]

    assert (studio.pushed(), top.get("name")) == ({YARD: "1 layer moved"}, "3")
    assert [name for name, _ in stack_in(project)] == ["Ground", "3", "Things"]


def test_a_map_that_the_project_deleted_comes_back_whole_or_not_at_all(studio, project):
    pulled = studio.read()[YARD]
    project.run(Delete([studio.id("yard", "scene")]))
    studio.paint(0, 0, 2)

    assert studio.conflicts() == [f"{YARD}: it was changed here, and deleted in the project"]
    studio.pushed("mine")
    assert project.pull()[1][YARD] == pulled.replace(b"1,2,0", b"2,2,0")


@pytest.mark.parametrize("path", [CAVE, "art/sky.png", "all.world"])
def test_two_new_files_under_one_path_are_a_conflict(studio, colleague, path):
    cave = files()[YARD].replace(
        b"</map>", b'<imagelayer id="3" name="Sky"><image source="../art/sky.png"/></imagelayer></map>'
    )
    new = {CAVE: cave, "art/sky.png": png([[BLUE]]), "all.world": b"{}"}
    other = {CAVE: cave.replace(b"Door", b"Gate"), "art/sky.png": png([[RED]]), "all.world": b"{ }"}
    colleague.write(new)
    colleague.pushed()
    studio.write(new | {path: other[path]})

    assert studio.conflicts() == [f"{path}: it is new here, but the project has got another file under this path"]
    assert studio.pushed("mine").keys() == {path}


def test_two_peoples_new_layers_with_tileds_own_name_stay_apart(studio, colleague):
    for one, gids in ((colleague, "1,0,0,0,0,0"), (studio, "0,2,0,0,0,0")):
        one.add(new_layer(3, name="Tile Layer 2", gids=gids), None)
        assert one.pushed() == {YARD: "1 layer added"}


def test_an_id_that_two_people_gave_out_goes_on_meaning_the_first(studio, colleague, project):
    studio.add(new_layer(3, "objectgroup", "Mine"), None)
    studio.pushed()
    studio.pull()
    with colleague.editing() as level:
        level.insert(1, ET.fromstring(new_layer(3, "objectgroup", "Theirs")))
    colleague.push(remember=False)
    assert colleague.pushed() == {}

    studio.change("Mine", opacity=0.5)
    studio.pushed()

    assert [project.local(studio.id(name), "opacity") for name in ("Mine", "Theirs")] == [0.5, 1]


def test_the_id_of_a_deleted_object_does_not_pass_to_another(studio, colleague, project):
    studio.add('<object id="3" name="Lamp" x="1" y="1"/>')
    studio.pushed()
    studio.pull()
    project.run(Delete([studio.id("Lamp")]))
    colleague.add('<object id="3" name="Well" x="1" y="1"/>')
    colleague.pushed()

    studio.change("Lamp", x=2)

    assert studio.conflicts() == [f"{YARD}: object 3 'Lamp': it was changed here, and deleted in the project"]


def test_objects_stay_on_their_cells_when_somebody_else_makes_an_isometric_map_higher(studio, colleague, project):
    with studio.editing() as level:
        level.attrib.update(orientation="isometric", tilewidth="2")
    studio.pushed()
    colleague.pull()
    colleague.add('<object id="3" name="Lamp" x="1" y="1"/>')
    colleague.pushed()
    with studio.editing() as level:
        for node in (level, level.find("layer")):
            node.set("height", "3")
        level.find(".//data").text += ",0,0,0"
    studio.pushed()
    colleague.add('<object id="4" name="Well" x="2" y="3"/>')
    colleague.pushed()

    level = ET.fromstring(project.pull()[1][YARD])
    assert [(one.get("x"), one.get("y")) for one in level.iter("object")] == [
        tuple(xy) for xy in ("01", "20", "11", "23")
    ]
    assert (level.get("height"), level.find("layer").get("offsetx")) == ("3", None)


def test_one_persons_two_folders_keep_their_new_objects_apart(studio, project, tmp_path):
    laptop = Studio(project, tmp_path / "laptop" / studio.root.name)
    laptop.pull()
    for one, name, x in ((studio, "Lamp", 1), (laptop, "Well", 2)):
        one.add(f'<object id="3" name="{name}" x="{x}" y="1"/>')
        assert one.pushed() == {YARD: "1 object added"}


@pytest.mark.parametrize("used_meanwhile", [False, True])
def test_a_tileset_and_its_sheet_stay_while_a_teammates_cell_shows_them(studio, used_meanwhile):
    if used_meanwhile:
        studio.teammate_paints(2, 0, 3)
    old = {studio.id("Ground", "tileset"), studio.id("sheet.png", "texture")}
    studio.write({
        "sets/new.tsx": files()[TILESET].replace(b"sheet", b"new"), "art/new.png": png([[RED] * 2] * 2),
        YARD: studio.read()[YARD].replace(b"ground.tsx", b"new.tsx"),
    })  # fmt: skip
    for path in (TILESET, SHEET):
        (studio.root / path).unlink()

    pushed = studio.push("theirs")

    assert [one.file for one in pushed.conflicts] == [TILESET, SHEET] * used_meanwhile
    assert old & studio.project.document.records.keys() == (old if used_meanwhile else set())


def test_force_sends_nothing_if_it_would_have_to_leave_a_change_out(studio):
    studio.teammate_paints(0, 0, 3)
    studio.paint(0, 0, 2)
    (studio.root / SHEET).unlink()

    pushed = studio.push("mine")

    assert (pushed.command, [one.file for one in pushed.conflicts]) == (None, [SHEET])


def test_a_widened_sheet_does_not_change_an_object_that_has_no_name(studio, colleague):
    studio.add('<object id="3" gid="4" x="1" y="1" width="1" height="1"/>')
    studio.pushed()
    colleague.write({SHEET: WIDER})
    colleague.pushed()
    with studio.editing() as level:
        del level.find("objectgroup")[-1]

    assert studio.pushed() == {YARD: "1 object deleted"}


def test_a_pull_does_not_renumber_a_tileset_under_a_map_that_was_not_pushed(studio, colleague):
    studio.write({CAVE: files()[YARD]})
    colleague.write({SHEET: WIDER})
    colleague.pushed()

    with pytest.raises(Refusal, match=f"unpushed changes: {CAVE}"):
        studio.pull()
    studio.pushed()
    studio.pull()
    assert b"4,5,1" in studio.read()[CAVE]


def test_a_file_without_a_state_is_told_that_it_cannot_put_anything_back(studio):
    studio.teammate_paints(0, 0, 3)
    studio.pull()
    shutil.rmtree(studio.root / ".diorama")
    studio.paint(0, 0, 1)

    [note] = studio.push().notes

    assert (note.file, "the project's later changes stay" in note.message) == (YARD, True)


def test_line_ends_that_git_changed_are_no_edit(studio, project, tmp_path):
    clone = Studio(project, tmp_path / "clone")
    levels = {path: studio.read()[path].replace(b"\n", b"\r\n") for path in (YARD, TILESET)}
    clone.write(studio.read() | levels)

    assert (clone.pull().written, Folder(clone.root).outgoing().changed) == ([], {})
    studio.teammate_paints(2, 0, 3)
    assert clone.pull().written == [YARD]


def test_files_that_cannot_be_listed_are_not_taken_for_deleted(studio, monkeypatch):
    (studio.root / "art").rename(studio.root / ".art")
    (studio.root / "art").symlink_to(".art")
    assert Folder(studio.root).outgoing().deleted == []

    # Permissions would not stop a test that runs as root.
    def scandir(path, real=os.scandir):
        if path.endswith("maps"):
            raise PermissionError(13, "Permission denied", path)
        return real(path)

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", scandir)
        with pytest.raises(Refusal, match="maps cannot be read"):
            studio.push()


def test_a_pull_that_cannot_delete_a_file_deletes_and_writes_no_other(studio, project, monkeypatch):
    project.run(Delete([studio.id("yard", "scene"), studio.id("Ground", "tileset")]))
    before = studio.read()
    monkeypatch.setattr(os, "access", lambda path, _: path.name != "sets")

    with pytest.raises(Refusal, match="read-only"):
        studio.pull()
    assert studio.read() == before
