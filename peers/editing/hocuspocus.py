"""Hocuspocus's side: one Yjs document, with a map from each object to its position.

The updates are those of `doc.getMap("objects").set(person, [x, y])`, in version 1 of Yjs's encoding.
"""

import uuid
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from io import BytesIO

import msgspec

from peers.editing.node import serving
from projects.cli.benchmarks.edit import Side
from projects.cli.benchmarks.load.dialect import Edit, News
from projects.cli.benchmarks.report import WorkNotDone

_SYNC, _AUTH, _SYNC_STATUS = 0, 2, 8
_STEP_1, _STEP_2, _UPDATE = 0, 1, 2
_HAS_ORIGIN, _HAS_KEY, _CONTENT = 0x80, 0x20, 0x1F
_DELETED, _ANY = 1, 8
_ARRAY, _INTEGER = 117, 125


@contextmanager
def hocuspocus() -> Iterator[Side]:
    with serving("hocuspocus.js") as port:
        yield partial(_Hocuspocus, port)


class _Hocuspocus:
    """A person's number is their Yjs client id, and an edit's number is its clock."""

    def __init__(self, port: int, people: int) -> None:
        self._port, self._document = port, uuid.uuid4().hex[:8]
        self._prefix = _string(self._document)
        self._whoever_gets_it = dict.fromkeys(range(people), 1)

    def address(self, person: int) -> tuple[str, dict[str, str]]:
        return f"ws://127.0.0.1:{self._port}/", {}

    def greeting(self, person: int) -> list[bytes]:
        no_token, empty_state = _numbers(_AUTH, 0, 0), _numbers(_SYNC, _STEP_1, 1, 0)
        return [self._prefix + no_token, self._prefix + empty_state]

    def edit(self, person: int, number: int, acknowledged: int) -> bytes:
        if number:
            item = bytes([_HAS_ORIGIN | _HAS_KEY | _ANY]) + _numbers(person, number - 1)
            deleted = _numbers(1, person, 1, number - 1, 1)
        else:
            item = bytes([_HAS_KEY | _ANY, 1]) + _string("objects") + _string(str(person))
            deleted = _numbers(0)
        value = bytes([1, _ARRAY, 2]) + _integer(number) * 2
        update = _numbers(1, 1, person, number) + item + value + deleted
        return self._prefix + _numbers(_SYNC, _UPDATE, len(update)) + update

    def read(self, frame: bytes) -> News:
        stream = BytesIO(frame.removeprefix(self._prefix))
        kind, detail = _number(stream), _number(stream)
        if kind == _SYNC_STATUS and not detail:
            raise WorkNotDone("Hocuspocus refused an edit")
        if kind == _SYNC_STATUS:
            return News(acknowledged=self._whoever_gets_it)
        if (kind, detail) == (_SYNC, _UPDATE):
            _number(stream)
            return News(list(_edits_in(stream)))
        return News(welcome=(kind, detail) == (_SYNC, _STEP_2))

    def check(self, made: Sequence[int], heard: Sequence[Sequence[Edit]]) -> None:
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=10)) as server:
            server.request("GET", f"/{self._document}")
            held = msgspec.json.decode(server.getresponse().read())
        if held != {str(person): [count - 1] * 2 for person, count in enumerate(made)}:
            raise WorkNotDone("Hocuspocus's document does not hold the edits that it acknowledged")


def _edits_in(update: BytesIO) -> Iterator[Edit]:
    """The server merges the updates of one turn of its event loop."""
    for _ in range(_number(update)):
        items, person, clock = _number(update), _number(update), _number(update)
        for _ in range(items):
            [info] = update.read(1)
            if info & _HAS_ORIGIN:
                _skip_numbers(update, 2)
            else:
                update.read(1)
                update.read(_number(update))
                update.read(_number(update))
            count = _number(update)
            if info & _CONTENT == _ANY:
                _skip_numbers(update, 6 * count)  # An array's tag and length, and each coordinate's tag and value.
            elif info & _CONTENT != _DELETED:
                raise WorkNotDone("Hocuspocus sent something that no client wrote")
            yield from ((person, number) for number in range(clock, clock + count))
            clock += count


def _numbers(*numbers: int) -> bytes:
    """Seven bits to a byte, the lowest first."""
    written = bytearray()
    for number in numbers:
        while number > 0x7F:
            written.append(0x80 | number & 0x7F)
            number >>= 7
        written.append(number)
    return bytes(written)


def _integer(number: int) -> bytes:
    """Its first byte gives one bit to the sign."""
    return bytes([_INTEGER]) + _numbers(number >> 6 << 7 | number & 0x3F)


def _string(text: str) -> bytes:
    return _numbers(len(text)) + text.encode()


def _number(stream: BytesIO) -> int:
    number = shift = 0
    while (byte := stream.read(1)[0]) > 0x7F:
        number |= (byte & 0x7F) << shift
        shift += 7
    return number | byte << shift


def _skip_numbers(stream: BytesIO, count: int) -> None:
    for _ in range(count):
        _number(stream)
