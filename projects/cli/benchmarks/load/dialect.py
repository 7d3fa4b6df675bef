"""What the clients need to know of a server."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

Edit = tuple[int, int]
"""A person, and how many edits they made before. Their first makes their object, and each other moves it by (1, 1)."""


class News(NamedTuple):
    """What a frame says."""

    edits: Sequence[Edit] = ()
    acknowledged: Mapping[int, int] = {}
    """If one of these people gets the frame, it acknowledges so many of their edits."""
    welcome: bool = False
    """From now on, the client gets every edit."""


class Dialect(Protocol):
    """For one turn: a number of people in a new scene."""

    def address(self, person: int) -> tuple[str, dict[str, str]]:
        """The socket's URL and headers."""

    def greeting(self, person: int) -> Sequence[str | bytes]: ...

    def edit(self, person: int, number: int, acknowledged: int) -> str | bytes: ...

    def read(self, frame: bytes) -> News:
        """It is asked once for each different frame, however many clients get it."""

    def check(self, made: Sequence[int], heard: Sequence[Sequence[Edit]]) -> None:
        """Raise `WorkNotDone` unless the server holds just the edits that each person made."""
