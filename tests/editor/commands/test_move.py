"""Moving, aligning and distributing."""

import pytest

from editor.commands import Align, CreateContainer, Distribute, Move, Reparent
from editor.model.refusals import Refusal


def test_under_a_parent_turned_by_a_quarter_growing_x_walks_down_the_screen(project):
    wheel = project.place(parent=project.place(rotation=90))

    project.run(Move([wheel], 10, 0))
    assert project.position(wheel) == (0, 10)
    project.set(wheel, x=25)
    assert project.position(wheel) == (0, 25)


def test_a_selected_descendant_is_not_moved_twice(project):
    cart = project.place()
    wheel = project.place(parent=cart)
    project.run(Move([wheel, cart, cart], 10, 5))
    assert project.position(cart) == project.position(wheel) == (10, 5)


def test_small_moves_leave_no_float_noise(project):
    cart = project.place(x=0.1)
    project.run(Move([cart], 0.2, 0))
    assert project.local(cart, "x") == 0.3


@pytest.mark.parametrize("by_id", [False, True])
def test_a_drag_is_refused_if_the_parent_that_it_was_computed_under_has_changed(project, by_id):
    cart, crate = project.place(), project.place(name="Crate")
    drag = Move([crate], 5, 0, {crate: None} if by_id else [None])
    project.run(drag)

    project.run(Reparent([crate], cart), "bob")

    assert "Crate" in project.refused(drag, "stale")
    project.run(Move([crate], 5, 0, [cart]))
    assert project.position(crate) == (10, 0)


@pytest.mark.parametrize("parents", [[], [None, None]])
def test_a_list_of_parents_has_one_for_each_id(project, parents):
    project.refused(Move([project.place()], 5, 0, parents), "malformed")


@pytest.mark.parametrize(
    ("edge", "small_at", "large_at"),
    [
        ("left", (0, 0), (15, 100)),
        ("center", (57.5, 0), (57.5, 100)),
        ("right", (115, 0), (100, 100)),
        ("top", (0, 0), (100, 15)),
        ("middle", (0, 57.5), (100, 57.5)),
        ("bottom", (0, 115), (100, 100)),
    ],
)
def test_aligning_lines_boxes_up_in_the_world_whatever_their_parents(project, edge, small_at, large_at):
    small = project.place(width=10, height=10)
    large = project.place(parent=project.place("empty", rotation=90, scale=2), x=50, y=-50, width=20, height=20)

    project.run(Align([small, large], edge))

    assert (project.position(small), project.position(large)) == (small_at, large_at)


@pytest.mark.parametrize(("axis", "size"), [("x", "width"), ("y", "height")])
def test_distributing_makes_the_gaps_equal_and_leaves_the_outer_two(project, axis, size):
    spans = [(110, 10), (20, 30), (0, 10), (70, 10)]
    items = [project.place(pivot=[0, 0], **{axis: start, size: length}) for start, length in spans]

    project.run(Distribute(items, axis))

    assert [project.local(item, axis) for item in items] == [110, 30, 0, 80]


def test_a_drag_is_stale_once_its_object_has_gone_into_a_container(project):
    crate = project.place(x=100)
    drag = Move([crate], 5, 0, parents=[None], within=project.scene)
    project.run(drag)
    project.run(CreateContainer([crate], "Pile"))

    with pytest.raises(Refusal, match="went into Pile") as refused:
        project.run(drag)

    assert refused.value.code == "stale"
