"""Groups of top-level objects."""

import pytest

from editor.commands import (
    Delete,
    Duplicate,
    Group,
    JoinGroup,
    LeaveGroup,
    MoveGroup,
    Paste,
    Rename,
    Reparent,
    Ungroup,
    copy,
)
from editor.scene.tree import groups, z_index


@pytest.fixture
def items(project):
    return dict(zip("AxByC", project.row("AxByC"), strict=True))


@pytest.fixture
def pair(project, items):
    return project.create(Group([items["y"], items["x"]], "Pair"))


def members(project, group):
    return "".join(item.name for item in project.objects(project.scene) if item.record.place.group == group)


def test_a_group_appears_where_its_first_member_stood_and_the_others_follow_directly(project, pair):
    assert project.tree() == project.drawn() == "AxyBC"
    assert members(project, pair) == "xy"


def test_grouping_changes_no_parent_position_or_value(project):
    crate = project.place(x=5, rotation=3)
    before = project.object(crate)

    project.run(Group([crate], "Props"))

    assert (project.object(crate).props, project.parent(crate)) == (before.props, None)


def test_groups_do_not_nest(project, items, pair):
    project.refused(Group([pair], "Outer"), "wrong_kind")

    other = project.create(Group([items["y"], items["C"]], "Other"))

    assert (members(project, pair), members(project, other), project.tree()) == ("x", "yC", "AxyCB")


def test_only_top_level_objects_of_the_groups_scene_can_join(project, items, pair):
    child = project.place(parent=items["A"], name="Wheel")

    assert "Wheel" in project.refused(Group([child], "Wheels"), "not_top_level")
    project.refused(JoinGroup([child], pair), "not_top_level")
    project.refused(JoinGroup([project.place(into=project.asset("scene"))], pair), "other_scene")


def test_an_object_that_gets_a_parent_leaves_its_group(project, items, pair):
    project.run(Reparent([items["x"]], items["C"]))
    assert members(project, pair) == "y"


@pytest.mark.parametrize(
    ("command", "tree", "inside"),
    [
        (lambda at, pair: JoinGroup([at["C"], at["A"]], pair), "xyACB", "xyAC"),
        (lambda at, pair: JoinGroup([at["C"]], pair, before=at["x"]), "ACxyB", "Cxy"),
        (lambda at, pair: Reparent([at["C"]], before=at["y"]), "AxCyB", "xCy"),
        (lambda at, pair: Reparent([at["C"]], before=at["x"]), "ACxyB", "xy"),
        (lambda at, pair: Reparent([at["x"]], before=at["C"]), "AyBxC", "y"),
        (lambda at, pair: Reparent([at["y"]], before=at["x"]), "AyxBC", "yx"),
        (lambda at, pair: LeaveGroup([at["x"]]), "AyxBC", "y"),
        (lambda at, pair: Ungroup(pair), "AxyBC", ""),
        (lambda at, pair: MoveGroup(pair, before=at["A"]), "xyABC", "xy"),
        (lambda at, pair: MoveGroup(pair), "ABCxy", "xy"),
        (lambda at, pair: Delete([pair]), "ABC", ""),
    ],
)
def test_joining_leaving_moving_and_ungrouping_are_one_step_each(project, items, pair, command, tree, inside):
    project.run(command(items, pair))
    assert (project.tree(), members(project, pair)) == (tree, inside)

    project.undo()
    assert (project.tree(), members(project, pair)) == ("AxyBC", "xy")


def test_a_group_can_be_renamed(project, pair):
    project.run(Rename([pair], "Twins"))
    assert [group.name for group in groups(project.document, project.scene)] == ["Twins"]


def test_a_group_without_members_is_not_listed_but_stays_for_an_undo_to_refill(project, items, pair):
    project.run(Delete([items["x"]]))
    project.run(LeaveGroup([items["y"]]), "bob")
    assert groups(project.document, project.scene) == []

    project.undo()

    assert [group.id for group in groups(project.document, project.scene)] == [pair]


def test_members_that_an_undo_has_scattered_still_follow_the_first_and_stay_put_when_ungrouped(project, items, pair):
    project.run(Delete([items["y"]]))
    project.run(MoveGroup(pair), "bob")
    project.undo()
    assert project.tree() == "AyxBC"
    assert z_index(project.document, project.document[items["B"]]) == 3

    project.run(Ungroup(pair))

    assert project.tree() == "AyxBC"


def test_a_top_level_copy_within_one_scene_joins_the_group_of_its_original(project, items, pair):
    clipboard = copy(project.document, [items["x"]])

    assert project.group(project.create(Paste(project.scene, clipboard))) == pair
    assert project.group(project.create(Duplicate([items["x"]]))) == pair
    assert project.group(project.create(Paste(project.scene, clipboard, [items["A"]]))) is None
    assert project.group(project.create(Paste(project.asset("scene"), clipboard))) is None


def test_placements_follow_the_grouping_of_their_template(project):
    house = project.asset("container", "H")
    first, _, last = project.row("abc", into=house)
    project.place(house)

    project.run(Group([first, last], "Ends"))

    assert project.tree() == "Hacb"


def test_a_new_group_never_splits_the_group_that_its_members_come_from(project):
    row = project.row("abc")
    project.run(Group(row, "Row"))

    project.run(Ungroup(project.create(Group(row[1:2], "Middle"))))
    project.run(Reparent([project.place(name="N")], before=row[1]))

    assert project.tree() == "acNb"


@pytest.mark.parametrize("before", ["the group", "its last member"])
def test_a_group_that_is_moved_before_another_stands_before_all_of_it(project, items, pair, before):
    last = project.create(Group([items["B"], items["C"]], "Last"))
    project.run(MoveGroup(last, pair if before == "the group" else items["y"]))
    assert project.tree() == "ABCxy"


def test_groups_go_with_their_scene(project, pair):
    project.run(Delete([project.scene]))
    assert pair not in project.document
