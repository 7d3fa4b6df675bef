"""Pictures and animations of a scene that plays."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

import numpy as np
from PIL import Image

from editor.formats.images import Pixels
from editor.runtime.canvas import color_of
from editor.runtime.scene import Scene
from rendering.raster import rasterise
from rendering.shot import MOST_PIXELS, Shot
from rendering.textures import Textures
from rendering.view import Framing, View

_FORMATS = {".gif": "GIF", ".png": "PNG", ".webp": "WEBP"}
_FROM_DISK = Textures(lambda path: Path(path).open("rb"))  # noqa: SIM115


def frame_of(scene: Scene, textures: Textures = _FROM_DISK) -> Pixels:
    """The screen, with straight alpha. Unless `textures` says otherwise, a picture's `file` is a path."""
    width, height = scene.size
    Framing(width=width, height=height).refuse_unusable(MOST_PIXELS)
    ground = scene.background and "#" + bytes(round(255 * part) for part in color_of(scene.background)).hex()
    return rasterise(Shot(View(0, 0, width, height), ground, scene.draw(), np.empty((0, 4))), textures)


def write_animation(frames: Iterable[Pixels], path: str | PathLike[str], frames_per_second: float = 30) -> None:
    """A GIF, an animated PNG or a lossless WebP, by the path's ending. It loops, and what is clear is black."""
    if (file_format := _FORMATS.get(Path(path).suffix.lower())) is None:
        raise ValueError(f"{path} must end in {', '.join(_FORMATS)}")
    if not 0 < frames_per_second <= 1000:
        raise ValueError(f"Frames per second must be above 0 and at most 1,000, not {frames_per_second}")
    images = [Image.fromarray(_on_black(frame)) for frame in frames]
    if not images:
        raise ValueError("An animation needs at least one frame")
    # The formats count in whole hundredths or thousandths of a second, so the frames share out the rounding.
    unit = 10 if file_format == "GIF" else 1
    ends = np.round(np.arange(len(images) + 1) * 1000 / frames_per_second / unit) * unit
    durations = np.diff(ends).astype(int).tolist()
    images[0].save(
        path, file_format, save_all=True, append_images=images[1:], duration=durations, loop=0, lossless=True
    )


def _on_black(frame: Pixels) -> Pixels:
    """Readers disagree about animations whose first frame is opaque and whose later ones are not."""
    return ((frame[:, :, :3] * frame[:, :, 3:].astype(np.uint16) + 127) // 255).astype(np.uint8)
