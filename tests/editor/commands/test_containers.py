"""Placed containers and their content."""

import pytest

from editor import commands as c
from editor.scene.containers import would_contain_itself


@pytest.fixture
def house(project):
    return project.asset("container", "H")


@pytest.fixture
def door(project, house):
    return project.place(into=house, name="d", x=10)


def test_an_edit_to_a_template_shows_in_every_placement_however_nested(project, house, door):
    street = project.asset("container", "S")
    nested = f"{project.place(street, y=500)}/{project.place(house, into=street, x=200)}"
    direct = project.place(house, x=100)

    project.set(door, x=20)
    project.place(into=house, name="w")

    assert project.tree() == "SHdwHdw"
    assert (project.position(f"{direct}/{door}"), project.position(f"{nested}/{door}")) == ((120, 0), (220, 500))


def test_an_override_of_content_is_kept_on_its_placement_and_holds_for_that_one_alone(project, house, door):
    red, plain = project.place(house), project.place(house)

    project.set(f"{red}/{door}", tint="#ff0000")
    project.run(c.Move([f"{red}/{door}"], 5, 0))

    assert {change.id for event in project.events[-2:] for change in event.changes} == {red}
    assert project.overrides(f"{red}/{door}") == {"tint": "#ff0000", "x": 15}
    assert project.local(f"{plain}/{door}", "tint", "x") == project.local(door, "tint", "x") == ("#ffffff", 10)


def test_content_that_is_given_the_value_of_its_template_follows_it_again(project, house, door):
    content = f"{project.place(house)}/{door}"
    project.set(content, x=0)
    assert project.overrides(content) == {"x": 0}

    project.set(content, x=10)

    assert project.overrides(content) == {}


@pytest.mark.parametrize(
    "command",
    [
        lambda content, other, scene: c.Delete([content]),
        lambda content, other, scene: c.Reparent([content], other),
        lambda content, other, scene: c.Reparent([other], content),
        lambda content, other, scene: c.Reparent([other], before=content),
        lambda content, other, scene: c.Group([content], "Doors"),
        lambda content, other, scene: c.SetZIndex([content], 0),
        lambda content, other, scene: c.CreateContainer([content], "Door"),
        lambda content, other, scene: c.Place(scene, parent=content),
        lambda content, other, scene: c.AddCollider(content),
    ],
)
def test_the_structure_of_content_can_be_changed_only_in_its_template(project, house, door, command):
    content = f"{project.place(house)}/{door}"
    assert "container H" in project.refused(command(content, project.place(), project.scene), "inside_container")


def test_overrides_of_content_that_was_deleted_lie_dormant_until_an_undo(project, house, door):
    content = f"{project.place(house)}/{door}"
    project.set(content, x=99)

    project.run(c.Delete([door]), "bob")
    project.refused(c.Set([content], {"x": 1}), "not_found")
    project.undo("bob")

    assert project.local(content, "x") == 99


def test_a_container_cannot_go_inside_itself(project, house):
    assert project.refused(c.Place(house, house), "container_cycle") == "H cannot go inside itself"


def test_a_drop_a_paste_and_the_outline_before_a_drop_agree_on_a_cycle_through_three_others(project):
    room, floor, house, street = (project.asset("container", name) for name in ("Room", "Floor", "House", "Street"))
    for inner, outer in ((room, floor), (floor, house), (house, street)):
        project.place(inner, into=outer)
    holder = project.place("empty")
    project.place(street, parent=holder)

    dropped = project.refused(c.Place(room, street), "container_cycle")
    pasted = project.refused(c.Paste(room, c.copy(project.document, [holder])), "container_cycle")

    assert dropped == pasted == "Street cannot go inside Room, because it contains Room"
    assert would_contain_itself(project.document, street, room)
    assert not would_contain_itself(project.document, room, street)


def test_resetting_the_name_of_content_returns_to_the_name_in_the_template(project, house, door):
    content = f"{project.place(house)}/{door}"
    project.run(c.Rename([content], "Gate"))

    project.run(c.Reset([content], ["name"]))

    assert (project.object(content).name, project.overrides(content)) == ("d", {})
