"""PNG encoding that favours speed: encoding takes longer than drawing, and row filters gain little on game art.

Bands of rows are packed apart from each other, so that threads can share the work and no picture need be held whole.
"""

import struct
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from isal import isal_zlib

from editor.formats.images import Pixels

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_MODULUS = 65521


class PackedBand(NamedTuple):
    chunk: bytes
    adler: int
    size: int
    """Before packing."""


def encode_png(pixels: Pixels) -> bytes:
    return b"".join(png_parts(pixels.shape[1], pixels.shape[0], [pack_band(pixels)]))


def pack_band(band: Pixels) -> PackedBand:
    # Each row starts with the number of its filter, and 0 is none.
    rows = np.pad(band.reshape(len(band), -1), ((0, 0), (1, 0))).data
    packer = isal_zlib.compressobj(1, wbits=-15)
    packed = packer.compress(rows) + packer.flush(isal_zlib.Z_FULL_FLUSH)
    return PackedBand(chunk(b"IDAT", packed), isal_zlib.adler32(rows), rows.nbytes)


def png_parts(width: int, height: int, bands: Iterable[PackedBand]) -> Iterator[bytes]:
    yield SIGNATURE + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    yield chunk(b"IDAT", _ZLIB_HEADER)
    low, high = 1, 0
    for band in bands:
        yield band.chunk
        # The checksum of the whole follows from those of its parts, as in zlib's `adler32_combine`.
        high = (high + (band.adler >> 16) + band.size * (low - 1)) % _ADLER_MODULUS
        low = (low + (band.adler & 0xFFFF) - 1) % _ADLER_MODULUS
    yield chunk(b"IDAT", _LAST_BLOCK + struct.pack(">HH", high, low)) + chunk(b"IEND", b"")


def chunk(name: bytes, content: bytes) -> bytes:
    return struct.pack(">I", len(content)) + name + content + struct.pack(">I", isal_zlib.crc32(name + content))
