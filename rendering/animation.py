"""GIF, WebP and animated PNG files, written frame by frame.

Pillow packs the pictures. Its own writers of animations hold every frame in memory, so the wrapping is done here.
"""

import io
import struct
import zlib
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, count
from os import PathLike
from pathlib import Path
from typing import IO, Literal, NamedTuple

import numpy as np
from PIL import GifImagePlugin, Image

from editor.formats.images import Pixels
from rendering.png import SIGNATURE, chunk

AnimationFormat = Literal["gif", "webp", "png"]
MEDIA_TYPES: dict[AnimationFormat, str] = {"gif": "image/gif", "webp": "image/webp", "png": "image/png"}
LONGEST_SIDE = 16_383
"""WebP allows no more."""

_LONGEST_MILLISECONDS = 60_000
"""Of one frame. PNG has 16 bits for it."""


class _Patch(NamedTuple):
    """What a frame changes, as RGB."""

    x: int
    y: int
    pixels: Pixels
    milliseconds: int

    @property
    def size(self) -> tuple[int, int]:
        return self.pixels.shape[1], self.pixels.shape[0]


def format_of(path: str | PathLike[str]) -> AnimationFormat | None:
    return next((name for name in MEDIA_TYPES if Path(path).suffix.lower() == f".{name}"), None)


def encode_animation(
    frames: Iterable[Pixels], file: IO[bytes], file_format: AnimationFormat, frames_per_second: float
) -> None:
    """It loops, and what is clear is black. Frames that repeat become one longer frame. `file` must be seekable."""
    if not 0.02 <= frames_per_second <= 1000:
        raise ValueError(f"Frames per second must be from 0.02 to 1,000, not {frames_per_second}")
    patches = _patches(map(_on_black, frames), frames_per_second, 10 if file_format == "gif" else 1)
    first = next(patches)
    _WRITERS[file_format](file, first.size, chain([first], patches))


def _on_black(frame: Pixels) -> Pixels:
    """Readers disagree about animations whose first frame is opaque and whose later ones are not."""
    if frame[:, :, 3].min() == 255:
        return frame[:, :, :3].copy()
    return ((frame[:, :, :3] * frame[:, :, 3:].astype(np.uint16) + 127) // 255).astype(np.uint8)


def _patches(frames: Iterator[Pixels], frames_per_second: float, unit: int) -> Iterator[_Patch]:
    """The formats count in whole units of milliseconds, so the frames share out the rounding."""

    def length(number: int) -> int:
        start, end = (round(edge * 1000 / frames_per_second / unit) * unit for edge in (number, number + 1))
        return end - start

    if (shown := next(frames, None)) is None:
        raise ValueError("An animation needs at least one frame")
    patch = _Patch(0, 0, shown, length(0))
    for number, frame in enumerate(frames, 1):
        if frame.shape != shown.shape:
            raise ValueError(f"Frame {number} has another size than the first")
        changed = (frame != shown).reshape(len(frame), -1)
        rows, columns = np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0)) // 3
        if not len(rows) and patch.milliseconds + length(number) <= _LONGEST_MILLISECONDS:
            patch = patch._replace(milliseconds=patch.milliseconds + length(number))
            continue
        yield patch
        top, bottom, left, right = map(int, (*rows[[0, -1]], *columns[[0, -1]]) if len(rows) else (0, 0, 0, 0))
        x, y = left & ~1, top & ~1  # WebP counts them in twos.
        shown, patch = frame, _Patch(x, y, frame[y : bottom + 1, x : right + 1], length(number))
    yield patch


def _write_gif(file: IO[bytes], size: tuple[int, int], patches: Iterable[_Patch]) -> None:
    file.write(b"GIF89a" + struct.pack("<HHBBB", *size, 0x70, 0, 0) + b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0")
    for patch in patches:
        image = Image.fromarray(patch.pixels)
        # The first keeps 256 colours exactly, and the second is many times as fast with more.
        method = Image.Quantize.MEDIANCUT if image.getcolors(256) else Image.Quantize.FASTOCTREE
        options = {"duration": patch.milliseconds, "disposal": 1, "include_color_table": True}
        parts = GifImagePlugin.getdata(image.quantize(256, method), (patch.x, patch.y), **options)
        file.writelines(parts)
        parts.clear()  # The list belongs to a class, which only the garbage collector frees.
    file.write(b";")


def _write_png(file: IO[bytes], size: tuple[int, int], patches: Iterable[_Patch]) -> None:
    file.write(SIGNATURE + chunk(b"IHDR", struct.pack(">IIBBBBB", *size, 8, 2, 0, 0, 0)))
    count_at, frames, sequence = file.tell(), 0, count()
    file.write(chunk(b"acTL", bytes(8)))
    for frames, patch in enumerate(patches, 1):
        control = (next(sequence), *patch.size, patch.x, patch.y, patch.milliseconds, 1000, 0, 0)
        file.write(chunk(b"fcTL", struct.pack(">5I2H2B", *control)))
        packed = zlib.compress(np.pad(patch.pixels.reshape(len(patch.pixels), -1), ((0, 0), (1, 0))).tobytes(), 4)
        file.write(chunk(b"IDAT", packed) if frames == 1 else chunk(b"fdAT", next(sequence).to_bytes(4) + packed))
    file.write(chunk(b"IEND", b""))
    _overwrite(file, count_at, chunk(b"acTL", struct.pack(">II", frames, 0)))


def _write_webp(file: IO[bytes], size: tuple[int, int], patches: Iterable[_Patch]) -> None:
    def part(name: bytes, content: bytes) -> bytes:
        return name + struct.pack("<I", len(content)) + content

    def triples(*numbers: int) -> bytes:
        return b"".join(number.to_bytes(3, "little") for number in numbers)

    start, animated, not_blended = file.tell(), b"\x02\0\0\0", b"\x02"
    file.write(b"RIFF\0\0\0\0WEBP" + part(b"VP8X", animated + triples(size[0] - 1, size[1] - 1)))
    file.write(part(b"ANIM", b"\0\0\0\xff\0\0"))
    for patch in patches:
        Image.fromarray(patch.pixels).save(still := io.BytesIO(), "WEBP", lossless=True, quality=25, method=1)
        place = triples(patch.x // 2, patch.y // 2, patch.size[0] - 1, patch.size[1] - 1, patch.milliseconds)
        file.write(part(b"ANMF", place + not_blended + still.getvalue()[12:]))  # Less its own RIFF header.
    _overwrite(file, start + 4, struct.pack("<I", file.tell() - start - 8))


def _overwrite(file: IO[bytes], position: int, content: bytes) -> None:
    end = file.tell()
    file.seek(position)
    file.write(content)
    file.seek(end)


_WRITERS: dict[AnimationFormat, Callable[[IO[bytes], tuple[int, int], Iterable[_Patch]], None]] = {
    "gif": _write_gif,
    "png": _write_png,
    "webp": _write_webp,
}
