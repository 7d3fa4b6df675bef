"""A push merges what was changed in a folder with what was changed in the project."""

import json

import numpy as np
import pytest

from editor.commands import Delete, Reparent
from editor.model.refusals import Refusal
from tests.editor.formats.folder.studio import YARD, Studio, files, upload
from tests.editor.formats.tiled.trips import drawn, imported
from tests.harness.images import BLUE, GREEN, RED, WHITE, png

CELLS = {(0, 0): 0, (1, 0): 1, (0, 1): 2, (1, 1): 3, (2, 1): 0}


def picture(studio, name="yard"):
    studio.project.scene = studio.id(name, "scene")
    return drawn(studio.project)


def assert_looks_as_in_the_folder(studio):
    assert np.array_equal(picture(studio), drawn(imported(studio.root / YARD)))


def names(studio, parent="Things"):
    return [one.name for one in studio.project.document.children(studio.id(parent))]


def test_a_first_push_adds_the_levels_and_what_they_use_and_nothing_else(project, tmp_path):
    studio = Studio(project, tmp_path)
    studio.write(
        files() | {"art/logo.png": png([[RED]]), "src/app.tsx": b"export default <App/>", "package.json": b"{}"}
    )

    assert studio.pushed() == dict.fromkeys(sorted(files()), "added")
    assert_looks_as_in_the_folder(studio)
    seq = project.state.seq
    assert (studio.pushed(), project.state.seq) == ({}, seq)


def test_a_later_map_shares_the_tileset(studio):
    studio.write({"maps/cave.tmx": files()[YARD]})

    assert studio.pushed() == {"maps/cave.tmx": "added"}
    assert [len(list(studio.project.document.assets(kind))) for kind in ("tileset", "texture", "sprite")] == [1, 1, 1]


def test_changes_on_both_sides_all_hold_as_one_event_that_can_be_undone(studio, project):
    chest, door = studio.id("Chest"), studio.id("Door")
    studio.teammate_paints(2, 0, 3)
    project.set(door, x=1)
    project.set(chest, y=2)
    before, seq = project.snapshot(), project.state.seq
    studio.paint(0, 0, 2)
    studio.change("Chest", x=2)

    assert studio.pushed() == {YARD: "1 cell painted, 1 object changed"}

    assert studio.cells() == CELLS | {(0, 0): 1, (2, 0): 3}
    assert (project.local(chest, "x", "y"), project.local(door, "x"), project.state.seq) == ((2, 2), 1, seq + 1)
    project.undo("game")
    assert project.snapshot() == before


def test_a_second_push_without_a_pull_does_not_take_back_what_teammates_did(studio, project):
    studio.teammate_paints(2, 0, 3)
    studio.paint(0, 0, 2)
    studio.pushed()
    studio.paint(0, 0, 3)

    assert studio.pushed() == {YARD: "1 cell painted"}
    assert studio.cells() == CELLS | {(0, 0): 2, (2, 0): 3}


@pytest.mark.parametrize(("choice", "cell", "x"), [("mine", 1, 2), ("theirs", 3, 1)])
def test_a_cell_or_field_changed_on_both_sides_is_named_and_both_values_stay_until_one_is_chosen(
    studio, choice, cell, x
):
    studio.teammate_paints(0, 0, 3)
    studio.project.set(studio.id("Chest"), x=1)
    for column in (0, 2):
        studio.paint(column, 0, 2)
    studio.change("Chest", x=2)
    mine = studio.read()

    assert studio.conflicts() == [
        f"{YARD}: layer 'Ground', cell 0, 0: it is tile 1 of Ground here and tile 3 of Ground in the project",
        f"{YARD}: object 1 'Chest': x is 2 here and 1 in the project",
    ]
    with pytest.raises(Refusal, match=f"unpushed changes: {YARD}"):
        studio.pull()
    assert studio.read() == mine

    studio.pushed(choice)
    assert (studio.cells(), studio.project.local(studio.id("Chest"), "x")) == (CELLS | {(0, 0): cell, (2, 0): 1}, x)


