"""From a shot to pixels."""

import os
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from editor.formats.images import Pixels
from editor.geometry.boxes import Box
from editor.scene.draw_list import DrawList, TextLine
from editor.scene.objects import parse_color
from rendering.kernel import Floats, Words, draw_quads, unpremultiply
from rendering.shot import Shot
from rendering.text import draw_line
from rendering.textures import Textures

COLLIDER_COLOR = "#35e0a1"

_PIXELS_PER_THREAD = 2_000_000
_SMOOTH_SAMPLES = 3
_WHITE = np.full((1, 1, 4), 255, dtype=np.uint8)


def rasterise(shot: Shot, textures: Textures, threads: int | None = None) -> Pixels:
    """The picture, with straight alpha. A large one is drawn in bands, each on its own thread."""
    view = shot.view
    picture = np.zeros((view.height, view.width, 4), dtype=np.uint8)
    wanted = threads or min(os.cpu_count() or 1, view.width * view.height // _PIXELS_PER_THREAD)
    cuts = np.linspace(0, view.height, max(1, min(wanted, view.height)) + 1).astype(int).tolist()
    with ThreadPoolExecutor(len(cuts) - 1) as pool:
        for band in [pool.submit(_draw_band, shot, textures, picture[top:end], top) for top, end in pairwise(cuts)]:
            band.result()
    return picture


def _draw_band(shot: Shot, textures: Textures, band: Pixels, top: int) -> None:
    view, quads, canvas = shot.view, shot.quads, _words(band)
    area = Box(0, top, view.width, top + len(band))
    if shot.background is not None:
        _stamp(canvas, top, _WHITE, np.array([[area.width, 0, 0, area.height, 0, top]]), parse_color(shot.background))

    matrices = (quads.matrix - (0, 0, 0, 0, view.x, view.y)) * view.zoom
    needed = _sizes_needed(quads)
    samples = _SMOOTH_SAMPLES if view.smooth else 1
    starts = np.flatnonzero(np.diff(quads.source, prepend=-1)).tolist()
    for start, end in pairwise([*starts, len(quads)]):
        source, run = quads.sources[quads.source[start]], slice(start, end)
        if isinstance(source, TextLine):
            for matrix, color in zip(matrices[run].tolist(), quads.color[run].tolist(), strict=True):
                if drawn := draw_line(source, tuple(matrix), area):
                    pixels, x, y = drawn
                    _stamp(canvas, top, pixels, np.array([[pixels.shape[1], 0, 0, pixels.shape[0], x, y]]), color)
        else:
            image, texels = _words(textures[source]), quads.texels[run]
            if needed[quads.source[start], 0] > image.shape[1] or needed[quads.source[start], 1] > image.shape[0]:
                raise ValueError(f"A quad reaches outside the image {source}")
            draw_quads(canvas, top, image, matrices[run], texels, quads.repeats[run], quads.color[run], samples)

    if len(shot.lines):
        _stamp(
            canvas,
            top,
            _WHITE,
            _hairlines((shot.lines - (view.x, view.y) * 2) * view.zoom),
            parse_color(COLLIDER_COLOR),
        )
    unpremultiply(band)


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
    count = (len(matrices), 1)
    texels = np.tile(np.array([0, 0, pixels.shape[1], pixels.shape[0]], dtype=np.int32), count)
    colors = np.tile(np.array(color, dtype=np.float64), count)
    draw_quads(canvas, top, _words(pixels), matrices.astype(np.float64), texels, np.ones((count[0], 2)), colors, 1)


def _words(pixels: Pixels) -> Words:
    return pixels.view("<u4").reshape(pixels.shape[:2])
