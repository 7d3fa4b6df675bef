"""What a web process and a run's process tell each other: MessagePack, each message after its length."""

import struct

import msgspec
from msgspec import Struct

from editor.model.records import Id
from projects.play.frames import Request, StoppedFrame

LENGTH = struct.Struct("<I")


class _Message(Struct, tag=True, array_like=True):
    pass


class Seated(_Message):
    seat: str
    """Names a player's socket. Unlike a controller's number, it is never used again."""
    controller: int


class Unseated(_Message):
    seat: str


class Asked(_Message):
    seat: str
    request: Request


class Committed(_Message):
    """The log has reached this event."""

    seq: int


Order = Seated | Unseated | Asked | Committed


class Progress(_Message):
    """Also the sign of life."""

    scene: Id
    private: bool
    paused: bool
    tick: int

    def is_like(self, other: "Progress | None") -> bool:
        """Whether it is no news to players, who follow the ticks of a playing game by its shots."""
        if other is None or (self.scene, self.paused) != (other.scene, other.paused):
            return False
        return not self.paused or self.tick == other.tick


class Said(_Message):
    seat: str
    text: str


class Shown(_Message):
    seat: str
    shot: bytes


class Ended(_Message):
    stopped: StoppedFrame


News = Progress | Said | Shown | Ended

orders: msgspec.msgpack.Decoder[Order] = msgspec.msgpack.Decoder(Order)
news: msgspec.msgpack.Decoder[News] = msgspec.msgpack.Decoder(News)


def packed(message: Order | News) -> bytes:
    body = msgspec.msgpack.encode(message)
    return LENGTH.pack(len(body)) + body
