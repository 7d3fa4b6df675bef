"""Where a drag lands."""

import pytest

from editor.commands import Move, Paste, Place, copy
from editor.scene.snap_context import SnapContext, WorkPlane
from editor.scene.snapping import Drag, geometry, snap_points

GEOMETRY = ["vertex", "edge_center", "edge", "surface", "absolute_grid"]


def snap(*elements, **settings) -> SnapContext:
    return SnapContext(elements=set(elements), **settings)


def dragged(project, item, dx, dy, context, **gesture):
    project.run(Move([item], dx, dy, snap=context, **gesture))
    return project.position(item)


@pytest.fixture
def block(project):
    """A solid box from (100, 100) to (120, 140)."""
    return project.place("collider", x=100, y=100, width=20, height=40, pivot=[0, 0])


def test_a_command_is_exact_unless_it_carries_a_context_with_elements(project):
    assert dragged(project, project.place(), 7.5, 9, None) == (7.5, 9)
    assert dragged(project, project.place(), 7.5, 9, snap()) == (7.5, 9)


def test_increment_moves_by_whole_steps_from_where_the_drag_began(project):
    assert dragged(project, project.place(x=3, y=5), 20, -9, snap("increment")) == (19, -11)


@pytest.mark.parametrize("elements", [["absolute_grid"], ["absolute_grid", "increment"]])
def test_the_absolute_grid_lands_on_the_worlds_lines_and_wins_over_increment(project, elements):
    item = project.place(parent=project.place("empty", x=2, y=4), x=1, y=1)
    assert dragged(project, item, 20, -9, snap(*elements)) == (16, 0)


def test_a_slow_and_a_fast_drag_along_one_path_end_on_the_same_spot():
    context = snap("increment")
    slow = [snap_points(context, [], [(3, 3)], Drag((total, 0))).delta for total in range(1, 31)]
    assert slow[-1] == snap_points(snap("increment"), [], [(3, 3)], Drag((30, 0))).delta == (32, 0)


def test_a_work_plane_has_its_own_origin_angle_and_step(project):
    plane = WorkPlane(step=10 * 2**0.5, origin=(1, 2), angle=45)

    assert dragged(project, project.place(), 12, 11, snap("absolute_grid", plane=plane)) == pytest.approx((11, 12))
    assert dragged(project, project.place(), 12, 11, snap("increment", plane=plane)) == pytest.approx((10, 10))


@pytest.mark.parametrize(
    ("best", "landing"), list(enumerate([(100, 100), (110, 100), (100, 103), (102, 100), (96, 96)]))
)
def test_vertex_beats_edge_centre_then_edge_then_surface_then_the_grid(project, block, best, landing):
    assert dragged(project, project.place(), 102, 103, snap(*GEOMETRY[best:])) == landing


@pytest.mark.parametrize(
    ("zoom", "away", "snaps"), [(1, 12, True), (1, 13, False), (4, 3, True), (4, 4, False), (0.5, 24, True)]
)
def test_geometry_is_in_reach_within_a_radius_in_screen_pixels(project, block, zoom, away, snaps):
    landing = dragged(project, project.place(), 100 - away, 100, snap("vertex"), zoom=zoom)
    assert landing == (100 if snaps else 100 - away, 100)


def test_geometry_is_the_boxes_of_sprites_and_texts_and_the_outlines_of_colliders(project):
    for kind in ("sprite", "text", "collider", "camera", "empty", "particles"):
        project.place(kind)
    project.place(enabled=False)
    assert [shape.solid for shape in geometry(project.objects(project.scene))] == [False, False, True]


def test_geometry_is_where_the_scene_tab_shows_it(project, block):
    project.set(block, offset_x=500)
    assert dragged(project, project.place(offset_y=50), 598, 52, snap("vertex")) == (600, 50)


@pytest.mark.parametrize(
    ("base", "first_lands_at"),
    [
        ("origin", (100, 100)),
        ("active", (100, 100)),
        ("center", (80, 100)),
        ("closest", (95, 95)),
        ("grabbed", (99, 98)),
    ],
)
def test_the_base_is_the_part_that_lands(project, block, base, first_lands_at):
    first, second = (project.place(x=x, width=10, height=10) for x in (0, 40))

    project.run(Move([first, second], 97, 97, snap=snap("vertex", base=base), grabbed=(1, 2)))

    assert project.position(first) == first_lands_at
    assert project.position(second) == (first_lands_at[0] + 40, first_lands_at[1])


def test_of_several_origins_the_nearest_lands_unless_the_base_is_the_active_object(project, block):
    for base, expected in (("origin", (100, 100)), ("active", (98, 97))):
        far, near = project.place("empty", x=-500), project.place("empty")
        project.run(Move([far, near], 98, 97, snap=snap("vertex", base=base)))
        assert project.position(near) == expected


def test_targets_are_searched_around_the_pointer_or_else_around_the_base(project, block):
    around_base = snap("vertex", modifiers={"ignore_dragged"})

    assert dragged(project, project.place("empty"), 50, 100, snap("vertex"), grabbed=(49, 0)) == (100, 100)
    assert dragged(project, project.place("empty"), 50, 100, around_base, grabbed=(49, 0)) == (50, 100)


def test_what_is_dragged_is_ignored_with_its_children_unless_that_modifier_is_off(project):
    cart = project.place("empty")
    project.place(parent=cart)

    assert dragged(project, cart, 15, 15, snap("vertex")) == (15, 15)
    assert dragged(project, cart, 15, 15, snap("vertex", modifiers=set())) == (31, 31)


@pytest.mark.parametrize(("modifiers", "rotation"), [({"align_rotation"}, -45), (set(), 0)])
def test_surface_rests_the_base_on_the_upper_side_and_may_align_to_it(project, modifiers, rotation):
    project.place("collider", shape="polygon", points=[[0, 100], [100, 0], [100, 100]])
    crate = project.place()

    assert dragged(project, crate, 70, 80, snap("surface", modifiers=modifiers)) == pytest.approx((70, 30))
    assert project.local(crate, "rotation") == rotation


def test_a_polygon_of_two_corners_is_a_surface_only_within_reach(project):
    project.place("collider", shape="polygon", points=[[0, 0], [10, 10]])
    assert dragged(project, project.place(), -500, 5, snap("surface")) == (-500, 5)


def test_a_sprite_is_no_surface(project):
    project.place(x=100, y=100)
    assert dragged(project, project.place(), 100, 100, snap("surface")) == (100, 100)


def test_drops_pastes_and_collider_corners_land_by_the_same_context(project, block):
    context = snap("vertex")
    clipboard = copy(project.document, [project.place("empty")])

    dropped = project.create(Place(project.scene, props={"x": 118, "y": 143}, snap=context))
    pasted = project.create(Paste(project.scene, clipboard, at=(118, 143), snap=context))
    corner = snap_points(context, geometry(project.objects(project.scene)), [(0, 0)], Drag((118, 143)))

    assert project.position(dropped) == project.position(pasted) == corner.delta == (120, 140)
