"""Duplicating objects and assets."""

from editor.commands import CreateFolder, CreateLayer, CutFrames, Daub, Duplicate, Group, Paint
from editor.scene.tree import groups


def test_a_duplicate_stands_right_after_its_original_with_a_subtree_of_its_own(project):
    cart, _ = project.row("CZ", rotation=5)
    wheels = project.row("xy", parent=cart)

    new_cart, *new_wheels = project.run(Duplicate([cart, wheels[0]])).created

    assert [item.id for item in project.objects(project.scene)][:6] == [cart, *wheels, new_cart, *new_wheels]
    assert project.tree() == "CxyCxyZ"
    assert project.overrides(new_cart) == {"rotation": 5}


def test_a_duplicate_is_moved_by_a_distance_in_the_world(project):
    wheel = project.place(parent=project.place(rotation=90, scale=2))
    assert project.position(project.create(Duplicate([wheel], dx=10))) == (10, 0)


def test_a_duplicated_scene_has_its_own_objects_groups_and_references(project):
    door, _, lever = project.row("dxl")
    project.set(lever, {"user.opens": {"type": "object", "value": door}})
    project.run(Group([door, lever], "Gate"))

    scene = project.create(Duplicate([project.scene]))

    new_door, new_lever, _ = project.objects(scene)
    assert (project.document[scene].name, project.tree(scene)) == ("Level copy", "dlx")
    assert new_lever.props["user.opens"]["value"] == new_door.id != door
    assert [group.name for group in groups(project.document, scene)] == ["Gate"]


def test_a_duplicated_texture_has_its_own_frames(project):
    texture = project.texture(16, 8)
    project.run(CutFrames(texture, 8, 8))

    frames = project.document.children(project.create(Duplicate([texture])), "frame")

    assert [frame.name for frame in frames] == ["Frame 0", "Frame 1"]


def test_only_objects_and_assets_are_duplicated(project):
    project.refused(Duplicate([project.create(CreateFolder("Art"))]), "wrong_kind")


def test_a_duplicated_scene_has_its_own_copy_of_a_tilemap_that_no_other_scene_shows(project):
    own, shared = (project.asset("tilemap", name) for name in ("Own", "Shared"))
    ground = project.create(CreateLayer(own, "Ground"))
    project.run(Paint(ground, [Daub([(1, 1)], value=7)]))
    for tilemap, scene in ((own, None), (own, None), (shared, None), (shared, project.asset("scene"))):
        project.place(tilemap, into=scene)

    first, second, third = (item.record.asset for item in project.objects(project.create(Duplicate([project.scene]))))

    [layer] = project.document.children(first, "layer")
    assert (project.document[first].name, second, third) == ("Own copy", first, shared)
    assert (layer.id != ground, project.document.cells[layer.id][1, 1].value) == (True, 7)
