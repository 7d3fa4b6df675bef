"""Routes for sending commands and reading the log."""

import asyncio

from django.http import HttpRequest, HttpResponse
from msgspec import Struct
from ninja import Query, Router

from editor.commands import AnyCommand
from editor.model.records import Id
from editor.model.refusals import Refusal
from projects.api.shapes import answer, json_body, route
from projects.api.signing_in import access_before_waiting, access_of
from projects.live.guests import anonymous, too_far_back
from projects.live.intake import admit
from projects.live.public_events import PublicEvent, public_event
from projects.live.room import room_of
from projects.store import log
from projects.store.answers import Answer, PublicSkip
from projects.store.damage import DamagedLog
from projects.teams.models import Role

router = Router(tags=["editing"])

_PATIENCE_SECONDS = 60
_LONGEST_PAGE = 10_000
_PAGE_BYTES = 16 * 2**20


class CommandResult(Struct):
    seq: int | None
    """Null if nothing changed."""
    created: list[Id]
    """The main one first."""
    skipped: list[PublicSkip]


class EventPage(Struct):
    events: list[PublicEvent]


@route(router, "POST", "/projects/{project}/commands", takes=AnyCommand, gives=CommandResult)
async def send_command(request: HttpRequest, project: str) -> HttpResponse:
    """Answered after the commit. Sending the same command again gives the same answer."""
    access = await access_before_waiting(request, project, Role.EDITOR)
    settled: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
    text = json_body(request)
    room_of(access.project).sequencer.submit(admit(access, text), settled.set_result, len(text))
    # Unlike `wait_for`, this leaves the future open for the answer when the client gives up.
    if not (await asyncio.wait([settled], timeout=_PATIENCE_SECONDS))[0]:
        raise Refusal(
            "unavailable", "The command is still waiting, and may yet be stored. Send it again with the same id."
        )
    result = settled.result()
    if isinstance(result, Refusal):
        raise result
    return answer(CommandResult(result.seq, result.created, result.skipped))


@route(router, "GET", "/projects/{project}/events", gives=EventPage)
def list_events(
    request: HttpRequest,
    project: str,
    after: int = Query(0, ge=0, le=2**53),  # type: ignore[type-arg]
    limit: int = Query(1000, ge=1),  # type: ignore[type-arg]
) -> HttpResponse:
    """In order. A page holds at most 10,000 events and about 16 MB, so go on until one is empty."""
    access = access_of(request, project, guests=True)
    if refusal := too_far_back(access, after):
        raise refusal
    project_id, events, size = access.project.id, [], 0
    try:
        for logged in log.events(project_id, after, min(after + min(limit, _LONGEST_PAGE), access.project.seq)):
            events.append(public_event(project_id, logged))
            size += logged.size
            if size > _PAGE_BYTES:
                break
    except DamagedLog:
        if not events:  # Otherwise the next page starts with it.
            raise
    return answer(EventPage(events if access.caller.link is None else [anonymous(event) for event in events]))
