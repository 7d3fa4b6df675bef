"""Game menus: the focus, selections, and buttons alone."""

from dataclasses import replace

import pytest

from editor.runtime import (
    INVALID_INPUT,
    ButtonData,
    Camera,
    Input,
    Key,
    Menu,
    MenuButton,
    MenuData,
    Node,
    PadButton,
    Pointer,
    Scene,
    TapArea,
)

TITLE = MenuData(
    [
        ButtonData("play", (0.25, 0.1, 0.5, 0.2), neighbours={"down": ["load", "quit"]}),
        ButtonData("load", (0.25, 0.4, 0.5, 0.2), neighbours={"up": ["play"], "down": ["quit"]}, disabled=True),
        ButtonData("quit", (0.25, 0.7, 0.5, 0.2), neighbours={"up": ["load", "play"]}),
    ],
    focus="play",
)
PLAY, LOAD, QUIT = (100, 20), (100, 50), (100, 80)


@pytest.fixture
def menu():
    root = Node(x=300)
    root.add(Camera(x=-77, width=30, height=15))
    Scene(root, 200, 100)
    return root.add(Menu(TITLE))


def after(menu, *events):
    """The selections of one frame. A text stands for pressing and releasing that key."""
    for event in events:
        menu.scene.input.feed(*((Key(event), Key(event, False)) if isinstance(event, str) else [event]))
    menu.scene.update(0.1)
    return list(iter(menu.take_selection, None))


def test_presses_queue_selections_in_order_with_their_controllers(menu):
    events = Pointer("down", *QUIT, controller=2), "ArrowUp", "ArrowUp", PadButton("a", controller=1)
    assert after(menu, *events) == [("quit", 2), ("play", 1)]
    assert after(menu, Pointer("down", 10, 20)) == []


def test_the_focus_goes_to_the_first_visible_neighbour_and_stays_at_a_dead_end(menu):
    assert (after(menu, "ArrowUp"), menu.focus) == ([(INVALID_INPUT, 0)], "play")
    menu.button("load").visible = False
    assert (after(menu, PadButton("down")), menu.focus) == ([], "quit")
    menu.button("play").visible = False
    assert (after(menu, "ArrowUp"), menu.focus) == ([(INVALID_INPUT, 0)], "quit")


def test_a_disabled_button_takes_the_focus_and_gives_invalid_input(menu):
    assert (after(menu, "ArrowDown"), menu.focus) == ([], "load")
    assert after(menu, "Enter", Pointer("down", *LOAD, controller=1)) == [(INVALID_INPUT, 0), (INVALID_INPUT, 1)]
    assert not menu.button("load").is_down
    menu.button("load").disabled = False
    assert after(menu, "Enter") == [("load", 0)]


def test_an_invisible_button_is_neither_focused_nor_selected(menu):
    menu.focus = "quit"
    menu.button("quit").visible = False
    assert (menu.focus, after(menu, Pointer("down", *QUIT))) == ("play", [])
    with pytest.raises(ValueError, match="'quit' is invisible"):
        menu.focus = "quit"

    menu.button("play").visible = menu.button("load").visible = False
    assert (menu.focus, after(menu, "Enter", "ArrowDown")) == (None, [])
    menu.button("quit").visible = True
    assert menu.focus == "quit"


def test_loading_starts_afresh_and_touch_only_takes_no_controller(menu):
    menu.button("play").visible = False
    menu.scene.input.feed(Key("Enter"), Key("Enter", False))
    menu.scene.update(0.1)

    menu.load(replace(TITLE, focus="quit"))
    assert (menu.focus, menu.take_selection(), menu.button("play").visible) == ("quit", None, True)
    menu.load(replace(TITLE, touch_only=True))
    assert (after(menu, "Enter", "ArrowUp", Pointer("down", *PLAY)), menu.focus) == ([("play", 0)], None)


def test_touch_areas_follow_the_window_and_the_menu(menu):
    menu.scene.size = (400, 1000)
    assert after(menu, Pointer("down", *PLAY), Pointer("down", 100, 700)) == [("quit", 0)]
    menu.y = 600
    assert after(menu, Pointer("down", 100, 700)) == [("play", 0)]


def test_a_button_hides_the_tap_areas_below_it(menu):
    taps, ground = [], menu.parent.add(TapArea(width=1e4, height=1e4, anchor=(0.5, 0.5), priority=-1))
    ground.on_press.watch(lambda event: taps.append(event.x))

    after(menu, Pointer("down", *PLAY), Pointer("down", 10, 20))

    assert taps == [10]


def test_a_button_alone_reads_like_a_key():
    given, button = Input(), MenuButton(TITLE.buttons[0])

    def state(*events):
        given.feed(*events)
        given.advance()
        button.advance(given, (200, 100))
        return button.is_down, button.went_down, button.went_up

    assert state(Pointer("move", *PLAY), Pointer("down", *QUIT, id=1)) == (False, False, False)
    assert state(Pointer("down", *PLAY)) == (True, True, False)
    assert state(Pointer("move", 60, 12), Pointer("up", *QUIT, id=1)) == (True, False, False)
    assert state(Pointer("move", *LOAD)) == (False, False, True)
    assert state(Pointer("down", *PLAY), Pointer("up", *PLAY)) == (False, True, True)
    state(Pointer("down", *PLAY))
    button.disabled = True
    assert state(Pointer("down", *PLAY, id=2)) == (False, False, True)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"buttons": TITLE.buttons * 2}, "2 buttons have the id 'play'"),
        ({"focus": "exit"}, "The focus starts on 'exit'"),
        ({"buttons": TITLE.buttons[:2]}, "'play' has the neighbour 'quit'"),
        ({"buttons": [ButtonData("play", (0, 0, 1, 1), neighbours={"north": []})]}, "lists under up, down"),
    ],
)
def test_a_definition_that_does_not_add_up_is_refused(change, message):
    with pytest.raises(ValueError, match=message):
        replace(TITLE, **change)


@pytest.mark.parametrize(
    ("down", "up"), [(Key("Enter"), Key("Enter", False)), (Pointer("down", *PLAY), Pointer("up", *PLAY))]
)
def test_a_button_let_go_while_its_menu_was_off_is_not_stuck(menu, down, up):
    after(menu, down)
    menu.enabled = False
    after(menu, up)
    menu.enabled = True

    assert (after(menu), menu.button("play").is_down) == ([], False)


def test_the_focus_leaves_a_hidden_button_whether_or_not_anyone_looks(menu):
    menu.button("play").visible = False
    menu.button("play").visible = True

    assert menu.focus == "load"
