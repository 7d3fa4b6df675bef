"""The state of keys, gamepads and pointers, frame by frame."""

import math
from collections import defaultdict
from collections.abc import Iterator

from editor.geometry.matrix import Point
from editor.runtime.input_events import ACTIONS, Action, ActionName, InputEvent, Key, Leave, PadButton, Pointer, Stick

_SOURCES: dict[ActionName, tuple[tuple[str, ...], str]] = {
    "up": (("ArrowUp", "KeyW"), "up"),
    "down": (("ArrowDown", "KeyS"), "down"),
    "left": (("ArrowLeft", "KeyA"), "left"),
    "right": (("ArrowRight", "KeyD"), "right"),
    "confirm": (("Enter", "NumpadEnter", "Space"), "a"),
    "back": (("Escape", "Backspace"), "b"),
}
_DIRECTIONS: dict[ActionName, Point] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_PUSHED, _STILL_PUSHED = 0.6, 0.4
"""A stick that trembles between these two does not press again."""
_AT_REST = 0.2


class Button:
    """A press and a release within one frame show as both `went_down` and `went_up`."""

    is_down = went_down = went_up = False

    def _begin_frame(self) -> None:
        self.went_down = self.went_up = False

    def _set(self, down: bool) -> bool:
        """Whether that changed it. A key that repeats goes down once."""
        if down == self.is_down:
            return False
        self.is_down = down
        self.went_down |= down
        self.went_up |= not down
        return True


class Controller:
    """One player's keyboard, gamepad and pointers."""

    def __init__(self, number: int) -> None:
        self.id = number
        self.pointers: dict[int, Point] = {}
        """Those that are down, by id, in pixels of the screen."""
        self.pointer: Point | None = None
        """Where any was last seen."""
        self.touch = Button()
        """Down while any pointer is."""
        self._keys: dict[str, Button] = defaultdict(Button)
        self._buttons: dict[str, Button] = defaultdict(Button)
        self._sticks: dict[str, Point] = {}
        self._actions = {name: Button() for name in ACTIONS}
        self._pushed: set[ActionName] = set()

    def key(self, code: str) -> Button:
        return self._keys[code]

    def button(self, name: str) -> Button:
        """Of the gamepad."""
        return self._buttons[name]

    def stick(self, name: str = "left") -> Point:
        """From -1 to 1, with y downwards."""
        return self._sticks.get(name, (0.0, 0.0))

    def action(self, name: ActionName) -> Button:
        """The arrows or WASD, Enter or Space, and Escape; or the gamepad's pad, left stick, A and B."""
        if name not in self._actions:
            raise ValueError(f"{name!r} is none of the actions {', '.join(ACTIONS)}")
        return self._actions[name]

    @property
    def direction(self) -> Point:
        """Where the left stick or else the actions point. It is at most 1 long."""
        x, y = self.stick()
        if math.hypot(x, y) < _AT_REST:
            down = {name: button.is_down for name, button in self._actions.items()}
            x, y = down["right"] - down["left"], down["down"] - down["up"]
        length = max(math.hypot(x, y), 1)
        return x / length, y / length

    def _begin_frame(self) -> None:
        for button in (self.touch, *self._keys.values(), *self._buttons.values(), *self._actions.values()):
            button._begin_frame()

    def _take(self, event: InputEvent) -> Iterator[InputEvent | Action]:
        yield event
        match event:
            case Key(code, down):
                self._keys[code]._set(down)
            case PadButton(name, down):
                self._buttons[name]._set(down)
            case Stick(name, x, y):
                self._sticks[name] = (min(max(x, -1), 1), min(max(y, -1), 1))
            case Pointer():
                self._point(event)
            case Leave():
                yield from self._let_go()
        for action, (codes, pad) in _SOURCES.items():
            held = self._is_pushed(action) or self._buttons[pad].is_down or any(self.key(one).is_down for one in codes)
            if self._actions[action]._set(held):
                yield Action(action, held, controller=self.id)

    def _point(self, event: Pointer) -> None:
        self.pointer = (event.x, event.y)
        if event.phase in ("up", "cancel"):
            self.pointers.pop(event.id, None)
        elif event.phase == "down" or event.id in self.pointers:
            self.pointers[event.id] = self.pointer
        self.touch._set(bool(self.pointers))

    def _let_go(self) -> Iterator[Pointer]:
        for button in (*self._keys.values(), *self._buttons.values()):
            button._set(False)
        self._sticks.clear()
        for number, (x, y) in list(self.pointers.items()):
            self._point(cancel := Pointer("cancel", x, y, number, controller=self.id))
            yield cancel

    def _is_pushed(self, action: ActionName) -> bool:
        (x, y), (across, down) = self.stick(), _DIRECTIONS.get(action, (0, 0))
        pushed = x * across + y * down > (_STILL_PUSHED if action in self._pushed else _PUSHED)
        (self._pushed.add if pushed else self._pushed.discard)(action)
        return pushed


class Input:
    def __init__(self) -> None:
        self.events: list[InputEvent | Action] = []
        """This frame's, in order."""
        self._waiting: list[InputEvent] = []
        self._controllers: dict[int, Controller] = {}

    @property
    def controllers(self) -> list[Controller]:
        """All that have been heard from or asked for, by id."""
        return [self._controllers[number] for number in sorted(self._controllers)]

    def controller(self, number: int = 0) -> Controller:
        if number not in self._controllers:
            self._controllers[number] = Controller(number)
        return self._controllers[number]

    def feed(self, *events: InputEvent) -> None:
        """They take effect with the next frame."""
        for event in events:
            if not isinstance(event, InputEvent):
                raise TypeError(f"{event!r} is not a Key, PadButton, Stick, Pointer or Leave")
            if isinstance(event, Stick | Pointer) and not math.isfinite(event.x + event.y):
                raise ValueError(f"{event!r} is nowhere")
            if isinstance(event, Pointer) and event.phase not in ("down", "move", "up", "cancel"):
                raise ValueError(f"A pointer's phase is down, move, up or cancel, not {event.phase!r}")
        self._waiting += events

    def advance(self) -> None:
        """Begin a frame. A scene does this for its own input."""
        for controller in self._controllers.values():
            controller._begin_frame()
        waiting, self._waiting = self._waiting, []
        self.events = [taken for event in waiting for taken in self.controller(event.controller)._take(event)]
