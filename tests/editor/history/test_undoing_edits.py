"""Undoing field edits, moves and re-parents after a teammate has been at work."""

import pytest

from editor.commands import Batch, CreateContainer, Delete, Move, Reparent, Revert


def told(result):
    return [(skip.id, skip.keys, skip.reason, f"{skip.actor_id} {skip.cause}") for skip in result.skipped]


@pytest.fixture
def cart(project):
    return project.place(name="Cart", actor="cy")


@pytest.fixture
def crate(project):
    return project.place(name="Crate", x=10, actor="cy")


def test_a_field_edit_is_undone_when_they_changed_another_field(project, cart):
    project.set(cart, width=1)
    project.set(cart, height=2, actor="bob")

    assert told(project.undo()) == []
    assert project.overrides(cart) == {"height": 2}


def test_a_field_edit_is_skipped_when_they_changed_the_same_field(project, cart):
    project.set(cart, width=1)
    theirs = project.set(cart, width=2, actor="bob").seq

    result = project.undo()

    assert told(result) == [(cart, ["width"], "changed", "bob changed width of Cart")]
    assert (result.skipped[0].seq, project.local(cart, "width")) == (theirs, 2)


def test_it_is_skipped_even_when_they_changed_the_field_back_to_my_value(project, cart):
    for width, actor in ((1, "me"), (2, "bob"), (1, "bob")):
        project.set(cart, width=width, actor=actor)
    project.undo()
    assert project.local(cart, "width") == 1


def test_a_field_edit_is_undone_when_they_set_it_and_then_undid_that(project, cart):
    project.set(cart, width=1)
    project.set(cart, width=2, actor="bob")
    project.undo("bob")

    assert told(project.undo()) == []
    assert project.overrides(cart) == {}


def test_somebody_who_already_reverted_my_edit_is_named(project, cart):
    project.run(Revert(project.set(cart, width=1).seq), "bob")
    project.set(cart, height=1, actor="cy")
    assert told(project.undo()) == [(cart, ["width"], "changed", "bob changed width of Cart")]


def test_an_edit_of_an_object_that_they_deleted_is_skipped_and_never_revives_it(project, cart):
    project.set(cart, width=1)
    project.run(Delete([cart]), "bob")

    assert told(project.undo()) == [(cart, ["width"], "deleted", "bob deleted Cart")]
    assert cart not in project.document


def test_of_a_move_of_several_the_rest_is_undone(project, cart, crate):
    project.run(Move([cart, crate], 5, 0))
    project.run(Move([crate], 100, 0), "bob")

    assert told(project.undo()) == [(crate, ["x"], "changed", "bob changed x of Crate")]
    assert (project.local(cart, "x"), project.local(crate, "x")) == (0, 115)


def test_a_move_is_skipped_when_they_reparented_the_object_even_if_its_numbers_stayed(project, cart, crate):
    project.run(Move([crate], 5, 0))
    project.run(Reparent([crate], cart), "bob")

    assert told(project.undo()) == [(crate, ["x"], "changed", "bob put Crate somewhere else")]
    assert project.local(crate, "x") == 15


def test_a_move_is_undone_when_they_only_reordered_the_object(project, cart, crate):
    project.run(Move([crate], 5, 0))
    project.run(Reparent([crate], before=cart), "bob")

    assert told(project.undo()) == []
    assert project.local(crate, "x") == 10


@pytest.mark.parametrize(
    ("theirs", "reason", "cause"),
    [
        (lambda cart, crate: Move([crate], 0, 7), "changed", "bob changed y of Crate"),
        (lambda cart, crate: Delete([cart]), "missing", "bob deleted Cart"),
        (lambda cart, crate: Reparent([cart], crate), "cycle", "bob put the old parent of Crate inside it"),
    ],
    ids=["moved it", "deleted the old parent", "made the way back a cycle"],
)
def test_a_reparent_is_skipped_whole(project, cart, crate, theirs, reason, cause):
    project.run(Reparent([crate], cart), "cy")
    project.run(Reparent([crate], project.place(x=100, actor="cy")))
    project.run(theirs(cart, crate), "bob")
    before = project.snapshot()

    assert told(project.undo()) == [(crate, ["x", "place"], reason, cause)]
    assert project.snapshot() == before


def test_of_several_objects_that_were_reparented_together_each_goes_back_on_its_own(project, cart, crate):
    shelf = project.place(actor="cy")
    project.run(Reparent([cart, crate], shelf))
    project.run(Move([crate], 1, 0), "bob")

    project.undo()

    assert (project.parent(cart), project.parent(crate)) == (None, shelf)


def test_the_image_of_a_texture_and_its_size_are_undone_together_or_not_at_all(project):
    texture = project.texture(8, 8)
    project.set(texture, file=project.add_image(b"mine", 16, 16))
    project.set(texture, file=project.add_image(b"theirs", 16, 16), actor="bob")

    project.undo()

    assert project.local(texture, "width", "height") == (16, 16)


def test_a_reparent_and_a_container_of_one_batch_that_share_an_object_are_skipped_together(project, cart, crate):
    barrel = project.place(actor="cy")
    project.run(Batch([Reparent([crate], cart), CreateContainer([crate, barrel], "Load")]))
    project.run(Move([barrel], 1, 0), "bob")
    before = project.snapshot()

    project.undo()

    assert project.snapshot() == before


@pytest.mark.parametrize("new_parent", [{"x": 100, "rotation": 90}, {}], ids=["another frame", "an equal frame"])
def test_a_move_of_content_is_left_once_its_template_has_reparented_it(project, new_parent):
    room = project.asset("container")
    lamp, table = project.place(into=room), project.place("empty", into=room, **new_parent)
    content = f"{project.place(room)}/{lamp}"
    project.run(Move([content], 5, 0))
    project.run(Move([content], 5, 0))
    project.run(Reparent([lamp], table), "bob")

    [skip] = project.undo().skipped

    assert (skip.reason, skip.actor_id, project.position(content)) == ("changed", "bob", (10, 0))


def test_an_override_of_content_that_was_deleted_from_its_template_is_left(project):
    room = project.asset("container")
    lamp = project.place(into=room, name="Lamp")
    project.set(f"{project.place(room)}/{lamp}", opacity=0.5)
    project.run(Delete([lamp]), "bob")

    [skip] = project.undo().skipped

    assert (skip.reason, skip.cause, skip.actor_id) == ("deleted", "deleted Lamp", "bob")


def test_a_restore_is_undone_whole_although_the_content_of_a_dormant_override_came_and_went(project):
    room = project.asset("container")
    lamp, placed = project.place(into=room), project.place(room)
    plain = project.state.seq
    project.set(f"{placed}/{lamp}", opacity=0.5)
    project.run(Delete([lamp]), "bob")
    project.restore(plain, project.scene, "ann")
    project.undo("bob")
    project.redo("bob")

    assert project.undo("ann").skipped == []
    project.undo("bob")
    assert project.overrides(f"{placed}/{lamp}") == {"opacity": 0.5}
