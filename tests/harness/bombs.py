"""Small uploads that would take far more memory than `MEMORY_CAP` if they were believed, and how each is refused."""

import base64
import struct
import sys
import zlib
from functools import cache
from typing import NamedTuple

import pytest
import zstandard

from tests.harness.levels import one_map, tmx, zipped

MEMORY_CAP = 2 * 2**30
FEW_ARENAS = {"MALLOC_ARENA_MAX": "2", "OPENBLAS_NUM_THREADS": "1"}
"""An environment in which threads reserve little address space, however many cores there are."""

needs_memory_cap = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces RLIMIT_AS")

_MEBIBYTES = 3 * 1024
_SIZE = _MEBIBYTES * 2**20


class Member(NamedTuple):
    """Of a zip that need not tell the truth."""

    name: bytes
    packed: bytes
    size: int
    crc: int = 0
    method: int = 8
    flags: int = 0
    extra: bytes = b""

    @property
    def facts(self):
        sizes = (len(self.packed), self.size, len(self.name), len(self.extra))
        return struct.pack("<5H3I2H", 20, self.flags, self.method, 0, 33, self.crc, *sizes)


def stored(name, content, **facts):
    return Member(name, content, len(content), zlib.crc32(content), 0, **facts)


def raw_zip(members, listed=1):
    """Its list of files has each `listed` times."""
    body, listing = bytearray(), bytearray()
    for member in members:
        listing += b"PK\1\2\24\0" + member.facts + struct.pack("<3H2I", 0, 0, 0, 0, len(body))
        listing += member.name + member.extra
        body += b"PK\3\4" + member.facts + member.name + member.extra + member.packed
    listing *= listed
    count = len(members) * listed % 2**16
    return bytes(body + listing + b"PK\5\6" + struct.pack("<4H2IH", 0, 0, count, count, len(listing), len(body), 0))


def _deflated(start=b"", filler=b"\0"):
    """A block that ends in a full flush can be repeated, which saves packing gigabytes."""
    packer = zlib.compressobj(9, wbits=-15)
    first = packer.compress(start) + packer.flush(zlib.Z_FULL_FLUSH)
    block = packer.compress(filler * 2**20) + packer.flush(zlib.Z_FULL_FLUSH)
    return first + block * _MEBIBYTES + packer.flush()


def _inflating(compression, packed):
    data = f'<data encoding="base64" compression="{compression}">{base64.b64encode(packed).decode()}</data>'
    return {"map.tmx": one_map(content=f'<layer name="Ground" width="3" height="2">{data}</layer>')}


def _entities():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    return f'<!DOCTYPE map [<!ENTITY e0 "ha">{entities}]>'.encode() + tmx('<objectgroup name="&e10;"/>')


class Bomb(NamedTuple):
    files: dict[str, bytes]
    code: str
    cause: str
    """A pattern that the message must hold."""


@cache
def bombs():
    endless_map = _deflated(b"<map>", b" ")
    honest = raw_zip([Member(b"map.tmx", endless_map, _SIZE)])
    parts = raw_zip([Member(b"%d.tmx" % number, endless_map[: 2**18], 2**28 - 1) for number in range(12)])
    crowd = raw_zip([stored(b"a/", b"")], listed=60_000)
    zstd = zstandard.ZstdCompressor(write_content_size=False).compress(bytes(2**24)) * (_MEBIBYTES // 16)
    unpacks, crowded = r"unpacks past the limit of 1,073,741,824", r"limit of 20,000 files"
    return {
        "a zip that says its size": Bomb({"a.zip": honest}, "too_large", unpacks),
        "a zip of large parts": Bomb({"a.zip": parts}, "too_large", unpacks),
        "a zip that lies about its size": Bomb(
            {"a.zip": raw_zip([Member(b"map.tmx", endless_map, 100_000)])}, "bad_file", r"map\.tmx: it is damaged"
        ),
        "a zip in a zip": Bomb({"a.zip": zipped({"b.zip": honest})}, "bad_file", r"b\.zip is no Tiled map"),
        "a zip whose files share their bytes": Bomb(
            {"a.zip": raw_zip([Member(b"map.tmx", endless_map, 100)], listed=5000)}, "bad_file", "more room than it has"
        ),
        "a zip of too many files": Bomb(
            {"a.zip": raw_zip([stored(b"%d" % number, b"") for number in range(20_001)])}, "too_large", crowded
        ),
        "a zip of too many folders": Bomb({"a.zip": raw_zip([stored(b"a/", b"")], 400_000)}, "too_large", crowded),
        "zips that list too much together": Bomb({"a.zip": crowd, "b.zip": crowd}, "too_large", crowded),
        "a zlib layer": Bomb(_inflating("zlib", b"\x78\xda" + _deflated()), "bad_file", r"map\.tmx: .*Ground"),
        "a gzip layer": Bomb(
            _inflating("gzip", b"\x1f\x8b\x08" + bytes(7) + _deflated()), "bad_file", r"map\.tmx: .*Ground"
        ),
        "a zstd layer": Bomb(_inflating("zstd", zstd), "bad_file", r"map\.tmx: .*Ground"),
        "nested entities": Bomb({"map.tmx": _entities()}, "bad_file", r"map\.tmx: .*entit"),
        "a path out of a zip": Bomb(
            {"a.zip": zipped({"../map.tmx": one_map()})}, "bad_file", "leads out of the upload"
        ),
        "a path out of a zip, for Windows": Bomb(
            {"a.zip": zipped({"a\\..\\..\\map.tmx": one_map()})}, "bad_file", "leads out of the upload"
        ),
    }
