"""Many files kept in one, so that an upload of 20,000 takes one file descriptor and one entry in the storage."""

import io
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import IO, Any, cast

import msgspec
from django.core.files import File
from django.core.files.storage import default_storage

Sent = Sequence[tuple[str, IO[bytes]]]
"""Files with their relative paths."""

_LENGTH_BYTES = 8


def part_of(whole: IO[bytes], start: int, size: int) -> IO[bytes]:
    """A run of a file's bytes as a file of its own. The parts of one file must be read from one thread."""
    return cast(IO[bytes], _Part(whole, start, size))


def save_bundle(path: str, sent: Sent) -> None:
    default_storage.save(path, _Bundle(sent))


@contextmanager
def opened_bundle(path: str) -> Iterator[Sent]:
    with default_storage.open(path) as whole:
        length = int.from_bytes(whole.read(_LENGTH_BYTES))
        start, sent = _LENGTH_BYTES + length, []
        for name, size in msgspec.msgpack.decode(whole.read(length), type=list[tuple[str, int]]):
            sent.append((name, part_of(whole, start, size)))
            start += size
        yield sent


class _Bundle(File):  # type: ignore[type-arg]
    """The length of a listing, the listing of paths and sizes, and then each file."""

    def __init__(self, sent: Sent) -> None:
        super().__init__(None)
        self._sent = sent

    def chunks(self, chunk_size: int | None = None) -> Iterator[bytes]:
        listing = msgspec.msgpack.encode([(name, file.seek(0, os.SEEK_END)) for name, file in self._sent])
        yield len(listing).to_bytes(_LENGTH_BYTES) + listing
        for _, file in self._sent:
            yield from File(file).chunks(chunk_size)


class _Part(io.RawIOBase):
    def __init__(self, whole: IO[bytes], start: int, size: int) -> None:
        self._whole, self._start, self._size, self._position = whole, start, size, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET, /) -> int:
        position = offset + (0, self._position, self._size)[whence]
        if position < 0:
            raise OSError("it points to before its own start")
        self._position = position
        return position

    def read(self, count: int = -1, /) -> bytes:
        left = self._size - self._position
        if left <= 0:
            return b""
        self._whole.seek(self._start + self._position)
        content = self._whole.read(left if count < 0 else min(count, left))
        self._position += len(content)
        return content

    def readinto(self, buffer: Any, /) -> int:
        content = self.read(len(buffer))
        buffer[: len(content)] = content
        return len(content)
