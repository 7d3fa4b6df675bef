"""PNG encoding that favours speed: encoding takes longer than drawing, and row filters gain little on game art."""

import struct

import numpy as np
from isal import isal_zlib

from editor.formats.images import Pixels

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BYTES_AT_ONCE = 4 * 2**20


def encode_png(pixels: Pixels) -> bytes:
    height, width, _ = pixels.shape
    parts = [_SIGNATURE, _chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))]
    packer = isal_zlib.compressobj(1)
    step = max(1, _BYTES_AT_ONCE // (width * 4))
    for top in range(0, height, step):
        rows = pixels[top : top + step].reshape(-1, width * 4)
        # Each row starts with the number of its filter, and 0 is none.
        if packed := packer.compress(np.pad(rows, ((0, 0), (1, 0))).data):
            parts.append(_chunk(b"IDAT", packed))
    return b"".join([*parts, _chunk(b"IDAT", packer.flush()), _chunk(b"IEND", b"")])


def _chunk(name: bytes, content: bytes) -> bytes:
    return struct.pack(">I", len(content)) + name + content + struct.pack(">I", isal_zlib.crc32(name + content))