def test_the_same_change_on_both_sides_is_no_conflict_and_no_event(studio, colleague, project):
    for one in (studio, colleague):
        one.write({"art/sheet.png": png([[RED, RED], [RED, RED]])})
    colleague.pushed()
    studio.teammate_paints(0, 0, 3)
    studio.paint(0, 0, 4)
    seq = project.state.seq

    assert (studio.pushed(), project.state.seq) == ({}, seq)


def test_saving_a_file_otherwise_changes_nothing(studio, project):
    seq = project.state.seq
    studio.write({YARD: b"\xef\xbb\xbf" + files()[YARD].replace(b"\n", b"\r\n")})

    assert (studio.pushed(), project.state.seq) == ({}, seq)


def test_objects_and_layers_are_added_removed_reordered_and_moved_and_keep_their_ids(studio, project):
    chest, ground = studio.id("Chest"), studio.id("Ground", "layer")
    studio.add('<object id="3" name="Key" gid="4" x="1" y="1" width="1" height="1"/>')
    studio.add('<group id="3" name="Above"><objectgroup id="4" name="More"/></group>', None)
    studio.add(
        '<layer id="5" name="Roof" width="3" height="2"><data encoding="csv">0,0,3,0,0,0</data></layer>', "Above"
    )
    with studio.editing() as level:
        things = level.find("objectgroup")
        things[:] = things[::-1]
        level.find("group").insert(0, moving := level.find("layer"))
        level.remove(moving)
    studio.pushed()
    assert names(studio) == ["Key", "Door", "Chest"]
    assert_looks_as_in_the_folder(studio)

    studio.remove("Door")
    studio.remove("Roof")
    with studio.editing() as level:
        level.find(".//*[@name='More']").append(moving := level.find(".//*[@name='Chest']"))
        level.find("objectgroup").remove(moving)

    assert studio.pushed() == {YARD: "1 object moved, 1 layer deleted, 1 object deleted"}
    assert (names(studio), project.parent(chest), studio.id("Ground", "layer")) == (["Key"], studio.id("More"), ground)
    assert_looks_as_in_the_folder(studio)


def test_properties_merge_one_by_one_and_a_new_tile_keeps_the_object(studio, project):
    chest, door = studio.id("Chest"), studio.id("Door")
    project.set(door, {"user.locked": True})
    with studio.editing() as level:
        level.find(".//property").attrib = {"name": "hinges", "type": "int", "value": "2"}
    studio.change("Chest", gid=3, type="Loot")

    studio.pushed()

    assert {key: value["value"] for key, value in project.overrides(door).items() if key.startswith("user.")} == {
        "user.locked": True, "user.hinges": 2,
    }  # fmt: skip
    assert (project.local(chest, "tile"), project.document[project.local(chest, "class")].name) == (2, "Loot")


def test_an_object_that_becomes_another_kind_is_replaced_and_references_follow(studio, project):
    with studio.editing() as level:
        del level.find(".//object").attrib["gid"]

    studio.pushed()

    chest = studio.id("Chest")
    assert (project.document[chest].kind, project.local(studio.id("Door"), "user.key")["value"]) == ("collider", chest)
    assert names(studio) == ["Chest", "Door"]


def test_deleting_on_one_side_what_the_other_changed_or_added_to_is_a_conflict(studio, project):
    project.set(studio.id("Chest"), x=1)
    project.run(Delete([studio.id("Door")]))
    studio.remove("Chest")
    studio.change("Door", x=0)

    assert studio.conflicts() == [
        f"{YARD}: object 2 'Door': it was changed here, and deleted in the project",
        f"{YARD}: object 1 'Chest': it was deleted here, and changed in the project",
    ]
    studio.pushed("mine")
    assert names(studio) == ["Door"]

    project.place(parent=studio.id("Things"), name="Lamp")
    studio.remove("Things")
    assert studio.conflicts() == [f"{YARD}: layer 'Things': it was deleted here, but in the project it holds Lamp"]


