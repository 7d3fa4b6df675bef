"""Turning objects into a container."""

import pytest

from editor.commands import CreateContainer, Group, Reparent
from editor.scene.objects import referenced
from editor.scene.tree import groups


def link(target):
    return {"user.link": {"type": "object", "value": target}}


def leads_to(project, source):
    return referenced(project.document, project.object(source), project.local(source, "user.link")["value"]).id


def test_the_objects_keep_their_ids_and_looks_and_one_placement_stands_where_they_were(project):
    project.place(name="A")
    wall = project.place(name="w", x=100, y=40, z=2)
    door = project.place(name="d", parent=wall, x=5)
    roof = project.place(name="r", parent=project.place(name="B", rotation=90), x=10)

    house, placement = project.run(CreateContainer([roof, wall], "H")).created

    assert project.tree() == "AHwdrB"
    assert [item.id for item in project.objects(house)] == [wall, door, roof]
    assert project.object(f"{placement}/{door}").frame.matrix == (1, 0, 0, 1, 105, 40)
    assert project.object(f"{placement}/{door}").z == 2
    assert project.object(f"{placement}/{roof}").matrix == (0, 1, -1, 0, 0, 10)


def test_the_placement_stays_under_the_parent_that_the_objects_shared(project):
    cart = project.place(name="C")
    _, *wheels, _ = project.row("axyb", parent=cart)

    _, placement = project.run(CreateContainer(wheels, "W")).created

    assert (project.tree(), project.parent(placement)) == ("CaWxyb", cart)


def test_references_to_the_objects_from_outside_and_among_them_still_lead_to_them(project):
    door, outsider = project.row("do")
    lever, guard = project.place(**link(door)), project.place(**link(door))
    project.set(door, link(outsider))

    house, placement = project.run(CreateContainer([door, lever], "House")).created
    second = project.place(house)

    assert leads_to(project, guard) == leads_to(project, f"{placement}/{lever}") == f"{placement}/{door}"
    assert leads_to(project, f"{second}/{lever}") == f"{second}/{door}"
    assert leads_to(project, f"{placement}/{door}") == outsider


def test_inside_a_template_the_overrides_of_its_placements_follow_the_objects(project):
    house = project.asset("container")
    door = project.place(into=house, x=10)
    placed = project.place(house)
    project.set(f"{placed}/{door}", tint="#ff0000", x=30)

    _, inner = project.run(CreateContainer([door], "Porch")).created

    assert project.local(f"{placed}/{inner}/{door}", "tint") == "#ff0000"
    assert project.position(f"{placed}/{inner}/{door}") == (30, 0)


def test_a_placement_that_cancels_the_turn_of_an_old_parent_keeps_its_look_too(project):
    house = project.asset("container")
    hinge = project.place("empty", into=house, rotation=90)
    body = project.place("rigidbody", parent=hinge)
    door = project.place(parent=body, x=10)
    placed = project.place(house)
    project.set(f"{placed}/{hinge}", rotation=0)

    _, inner = project.run(CreateContainer([body, project.place(into=house)], "Porch")).created

    assert project.object(f"{placed}/{inner}/{door}").matrix == pytest.approx((1, 0, 0, 1, 10, 0))


def test_the_placement_replaces_objects_that_shared_a_group_and_the_template_has_no_groups(project):
    members = project.row("abcd")
    group = project.create(Group(members, "Row"))

    template, placement = project.run(CreateContainer(members[1:3], "M")).created

    assert (project.tree(), project.group(placement)) == ("aMbcd", group)
    assert groups(project.document, template) == []


def test_the_placement_joins_no_group_when_the_objects_shared_none(project):
    *members, loose = project.row("abcL")
    project.run(Group(members, "Row"))

    _, placement = project.run(CreateContainer([members[1], loose], "M")).created

    assert (project.tree(), project.group(placement)) == ("acMbL", None)


@pytest.mark.parametrize("meddling", ["override", "place it", "add to it", "add a child", "re-parent"])
def test_it_is_undone_whole_or_not_at_all(project, meddling):
    wall, roof = project.row("wr")
    house, placement = project.run(CreateContainer([wall, roof], "H")).created
    {
        "override": lambda: project.set(f"{placement}/{wall}", x=5, actor="bob"),
        "place it": lambda: project.place(house, actor="bob"),
        "add to it": lambda: project.place(into=house, actor="bob"),
        "add a child": lambda: project.place(parent=wall, actor="bob"),
        "re-parent": lambda: project.run(Reparent([wall], roof), "bob"),
    }[meddling]()
    before = project.snapshot()

    skipped = project.undo().skipped

    assert project.snapshot() == before
    assert {skip.actor_id for skip in skipped} == {"bob"}


def test_the_placement_does_not_split_the_group_of_a_parent_that_stays(project):
    first, second, loose = project.row("abL")
    project.run(Group([first, second], "Row"))

    _, placement = project.run(CreateContainer([project.place(name="c", parent=first), loose], "M")).created
    project.run(Reparent([project.place(name="N")], before=placement))

    assert project.tree() == "abNMcL"
