"""Undo, redo and revert as events, and each person's stacks."""

import uuid
from datetime import UTC, datetime

from editor.commands import Delete, Duplicate, Move, Redo, Revert, Undo
from editor.commands.decide import Author, Request, decide
from editor.history.edit import Context
from editor.history.past import MemoryPast
from editor.history.state import State
from editor.model.events import decode_event, encode_event


def test_undo_and_redo_append_events_that_name_what_they_take_back(project):
    moved = project.run(Move([project.place(name="Cart")], 5, 0)).seq
    log = project.events

    undone = project.undo().seq
    project.redo()

    assert project.events[:-2] == log
    assert [(event.label, event.step, event.compensates) for event in project.events[-2:]] == [
        ("Undo: Move Cart", "undo", moved),
        ("Redo: Move Cart", "redo", undone),
    ]


def test_redo_brings_back_the_same_things_and_does_not_run_the_command_again(project):
    cart = project.place(x=1)
    twin = project.create(Duplicate([cart]))
    project.undo()
    project.set(cart, x=2, actor="bob")

    project.redo()

    assert project.local(twin, "x") == 1


def test_several_edits_of_one_field_are_undone_and_redone_in_turn(project):
    cart = project.place()
    for x in (1, 2, 3):
        project.set(cart, x=x)

    seen = []
    for step in [project.undo] * 3 + [project.redo] * 2 + [project.undo] + [project.redo] * 2:
        step()
        seen.append(project.local(cart, "x"))

    assert seen == [2, 1, 0, 1, 2, 1, 2, 3]


def test_i_undo_only_my_own_edits(project):
    cart = project.place()
    project.set(cart, x=1)
    project.set(cart, y=2, actor="bob")

    project.undo()

    assert project.local(cart, "x", "y") == (0, 2)


def test_my_next_edit_clears_my_redo_and_other_peoples_edits_do_not(project):
    cart = project.place()
    project.set(cart, x=1)
    project.undo()
    project.set(cart, y=2, actor="bob")
    project.redo()
    assert project.local(cart, "x") == 1

    project.undo()
    project.set(cart, z=3)

    assert project.redo().seq is None


def test_with_nothing_to_undo_or_redo_nothing_is_written(project):
    assert project.undo("newcomer").seq is None
    assert project.redo("newcomer").seq is None


def test_the_stacks_derive_from_the_log_and_a_token_has_its_own(project):
    cart = project.place()
    wanted = project.set(cart, x=1).seq
    project.set(cart, x=2)
    project.undo()
    restarted, past = State(), MemoryPast()
    for event in map(decode_event, map(encode_event, project.events)):
        restarted.advance(event)
        past.add(event)

    def undo(stack):
        request = Request(Undo(), "", Author("me", stack))
        return decide(restarted, request, Context(past, lambda file: None), datetime.now(UTC))

    assert undo("me").compensates == wanted
    assert undo("my token") is None


def test_an_undo_that_is_skipped_whole_still_uses_up_one_step_and_writes_one_event(project):
    cart = project.place()
    project.set(cart, y=1)
    project.set(cart, x=1)
    latest = project.set(cart, x=2, actor="bob").seq

    assert project.undo().seq == latest + 1
    assert project.local(cart, "x", "y") == (2, 1)
    project.undo()
    assert project.local(cart, "x", "y") == (2, 0)


def test_an_undo_tells_in_which_scene_it_happened(project):
    cave = project.asset("scene")
    project.place(into=cave)
    project.undo()
    assert project.events[-1].owners == [cave]


def test_anybodys_past_event_is_reverted_by_the_rules_of_undo_as_a_step_of_ones_own(project):
    cart = project.place()
    edit = project.set(cart, x=1, y=1, actor="bob").seq
    project.set(cart, y=2, actor="cy")

    [skip] = project.run(Revert(edit)).skipped

    assert (project.local(cart, "x", "y"), skip.keys, skip.actor_id) == ((0, 2), ["y"], "cy")
    project.undo()
    assert project.local(cart, "x", "y") == (1, 2)


def test_only_an_event_that_has_happened_can_be_reverted(project):
    assert "no event 2" in project.refused(Revert(2), "not_found")


def test_references_that_a_delete_left_dormant_never_stop_it_from_being_repeated(project):
    texture = project.texture(4, 4)
    project.place(texture=texture)
    project.run(Revert(project.run(Delete([texture]), "bob").seq))

    for step, present in ((project.undo, False), (project.redo, True), (project.undo, False)):
        assert step().skipped == []
        assert (texture in project.document) == present


def test_an_undo_or_redo_that_names_another_command_than_the_latest_does_nothing(project):
    cart = project.place(x=5)
    placed, refused = uuid.UUID(project.events[-1].command_id), uuid.uuid4()

    assert project.run(Undo(of=refused)).seq is None
    project.run(Undo(of=placed))
    assert (project.run(Redo(of=refused)).seq, cart in project.document) == (None, False)
    project.run(Redo(of=uuid.UUID(project.events[-1].command_id)))
    assert cart in project.document


def test_an_edit_to_something_deleted_is_refused_by_its_name(project):
    cart = project.place(name="Cart")
    project.run({"type": "delete", "ids": [cart]}, "bob")

    assert project.refused({"type": "move", "ids": [cart], "dx": 1, "dy": 0}, "not_found") == "Cart has been deleted"