def test_two_people_who_add_objects_in_tiled_keep_them_apart(studio, colleague, project):
    studio.add('<object id="3" name="Lamp" x="1" y="1"/>')
    colleague.add('<object id="3" name="Well" x="2" y="2"/>')
    studio.pushed()
    colleague.pushed()

    colleague.change("Well", rotation=45)
    colleague.pushed()

    assert [project.local(studio.id(name), "rotation") for name in ("Lamp", "Well")] == [0, 45]
    colleague.pull()
    colleague.change("Well", x=0)
    assert (colleague.pushed(), project.local(studio.id("Well"), "x")) == ({YARD: "1 object changed"}, 0)


def test_a_push_whose_answer_was_lost_can_be_made_again(studio, project):
    studio.add('<object id="3" name="Lamp" x="1" y="1"/>')
    studio.add('<objectgroup id="3" name="More"/>', None)
    studio.write({"maps/cave.tmx": files()[YARD]})
    studio.push(remember=False)
    seq = project.state.seq

    assert (studio.push(remember=False).changes, project.state.seq) == ([], seq)
    studio.change("Lamp", x=2)
    assert studio.conflicts() == [f"{YARD}: object 3 'Lamp': x is 2 here and 1 in the project"]


def test_a_widened_sheet_leaves_every_map_as_it_looked(studio, project):
    before, texture = picture(studio), studio.id("sheet.png", "texture")
    studio.write({"art/sheet.png": png([[RED, GREEN, WHITE], [BLUE, WHITE, GREEN]])})

    assert studio.pushed() == {"art/sheet.png": "changed"}
    assert (project.local(texture, "width"), np.array_equal(picture(studio), before)) == (3, True)
    assert sorted(studio.pull().written) == [YARD, "sets/ground.tsx"]
    assert_looks_as_in_the_folder(studio)

    studio.paint(2, 0, 6)
    assert (studio.pushed(), picture(studio)[0, 2].tolist()) == ({YARD: "1 cell painted"}, list(GREEN))


@pytest.mark.parametrize("renumbered", [False, True])
def test_a_sheet_that_is_widened_along_with_an_edit_of_a_map(studio, renumbered):
    studio.teammate_paints(1, 1, 0)
    studio.write({"art/sheet.png": png([[RED, GREEN, WHITE], [BLUE, WHITE, GREEN]])})
    if renumbered:
        with studio.editing("sets/ground.tsx") as tileset:
            tileset.attrib.update(columns="3", tilecount="6")
        studio.paint(0, 1, 4)
        studio.paint(1, 1, 5)
    studio.paint(2, 0, 4 if renumbered else 3)

    assert studio.pushed()[YARD] == "1 cell painted"
    assert studio.cells() == CELLS | {(1, 1): 0, (2, 0): 2}


def test_an_image_that_was_replaced_on_both_sides_or_is_half_written_is_not_taken(studio, project):
    studio.write({"art/sheet.png": png([[RED, RED], [RED, RED]])[:30]})
    with pytest.raises(Refusal, match=r"art/sheet\.png: "):
        studio.push()

    studio.write({"art/sheet.png": png([[RED, RED], [RED, RED]])})
    project.set(studio.id("sheet.png", "texture"), file=project.add_image(png([[BLUE] * 2] * 2), 2, 2))
    assert studio.conflicts() == ["art/sheet.png: image 'sheet.png': it was replaced both here and in the project"]


def test_a_tilesets_tiles_shapes_and_terrains_are_updated_in_place(studio, project):
    tileset = studio.id("Ground", "tileset")
    box = '<objectgroup><object id="1" x="0" y="0" width="1" height="1"/></objectgroup>'
    studio.add(
        f'<tile id="1"><properties><property name="gold" type="int" value="5"/></properties>{box}</tile>',
        None,
        "sets/ground.tsx",
    )
    studio.pushed()
    tile = project.document.tile(tileset, 1)
    assert (tile.props["solid"], len(project.document.children(tile.id, "shape"))) == (True, 1)
    assert project.local(studio.id("Chest"), "user.gold")["value"] == 5

    studio.change("gold", "sets/ground.tsx", value=7)
    wang = '<wangcolor name="Grass" color="#00ff00"/><wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>'
    studio.add(
        f'<wangsets><wangset name="Land" type="corner" tile="-1">{wang}</wangset></wangsets>', None, "sets/ground.tsx"
    )
    studio.pushed()

    assert project.local(studio.id("Chest"), "user.gold")["value"] == 7
    assert project.local(tile.id, f"terrain.{studio.id('Land', 'terrain_set')}")[1] == studio.id("Grass", "terrain")
    studio.pull()
    assert b"gold" not in studio.read()[YARD]


