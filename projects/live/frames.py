"""What goes over a socket, as JSON text frames."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, NamedTuple
from uuid import UUID

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from editor.commands import AnyCommand
from editor.geometry.matrix import Point
from editor.model.records import Id
from editor.model.refusals import Code
from editor.model.tiles import Cell
from projects.live.public_events import LARGEST_IN_A_FRAME, PublicEvent, encoded_for_frame
from projects.live.runs import RunInfo
from projects.notes.revisions import Topic
from projects.store.answers import PublicSkip
from projects.store.log import Logged
from projects.teams.models import Role

RESTARTING = 1012
CLOSE_CODES = {"not_signed_in": 4401, "not_found": 4404, "stale": 4409, "rate_limited": 4429, "unavailable": 1013}
"""By the code of the refusal that ends a socket. `stale` means that the client has events that the log has not."""

LARGEST_PRESENCE = 64 * 1024


class _Frame(Struct, tag_field="type"):
    pass


class Viewpoint(Struct, frozen=True):
    """The world point in the middle of somebody's view, and its zoom."""

    x: float
    y: float
    zoom: Annotated[float, Meta(gt=0)]


class Shaping(Struct, frozen=True):
    """The values that a drag on an object's gizmo has reached."""

    id: Id
    props: dict[str, float | list[Point]]


_Whole = Annotated[int, Meta(ge=-(2**30), le=2**30)]


class Stroke(Struct, frozen=True):
    """Cells that somebody is painting. They add to those that came before under the same number."""

    layer: Id
    number: int
    palette: list[Cell]
    runs: list[tuple[_Whole, _Whole, _Whole, _Whole]]
    """Each is x, y, a length along the row, and an index into `palette`."""


class PresenceFields(Struct, kw_only=True):
    """What somebody is doing. Fields that are left out stay as they were."""

    scene: Id | UnsetType | None = UNSET
    pointer: Point | UnsetType | None = UNSET
    selection: list[Id] | UnsetType = UNSET
    drag: Point | UnsetType | None = UNSET
    """How far the selection has been dragged in the world. It becomes an event only on release."""
    shaping: Shaping | UnsetType | None = UNSET
    stroke: Stroke | UnsetType | None = UNSET
    view: Viewpoint | UnsetType | None = UNSET


class PresenceFrame(PresenceFields, tag_field="type", tag="presence"):
    """From a client. The first one makes it visible to others, and one is needed every few seconds to stay so."""


class CommandFrame(_Frame, tag="command"):
    """From a client."""

    command: AnyCommand
    follows: str | None = None
    """The id of this socket's last unanswered command. If that came too fast, this is turned away too."""


class Peer(PresenceFields, kw_only=True):
    id: str
    """Of the socket: one person may have several."""
    name: str
    actor_id: str
    color: int
    """The person's position among the project's members, for picking a colour."""


class HelloFrame(_Frame, tag="hello"):
    """The first frame, and sent again when the role may have changed."""

    peer: str
    role: Role


class EventsFrame(_Frame, tag="events"):
    """A client's own event is the acknowledgement of its command."""

    events: list[PublicEvent]


class DoneFrame(_Frame, tag="done"):
    """For a command that brings no new event: it changed nothing, or was a repeat."""

    command_id: str
    seq: int | None
    created: list[Id]
    skipped: list[PublicSkip]


class RefusedFrame(_Frame, tag="refused"):
    command_id: str | None
    """Null if the frame was too broken to tell."""
    code: Code
    message: str


class HeartbeatFrame(_Frame, tag="heartbeat"):
    """Once a second."""

    seq: int
    """The head of the log. All events up to it have been sent."""
    stalled: bool
    """The database is not taking edits just now. They wait, and are neither saved nor lost."""


class PeersFrame(_Frame, tag="peers"):
    """What changed in the presence of everybody in the project, the receiver included."""

    peers: list[Peer]
    left: list[str]


class ChangedFrame(_Frame, tag="changed"):
    """Something outside the log has changed, and is to be fetched again. So is every topic after connecting."""

    topics: list[Topic]


class RunsFrame(_Frame, tag="runs"):
    """All runs that can be joined, whenever they change. After `hello` it comes only if there are any."""

    runs: list[RunInfo]


ServerFrame = (
    HelloFrame | EventsFrame | DoneFrame | RefusedFrame | HeartbeatFrame | PeersFrame | ChangedFrame | RunsFrame
)


class EventsText(NamedTuple):
    """An events frame, encoded once for all who get it."""

    first: int
    last: int
    text: str


_encoder = msgspec.json.Encoder()


def encode(frame: ServerFrame) -> str:
    return _encoder.encode(frame).decode()


def events_texts(project_id: UUID, events: Iterable[Logged]) -> Iterator[EventsText]:
    """Consecutive events, in frames that stay below the 1 MB that common clients take."""
    gathered: list[Logged] = []
    size = 0
    for logged in events:
        gathered.append(logged)
        size += logged.size
        if size > LARGEST_IN_A_FRAME // 2:
            yield _events_text(project_id, gathered)
            gathered, size = [], 0
    if gathered:
        yield _events_text(project_id, gathered)


def _events_text(project_id: UUID, events: list[Logged]) -> EventsText:
    listed: list[Any] = [msgspec.Raw(encoded_for_frame(project_id, logged)) for logged in events]
    return EventsText(events[0].event.seq, events[-1].event.seq, encode(EventsFrame(listed)))
