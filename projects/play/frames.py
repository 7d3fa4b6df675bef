"""The JSON text frames of a player's socket. Its binary frames are in `shots`."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from editor.model.records import Id
from editor.model.refusals import Refusal
from editor.runtime.input_events import InputEvent
from projects.live.runs import RunInfo
from rendering.take import TimedInput

LARGEST_FRAME = 16 * 1024
"""From a client."""

Cause = Literal["player", "game", "limit", "refused", "failure"]
_Side = Annotated[int, Meta(ge=1, le=16_384)]


class _Frame(Struct, tag_field="type"):
    pass


class StartFrame(_Frame, tag="start"):
    """A client's first frame, for a new run of a scene, or of a menu alone."""

    scene: Annotated[Id, Meta(max_length=64)]
    seed: Annotated[int, Meta(ge=0, lt=2**32)] = 0
    paused: bool = False
    size: tuple[_Side, _Side] | None = None
    """The screen's width and height while there is no camera, as for a menu alone. Without it, 640 × 360."""


class JoinFrame(_Frame, tag="join"):
    """A client's first frame, for a run that the project's socket has announced."""

    run: Annotated[str, Meta(min_length=36, max_length=36, pattern="^[0-9a-f-]{36}$")]


class InputFrame(_Frame, tag="input"):
    """Each event gets the sender's `controller`, whichever it names."""

    events: list[InputEvent]


class SeenFrame(_Frame, tag="seen"):
    """How many binary frames the client has had. One that falls behind is sent no more until it has caught up."""

    shots: Annotated[int, Meta(ge=0, lt=2**53)]


class WatchFrame(_Frame, tag="watch"):
    """Whether the client wants the running hierarchy."""

    rows: bool


class ControlFrame(_Frame, tag="control"):
    """For all players. `step` pauses, and then plays one tick."""

    action: Literal["pause", "resume", "step", "stop"]


Request = InputFrame | SeenFrame | WatchFrame | ControlFrame
PlayClientFrame = StartFrame | JoinFrame | Request


class RunFrame(_Frame, tag="run"):
    """Once the game has loaded, and whenever any of this changes, except for the tick while it plays."""

    run: RunInfo
    controller: int
    """The receiver's."""
    tick: int


class EntityRow(Struct, gc=False):
    key: int
    parent: int
    """0 at the top level."""
    name: str
    kind: str
    enabled: bool
    group: str | None
    """The name of its group. Members of one group follow each other."""
    object: Id | None
    """Its id in the scene. Null if it was spawned."""
    asset: Id | None


class RowsFrame(_Frame, tag="rows"):
    """The running hierarchy in tree order."""

    parts: list[EntityRow | tuple[int, int]]
    """A pair stands for rows of the last such frame: the index of the first, and how many."""
    total: int
    """Only the first rows of a huge scene are sent."""


class SelectedFrame(_Frame, tag="selected"):
    """Only from a menu that plays alone."""

    button: Id | None
    """Null for invalid input."""
    controller: int


class JournalFrame(_Frame, tag="journal"):
    """What a recording needs to play this run again, with no players to begin with. Not for a menu alone."""

    scene: Id
    seed: int
    seq: int
    """The moment that the run started from."""
    until: int
    """Inputs from this tick on are left out."""
    inputs: list[TimedInput]
    """Those since the last such frame."""


class StoppedFrame(_Frame, tag="stopped"):
    """The last frame: the run has ended, or this client cannot be in it."""

    cause: Cause
    message: str
    behavior: Id | None = None
    """If a graph is the cause, its asset."""
    node: Id | None = None


PlayServerFrame = RunFrame | RowsFrame | SelectedFrame | JournalFrame | StoppedFrame

_encoder = msgspec.json.Encoder()


def refused(refusal: Refusal) -> StoppedFrame:
    return StoppedFrame("limit" if refusal.code in ("too_large", "rate_limited") else "refused", refusal.message)


def encode(frame: PlayServerFrame) -> str:
    return _encoder.encode(frame).decode()