def test_what_was_made_in_the_editor_is_moved_in_its_own_frame_or_refused(studio, project):
    texture = studio.id("sheet.png", "texture")
    cart = project.place(name="Cart", parent=studio.id("Things"), texture=texture, width=2, height=2, x=5, rotation=90)
    wheel = project.place("collider", name="Wheel", parent=cart, x=3)
    project.scene, shed = studio.id("yard", "scene"), project.asset("container", "Shed")
    inner = project.place("collider", into=shed, name="Latch")
    placed = project.place(shed, x=10)
    studio.pull()
    with studio.editing() as level:
        for name, distance in (("Cart", 4), ("Wheel", 5), ("Latch", 6)):
            thing = level.find(f".//*[@name='{name}']")
            thing.set("x", str(float(thing.get("x")) + distance))

    studio.pushed()

    assert [project.position(one) for one in (cart, wheel, f"{placed}/{inner}")] == [(9, 0), (10, 3), (16, 0)]
    studio.change("Wheel", rotation=10)
    assert "rotation: Tiled's file does not say this as the project has it" in studio.conflicts()[0]


def test_a_move_to_another_layer_on_both_sides_is_a_conflict(studio, project):
    for number, name in ((3, "A"), (4, "B")):
        studio.add(f'<objectgroup id="{number}" name="{name}"/>', None)
    studio.pushed()
    project.run(Reparent([studio.id("Door")], studio.id("A")))
    with studio.editing() as level:
        level.find(".//*[@name='B']").append(door := level.find(".//*[@name='Door']"))
        level.find("objectgroup").remove(door)

    assert studio.conflicts() == [
        f"{YARD}: object 2 'Door': it was moved to another layer both here and in the project"
    ]


def test_a_move_into_a_layer_that_the_project_deleted_is_a_conflict(studio, project):
    studio.add('<objectgroup id="3" name="A"/>', None)
    studio.pushed()
    project.run(Delete([studio.id("A")]))
    with studio.editing() as level:
        level.find(".//*[@name='A']").append(door := level.find(".//*[@name='Door']"))
        level.find("objectgroup").remove(door)

    assert studio.conflicts() == [
        f"{YARD}: object 2 'Door': it was moved here into layer 'A', which was deleted in the project"
    ]
    studio.pushed("mine")
    assert names(studio, "A") == ["Door"]


def test_a_renamed_file_keeps_its_asset_and_a_deleted_one_takes_it_along(studio, project):
    scene, texture = studio.id("yard", "scene"), studio.id("sheet.png", "texture")
    (studio.root / YARD).rename(studio.root / "maps/garden.tmx")
    (studio.root / "art/sheet.png").rename(studio.root / "sets/tiles.png")
    with studio.editing("sets/ground.tsx") as tileset:
        tileset.find("image").set("source", "tiles.png")

    assert studio.pushed() == {"maps/garden.tmx": "renamed", "sets/tiles.png": "renamed"}
    assert (studio.id("garden", "scene"), studio.id("tiles.png", "texture")) == (scene, texture)
    studio.pull()
    assert sorted(studio.read()) == ["maps/Level.tmx", "maps/garden.tmx", "sets/ground.tsx", "sets/tiles.png"]

    (studio.root / "sets/ground.tsx").unlink()
    assert "in the project still needs it" in studio.conflicts()[0]
    for path in ("maps/garden.tmx", "sets/tiles.png"):
        (studio.root / path).unlink()
    assert set(studio.pushed().values()) == {"deleted"}
    assert [asset.name for asset in project.document.assets()] == ["Level", "Box"]


