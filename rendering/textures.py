"""Decoded images, kept for the next render."""

import re
import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import IO

import numpy as np
from numpy.typing import NDArray

from editor.formats.images import Pixels, decode_image
from editor.scene.pictures import DISC, DISC_SIDE, MISSING, SOLID

_PINK, _DARK = (255, 0, 255, 255), (32, 32, 32, 255)
_CHECKERBOARD = np.array([[_PINK, _DARK], [_DARK, _PINK]], dtype=np.uint8)
_BUILT_IN = {MISSING: _CHECKERBOARD, SOLID: np.full((2, 2, 4), 255, np.uint8)}
_COLOR_KEY = re.compile(r"#([0-9a-f]{6})\Z")


class Textures:
    """Files never change under their id, so nothing here goes stale. The least recently used go past `budget` bytes."""

    def __init__(self, open_file: Callable[[str], IO[bytes]], budget: int = 512 * 2**20) -> None:
        self._open_file = open_file
        self.budget = budget
        self._kept: OrderedDict[str, Pixels] = OrderedDict()
        self._size = 0
        self._lock = threading.Lock()

    def __getitem__(self, source: str) -> Pixels:
        if source in _BUILT_IN:
            return _BUILT_IN[source]
        with self._lock:
            if source not in self._kept:
                pixels = self._kept[source] = _disc(source) if source.startswith(DISC) else self._decode(source)
                self._size += pixels.nbytes
            self._kept.move_to_end(source)
            while self._size > self.budget and len(self._kept) > 1:
                self._size -= self._kept.popitem(last=False)[1].nbytes
            return self._kept[source]

    def _decode(self, source: str) -> Pixels:
        file, *color_key = _COLOR_KEY.split(source)
        with self._open_file(file) as content:
            pixels = decode_image(content)
        if color_key:
            pixels[(pixels == (*bytes.fromhex(color_key[0]), 255)).all(axis=2)] = 0
        return pixels


def _disc(source: str) -> Pixels:
    across = 2 * np.arange(DISC_SIDE) + 1 - DISC_SIDE

    def inside(width: int, height: int) -> NDArray[np.bool_]:
        return np.hypot(across * height, across[:, None] * width) < width * height

    filled = inside(DISC_SIDE, DISC_SIDE) & ~inside(*map(int, source.removeprefix(DISC).split(":")))
    return np.repeat(filled[:, :, None] * np.uint8(255), 4, axis=2)
