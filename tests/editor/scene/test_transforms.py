"""Local and world transforms."""

import pytest

from editor.commands import Set

TURNING = ["sprite", "text", "collider", "container", "tilemap", "particles", "empty"]
UPRIGHT = ["camera", "behavior", "rigidbody"]
FOUR = {"scale": 2, "rotation": 90, "mirror_x": True, "mirror_y": True}


def test_positions_and_z_add_up_along_the_chain(project):
    cart = project.place(x=100, y=10, z=1)
    nail = project.place(parent=project.place(parent=cart, x=20, y=2, z=-3), x=3, z=0.5)

    assert project.position(nail) == (123, 12)
    assert project.object(nail).z == -1.5


@pytest.mark.parametrize("kind", TURNING)
def test_the_local_matrix_scales_and_mirrors_then_turns_then_translates(project, kind):
    item = project.place(kind, x=5, y=7, rotation=90, scale=2, mirror_x=True)

    # The x axis is mirrored to the left, then turned to point up. The y axis is turned to point left.
    assert project.object(item).matrix == (0, -2, -2, 0, 5, 7)


def test_a_subtree_turns_and_grows_about_the_origin_of_its_root(project):
    cart = project.place(x=100, y=100)
    wheel = project.place(parent=cart, x=10, y=5)

    project.set(cart, rotation=90, scale=2, mirror_y=True)

    assert project.position(wheel) == (110, 120)


def test_turn_and_scale_follow_the_asset_like_any_property(project):
    assert project.object(project.place(project.asset("sprite", rotation=180, scale=3))).matrix == (-3, 0, 0, -3, 0, 0)


@pytest.mark.parametrize("scale", [0, -1])
def test_a_scale_is_positive(project, scale):
    assert "scale" in project.refused(Set([project.place()], {"scale": scale}), "invalid_value")


@pytest.mark.parametrize("kind", UPRIGHT)
@pytest.mark.parametrize("key", FOUR)
def test_cameras_behaviors_and_rigidbodies_have_no_turn_scale_or_mirror(project, kind, key):
    assert key in project.refused(Set([project.place(kind)], {key: FOUR[key]}), "unknown_property")


@pytest.mark.parametrize("kind", UPRIGHT)
def test_they_are_placed_by_the_chain_stay_upright_and_pass_the_chain_on(project, kind):
    middle = project.place(kind, parent=project.place(rotation=90, scale=2), x=10)
    child = project.place(parent=middle, x=1)

    assert project.object(middle).matrix == (1, 0, 0, 1, 0, 20)
    assert project.object(child).matrix == (0, 2, -2, 0, 0, 22)
