"""Which part of the world a picture shows, and how large."""

import math
from typing import NamedTuple

from msgspec import Struct

from editor.geometry.boxes import Box
from editor.model.refusals import Refusal


class View(NamedTuple):
    """`width` × `height` pixels, whose top left is the world point `x`, `y`."""

    x: float
    y: float
    width: int
    height: int
    zoom: float = 1
    smooth: bool = False
    """Average the texels of what is shrunk, where the nearest would sparkle."""

    @property
    def area(self) -> Box:
        return Box(self.x, self.y, self.x + self.width / self.zoom, self.y + self.height / self.zoom)


class Framing(Struct, frozen=True, omit_defaults=True):
    """What somebody asks to see: a region if `width` and `height` are given, else the camera's view or all content."""

    x: float | None = None
    y: float | None = None
    width: int | None = None
    height: int | None = None
    zoom: float | None = None
    size: int | None = None
    """Fit it into a square of this many pixels, in place of a zoom."""
    camera: bool = False
    colliders: bool = False

    @property
    def fixed(self) -> bool:
        """Whether it is known what it shows without a look at all content."""
        return self.camera or self.width is not None

    def refuse_unusable(self, most_pixels: int) -> None:
        """The checks that need no scene."""
        for name in ("x", "y", "zoom"):
            if (value := getattr(self, name)) is not None and not abs(value) <= 1e12:
                raise Refusal("invalid_value", f"{name} must be a finite number within ±10^12")
        for name in ("width", "height", "size"):
            if (value := getattr(self, name)) is not None and value < 1:
                raise Refusal("invalid_value", f"{name} must be at least 1")
        if self.zoom is not None and not 1e-9 <= self.zoom <= 1e6:
            raise Refusal("invalid_value", "zoom must be above 0, from 10^-9 to 10^6")
        region = any(value is not None for value in (self.x, self.y, self.width, self.height))
        if region and (self.width is None or self.height is None):
            raise Refusal("invalid_value", "A region needs both width and height")
        if region and (self.camera or self.size is not None):
            raise Refusal("invalid_value", "A region cannot be combined with camera or size")
        if self.size is not None and self.zoom is not None:
            raise Refusal("invalid_value", "Give either zoom or size")
        _refuse_too_large(self.width or self.size or 1, self.height or self.size or 1, most_pixels)

    def view(self, subject: Box, most_pixels: int) -> View:
        """The view of the region, or else of `subject`. Without a zoom or size, that shrinks to fit the limit."""
        self.refuse_unusable(most_pixels)
        if self.width is not None and self.height is not None:
            return View(self.x or 0, self.y or 0, self.width, self.height, self.zoom or 1)
        longest = max(subject.width, subject.height, 1)
        if self.size is not None:
            zoom = self.size / longest
        elif self.zoom is not None:
            zoom = self.zoom
        else:
            zoom = (
                1
                if _pixels(subject.width) * _pixels(subject.height) <= most_pixels
                else math.isqrt(most_pixels) / longest
            )
        width, height = _pixels(subject.width * zoom), _pixels(subject.height * zoom)
        _refuse_too_large(width, height, most_pixels)
        return View(float(subject.left), float(subject.top), width, height, zoom, smooth=self.zoom is None and zoom < 1)


def _pixels(length: float) -> int:
    return max(1, math.ceil(length - 1e-6))


def _refuse_too_large(width: int, height: int, most_pixels: int) -> None:
    if width * height > most_pixels:
        raise Refusal("too_large", f"A picture of {width:,} × {height:,} is past the limit of {most_pixels:,} pixels")
