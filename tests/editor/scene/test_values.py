"""Where a value comes from, what an override is, and what cascades down the tree."""

import pytest

from editor.commands import Reset
from editor.scene.objects import deviating


def test_an_object_follows_its_asset_unless_it_overrides_the_property(project):
    tree = project.asset("sprite")
    plain, wide = project.place(tree), project.place(tree, width=100)
    assert project.local(plain, "width") == 32

    project.set(tree, width=50, height=60)

    assert project.local(plain, "width", "height") == (50, 60)
    assert project.local(wide, "width", "height") == (100, 60)


def test_the_outermost_placement_wins_then_the_inner_one_the_object_the_asset_and_the_default(project):
    lamp, room, house = project.asset("sprite", width=1), project.asset("container"), project.asset("container")
    lamp_in_room = project.place(lamp, into=room, width=2)
    in_house = f"{project.place(room, into=house)}/{lamp_in_room}"
    in_scene = f"{project.place(house)}/{in_house}"
    project.set(in_scene, width=4)
    project.set(in_house, width=3)

    widths = []
    for target in (in_scene, in_house, lamp_in_room, lamp):
        widths.append(project.local(in_scene, "width"))
        assert project.objects(project.scene)[-1].props["width"] == widths[-1]
        project.run(Reset([target], ["width"]))

    assert [*widths, project.local(in_scene, "width")] == [4, 3, 2, 1, 32]


@pytest.mark.parametrize(
    ("key", "followed", "other", "respelled"),
    [("width", 50, 51, 50.0), ("tint", "#ff8800", "#000000", "#F80"), ("pivot", [0, 1], [1, 1], (0.0, 1.0))],
)
def test_writing_the_followed_value_in_any_spelling_removes_the_override(project, key, followed, other, respelled):
    tree = project.place(project.asset("sprite", **{key: followed}), **{key: other})
    assert project.overrides(tree) == {key: other}

    project.set(tree, {key: respelled})

    assert project.overrides(tree) == {}


def test_an_override_may_equal_the_default_when_the_asset_does_not(project):
    texture = project.texture(8, 8)
    tree = project.place(project.asset("sprite", rotation=10, texture=texture), rotation=0, texture=None)
    assert project.overrides(tree) == {"rotation": 0, "texture": None}


def test_resetting_removes_only_the_named_overrides(project):
    tree = project.place(project.asset("sprite", "Tree"), name="Oak", width=1, height=2, x=3)

    project.run(Reset([tree], ["width", "x", "name"]))

    assert project.overrides(tree) == {"height": 2}
    assert project.local(tree, "x", "name") == (0, "Tree")


def test_name_position_and_editor_offset_are_no_overrides_except_on_content(project):
    own = {"name": "Oak", "x": 1, "y": 2, "z": 3, "offset_x": 4, "offset_y": 5}
    forest = project.asset("container")
    tree = project.place(into=forest)
    content = f"{project.place(forest)}/{tree}"

    project.set(content, own)

    assert project.overrides(project.place(**own)) == {}
    assert project.overrides(content) == own


def test_an_object_deviates_inside_if_any_descendant_has_an_override(project):
    cart = project.place()
    axle = project.place(parent=cart)
    wheel = project.place(parent=axle, rotation=5)
    project.place(parent=cart, x=10)

    assert deviating(project.objects(project.scene)) == {cart, axle, wheel}


def test_a_disabled_object_and_its_subtree_are_neither_drawn_nor_picked(project):
    back, cart = project.row("BC")
    project.place(parent=project.place("empty", parent=cart), name="W")
    assert project.drawn() == "BCW"

    project.set(cart, enabled=False)

    assert project.drawn() == "B"
    assert project.pick(project.scene, (0, 0)).id == back


def test_opacity_tint_and_parallax_multiply_down_the_tree_and_into_containers(project):
    cloud = project.asset("container")
    puff = project.place(into=cloud, opacity=0.5, tint="#ff3333", parallax_x=0.5, parallax_y=3)
    sky = project.place("empty", opacity=0.5, tint="#33ff33", parallax_x=0.5)

    shown = project.object(f"{project.place(cloud, parent=sky, parallax_y=2)}/{puff}")

    assert shown.color == pytest.approx((0.2, 0.2, 0.04, 0.25))
    assert shown.parallax == (0.25, 6)
