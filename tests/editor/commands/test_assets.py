"""Kinds of asset, placing them, renaming, and folders."""

import uuid

import pytest

from editor.commands import CreateAsset, CreateFolder, Delete, MoveToFolder, Place, Rename, Reset

PLACEABLE = ["behavior", "container", "rigidbody", "collider", "camera", "particles", "sprite", "text", "tilemap"]
OTHERS = ["scene", "texture", "tileset", "shader", "menu"]


@pytest.mark.parametrize("kind", PLACEABLE)
def test_an_object_is_one_placement_of_an_asset_and_starts_with_its_name(project, kind):
    asset = project.asset(kind, "Thing")
    placed = project.object(project.place(asset))
    assert (placed.kind, placed.record.asset, placed.name) == (kind, asset, "Thing")


@pytest.mark.parametrize("kind", OTHERS)
def test_other_kinds_cannot_be_placed(project, kind):
    assert "cannot be placed" in project.refused(Place(project.scene, project.asset(kind)), "wrong_kind")


@pytest.mark.parametrize("kind", sorted({*PLACEABLE, *OTHERS} - {"scene", "container"}))
def test_only_scenes_and_containers_hold_objects(project, kind):
    assert "a scene or a container" in project.refused(Place(project.asset(kind)), "wrong_kind")


@pytest.mark.parametrize("kind", ["empty", "group", "dragon"])
def test_an_asset_is_of_one_of_the_asset_kinds(project, kind):
    assert kind in project.refused(CreateAsset(kind, "Thing"), "invalid_value")


def test_an_empty_is_a_parent_with_no_asset(project):
    empty = project.create(Place(project.scene, None, props={"x": 5}))

    assert project.document[empty].asset is None
    assert project.position(project.place(parent=empty, x=1)) == (6, 0)


def test_a_command_may_choose_the_id_of_what_it_creates_but_never_one_that_was_used(project):
    chosen = uuid.uuid4()
    assert project.create(Place(project.scene, new_id=chosen)) == str(chosen)

    project.refused(CreateFolder("Art", new_id=chosen), "id_reused")
    project.undo()
    project.refused(Place(project.scene, new_id=chosen), "id_reused")


def test_renaming_an_object_or_its_asset_leaves_the_other_alone(project):
    tree = project.asset("sprite", "Tree")
    first, second = project.place(tree), project.place(tree)

    project.run(Rename([first], "Oak"))
    project.run(Rename([tree], "Plant"))

    assert [project.local(target, "name") for target in (first, second, tree)] == ["Oak", "Tree", "Plant"]


def test_nothing_can_be_left_without_a_name(project):
    assert "empty" in project.refused(Rename([project.scene], " "), "invalid_value")
    assert "without a name" in project.refused(Reset([project.scene], ["name"]), "invalid_value")


def test_assets_and_folders_move_in_and_out_of_folders(project):
    art, trees = (project.create(CreateFolder(name)) for name in ("Art", "Trees"))
    oak = project.create(CreateAsset("sprite", "Oak", folder=trees))

    project.run(MoveToFolder([trees, project.scene], art))
    assert [project.parent(item) for item in (oak, trees, project.scene)] == [trees, art, art]
    assert {asset.id for asset in project.document.assets()} == {oak, project.scene}
    project.run(MoveToFolder([oak], None))
    assert project.parent(oak) is None


def test_a_folder_holds_neither_itself_nor_objects(project):
    art = project.create(CreateFolder("Art"))
    trees = project.create(CreateFolder("Trees", art))

    assert "Art" in project.refused(MoveToFolder([art], trees), "cycle")
    project.refused(MoveToFolder([project.place()], art), "wrong_kind")


def test_deleting_a_folder_deletes_what_is_in_it(project):
    art = project.create(CreateFolder("Art"))
    project.place(project.create(CreateAsset("sprite", "Oak", folder=project.create(CreateFolder("Trees", art)))))

    project.run(Delete([art]))

    assert list(project.document.records) == [project.scene]


def test_labels_name_a_property_as_the_inspector_does(project):
    crate = project.place(name="Crate")
    project.set(crate, {"offset_x": 5, "user.max_hp": 3})
    label = project.events[-1].label
    project.set(crate, offset_x=6, actor="ben")

    assert label == "Set editor offset x, max_hp of Crate"
    assert [skip.cause for skip in project.undo().skipped] == ["changed editor offset x of Crate"]
