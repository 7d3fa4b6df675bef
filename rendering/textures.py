"""Decoded images, kept for the next render."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import IO

import numpy as np

from editor.formats.images import Pixels, decode_image
from editor.scene.pictures import MISSING

_PINK, _DARK = (255, 0, 255, 255), (32, 32, 32, 255)
_CHECKERBOARD = np.array([[_PINK, _DARK], [_DARK, _PINK]], dtype=np.uint8)


class Textures:
    """Files never change under their id, so nothing here goes stale. The least recently used go past `budget` bytes."""

    def __init__(self, open_file: Callable[[str], IO[bytes]], budget: int = 512 * 2**20) -> None:
        self._open_file = open_file
        self.budget = budget
        self._kept: OrderedDict[str, Pixels] = OrderedDict()
        self._size = 0
        self._lock = threading.Lock()

    def __getitem__(self, source: str) -> Pixels:
        if source == MISSING:
            return _CHECKERBOARD
        with self._lock:
            if source not in self._kept:
                file, _, color_key = source.partition("#")
                with self._open_file(file) as content:
                    pixels = self._kept[source] = decode_image(content)
                if color_key:
                    pixels[(pixels == (*bytes.fromhex(color_key), 255)).all(axis=2)] = 0
                self._size += pixels.nbytes
            self._kept.move_to_end(source)
            while self._size > self.budget and len(self._kept) > 1:
                self._size -= self._kept.popitem(last=False)[1].nbytes
            return self._kept[source]
