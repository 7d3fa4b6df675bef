"""A button on the screen, in a menu or alone."""

from collections.abc import Callable

from editor.geometry.boxes import Box
from editor.geometry.matrix import Point
from editor.runtime.canvas import Canvas, Paint
from editor.runtime.input import Button, Input
from editor.runtime.input_events import Pointer
from editor.runtime.menus.data import ButtonData, MenuImage
from editor.runtime.menus.look import LOOK
from editor.scene.text import text_width

_Holder = tuple[int, int | None]
"""A controller, and one of its pointers or else its confirm."""


class MenuButton(Button):
    """Alone, `advance` it each frame and read it like a key. It is down while a pointer that pressed it stays on it."""

    def __init__(self, data: ButtonData) -> None:
        self.data = data
        self._visible, self.disabled = data.visible, data.disabled
        self._holders: set[_Holder] = set()
        self._tell_menu: Callable[[], None] = lambda: None

    @property
    def visible(self) -> bool:
        return self._visible

    @visible.setter
    def visible(self, visible: bool) -> None:
        self._visible = visible
        self._tell_menu()

    def area(self, window: Point) -> Box:
        x, y, width, height = self.data.area
        return Box(x * window[0], y * window[1], (x + width) * window[0], (y + height) * window[1])

    def advance(self, given: Input, window: Point) -> None:
        self._begin_frame()
        for event in given.events:
            if isinstance(event, Pointer):
                self._follow(event, window)
                if event.phase == "down" and self._is_under((event.x, event.y), window):
                    self._press((event.controller, event.id))
        self._end_frame(given)

    def draw(self, canvas: Canvas, window: Point, zoom: float = 1, swell: float = 1, focused: bool = False) -> None:
        """On a canvas in pixels of the screen. `swell` scales it about the middle of its area."""
        if not self.visible:
            return
        data, area = self.data, self.area(window)
        x, y = area.center
        canvas = canvas.transformed((swell, 0, 0, swell, x - x * swell, y - y * swell))
        if image := (self.is_down and data.down) or data.up:
            draw_image(canvas, image, window, zoom, LOOK.greyed if self.disabled else None)
        else:
            fill = LOOK.plate_disabled if self.disabled else LOOK.plate_down if self.is_down else LOOK.plate
            canvas.rectangle(area, Paint(fill, LOOK.edge_focused if focused else LOOK.edge, LOOK.edge_width))
        if data.label and (size := _label_size(data.label, area)) > 0:
            color = LOOK.greyed if self.disabled else LOOK.label
            canvas.text(data.label, (x, y), size, color, anchor=(0.5, 0.5), align="center")

    def _begin_frame(self) -> None:
        super()._begin_frame()
        if self.disabled or not self.visible:
            self._holders.clear()
            self._set(False)

    def _end_frame(self, given: Input) -> None:
        """It may have been let go in a frame that it missed, as when the press closed its menu."""
        for number, pointer in list(self._holders):
            controller = given.controller(number)
            if not (controller.action("confirm").is_down if pointer is None else pointer in controller.pointers):
                self._release((number, pointer))

    def _is_under(self, point: Point, window: Point) -> bool:
        return self.visible and self.area(window).contains(point)

    def _press(self, holder: _Holder) -> None:
        if not self.disabled:
            self._holders.add(holder)
            self._set(True)

    def _release(self, holder: _Holder) -> None:
        self._holders.discard(holder)
        self._set(bool(self._holders))

    def _follow(self, event: Pointer, window: Point) -> None:
        if event.phase != "move" or not self._is_under((event.x, event.y), window):
            self._release((event.controller, event.id))


def _label_size(label: str, area: Box) -> float:
    lines = label.split("\n")
    size, widest = area.height * LOOK.label_height / len(lines), max(text_width(line, 1) for line in lines)
    return min(size, area.width * LOOK.label_width / widest) if widest else size


def draw_image(canvas: Canvas, image: MenuImage, window: Point, zoom: float, tint: str | None = None) -> None:
    picture, x, y = image.picture, round(image.offset[0] * window[0]), round(image.offset[1] * window[1])
    width, height = (
        image.size[0] * window[0] or picture.width * zoom,
        image.size[1] * window[1] or picture.height * zoom,
    )
    canvas.picture(picture, Box(x, y, x + width, y + height), tint)
