"""Keys, gamepads, pointers and taps."""

import pytest
from pytest import approx  # noqa: PT013

from editor.runtime import Camera, Input, Key, Leave, Node, PadButton, Pointer, Scene, Shape, Stick, TapArea


def frames(read, *events_by_frame):
    """For each frame, D if the button is down, + if it went down and - if it went up."""
    given, found = Input(), []
    button = read(given.controller())
    for events in events_by_frame:
        given.feed(*events)
        given.advance()
        found.append("D" * button.is_down + "+" * button.went_down + "-" * button.went_up)
    return found


@pytest.mark.parametrize(
    ("read", "down", "up"),
    [
        (lambda one: one.key("KeyQ"), Key("KeyQ"), Key("KeyQ", False)),
        (lambda one: one.button("x"), PadButton("x"), PadButton("x", False)),
        (lambda one: one.touch, Pointer("down", 1, 1), Pointer("up", 1, 1)),
        (lambda one: one.action("confirm"), Key("Enter"), Key("Enter", False)),
        (lambda one: one.action("confirm"), PadButton("a"), Leave()),
        (lambda one: one.action("left"), Stick("left", -1, 0), Stick("left", 0, 0)),
        (lambda one: one.action("up"), Stick("left", 0, -1), Leave()),
        (lambda one: one.touch, Pointer("down", 1, 1), Leave()),
    ],
)
def test_a_button_tells_its_frame_and_loses_no_short_press(read, down, up):
    assert frames(read, [], [down], [down], [up], [], [down, up], []) == ["", "D+", "D", "-", "", "+-", ""]


def test_an_action_is_down_while_anything_holds_it():
    events = [Key("KeyW")], [PadButton("up")], [Key("KeyW", False)], [PadButton("up", False)]
    assert frames(lambda one: one.action("up"), *events) == ["D+", "D", "D", "-"]


def test_a_trembling_stick_presses_once():
    events = ([Stick("left", x, 0)] for x in (0.5, 0.65, 0.55, 0.65, 0.1))
    assert frames(lambda one: one.action("right"), *events) == ["", "D+", "D", "D", "-"]


def test_controllers_are_apart_and_a_diagonal_is_no_faster():
    given = Input()
    given.feed(Key("KeyD", controller=2), Key("ArrowUp", controller=2), Stick("left", 0.3, 0), Stick("right", 0, 9))
    given.feed(Pointer("down", 1, 2, id=5), Pointer("move", 3, 4, id=5), Pointer("move", 7, 8))
    assert not given.controller(2).key("KeyD").is_down
    given.advance()

    first, second = given.controllers
    assert (first.direction, first.stick("right"), first.key("KeyD").is_down) == ((0.3, 0), (0, 1), False)
    assert (first.pointers, first.pointer) == ({5: (3, 4)}, (7, 8))
    assert second.direction == approx((0.5**0.5, -(0.5**0.5)))


def test_bad_events_are_refused_whole():
    given = Input()
    with pytest.raises(TypeError, match="'Space' is not a Key"):
        given.feed(Key("Enter"), "Space")
    with pytest.raises(ValueError, match="is nowhere"):
        given.feed(Stick("left", float("nan"), 0))
    with pytest.raises(ValueError, match="down, move, up or cancel, not 'click'"):
        given.feed(Pointer("click", 1, 1))
    given.advance()
    assert given.events == []


def test_a_tap_goes_down_and_up_on_the_topmost_area_as_the_camera_shows_it():
    root, taps = Node(), []
    root.add(Camera(x=1000, y=0, width=50, height=50))
    for name, width in (("under", 20), ("over", 10)):
        area = root.add(TapArea(x=1000, width=width, height=10))
        area.on_tap.watch(lambda event, name=name: taps.append((name, event.controller)))
    root.add(Shape(x=1000, width=20, height=10))
    scene = Scene(root, 100, 100)

    for start, phase, end in [(55, "up", 65), (75, "up", 85), (55, "up", 75), (55, "cancel", 55), (45, "up", 55)]:
        scene.input.feed(Pointer("down", start, 55, controller=3))
        scene.update(1)
        scene.input.feed(Pointer("up", start, 55), Pointer(phase, end, 55, controller=3))
        scene.update(1)

    assert taps == [("over", 3), ("under", 3)]
