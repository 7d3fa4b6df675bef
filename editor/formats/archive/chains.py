"""A hash chain as JSON Lines. The hashed bytes stand in a string, so no change of line ends or spacing alters them."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import msgspec

from editor.formats.archive.schema import Head
from editor.formats.report import broken
from editor.model.events import NO_HASH, chain_hash


class Link(NamedTuple):
    seq: int
    hash: bytes
    body: bytes


class _Line(msgspec.Struct):
    seq: int
    hash: str
    body: str


Namer = Callable[[int, bytes], str]
"""What to call a link in a message, by its number and what is left of its body."""

_decode = msgspec.json.Decoder(_Line).decode


def chained(bodies: Iterable[bytes]) -> Iterator[Link]:
    previous = NO_HASH
    for seq, body in enumerate(bodies, 1):
        previous = chain_hash(previous, body)
        yield Link(seq, previous, body)


def line_of(link: Link) -> bytes:
    return msgspec.json.encode(_Line(link.seq, link.hash.hex(), link.body.decode())) + b"\n"


def read_links(lines: Iterable[bytes], name: Namer) -> Iterator[Link]:
    for position, text in enumerate(lines, 1):
        try:
            line = _decode(text)
            link = Link(line.seq, bytes.fromhex(line.hash), line.body.encode())
        except (ValueError, RecursionError) as error:
            raise broken(f"{name(position, b'')} was changed: its line cannot be read ({error})") from None
        yield link


def sound(links: Iterable[Link], head: Head | None, name: Namer) -> Iterator[Link]:
    """The same links, up to the first bad one, for which it raises `Refusal`."""
    seq, previous = 0, NO_HASH
    for link in links:
        if link.seq > seq + 1:
            raise broken(f"{name(seq + 1, b'')} was removed or moved")
        if link.seq <= seq or (head is not None and link.seq > head.seq):
            raise broken(f"{name(link.seq, link.body)} was inserted")
        if chain_hash(previous, link.body) != link.hash:
            raise broken(f"{name(link.seq, link.body)} was changed or inserted: its bytes do not give its hash")
        seq, previous = link.seq, link.hash
        yield link
    if head is not None and seq < head.seq:
        raise broken(f"{name(seq + 1, b'')} was removed")
    if head is not None and previous.hex() != head.hash:
        raise broken(f"{name(seq, b'')} was changed: its hash is not the head hash")


def event_name(seq: int, body: bytes) -> str:
    return f"event {seq}"
