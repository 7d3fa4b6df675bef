"""Undoing a delete after a teammate has changed the surroundings."""

import pytest

from editor.commands import CreateAsset, CreateContainer, CreateFolder, Delete, Group, Revert


def told(result):
    return {(skip.id, skip.reason, f"{skip.actor_id} {skip.cause}") for skip in result.skipped}


@pytest.mark.parametrize("kind", ["sprite", "rigidbody"])
@pytest.mark.parametrize("theirs", [Delete, lambda ids: CreateContainer(ids, "Cart")], ids=["deleted", "contained"])
def test_without_its_parent_it_returns_at_the_top_level_looking_as_it_did(project, kind, theirs):
    cart = project.place(x=100, z=2, rotation=90, scale=2, mirror_y=True)
    axle = project.place(kind, parent=cart, x=10, z=1)
    wheel = project.place(parent=axle, x=5)
    project.run(Delete([axle]))
    project.run(theirs([cart]), "bob")

    assert told(project.undo()) == set()
    assert (project.parent(axle), project.parent(wheel)) == (None, axle)
    assert project.document[axle].place.owner == project.scene
    assert (project.object(wheel).matrix, project.object(wheel).z) == ((0, 2, 2, 0, 100, 30), 3)


def test_what_returned_as_an_orphan_still_goes_when_i_undo_its_creation(project):
    cart = project.place(x=100, actor="bob")
    wheel = project.place(parent=cart)
    project.run(Delete([wheel]))
    project.run(Delete([cart]), "bob")

    project.undo()

    assert told(project.undo()) == set()
    assert project.tree() == ""


@pytest.mark.parametrize("lost", ["Wheel", "Level"])
def test_without_its_asset_or_scene_it_is_skipped_with_its_subtree(project, lost):
    asset = project.asset("sprite", "Wheel")
    wheel = project.place(asset)
    nail = project.place(parent=wheel)
    project.run(Delete([wheel]))
    project.run(Delete([asset if lost == "Wheel" else project.scene]), "bob")

    assert told(project.undo()) == {(item, "missing", f"bob deleted {lost}") for item in (wheel, nail)}
    assert wheel not in project.document


def test_it_is_skipped_if_it_would_close_a_container_cycle_and_names_who_made_that_so(project):
    room, floor, house = (project.asset("container", name) for name in ("Room", "Floor", "House"))
    project.place(house, into=floor, actor="cy")
    placement = project.place(room, into=house)
    sign, lamp = project.place(parent=placement), project.place(into=house)
    project.run(Delete([placement, lamp]))
    project.place(floor, into=room, actor="bob")
    project.place(house, actor="cy")

    expected = {(item, "container_cycle", "bob put House inside Room") for item in (placement, sign)}
    assert told(project.undo()) == expected
    assert lamp in project.document


def test_without_its_group_or_folder_it_returns_outside(project):
    crate = project.place()
    project.run(Group([crate], "Props"), "bob")
    tree = project.create(CreateAsset("sprite", "Tree", folder=project.create(CreateFolder("Art"), "bob")))
    project.run(Delete([crate, tree]))
    project.undo("bob")
    project.undo("bob")

    assert told(project.undo()) == set()
    assert (project.group(crate), project.parent(tree)) == (None, None)


def test_somebody_who_already_brought_it_back_is_named(project):
    crate = project.place(name="Crate")
    project.run(Revert(project.run(Delete([crate])).seq), "bob")
    assert told(project.undo()) == {(crate, "changed", "bob already brought Crate back")}


def test_what_they_brought_back_and_deleted_again_is_not_revived(project):
    crate = project.place(name="Crate")
    project.run(Revert(project.run(Delete([crate])).seq), "bob")
    project.run(Delete([crate]), "bob")

    assert told(project.undo()) == {(crate, "deleted", "bob deleted Crate")}
    assert crate not in project.document


def test_it_returns_when_they_brought_it_back_and_then_undid_that(project):
    crate = project.place()
    project.run(Revert(project.run(Delete([crate])).seq), "bob")
    project.undo("bob")

    assert told(project.undo()) == set()
    assert crate in project.document


def test_a_delete_is_not_redone_over_their_work(project):
    cart = project.place(name="Cart")
    project.run(Delete([cart]))
    project.undo()
    project.set(cart, x=5, actor="bob")

    assert told(project.redo()) == {(cart, "changed", "bob edited Cart")}
    assert cart in project.document
