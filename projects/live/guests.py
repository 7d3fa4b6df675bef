"""What a share link may follow: the present project as it changes, and nothing of its past or its team."""

from datetime import datetime, timedelta
from functools import lru_cache

import msgspec
from django.utils import timezone
from msgspec.structs import replace

from editor.model.refusals import Refusal
from projects.live.frames import ChangedFrame, EventsFrame, encode
from projects.live.public_events import PublicEvent
from projects.store import log
from projects.teams.access import Access

LATELY = timedelta(minutes=2)
"""Time enough to load the document and open a socket, or to fetch an event that was too large for a frame."""

_HARMLESS = tuple(f'{{"type":"{name}"' for name in ("hello", "heartbeat", "refused"))
_events = msgspec.json.Decoder(EventsFrame)


def too_far_back(access: Access, after: int) -> Refusal | None:
    """Events hold what was there before. So a guest gets only those that they could have watched just now."""
    link = access.caller.link
    if link is None or after >= access.project.seq:
        return None
    if after >= link.seq:
        [first] = log.events(access.project.id, after, after + 1)
        if timezone.now() - datetime.fromisoformat(first.event.time) < LATELY:
            return None
    return Refusal("stale", "A share link shows no earlier events; load the project again")


def anonymous(event: PublicEvent) -> PublicEvent:
    """Labels go too, since they may name a version."""
    return replace(event, actor="", actor_id="", stack="", label="", skipped=[])


def frame_for_guest(text: str) -> str | None:
    """None for every kind of frame that is not known to be theirs to see."""
    if text.startswith('{"type":"events"'):
        return _anonymous_frame(text)
    if text.startswith('{"type":"changed"') and "name" in msgspec.json.decode(text, type=ChangedFrame).topics:
        return encode(ChangedFrame(["name"]))
    return text if text.startswith(_HARMLESS) else None


@lru_cache(maxsize=16)
def _anonymous_frame(text: str) -> str:
    """A room's guests all get the same frame, so it is made once."""
    return encode(EventsFrame([anonymous(event) for event in _events.decode(text).events]))
