"""Lines of text as pixels, drawn at the size that they have in the picture."""

import math
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from editor.formats.images import Pixels
from editor.geometry.boxes import Box, around
from editor.geometry.matrix import Matrix, invert, map_point, multiply
from editor.scene.quads import TextLine
from editor.scene.text import FONT_FILE, text_width

_SMALLEST, _LARGEST = 2.0, 1024.0
"""Font sizes in pixels. Beyond them, the nearest is stretched."""


def draw_line(line: TextLine, quad: Matrix, area: Box) -> tuple[Pixels, int, int] | None:
    """The part of a line inside `area` of the picture, in premultiplied white, and its left and top there.

    `quad` takes the unit square to where the line's box lies in the picture.
    """
    box = line.box
    to_picture = multiply(quad, (1 / box.width, 0, 0, 1 / box.height, -box.left / box.width, -box.top / box.height))
    to_line = invert(to_picture)
    target = _whole_pixels(around(map_point(to_picture, corner) for corner in box.corners), area)
    natural_size = line.font_size * math.hypot(to_picture[0], to_picture[1])
    if to_line is None or target is None or natural_size < 0.25:
        return None

    size = min(max(round(natural_size, 6), _SMALLEST), _LARGEST)
    scale = size / line.font_size
    # The mask shares the picture's pixel grid, so upright text goes through the transform below unblurred.
    to_mask = multiply((scale, 0, 0, scale, to_picture[4] % 1, to_picture[5] % 1), to_line)
    needed = around(map_point(to_mask, corner) for corner in target.corners)
    part = _whole_pixels(
        Box(needed.left - 1, needed.top - 1, needed.right + 1, needed.bottom + 1), Box(*(side * scale for side in box))
    )
    if part is None:
        return None
    mask = Image.new("L", (int(part.width), int(part.height)))
    pen = ImageDraw.Draw(mask)
    x, baseline = to_picture[4] % 1 - part.left, to_picture[5] % 1 - part.top
    for character in line.text:
        if -3 * size < x < part.width + size:
            pen.text((x, baseline), character, fill=255, font=_font(size), anchor="ls")
        x += text_width(character, size)

    a, b, c, d, tx, ty = multiply(to_mask, (1, 0, 0, 1, target.left, target.top))
    coefficients = (a, c, tx - part.left, b, d, ty - part.top)
    cover = mask.transform(
        (int(target.width), int(target.height)), Image.Transform.AFFINE, coefficients, Image.Resampling.BILINEAR
    )
    return np.repeat(np.asarray(cover)[:, :, None], 4, axis=2), int(target.left), int(target.top)


def _whole_pixels(box: Box, within: Box) -> Box | None:
    left, top = math.floor(max(box.left, within.left)), math.floor(max(box.top, within.top))
    right, bottom = math.ceil(min(box.right, within.right)), math.ceil(min(box.bottom, within.bottom))
    return Box(left, top, right, bottom) if left < right and top < bottom else None


@lru_cache(maxsize=32)
def _font(size: float) -> ImageFont.FreeTypeFont:
    # Raqm is used wherever it happens to be installed, and would make pictures differ between servers.
    return ImageFont.truetype(FONT_FILE, size, layout_engine=ImageFont.Layout.BASIC)
