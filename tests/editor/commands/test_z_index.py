"""Order among siblings."""

import pytest

from editor.commands import Delete, Group, Reparent, Restack, SetZIndex, SortByY
from editor.scene.tree import z_index


def test_the_z_index_is_the_position_among_the_siblings_or_the_members_of_a_group(project):
    top = project.row("ABCD")
    children = project.row("xy", parent=top[3])
    project.run(Group(top[1:3], "Middle"))

    assert [z_index(project.document, project.document[item]) for item in top + children] == [0, 0, 1, 3, 0, 1]


@pytest.mark.parametrize(("index", "tree"), [(-5, "BACD"), (0, "BACD"), (2, "ACBD"), (3, "ACDB"), (99, "ACDB")])
def test_a_z_index_is_clamped_to_the_list(project, index, tree):
    project.run(SetZIndex([project.row("ABCD")[1]], index))
    assert project.tree() == tree


@pytest.mark.parametrize(
    ("to", "tree"), [("front", "ACEFBD"), ("back", "BDACEF"), ("forward", "ACEBDF"), ("backward", "BDACEF")]
)
def test_objects_are_sent_together_to_the_front_or_back_or_one_step(project, to, tree):
    items = project.row("ABCDEF")
    project.run(Restack([items[3], items[1]], to))
    assert project.tree() == tree


def test_objects_of_different_parents_are_each_restacked_among_their_own_siblings(project):
    first, _ = project.row("AB")
    child, _ = project.row("xy", parent=first)
    project.run(Restack([first, child], "front"))
    assert project.tree() == "BAyx"


def test_a_member_stays_inside_its_group_and_an_outsider_passes_the_whole_group(project):
    outsider, *members, _ = project.row("AxyB")
    project.run(Group(members, "Pair"))

    project.run(Restack(members[:1], "front"))
    assert project.tree() == "AyxB"
    project.run(Restack([outsider], "forward"))
    assert project.tree() == "yxAB"
    project.run(Restack([outsider], "backward"))
    assert project.tree() == "AyxB"


def test_children_are_sorted_by_y_stably_in_one_step(project):
    parent = project.place(name="P")
    for name, y in zip("abcd", (5, 1, 5, 1), strict=True):
        project.place(parent=parent, name=name, y=y)

    project.run(SortByY(parent))
    assert project.tree() == "Pbdac"
    project.undo()
    assert project.tree() == "Pabcd"


def test_sorting_a_top_level_moves_a_group_as_one_and_sorting_a_group_moves_its_members(project):
    _, *members, _ = (project.place(name=name, y=y) for name, y in zip("AxyB", (9, 5, 0, 1), strict=True))
    group = project.create(Group(members, "Pair"))

    project.run(SortByY(project.scene))
    assert project.tree() == "BxyA"
    project.run(SortByY(group))
    assert project.tree() == "ByxA"


def test_an_object_fits_between_two_that_an_undo_left_with_the_same_key(project):
    moved, deleted = project.row("MD")
    project.run(Delete([deleted]))
    later = project.place(name="L", actor="bob")
    project.undo()
    assert project.document[later].place.order == project.document[deleted].place.order
    _, one, other = project.objects(project.scene)

    project.run(Reparent([moved], before=other.id))

    assert project.tree() == f"{one.name}M{other.name}"


def test_only_what_holds_objects_can_be_sorted(project):
    project.refused(SortByY(project.asset("sprite")), "wrong_kind")
