"""A game's one menu, into which definitions are loaded."""

import math
from collections import deque
from typing import Final, NamedTuple, Unpack

from editor.geometry.matrix import Point
from editor.runtime.camera import Overlay
from editor.runtime.canvas import Canvas
from editor.runtime.input import Input
from editor.runtime.input_events import Action, Pointer
from editor.runtime.menus.button import MenuButton, draw_image
from editor.runtime.menus.data import DIRECTIONS, MenuData
from editor.runtime.node import NodeValues

INVALID_INPUT: Final = None
"""In place of a button's id, after a disabled button was pressed or the focus met a dead end."""

_PULSE_SECONDS, _PULSE = 1, 0.08
_MOST_WAITING = 1000
"""Past this, the oldest selections of a game that takes none are dropped."""


class Selection(NamedTuple):
    button: str | None
    controller: int


class Menu(Overlay):
    """In a scene it advances and draws itself. Elsewhere, call `advance` each frame."""

    takes_taps = True

    def __init__(self, data: MenuData | None = None, **values: Unpack[NodeValues]) -> None:
        super().__init__(**values)
        self._selections: deque[Selection] = deque(maxlen=_MOST_WAITING)
        self.load(data or MenuData())
        self.tick(lambda dt: self.advance(self.scene.input, self.scene.size, dt))
        self.draw(self._paint)

    def load(self, data: MenuData) -> None:
        """Selections that still wait are dropped, since they name the last menu's buttons."""
        self.data = data
        self._buttons = {button.id: MenuButton(button) for button in data.buttons}
        self._selections.clear()
        self._focus, self._focused_for = data.focus, 0.0
        for button in self._buttons.values():
            button._tell_menu = self._settle_focus
        self._settle_focus()

    def button(self, name: str) -> MenuButton:
        """Set its `visible` and `disabled` at any time."""
        if name not in self._buttons:
            raise ValueError(f"The menu has no button {name!r}")
        return self._buttons[name]

    @property
    def focus(self) -> str | None:
        """The id of the button that has it. None if the menu is touch only, or shows no button."""
        return None if self.data.touch_only else self._focus

    @focus.setter
    def focus(self, name: str) -> None:
        if not self.button(name).visible:
            raise ValueError(f"The button {name!r} is invisible, and cannot take the focus")
        self._focus, self._focused_for = name, 0

    def take_selection(self) -> Selection | None:
        """The oldest that has not been taken, if there is one."""
        return self._selections.popleft() if self._selections else None

    def advance(self, given: Input, window: Point, dt: float = 0) -> None:
        self._focused_for += dt
        for button in self._buttons.values():
            button._begin_frame()
        for event in given.events:
            if isinstance(event, Pointer):
                self._touch(event, window)
            elif isinstance(event, Action):
                self._act(event)
        for button in self._buttons.values():
            button._end_frame(given)

    def contains(self, x: float, y: float) -> bool:
        return self.mounted and self._under((x, y), self.scene.size) is not None

    def _settle_focus(self) -> None:
        if self._focus is None or not self._buttons[self._focus].visible:
            self._focus = next((name for name, button in self._buttons.items() if button.visible), None)

    def _under(self, point: Point, window: Point) -> MenuButton | None:
        return next((button for button in reversed(self._buttons.values()) if button._is_under(point, window)), None)

    def _touch(self, event: Pointer, window: Point) -> None:
        if self.mounted:
            # The menu may be moved or scaled, as when it slides in.
            if self.scale == 0:
                return
            x, y = self.to_local(*self.scene.to_world(event.x, event.y))
            event = Pointer(event.phase, round(x, 6), round(y, 6), event.id, controller=event.controller)
        for button in self._buttons.values():
            button._follow(event, window)
        if event.phase == "down" and (pressed := self._under((event.x, event.y), window)):
            self.focus = pressed.data.id
            pressed._press((event.controller, event.id))
            self._select(pressed, event.controller)

    def _act(self, action: Action) -> None:
        if action.name == "confirm" and not action.down:
            for button in self._buttons.values():
                button._release((action.controller, None))
        if not action.down or (focus := self.focus) is None:
            return
        focused = self._buttons[focus]
        if action.name == "confirm":
            focused._press((action.controller, None))
            self._select(focused, action.controller)
        elif action.name in DIRECTIONS:
            if visible := [name for name in focused.data.neighbours.get(action.name, ()) if self.button(name).visible]:
                self.focus = visible[0]
            else:
                self._selections.append(Selection(INVALID_INPUT, action.controller))

    def _select(self, button: MenuButton, controller: int) -> None:
        self._selections.append(Selection(INVALID_INPUT if button.disabled else button.data.id, controller))

    def _paint(self, canvas: Canvas) -> None:
        window, focus = self.scene.size, self.focus
        for image in self.data.images:
            draw_image(canvas, image, window, self.data.zoom)
        # It starts at its largest, so that a move of the focus shows at once.
        swell = 1 + _PULSE * (0.6 + 0.4 * math.cos(math.tau * self._focused_for / _PULSE_SECONDS))
        for name, button in self._buttons.items():
            button.draw(canvas, window, self.data.zoom, swell if name == focus else 1, name == focus)
