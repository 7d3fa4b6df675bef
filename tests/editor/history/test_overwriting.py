"""A revert that overwrites its conflicts."""

from editor.commands import Delete, Move, Reparent, Restack, Revert
from tests.editor import tilemaps


def test_a_later_value_stays_unless_it_is_overwritten(project):
    cart = project.place(x=1)
    edit = project.set(cart, x=2, y=3).seq
    project.set(cart, x=4, actor="ben")

    assert [skip.keys for skip in project.run(Revert(edit)).skipped] == [["x"]]
    assert project.local(cart, "x", "y") == (4, 0)
    project.undo()
    assert project.run(Revert(edit, overwrite=True)).skipped == []
    assert project.local(cart, "x", "y") == (1, 0)
    project.undo()
    assert project.local(cart, "x", "y") == (4, 3)


def test_cells_that_were_painted_over_go_back_too(project):
    ground = tilemaps.layer(project)
    tilemaps.paint(project, ground, tilemaps.row(2), 1)
    stroke = tilemaps.paint(project, ground, tilemaps.row(3), 2).seq
    tilemaps.paint(project, ground, tilemaps.row(3, start=1), 3, actor="ben")

    project.run(Revert(stroke, overwrite=True))

    assert tilemaps.content(project, ground) == {(0, 0): 1, (1, 0): 1, (3, 0): 3}


def test_a_created_object_goes_although_it_was_edited_but_not_with_somebody_elses_child(project):
    cart, crate = project.place(), project.place()
    project.set(cart, x=4, actor="ben")
    wheel = project.place(parent=crate, actor="ben")

    results = [project.run(Revert(project.document[one].stamp, overwrite=True)) for one in (cart, crate)]

    assert [[skip.reason for skip in result.skipped] for result in results] == [[], ["in_use"]]
    assert [item.id for item in project.objects(project.scene)] == [crate, wheel]


def test_what_was_deleted_is_not_revived(project):
    cart = project.place()
    edit = project.set(cart, x=2).seq
    project.run(Delete([cart]), "ben")

    assert [skip.reason for skip in project.run(Revert(edit, overwrite=True)).skipped] == ["deleted"]
    assert cart not in project.document


def test_coordinates_are_overwritten_after_a_restack_but_not_under_another_parent(project):
    cart, crate, barn = project.place(x=1), project.place(x=2), project.place(x=100)
    move = project.run(Move([cart, crate], 10, 0)).seq
    project.run(Move([cart], 5, 0), "ben")
    project.run(Restack([cart], "front"), "ben")
    project.run(Reparent([crate], barn), "ben")

    [skip] = project.run(Revert(move, overwrite=True)).skipped

    assert (skip.id, skip.cause, skip.actor_id) == (crate, "put Sprite somewhere else", "ben")
    assert (project.position(cart), project.position(crate)) == ((1, 0), (12, 0))


def test_a_reparent_is_overwritten_whole(project):
    crate, cart, barn = project.place(x=2), project.place(x=50), project.place(x=100)
    reparent = project.run(Reparent([crate], cart)).seq
    project.run(Reparent([crate], barn), "ben")
    project.run(Move([crate], 5, 5), "ben")

    project.run(Revert(reparent, overwrite=True))

    assert (project.parent(crate), project.position(crate)) == (None, (2, 0))


def test_a_conflict_that_came_after_the_dry_run_is_not_overwritten(project):
    cart, crate = project.place(name="Cart"), project.place()
    edit = project.set(cart, x=2, y=3).seq
    seen = project.set(cart, x=4, actor="ben").seq
    project.set(cart, y=5, actor="cy")

    message = project.refused(Revert(edit, overwrite=True, seen=seen), "stale")
    assert "changed y of Cart" in message

    project.undo("cy")
    project.set(crate, x=1, actor="cy")
    project.run(Revert(edit, overwrite=True, seen=seen))
    assert project.local(cart, "x", "y") == (0, 0)
