"""Several commands as one event, and commands that change nothing."""

import uuid

import pytest

from editor import commands as c


def test_a_batch_is_one_event_and_each_command_sees_those_before_it(project):
    cart = uuid.uuid4()
    commands = [
        c.Place(project.scene, new_id=cart),
        c.Place(project.scene, parent=str(cart)),
        c.Move([str(cart)], 5, 0),
    ]

    result = project.run(c.Batch(commands, label="Build a cart"))

    assert (result.seq, project.events[-1].label) == (2, "Build a cart")
    assert [project.position(item) for item in result.created] == [(5, 0), (5, 0)]


def test_a_batch_with_one_bad_command_changes_nothing_and_says_which(project):
    cart = project.place()
    batch = c.Batch([c.Move([cart], 5, 0), c.Delete([cart]), c.Move([cart], 5, 0)])

    assert "command 3 of the batch" in project.refused(batch, "not_found")
    assert project.position(cart) == (0, 0)


@pytest.mark.parametrize("inner", [c.Undo(), c.Batch([]), c.Delete([], id=uuid.uuid4())])
def test_a_batch_holds_only_plain_edits_without_ids(project, inner):
    project.refused(c.Batch([inner]), "malformed")


def test_the_label_of_a_batch_leaves_out_commands_that_did_nothing(project):
    cart = project.place(name="Cart")
    project.run(c.Batch([c.Rename([], "\x00" * 9999), c.Move([cart], 1, 0), c.Move([cart], 0, 0), c.Delete([cart])]))
    assert project.events[-1].label == "Move Cart and 1 more"


def test_a_batch_that_adds_to_its_own_new_container_is_undone_whole(project):
    wall, house = project.place(name="w"), uuid.uuid4()
    project.run(c.Batch([c.CreateContainer([wall], "H", new_id=house), c.Place(str(house), parent=wall)]))

    assert project.undo().skipped == []
    assert project.tree() == "w"


@pytest.mark.parametrize(
    "command",
    [
        lambda first, last, scene: c.Set([first], {"x": 0, "width": 32}),
        lambda first, last, scene: c.Set([], {"x": 5}),
        lambda first, last, scene: c.Reset([first], ["width"]),
        lambda first, last, scene: c.Rename([first], "A"),
        lambda first, last, scene: c.Move([first], 0, 0),
        lambda first, last, scene: c.Reparent([last], None),
        lambda first, last, scene: c.Reparent([first], before=last),
        lambda first, last, scene: c.Reparent([first], before=first),
        lambda first, last, scene: c.SetZIndex([first], -3),
        lambda first, last, scene: c.Restack([last], "forward"),
        lambda first, last, scene: c.SortByY(scene),
        lambda first, last, scene: c.Align([first, last], "left"),
        lambda first, last, scene: c.LeaveGroup([first]),
        lambda first, last, scene: c.MoveToFolder([scene], None),
        lambda first, last, scene: c.Delete([]),
        lambda first, last, scene: c.Paste(scene, c.Clipboard(None, [])),
        lambda first, last, scene: c.Batch([]),
        lambda first, last, scene: c.Batch([c.Move([first], 5, 0), c.Move([first], -5, 0)]),
    ],
)
def test_an_edit_that_changes_nothing_writes_no_event_and_costs_no_undo_step(project, command):
    first, last = project.row("AB")

    assert project.run(command(first, last, project.scene)).seq is None
    project.undo()
    assert project.tree() == "A"
