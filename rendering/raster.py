"""From a shot to pixels. A picture is drawn in bands of rows, on as many threads as there are cores."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from editor.formats.images import Pixels
from editor.geometry.boxes import Box
from editor.scene.objects import parse_color
from editor.scene.quads import DrawList, TextLine, reach
from rendering.kernel import Floats, Words, draw_quads, scratch_for, unpremultiply
from rendering.png import pack_band, png_parts
from rendering.shot import Shot
from rendering.text import draw_line
from rendering.textures import Textures

Result = TypeVar("Result")

COLLIDER_COLOR = "#35e0a1"

_PIXELS_PER_BAND = 2**18
"""Such a band stays in a core's cache from drawing to packing, and a preview has several to share out."""
_FEWEST_ROWS, _MOST_PIXELS_PER_BAND = 64, 2_000_000
"""A wide picture gets larger bands, since each has to search all quads."""
_MOST_THREADS = 16
_WHITE = np.full((1, 1, 4), 255, dtype=np.uint8)


def rasterise(shot: Shot, textures: Textures, threads: int | None = None) -> Pixels:
    """The picture, with straight alpha. `threads` also sets the number of bands."""
    return np.concatenate(list(_bands(shot, textures, lambda band: band, threads)))


def png_of(shot: Shot, textures: Textures) -> Iterator[bytes]:
    """The picture as the parts of a PNG file. Only a few bands are in memory at a time."""
    return png_parts(shot.view.width, shot.view.height, _bands(shot, textures, pack_band))


