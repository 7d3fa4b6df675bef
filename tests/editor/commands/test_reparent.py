"""Giving objects another parent."""

import pytest

from editor.commands import Place, Reparent


def test_tree_order_is_depth_first_with_a_parent_before_its_children(project):
    first, second = project.row("AB")
    project.row("xy", parent=second)
    project.place(name="d", parent=project.place(name="c", parent=first))
    assert project.tree() == "AcdBxy"


def test_a_parent_is_in_the_same_scene(project):
    here, there = project.place(), project.place(into=project.asset("scene"))

    project.refused(Reparent([here], there), "other_scene")
    project.refused(Reparent([here], before=there), "other_scene")
    project.refused(Reparent([here, there]), "other_scene")
    project.refused(Place(project.scene, parent=there), "other_scene")


def test_a_child_keeps_its_place_turn_size_and_z_under_a_turned_and_scaled_parent(project):
    cart = project.place(x=100, z=5, rotation=90, scale=2)
    crate = project.place(x=100, y=50, z=1)

    project.run(Reparent([crate], cart))

    assert project.local(crate, "x", "y", "z", "rotation", "scale") == (25, 0, -4, -90, 0.5)


@pytest.mark.parametrize(("mirror", "rotation"), [("mirror_x", -30), ("mirror_y", 150)])
def test_a_change_of_handedness_flips_mirror_x(project, mirror, rotation):
    crate = project.place(rotation=30)
    project.run(Reparent([crate], project.place(**{mirror: True})))
    assert project.local(crate, "mirror_x", "mirror_y", "rotation") == (True, False, rotation)


def test_the_descendants_of_what_cannot_turn_absorb_the_difference(project):
    body = project.place("rigidbody", x=10)
    sprite = project.place(parent=project.place("behavior", parent=body), x=4)

    project.run(Reparent([body], project.place(rotation=90, scale=2)))

    assert project.local(body, "x", "y") == (0, -5)
    assert project.local(sprite, "x", "y", "rotation", "scale") == (0, -2, -90, 0.5)


def test_between_upright_unscaled_chains_no_turn_scale_or_mirror_is_written(project):
    crate = project.place(project.asset("sprite", rotation=400), x=1, scale=3)

    project.run(Reparent([crate], project.place(x=10, y=20)))

    assert project.local(crate, "x", "y") == (-9, -20)
    assert project.overrides(crate) == {"scale": 3}


def test_going_under_a_turned_parent_and_out_again_leaves_no_override(project):
    crate = project.place(x=7)

    project.run(Reparent([crate], project.place(rotation=33, scale=1.7, mirror_y=True)))
    project.run(Reparent([crate], None))

    assert project.overrides(crate) == {}
    assert project.local(crate, "x", "y") == (7, 0)


def test_a_cycle_is_refused(project):
    cart = project.place(name="Cart")
    axle = project.place(parent=cart)
    wheel = project.place(parent=axle, name="Wheel")

    assert project.refused(Reparent([cart], wheel), "cycle") == "Cart cannot go inside its own child Wheel"
    assert project.refused(Reparent([cart], cart), "cycle") == "Cart cannot go inside itself"
    project.refused(Reparent([project.place(), cart], before=wheel), "cycle")


def test_an_object_goes_before_a_sibling_and_takes_that_siblings_parent(project):
    cart, crate = project.place(name="C", x=10), project.place(name="k")
    _, back = project.row("fb", parent=cart)

    project.run(Reparent([crate], before=back))

    assert project.tree() == "Cfkb"
    assert (project.parent(crate), project.position(crate)) == (cart, (0, 0))


def test_several_objects_land_together_in_tree_order_in_one_step_and_a_descendant_just_travels(project):
    first, _, third, target = project.row("ABCT")
    child = project.place(parent=first, name="a")
    project.place(parent=target, name="t")

    project.run(Reparent([third, child, first], target))
    assert project.tree() == "BTtAaC"
    assert project.parent(child) == first
    project.undo()
    assert project.tree() == "AaBCTt"


def test_objects_may_be_put_before_one_of_themselves(project):
    first, _, third, _ = project.row("ABCD")
    project.run(Reparent([first, third], before=third))
    assert project.tree() == "BACD"


@pytest.mark.parametrize("through_a_camera", [False, True])
def test_a_placement_that_overrides_an_objects_pose_keeps_it_when_the_template_reparents_it(project, through_a_camera):
    room = project.asset("container")
    table = project.place(into=room, x=100, z=2, rotation=90, scale=2, mirror_y=True)
    root = project.place("camera" if through_a_camera else "sprite", into=room, x=5)
    lamp = project.place(into=room, parent=root, y=3) if through_a_camera else root
    house = project.asset("container")
    inner = project.place(room, into=house, rotation=30)
    plain, changed = project.place(room), project.place(house, x=40)
    project.set(f"{inner}/{lamp}", x=20, z=1)
    project.set(f"{changed}/{inner}/{lamp}", y=-8, rotation=10)
    looks = {item.id: pytest.approx((*item.matrix, item.z)) for item in project.objects(project.scene)}

    project.run(Reparent([root], table))

    assert {item.id: (*item.matrix, item.z) for item in project.objects(project.scene)} == looks
    assert project.overrides(f"{plain}/{lamp}") == {}


def test_elsewhere_a_reparented_object_goes_with_its_new_parent_as_in_the_template(project):
    room = project.asset("container")
    table, lamp = project.place(into=room, x=100), project.place(into=room, x=110)
    placement = project.place(room)
    project.set(f"{placement}/{table}", x=300)

    project.run(Reparent([lamp], table))

    assert (project.position(f"{placement}/{lamp}"), project.overrides(f"{placement}/{lamp}")) == ((310, 0), {})


def test_selected_content_travels_with_its_selected_placement(project):
    room, cart = project.asset("container", "Room"), project.place()
    door, placement = project.place(into=room), project.place(room)

    project.run(Reparent([placement, f"{placement}/{door}"], parent=cart))

    assert project.document[placement].place.parent == cart
