"""Decoded images, kept for the next render."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import IO

import numpy as np

from editor.scene.draw_list import MISSING
from rendering.images import Pixels, decode_image

_PINK, _DARK = (255, 0, 255, 255), (32, 32, 32, 255)
_CHECKERBOARD = np.array([[_PINK, _DARK], [_DARK, _PINK]], dtype=np.uint8)


class Textures:
    """Files never change under their id, so nothing here goes stale. The least recently used go past `budget` bytes."""

    def __init__(self, open_file: Callable[[str], IO[bytes]], budget: int = 512 * 2**20) -> None:
        self._open_file = open_file
        self._budget = budget
        self._kept: OrderedDict[str, Pixels] = OrderedDict()
        self._size = 0
        self._lock = threading.Lock()

    def __getitem__(self, file: str) -> Pixels:
        if file == MISSING:
            return _CHECKERBOARD
        with self._lock:
            if file not in self._kept:
                with self._open_file(file) as content:
                    self._kept[file] = decode_image(content)
                self._size += self._kept[file].nbytes
            self._kept.move_to_end(file)
            while self._size > self._budget and len(self._kept) > 1:
                self._size -= self._kept.popitem(last=False)[1].nbytes
            return self._kept[file]
