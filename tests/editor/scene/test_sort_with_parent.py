"""Objects that are drawn in their parent's slot."""

import pytest

from editor.commands import Reset


@pytest.fixture
def hero(project):
    """A hero at z 0, between a floor at -1 and a roof at 1."""
    project.place(name="F", z=-1)
    project.place(name="R", z=1)
    return project.place(name="H")


def test_local_z_only_orders_a_child_within_the_slot_of_its_parent(project, hero):
    for name, z in zip("abcde", (9, 0, -5, 0, -9), strict=True):
        project.place(parent=hero, name=name, z=z)
    assert project.drawn() == "FecHbdaR"


def test_with_the_switch_off_a_child_is_sorted_against_the_whole_scene(project, hero):
    project.place(parent=hero, name="a", z=9, sort_with_parent=False)
    project.place(parent=hero, name="b", z=-9, sort_with_parent=False)
    assert project.drawn() == "bFHRa"


def test_the_scene_sees_only_the_feet_of_the_parent(project, hero):
    project.set(project.scene, y_sorted_z=[0])
    project.place(name="T", y=10)
    project.place(parent=hero, name="s", y=100)
    assert project.drawn() == "FHsTR"


def test_a_grandchild_is_in_the_slot_of_the_top_of_its_unbroken_chain(project, hero):
    arm = project.place(parent=hero, name="a", z=5)
    project.place(parent=arm, name="s", z=-20)
    assert project.drawn() == "FsHaR"

    project.set(arm, sort_with_parent=False)

    assert project.drawn() == "FHRsa"


@pytest.mark.parametrize("kind", ["container", "behavior", "camera", "collider", "rigidbody", "tilemap", "empty"])
def test_the_switch_does_nothing_under_a_parent_with_no_single_slot(project, hero, kind):
    project.place(parent=project.place(kind, parent=hero), name="s", z=9)
    assert project.drawn() == "FHRs"


@pytest.mark.parametrize("kind", ["sprite", "text", "particles"])
def test_a_new_asset_has_the_switch_on_and_one_stored_without_it_reads_as_off(project, hero, kind):
    asset = project.asset(kind, "s")
    project.place(asset, parent=hero, z=9)
    assert project.drawn() == "FHsR"

    project.run(Reset([asset], ["sort_with_parent"]))

    assert project.drawn() == "FHRs"


@pytest.fixture
def gear(project):
    """A container with a cape far behind and a sword far in front, both with their own switches off."""
    gear = project.asset("container")
    project.place(into=gear, name="c", z=-9, sort_with_parent=False)
    project.place(parent=project.place("empty", into=gear), name="s", z=9, sort_with_parent=False)
    return gear


def test_a_container_has_the_switch_off_until_it_is_set_and_then_all_its_content_joins(project, hero, gear):
    placement = project.place(gear, parent=hero)
    assert project.drawn() == "cFHRs"

    project.set(placement, sort_with_parent=True)

    assert project.drawn() == "FcHsR"


@pytest.mark.parametrize(
    ("outer_on", "inner_on", "expected"), [(True, True, "FcHsR"), (True, False, "cFHRs"), (False, True, "cFHRs")]
)
def test_it_passes_through_a_run_of_containers_as_long_as_each_has_it_on(
    project, hero, gear, outer_on, inner_on, expected
):
    pack = project.asset("container")
    project.place(gear, into=pack, sort_with_parent=inner_on)
    project.place(pack, parent=hero, sort_with_parent=outer_on)
    assert project.drawn() == expected


@pytest.mark.parametrize("under_tilemap", [False, True])
def test_it_has_no_effect_on_a_container_at_the_top_level_or_under_a_tilemap(project, hero, gear, under_tilemap):
    project.place(gear, parent=project.place("tilemap", parent=hero) if under_tilemap else None, sort_with_parent=True)
    assert project.drawn() == "cFHRs"
