"""What an event records, and edits that meet."""

import uuid
from datetime import UTC, datetime, timedelta

import pytest
from msgspec import UNSET

from editor import commands as c
from editor.commands.reading import digest
from editor.history.state import State
from editor.model.changes import SetValue


def test_an_accepted_edit_is_one_event_that_tells_who_did_what_and_when(project):
    cart = project.place(name="Cart", x=1)
    placed = project.events[-1]
    command = c.Set([cart], {"x": 2, "tint": "#ff0000"}, id=uuid.uuid4())

    seq = project.run(command, "bob").seq

    event = project.events[-1]
    assert [event.seq for event in project.events] == [1, 2, 3, 4]
    assert (event.format, event.type, event.command_id, event.digest) == (1, "set", str(command.id), digest(command))
    assert (event.actor_id, event.stack, event.step, event.compensates) == ("bob", "bob", "edit", None)
    assert (event.label, event.owners, placed.created) == ("Set x, tint of Cart", [project.scene], [cart])
    assert abs(datetime.now(UTC) - datetime.fromisoformat(event.time)) < timedelta(minutes=5)
    assert event.changes == [
        SetValue(cart, "x", placed.seq, seq, before=1, after=2),
        SetValue(cart, "tint", placed.seq, seq, before=UNSET, after="#ff0000"),
    ]


def test_undoing_an_override_returns_to_inheriting(project):
    tree = project.asset("sprite", width=10)
    oak = project.place(tree)
    project.set(oak, width=20)
    project.set(tree, width=15, actor="bob")

    project.undo()

    assert (project.local(oak, "width"), project.overrides(oak)) == (15, {})


def test_edits_to_different_fields_all_hold_and_on_one_field_the_later_wins(project):
    cart = project.place()
    project.set(cart, x=1, y=1, actor="ann")
    project.set(cart, y=2, z=2, actor="bob")
    assert project.local(cart, "x", "y", "z") == (1, 2, 2)


def test_an_edit_to_something_deleted_is_refused(project):
    cart = project.place()
    project.run(c.Delete([cart]), "bob")
    assert "deleted" in project.refused(c.Move([cart], 1, 0), "not_found")


def test_replay_takes_events_only_in_order(project):
    project.place()
    with pytest.raises(ValueError, match="does not follow"):
        State().advance(project.events[1])


def test_an_event_lists_both_the_scene_that_objects_left_and_the_template_that_they_entered(project):
    cart = project.place()
    template = project.create(c.CreateContainer([cart], "Cart"))
    assert set(project.events[-1].owners) == {project.scene, template}


def test_a_label_tells_a_new_parent_from_a_new_order(project):
    cart, crate = project.place(name="Cart"), project.place(name="Crate")
    for command in (c.Reparent([crate], before=cart), c.Reparent([crate], cart), c.Reparent([crate])):
        project.run(command)

    labels = ["Reorder Crate", "Move Crate under Cart", "Move Crate to the top level"]
    assert [event.label for event in project.events[-3:]] == labels
