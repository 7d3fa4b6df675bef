"""Events as clients see them: with their hash, and with people's names beside the opaque ids of the log."""

from binascii import hexlify
from uuid import UUID

from msgspec import UNSET, UnsetType, json
from msgspec.structs import asdict

from editor.model.changes import Change
from editor.model.events import EventHead
from projects.store.answers import PublicSkip, public_skips
from projects.store.log import Logged
from projects.teams.actors import actor_name

LARGEST_IN_A_FRAME = 256 * 1024
_SAMPLE = 200


class PublicEvent(EventHead, frozen=True, kw_only=True):
    skipped: list[PublicSkip]
    changes: list[Change] | UnsetType = UNSET
    """Absent from an event that is too large for a frame, whose other lists are then cut short too. Fetch it whole."""
    actor: str
    hash: str


def public_event(project_id: UUID, logged: Logged, *, for_frame: bool = False) -> PublicEvent:
    """It may ask the database for a name."""
    event = logged.event
    fields = asdict(event)
    if for_frame and logged.size > LARGEST_IN_A_FRAME:
        fields |= {name: fields[name][:_SAMPLE] for name in ("created", "owners", "skipped")} | {"changes": UNSET}
    fields["skipped"] = public_skips(project_id, fields["skipped"])
    return PublicEvent(**fields, actor=actor_name(project_id, event.actor_id, event.seq), hash=logged.hash.hex())


def encoded_for_frame(project_id: UUID, logged: Logged) -> bytes:
    """A new event is usually its stored bytes and two more fields."""
    event, body = logged.event, logged.body
    if body is None or event.skipped or logged.size > LARGEST_IN_A_FRAME:
        return json.encode(public_event(project_id, logged, for_frame=True))
    actor = json.encode(actor_name(project_id, event.actor_id, event.seq))
    return b'%b,"actor":%b,"hash":"%b"}' % (body[:-1], actor, hexlify(logged.hash))