def _bands(
    shot: Shot, textures: Textures, finish: Callable[[Pixels], Result], threads: int | None = None
) -> Iterator[Result]:
    painter, width, height = _Painter(shot, textures), shot.view.width, shot.view.height
    pixels = min(max(_PIXELS_PER_BAND, _FEWEST_ROWS * width), _MOST_PIXELS_PER_BAND)
    rows = -(-height // threads) if threads else max(1, pixels // width)
    threads = threads or min(os.cpu_count() or 1, _MOST_THREADS)

    def band(top: int) -> Result:
        return finish(painter.band(top, min(top + rows, height)))

    ahead: deque[Future[Result]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for top in range(0, height, rows):
            ahead.append(pool.submit(band, top))
            if len(ahead) > threads:
                yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()


class _Painter:
    """A shot in the pixels of its picture."""

    def __init__(self, shot: Shot, textures: Textures) -> None:
        view, quads = shot.view, shot.quads
        self._shot, self._quads, self._textures = shot, quads, textures
        self._axes, self._origins = quads.axes * view.zoom, (quads.origin - (view.x, view.y)) * view.zoom
        above, below = reach(self._axes, 1)
        self._tops, self._bottoms = self._origins[:, 1] + above[quads.look], self._origins[:, 1] + below[quads.look]
        self._needed = _sizes_needed(quads)
        self._is_text = np.array([isinstance(source, TextLine) for source in quads.sources], bool)[quads.source]
        self._outlines = _hairlines((shot.lines - (view.x, view.y) * 2) * view.zoom)

    def band(self, top: int, end: int) -> Pixels:
        width, background = self._shot.view.width, self._shot.background
        band = np.zeros((end - top, width, 4), np.uint8)
        canvas = _words(band)
        if background is not None:
            _stamp(canvas, top, _WHITE, np.array([[width, 0, 0, end - top, 0, top]]), parse_color(background))
        seen = np.flatnonzero((self._tops <= end) & (self._bottoms >= top))
        start = 0
        for text in np.flatnonzero(self._is_text[self._quads.look[seen]]).tolist():
            self._draw_pictures(canvas, top, seen[start:text])
            self._draw_text(canvas, top, seen[text])
            start = text + 1
        self._draw_pictures(canvas, top, seen[start:])
        if len(self._outlines):
            _stamp(canvas, top, _WHITE, self._outlines, parse_color(COLLIDER_COLOR))
        unpremultiply(canvas)
        return band

    def _draw_text(self, canvas: Words, top: int, quad: int) -> None:
        look = self._quads.look[quad]
        line = self._quads.sources[self._quads.source[look]]
        matrix = (*self._axes[look].tolist(), *self._origins[quad].tolist())
        assert isinstance(line, TextLine)
        if drawn := draw_line(line, matrix, Box(0, top, canvas.shape[1], top + len(canvas))):
            pixels, x, y = drawn
            placed = np.array([[pixels.shape[1], 0, 0, pixels.shape[0], x, y]])
            _stamp(canvas, top, pixels, placed, self._quads.color[look])

    def _draw_pictures(self, canvas: Words, top: int, chosen: NDArray[np.intp]) -> None:
        quads, smooth, scratch = self._quads, self._shot.view.smooth, scratch_for(canvas)
        while len(chosen):
            held, count = self._images_for(quads.source[quads.look[chosen]])
            images = np.empty((len(quads.sources), 3), np.int64)
            images[list(held)] = [_located(image) for image in held.values()]
            now, chosen = chosen[:count], chosen[count:]
            looks = (quads.source, self._axes, quads.texels, quads.repeats, quads.color)
            draw_quads(canvas, top, images, *looks, quads.look[now], self._origins.take(now, axis=0), scratch, smooth)

    def _images_for(self, sources: NDArray[np.int32]) -> tuple[dict[int, Pixels], int]:
        """The images of as many of these quads as the budget of memory allows at once, and how many quads that is."""
        held: dict[int, Pixels] = {}
        size, firsts = 0, np.full(len(self._quads.sources), len(sources))
        np.minimum.at(firsts, sources, np.arange(len(sources)))
        for first in np.sort(firsts[firsts < len(sources)]).tolist():
            if size > self._textures.budget:
                return held, first
            index = int(sources[first])
            source = self._quads.sources[index]
            image = held[index] = np.ascontiguousarray(self._textures[str(source)])
            if self._needed[index, 0] > image.shape[1] or self._needed[index, 1] > image.shape[0]:
                raise ValueError(f"A quad reaches outside the image {source}")
            size += image.nbytes
        return held, len(sources)


def _sizes_needed(quads: DrawList) -> NDArray[np.int64]:
    """By source, the width and height that its image must have for the kernel to stay inside it."""
    corners, sizes = quads.texels[:, :2].astype(np.int64), quads.texels[:, 2:]
    if (corners < 0).any() or (sizes < 1).any():
        raise ValueError("A quad shows no part of its image")
    needed = np.zeros((len(quads.sources), 2), dtype=np.int64)
    np.maximum.at(needed, quads.source, corners + sizes)
    return needed


def _hairlines(lines: Floats) -> Floats:
    """Quads one pixel wide, centred on the pixels that the lines' ends lie in."""
    start, end = np.floor(lines[:, :2] + 1e-6) + 0.5, np.floor(lines[:, 2:] + 1e-6) + 0.5
    length = np.hypot(*(end - start).T)[:, None]
    along = np.where(length > 0, (end - start) / np.maximum(length, 1), (1, 0))
    across = along[:, ::-1] * (-1, 1)
    return np.hstack([end - start + along, across, start - (along + across) / 2])


def _stamp(canvas: Words, top: int, pixels: Pixels, matrices: Floats, color: tuple[float, ...]) -> None:
    """Draw all of an image, once for each matrix."""
    pixels, count = np.ascontiguousarray(pixels), len(matrices)
    axes, origins = (np.array(part, np.float64, order="C") for part in (matrices[:, :4], matrices[:, 4:]))
    texels = np.tile(np.array([0, 0, pixels.shape[1], pixels.shape[0]], np.int32), (count, 1))
    looks = (np.zeros(count, np.int32), axes, texels, np.ones((count, 2)), np.tile(np.array(color, float), (count, 1)))
    images, each = np.array([_located(pixels)]), np.arange(count, dtype=np.int32)
    draw_quads(canvas, top, images, *looks, each, origins, scratch_for(canvas), False)


def _located(image: Pixels) -> tuple[int, int, int]:
    return image.ctypes.data, image.shape[0], image.shape[1]


def _words(pixels: Pixels) -> Words:
    return pixels.view("<u4").reshape(pixels.shape[:2])
