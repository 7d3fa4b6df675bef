"""Putting a project, or one asset, back as it was."""

import pytest

from editor.commands import (
    CreateContainer,
    CreateFolder,
    CreateFrame,
    Delete,
    MoveToFolder,
    Place,
    Rename,
    Reparent,
    SetSettings,
    SetViewSettings,
)
from editor.model.kinds import SETTINGS_IDS
from editor.model.limits import Limits
from editor.model.refusals import Refusal
from editor.model.tiles import Tile
from tests.editor import tilemaps
from tests.editor.checked_project import ME, CheckedProject


def test_the_whole_project_goes_back_in_one_event_that_can_be_undone(project):
    cart, crate, _ = project.row("ABC")
    ground = tilemaps.layer(project)
    then = tilemaps.paint(project, ground, tilemaps.row(2), 1).seq
    project.run(Reparent([crate], cart))
    project.run(Delete([cart]))
    project.place(name="D")
    tilemaps.paint(project, ground, tilemaps.row(2, start=1), 2)
    latest = project.run(SetSettings({"symbol_scale": 2})).seq

    assert project.restore(then, actor=ME).seq == latest + 1

    assert project.events[-1].label == f"Restore the project to event {then}"
    assert (project.tree(), tilemaps.content(project, ground)) == ("ABC", {(0, 0): 1, (1, 0): 1})
    assert project.diff(then) == []
    project.undo()
    assert project.diff(latest) == []


def test_the_eye_is_left_alone_and_restoring_the_present_writes_nothing(project):
    then = project.state.seq
    project.run(SetViewSettings({"sprite_name": True}))

    assert project.restore(then).seq is None
    assert project.local(SETTINGS_IDS["view_settings"], "sprite_name") is True


def test_a_scene_goes_back_alone(project):
    cave, sprite = project.asset("scene", "Cave"), project.asset("sprite")
    here, there = project.place(sprite, x=1), project.place(sprite, into=cave, x=1)
    then = project.state.seq
    project.run(Rename([project.scene], "Other"))
    project.run(MoveToFolder([project.scene], folder := project.create(CreateFolder("Levels"))))
    for target in (here, there):
        project.set(target, x=2)
    project.set(sprite, width=7)

    project.restore(then, project.scene)

    assert (project.local(here, "x", "width"), project.local(there, "x")) == ((1, 7), 2)
    assert (project.local(project.scene, "name"), project.parent(project.scene)) == ("Level", folder)


def test_a_scene_takes_its_own_tilemap_back_but_not_one_that_it_shares(project):
    own, shared = tilemaps.layer(project), tilemaps.layer(project)
    for layer in (own, shared):
        tilemaps.placed(project, layer)
    tilemaps.placed(project, shared, into=project.asset("scene", "Cave"))
    then = project.state.seq
    for layer in (own, shared):
        tilemaps.paint(project, layer, [(0, 0)], 5)

    project.restore(then, project.scene)

    assert (tilemaps.content(project, own), tilemaps.content(project, shared)) == ({}, {(0, 0): 5})


def test_a_deleted_scene_returns_with_what_it_needs_and_nothing_else(project):
    texture, unused = project.texture(32, 32), project.asset("sprite", "Unused")
    frame = project.create(CreateFrame(texture, "Idle", 0, 0, 8, 8))
    sprite, tileset = project.asset("sprite", texture=texture, frame=frame), tilemaps.tileset(project)
    hut = project.asset("container", "Hut")
    project.place(sprite, into=hut, name="Door")
    project.place(hut)
    tilemaps.placed(project, ground := tilemaps.layer(project))
    tilemaps.paint(project, ground, [(1, 1)], Tile(tileset, 3))
    folder = project.create(CreateFolder("Things"))
    then = project.run(MoveToFolder([sprite], folder)).seq
    project.run(Delete([project.scene, unused, frame, folder, hut, tileset, project.document[ground].place.owner]))

    project.restore(then, project.scene)

    assert {(entry.id, entry.status) for entry in project.diff(then)} == {
        (unused, "removed"),
        (folder, "removed"),
        (sprite, "changed"),
    }
    assert project.parent(sprite) is None


def test_objects_that_went_into_a_container_stay_there_and_copies_return(project):
    lever = project.place(name="L", x=5)
    door = project.place(name="D", parent=lever)
    then = project.set(lever, {"user.opens": {"type": "object", "value": door}}).seq
    project.run(CreateContainer([lever], "Gate"))
    gate = project.document[lever].place.owner

    project.restore(then, project.scene)

    new_lever, new_door = project.objects(project.scene)
    assert (project.tree(), project.tree(gate)) == ("LD", "LD")
    assert {new_lever.id, new_door.id}.isdisjoint([lever, door])
    assert (new_lever.props["x"], new_lever.props["user.opens"]["value"]) == (5, new_door.id)


def test_a_container_that_would_be_inside_itself_is_refused(project):
    hut, room = project.asset("container", "Hut"), project.asset("container", "Room")
    inside = project.place(room, into=hut)
    then = project.state.seq
    project.run(Delete([inside]))
    project.run(Place(room, hut))

    with pytest.raises(Refusal, match="Room cannot go inside Hut"):
        project.restore(then, hut)


def test_a_template_that_would_overfill_a_scene_is_refused():
    project = CheckedProject(Limits(scene_objects=5))
    hut = project.asset("container")
    content = project.row("AB", into=hut)
    then = project.state.seq
    project.run(Delete(content))
    project.place(hut), project.place(hut)

    with pytest.raises(Refusal, match="Level would hold 6 objects"):
        project.restore(then, hut)


def test_an_asset_that_did_not_exist_yet_is_refused_by_name(project):
    with pytest.raises(Refusal, match="There was no asset Cave at event 1"):
        project.restore(1, project.asset("scene", "Cave"))


def test_an_undo_that_a_restore_overtook_names_whoever_restored(project):
    cart = project.place()
    then = project.state.seq
    project.set(cart, x=2)
    project.restore(then, actor="ben")

    assert [(skip.keys, skip.actor_id) for skip in project.undo().skipped] == [(["x"], "ben")]


@pytest.mark.parametrize(("deleted_anew", "tree"), [(False, "A"), (True, "")])
def test_redoing_a_restore_overrules_an_earlier_delete_but_no_later_one(project, deleted_anew, tree):
    [cart] = project.row("A")
    then = project.state.seq
    project.run(Delete([cart]), "ben")
    project.restore(then, actor=ME)
    project.undo()
    project.undo("ben")
    if deleted_anew:
        project.run(Delete([cart]), "ben")
    else:
        project.redo("ben")

    assert (bool(project.redo().skipped), project.tree()) == (deleted_anew, tree)
