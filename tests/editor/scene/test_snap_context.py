"""One person's snap settings."""

import math

import msgspec
import pytest

from editor.scene.snap_context import SnapContext, WorkPlane

VIEWS = {
    "snap_position": "increment",
    "absolute_grid": "absolute_grid",
    "snap_to_vertex": "vertex",
    "snap_to_surface": "surface",
}


def test_at_first_nothing_snaps_and_every_modifier_is_on():
    context = SnapContext()

    assert (context.elements, context.base) == (set(), "origin")
    assert context.modifiers == {"align_rotation", "around_pointer", "ignore_dragged"}
    assert (context.grid_step, context.angle_step, context.scale_step, context.vertex_radius) == (16, 15, 0.1, 12)


def test_the_settings_are_each_persons_own():
    mine, theirs = SnapContext(), SnapContext()
    mine.toggle("edge", True)
    mine.toggle("align_rotation", False)

    assert (mine.has("edge"), mine.is_on("align_rotation"), mine.is_on("around_pointer")) == (True, False, True)
    assert theirs == SnapContext()


@pytest.mark.parametrize(("view", "element"), VIEWS.items())
def test_a_toolbar_switch_is_a_view_of_one_element(view, element):
    context = SnapContext(elements={"edge"})

    setattr(context, view, True)
    assert context.elements == {"edge", element}
    assert getattr(context, view) is True
    context.toggle(element, False)
    assert getattr(context, view) is False


@pytest.mark.parametrize("element", ["increment", "absolute_grid", "vertex", "edge", "edge_center", "surface"])
def test_every_element_but_the_two_grids_needs_geometry(element):
    assert SnapContext(elements={element}).snaps_to_geometry == (element not in ("increment", "absolute_grid"))


def test_toggling_something_unknown_is_an_error():
    with pytest.raises(ValueError, match="magnet"):
        SnapContext().toggle("magnet", True)


def test_each_rounding_returns_its_input_while_its_switch_is_off():
    context = SnapContext(elements={"vertex"})
    assert (context.position(7), context.position((7, 9)), context.rotation(0.1), context.scale(1.23)) == (
        7, (7, 9), 0.1, 1.23
    )  # fmt: skip


@pytest.mark.parametrize("element", ["increment", "absolute_grid"])
def test_a_position_rounds_under_either_grid_with_halves_away_from_zero(element):
    context = SnapContext(elements={element})

    assert [context.position(value) for value in (7.9, 8, -8, 40, -40)] == [0, 16, -16, 48, -48]
    assert context.position((9, -25)) == (16, -32)


def test_a_turn_is_given_in_radians_and_rounds_to_a_step_in_degrees():
    context = SnapContext(snap_rotation=True)
    turns = [math.degrees(context.rotation(math.radians(degrees))) for degrees in (20, 37.5, -7.5)]
    assert turns == pytest.approx([15, 45, -15])


def test_a_scale_rounds_but_never_to_zero():
    assert [SnapContext(snap_scale=True).scale(factor) for factor in (1.23, 0.15, 0.01, 0)] == [1.2, 0.2, 0.1, 0.1]


def test_with_a_work_plane_the_grid_step_is_the_planes_and_without_it_the_contexts_own():
    context = SnapContext(elements={"increment"})
    context.grid_step = 8

    context.plane = WorkPlane(step=10)
    assert (context.grid_step, context.position(14)) == (10, 10)
    context.plane = None
    assert (context.grid_step, context.position(14)) == (8, 16)


def test_the_settings_survive_json_even_with_every_modifier_off():
    context = SnapContext(elements={"edge"}, modifiers=set(), own_grid_step=4, plane=WorkPlane(2, (1, 1), 45))
    assert msgspec.json.decode(msgspec.json.encode(context), type=SnapContext) == context
