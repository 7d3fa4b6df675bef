"""Pictures and animations of a scene that plays."""

import shutil
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from tempfile import TemporaryFile

import numpy as np

from editor.formats.images import Pixels
from editor.runtime.canvas import color_of
from editor.runtime.scene import Scene
from rendering.animation import encode_animation, format_of
from rendering.raster import rasterise
from rendering.shot import MOST_PIXELS, Shot
from rendering.textures import Textures
from rendering.view import Framing, View

_FROM_DISK = Textures(lambda path: Path(path).open("rb"))  # noqa: SIM115


def frame_of(scene: Scene, textures: Textures = _FROM_DISK, zoom: float = 1) -> Pixels:
    """The screen, with straight alpha. Unless `textures` says otherwise, a picture's `file` is a path."""
    width, height = zoomed(scene.size, zoom)
    Framing(width=width, height=height, zoom=zoom).refuse_unusable(MOST_PIXELS)
    ground = scene.background and "#" + bytes(round(255 * part) for part in color_of(scene.background)).hex()
    view = View(0, 0, width, height, zoom, smooth=zoom < 1)
    return rasterise(Shot(view, ground, scene.draw(), np.empty((0, 4))), textures)


def zoomed(size: tuple[int, int], zoom: float) -> tuple[int, int]:
    return max(1, round(size[0] * zoom)), max(1, round(size[1] * zoom))


def write_animation(frames: Iterable[Pixels], path: str | PathLike[str], frames_per_second: float = 30) -> None:
    """A GIF, an animated PNG or a lossless WebP, by the path's ending. It loops, and what is clear is black."""
    if (file_format := format_of(path)) is None:
        raise ValueError(f"{path} must end in .gif, .png, .webp")
    with TemporaryFile() as draft:  # Frames that fail halfway leave an earlier file as it was.
        encode_animation(frames, draft, file_format, frames_per_second)
        draft.seek(0)
        with Path(path).open("wb") as file:
            shutil.copyfileobj(draft, file)