def test_a_map_that_was_changed_in_the_project_is_not_deleted_unasked(studio):
    studio.teammate_paints(0, 0, 3)
    (studio.root / YARD).unlink()

    assert studio.conflicts() == [f"{YARD}: it was deleted here, and changed in the project"]


def test_worlds_and_automapping_files_are_carried_unchanged(studio, colleague, project):
    carried = {"all.world": b'{"maps":[]}\r\n', "maps/rules.txt": b"# walls\r\nrules\\walls.tmx\r\n",
               "maps/rules/walls.tmx": files()[YARD].replace(b"../sets", b"../../sets")}  # fmt: skip
    studio.write(carried)

    studio.pushed()
    colleague.pull()

    assert colleague.read().items() >= carried.items()
    assert studio.ids("walls", "scene") == []
    studio.write({"all.world": b"{}"})
    colleague.write({"all.world": b"{ }"})
    assert studio.pushed() == {"all.world": "changed"}
    assert [(one.name, one.status) for one in project.diff(project.state.seq - 1)] == [("all.world", "changed")]
    assert colleague.conflicts() == ["all.world: it was changed both here and in the project"]


def test_a_tiled_project_keeps_its_settings_and_its_types_merge(studio, project):
    door = {"id": 1, "name": "Door", "type": "class", "members": [{"name": "open", "type": "bool", "value": False}]}
    studio.write({"game.tiled-project": json.dumps({"folders": ["maps"], "propertyTypes": [door]}).encode()})
    studio.pushed()
    project.set(studio.id("Door", "class"), {"user.width": 3})
    door["members"][0]["value"] = True
    studio.write({"game.tiled-project": json.dumps({"folders": ["maps"], "propertyTypes": [door]}).encode()})

    studio.pushed()
    studio.pull()

    written = json.loads(studio.read()["game.tiled-project"])
    assert written["folders"] == ["maps"]
    assert [(one["name"], one["value"]) for one in written["propertyTypes"][0]["members"]] == [
        ("open", True),
        ("width", 3),
    ]


def test_files_without_a_state_are_found_by_their_names_and_compared_with_what_first_came_in(studio, project):
    studio.teammate_paints(2, 0, 3)
    studio.paint(0, 0, 2)

    pushed = project.push(upload({"yard.tmx": studio.read()[YARD]}))

    assert [(one.path, one.summary) for one in pushed.changes] == [(YARD, "1 cell painted")]
    assert studio.cells() == CELLS | {(0, 0): 1, (2, 0): 3}


def test_a_folder_that_lost_its_copies_is_compared_with_the_moment_of_its_pull(studio):
    for base in (studio.root / ".diorama/base").iterdir():
        base.unlink()
    studio.teammate_paints(2, 0, 3)
    studio.paint(0, 0, 2)

    assert studio.pushed() == {YARD: "1 cell painted"}


@pytest.mark.parametrize(
    ("content", "words"),
    [(files()[YARD][:150], "maps/yard.tmx: line"), (b"", "maps/yard.tmx: it is empty"),
     (files()[YARD].replace(b"../sets", b"../../sets"), "lies outside the folder"),
     (files()[YARD].replace(b"ground.tsx", b"other.tsx"), "sets/other.tsx is missing")],
    ids=["cut short", "empty", "outside", "missing"],
)  # fmt: skip
def test_a_broken_file_stops_the_whole_push(studio, project, content, words):
    before = project.snapshot()
    studio.write({YARD: content, "maps/cave.tmx": files()[YARD]})

    with pytest.raises(Refusal, match=words):
        studio.push()
    assert project.snapshot() == before


def test_an_image_that_was_missing_is_supplied_without_a_conflict(project, tmp_path):
    studio, content = Studio(project, tmp_path), files()
    image = content.pop("art/sheet.png")
    studio.write(content)
    studio.pushed()

    studio.write({"art/sheet.png": image})
    studio.pushed()

    assert project.files[project.document[studio.id("sheet.png", "texture")].props["file"]] == image
