"""The nodes that show a shape, a picture or a text. None uses `build()`, so a subclass may."""

import math
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Unpack

from editor.formats.images import inspect_image
from editor.runtime.animations import step_at
from editor.runtime.canvas import Align, Canvas, Paint, text_values
from editor.runtime.node import Node, NodeValues
from editor.scene.pictures import Picture
from editor.scene.text import layout_text

if TYPE_CHECKING:
    from editor.runtime.scene import Scene


def load_picture(path: str | PathLike[str]) -> Picture:
    """All of an image file. Raises `Refusal` if it is none."""
    with Path(path).open("rb") as file:
        info = inspect_image(file, str(path))
    return Picture(str(Path(path).resolve()), 0, 0, info.width, info.height)


class Shape(Node):
    def __init__(
        self,
        kind: Literal["rectangle", "ellipse"] = "rectangle",
        paint: Paint | str = "#ffffff",
        **values: Unpack[NodeValues],
    ) -> None:
        if kind not in ("rectangle", "ellipse"):
            raise ValueError(f"A shape is a rectangle or an ellipse, not {kind!r}")
        super().__init__(**values)
        self.kind, self.paint = kind, paint
        self.draw(self._paint)

    def contains(self, x: float, y: float) -> bool:
        box = self.box
        if not box.contains((x, y)):
            return False
        across, down = (x - box.center[0]) / box.width, (y - box.center[1]) / box.height
        return self.kind == "rectangle" or math.hypot(across, down) <= 0.5

    def _paint(self, canvas: Canvas) -> None:
        (canvas.rectangle if self.kind == "rectangle" else canvas.ellipse)(self.box, self.paint)


class Sprite(Node):
    """One picture or an animation, stretched over its box. That has the first picture's size unless one is given."""

    _sprite_opacity, _sprite_tint = Node.opacity, Node.tint
    _tells_of_its_look = True

    def __init_subclass__(cls, **options: object) -> None:
        super().__init_subclass__(**options)
        cls._tells_of_its_look = all(
            getattr(cls, name) is getattr(Sprite, name) for name in ("picture", "opacity", "tint")
        )

    def __init__(
        self,
        frames: Picture | Sequence[Picture],
        frames_per_second: float = 10,
        loop: bool = True,
        **values: Unpack[NodeValues],
    ) -> None:
        first = _listed(frames)[0]
        super().__init__(**NodeValues(width=first.width, height=first.height) | values)
        self.play(frames)
        self.frames_per_second, self.loop = frames_per_second, loop
        self.draw(self._paint)

    @property
    def opacity(self) -> float:
        return self._sprite_opacity

    @opacity.setter
    def opacity(self, opacity: float) -> None:
        self._sprite_opacity, self._look_number = opacity, 0

    @property
    def tint(self) -> str:
        return self._sprite_tint

    @tint.setter
    def tint(self, tint: str) -> None:
        self._sprite_tint, self._look_number = tint, 0

    @property
    def frames(self) -> Sequence[Picture]:
        return self._sprite_frames

    def play(self, frames: Picture | Sequence[Picture] | None = None) -> None:
        """Start these frames, or the present ones, from the beginning."""
        if frames is not None:
            self._sprite_frames, self._look_number = _listed(frames), 0
            self._only_frame = self._sprite_frames[0] if len(self._sprite_frames) == 1 else None
        self._played_from = self.scene.time if self.mounted else 0

    @property
    def picture(self) -> Picture:
        """The frame follows from the scene's clock, so a sprite off screen costs nothing."""
        if self._only_frame or self._scene is None:
            return self._only_frame or self._sprite_frames[0]
        frames = self._sprite_frames
        return frames[step_at(self._scene.time - self._played_from, self.frames_per_second, len(frames), self.loop)]

    def _set_scene(self, scene: "Scene | None") -> None:
        super()._set_scene(scene)
        self._played_from = scene.time if scene else 0

    def _paint(self, canvas: Canvas) -> None:
        canvas.picture(self.picture, self.box)

    def _just_a_picture(self) -> tuple[Picture | None, bool]:
        plain = not self._is_parent and len(self._draw_fns) == 1 and self.opacity == 1 and self.tint == "#ffffff"
        return self.picture if plain else None, self._only_frame is not None and self._tells_of_its_look


def _listed(frames: Picture | Sequence[Picture]) -> Sequence[Picture]:
    listed = [frames] if isinstance(frames, Picture) else frames
    if not listed or not all(isinstance(frame, Picture) for frame in listed):
        raise ValueError(f"A sprite needs a Picture or a list of them, as load_picture gives, not {frames!r}")
    return listed


class Text(Node):
    """Its box fits the text. A `width` above 0 is kept, and lines break at spaces to fit it."""

    def __init__(
        self,
        text: str = "",
        size: float = 16,
        color: str = "#ffffff",
        align: Align = "left",
        **values: Unpack[NodeValues],
    ) -> None:
        self._text, self._size, self._wrap_at = "", size, 0.0
        super().__init__(**values)
        self.color, self.align = color, align
        self._fit(text, size)
        self.draw(self._paint)

    @property
    def text(self) -> str:
        return self._text

    @text.setter
    def text(self, text: str) -> None:
        self._fit(text, self._size)

    @property
    def size(self) -> float:
        return self._size

    @size.setter
    def size(self, size: float) -> None:
        self._fit(self._text, size)

    @property
    def width(self) -> float:
        return Node.width.__get__(self, Text)

    @width.setter
    def width(self, width: float) -> None:
        Node.width.__set__(self, width)
        self._wrap_at = width
        self._fit(self._text, self._size)

    def _fit(self, text: str, size: float) -> None:
        box = layout_text(text_values(str(text), size, (0, 0), "left", self._wrap_at)).box
        self._text, self._size, self.height = str(text), size, box.height
        Node.width.__set__(self, box.width)

    def _paint(self, canvas: Canvas) -> None:
        canvas.text(
            self._text, (0, 0), self._size, self.color, anchor=self.anchor, align=self.align, width=self._wrap_at
        )
