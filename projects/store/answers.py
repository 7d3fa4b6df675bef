"""What the sender of a command is told."""

from typing import NamedTuple
from uuid import UUID

from msgspec.structs import asdict

from editor.model.events import Event, Skip
from editor.model.records import Id
from editor.model.refusals import Refusal
from projects.teams.actors import actor_name


class PublicSkip(Skip, frozen=True, kw_only=True):
    """A skip with the name that the log does not hold."""

    actor: str | None
    message: str


class Accepted(NamedTuple):
    seq: int | None
    """None if the command changed nothing."""
    created: list[Id]
    skipped: list[PublicSkip]
    repeat: bool


Answer = Accepted | Refusal


def accepted(project_id: UUID, event: Event | None, *, repeat: bool = False) -> Accepted:
    if event is None:
        return Accepted(None, [], [], repeat)
    return Accepted(event.seq, event.created, public_skips(project_id, event.skipped) if event.skipped else [], repeat)


def failure() -> Refusal:
    return Refusal("server_error", "The server failed on this command. Its log has the cause.")


def public_skips(project_id: UUID, skips: list[Skip]) -> list[PublicSkip]:
    """It may ask the database for a name."""
    actors = (None if skip.actor_id is None else actor_name(project_id, skip.actor_id, skip.seq) for skip in skips)
    return [
        PublicSkip(**asdict(skip), actor=actor, message=f"{actor or 'Somebody'} {skip.cause}")
        for skip, actor in zip(skips, actors, strict=True)
    ]
