"""Undoing a create after a teammate has built on it."""

import uuid

import pytest

from editor.commands import Batch, CreateAsset, Delete, Group, JoinGroup, Place


def told(result):
    return {(skip.id, skip.reason, skip.actor_id) for skip in result.skipped}


@pytest.fixture
def built(project):
    """In one step of mine: a cart with an axle and a seat, a wheel on the axle, and a crate beside them."""
    ids = {name: uuid.uuid4() for name in "CawsK"}
    parents = {"a": "C", "w": "a", "s": "C"}
    places = [
        Place(project.scene, None, str(ids[parents[name]]) if name in parents else None, {"name": name}, new_id=new)
        for name, new in ids.items()
    ]
    return dict(zip(ids, project.run(Batch(places)).created, strict=True))


def test_what_they_edited_stays_with_its_ancestors_and_the_rest_goes(project, built):
    project.set(built["a"], x=5, actor="bob")

    result = project.undo()

    assert project.tree() == "Ca"
    assert told(result) == {(built["a"], "changed", "bob"), (built["C"], "in_use", "bob")}


def test_what_they_put_a_child_under_stays_with_its_ancestors(project, built):
    project.place(parent=built["a"], name="n", actor="bob")

    result = project.undo()

    assert project.tree() == "Can"
    assert told(result) == {(built["a"], "in_use", "bob"), (built["C"], "in_use", "bob")}
    assert result.skipped[0].cause == "put n in a"


def test_it_all_goes_once_they_have_undone_their_work(project, built):
    project.set(built["a"], x=5, actor="bob")
    project.place(parent=built["s"], actor="bob")
    project.undo("bob")
    project.undo("bob")

    assert told(project.undo()) == set()
    assert project.tree() == ""


def test_an_asset_that_they_placed_stays_and_the_one_who_placed_it_is_named(project):
    tree = project.asset("sprite", "Tree")
    project.run(Group([project.place(tree, actor="bob")], "Forest"), "cy")

    [skip] = project.undo().skipped

    assert tree in project.document
    assert (skip.id, skip.reason, skip.actor_id, skip.cause) == (tree, "in_use", "bob", "placed Tree")


def test_what_a_surviving_record_refers_to_stays(project):
    texture, sprite = uuid.uuid4(), uuid.uuid4()
    assets = [
        CreateAsset("texture", "Bark", new_id=texture),
        CreateAsset("sprite", "Tree", {"texture": str(texture)}, new_id=sprite),
    ]
    project.run(Batch(assets))
    project.undo()
    project.redo()
    project.place(str(sprite), actor="bob")

    assert told(project.undo()) == {(str(texture), "in_use", "bob"), (str(sprite), "in_use", "bob")}


def test_a_texture_that_they_used_stays(project):
    texture = project.texture(4, 4)
    project.set(project.place(name="Oak", actor="cy"), texture=texture, actor="bob")

    result = project.undo()

    assert told(result) == {(texture, "in_use", "bob")}
    assert result.skipped[0].cause == "used Texture in Oak"


def test_a_group_that_they_added_to_stays_for_their_object(project):
    mine, theirs = project.row("MT", actor="cy")
    group = project.create(Group([mine], "Props"))
    project.run(JoinGroup([theirs], group), "bob")

    project.undo()

    assert (project.group(mine), project.group(theirs)) == (None, group)


def test_what_they_deleted_is_not_revived_by_my_undo_and_redo(project, built):
    project.run(Delete([built["a"]]), "bob")

    assert told(project.undo()) == {(built["a"], "deleted", "bob"), (built["w"], "deleted", "bob")}
    project.redo()
    assert project.tree() == "CsK"
