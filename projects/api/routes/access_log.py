"""The route that reads a project's access log."""

from collections.abc import Callable
from functools import partial

from django.http import HttpRequest, HttpResponse
from msgspec import Struct
from msgspec.structs import asdict
from ninja import Query, Router

from projects.api.shapes import answer, route
from projects.api.signing_in import access_of
from projects.teams import access_log
from projects.teams.access_entries import AccessEntry, actor_of, label_of
from projects.teams.actors import actor_name
from projects.teams.models import Role

router = Router(tags=["members"])

_LONGEST_PAGE = 1000


class PublicAccessEntry(AccessEntry, frozen=True, kw_only=True):
    actor: str
    member: str | None
    label: str
    """What the actor did."""
    hash: str


class AccessLogPage(Struct):
    entries: list[PublicAccessEntry]
    """The latest first."""
    before: int | None
    """For the next page. Null on the last."""
    seq: int
    head_hash: str


@route(router, "GET", "/projects/{project}/access-log", gives=AccessLogPage)
def list_access_log(
    request: HttpRequest,
    project: str,
    before: int = Query(2**53, ge=1, le=2**53),  # type: ignore[type-arg]
    limit: int = Query(50, ge=1),  # type: ignore[type-arg]
) -> HttpResponse:
    """Changes of members, roles, invitations, share links and tokens, up to 1,000 a page. It is for owners."""
    row = access_of(request, project, Role.OWNER).project
    head = access_log.head(row.id)
    until = min(before - 1, head.seq)
    after = max(0, until - min(limit, _LONGEST_PAGE))
    entries = [_public(stored, partial(actor_name, row.id)) for stored in access_log.entries(row.id, after, until)]
    return answer(AccessLogPage(entries[::-1], after + 1 if after else None, head.seq, head.hash.hex()))


def _public(stored: access_log.Stored, name_of: Callable[[str], str]) -> PublicAccessEntry:
    entry = stored.entry
    return PublicAccessEntry(
        **asdict(entry),
        actor=actor_of(entry, name_of),
        member=entry.member_id and name_of(entry.member_id),
        label=label_of(entry, name_of),
        hash=stored.hash.hex(),
    )
