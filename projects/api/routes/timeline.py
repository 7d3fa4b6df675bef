"""Routes for who did what and when: the timeline, its people, and their activity."""

from datetime import UTC, datetime
from typing import Literal
from uuid import UUID
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from msgspec import Struct
from ninja import Query, Router

from editor.model.refusals import Refusal, quoted
from projects.api.indexing import HistoryEntry, await_index, public_entries
from projects.api.shapes import answer, route
from projects.api.signing_in import access_of
from projects.history import activity, timeline
from projects.history.entries import EditKind
from projects.store.cache import reading
from projects.teams.actors import actor_name
from projects.teams.models import Project, User

router = Router(tags=["history"])

_MOST_CHOICES = 100


class TimelineRun(Struct):
    """Matching events of one person that follow each other. Unless folded, it is one event."""

    latest: HistoryEntry
    count: int
    first_seq: int
    first_time: str


class TimelinePage(Struct):
    seq: int
    """The project's latest event."""
    head_hash: str
    runs: list[TimelineRun]
    """The latest first."""
    before: int | None
    """For the next page. Null after the last."""


class Moment(Struct):
    seq: int
    entry: HistoryEntry | None
    """Null before the first event."""


class Contributor(Struct):
    actor_id: str
    actor: str
    events: int


class Contributors(Struct):
    people: list[Contributor]
    """The most active first."""


class ActivityPeriod(Struct):
    start: datetime
    end: datetime
    seq: int
    """The last event before its end."""
    events: dict[str, int]
    """By actor id."""


class Activity(Struct):
    people: list[Contributor]
    """Of these periods."""
    periods: list[ActivityPeriod]


@route(router, "GET", "/projects/{project}/timeline", gives=TimelinePage)
def get_timeline(
    request: HttpRequest,
    project: str,
    actor: list[str] = Query([], max_length=_MOST_CHOICES),  # type: ignore[type-arg]  # noqa: B008
    scene: list[str] = Query([], max_length=_MOST_CHOICES),  # type: ignore[type-arg]  # noqa: B008
    object: list[str] = Query([], max_length=_MOST_CHOICES),  # type: ignore[type-arg]  # noqa: A002, B008
    kind: list[EditKind] = Query([], max_length=_MOST_CHOICES),  # type: ignore[type-arg]  # noqa: B008
    type: list[str] = Query([], max_length=_MOST_CHOICES),  # type: ignore[type-arg]  # noqa: A002, B008
    since: datetime | None = None,
    until: datetime | None = None,
    after: int = Query(0, ge=0),  # type: ignore[type-arg]
    before: int | None = Query(None, ge=0),  # type: ignore[type-arg]
    fold: bool = False,
    limit: int = Query(50, ge=1, le=1000),  # type: ignore[type-arg]
) -> HttpResponse:
    """Events between `after` and `before`, and from `since` up to `until`, that match one value of each filter.

    `actor` is a username or an actor id, and `object` the id of any record or content. With `fold`, each run of one
    person's events is one entry.
    """
    row = access_of(request, project).project
    _refuse_other_than_ids("scene", scene)
    _refuse_other_than_ids("object", [step for target in object for step in target.split("/")])
    await_index(row, row.seq)
    first = max(after, 0 if since is None else timeline.moment_before(row.id, _aware(since))) + 1
    last = min(row.seq, row.seq if before is None else before - 1)
    if until is not None:
        last = min(last, timeline.moment_before(row.id, _aware(until)))
    wanted = timeline.Filter(_actor_ids(row, actor), scene, _records(row, object), kind, type)
    runs = timeline.page(row.id, wanted, first, last, limit + 1, folded=fold) if first <= last else []
    shown = public_entries(row, (seq for run in runs[:limit] for seq in (run.first, run.last)))
    listed = [TimelineRun(shown[run.last], run.length, run.first, shown[run.first].time) for run in runs[:limit]]
    following = runs[limit - 1].first if len(runs) > limit else None
    return answer(TimelinePage(row.seq, bytes(row.head_hash).hex(), listed, following))


@route(router, "GET", "/projects/{project}/moment", gives=Moment)
def get_moment(request: HttpRequest, project: str, time: datetime) -> HttpResponse:
    """The last event before a time, whose `seq` shows the project as it was then."""
    row = access_of(request, project).project
    await_index(row, row.seq)
    seq = min(row.seq, timeline.moment_before(row.id, _aware(time)))
    return answer(Moment(seq, public_entries(row, [seq]).get(seq)))


@route(router, "GET", "/projects/{project}/contributors", gives=Contributors)
def list_contributors(request: HttpRequest, project: str) -> HttpResponse:
    """Everybody who has made an event, be they a member still or not."""
    row = access_of(request, project).project
    await_index(row, row.seq)
    counts = {actor_id: len(seqs) for actor_id, seqs in activity.people(row.id, 1, row.seq).items()}
    return answer(Contributors(_contributors(row, counts)))


@route(router, "GET", "/projects/{project}/activity", gives=Activity)
def get_activity(
    request: HttpRequest,
    project: str,
    unit: Literal["hour", "day", "week"] = "day",
    count: int = Query(30, ge=1, le=400),  # type: ignore[type-arg]
    until: datetime | None = None,
    zone: str = "UTC",
) -> HttpResponse:
    """Each person's events in `count` periods, of which the last holds `until` or now. `zone` is an IANA name."""
    row = access_of(request, project).project
    await_index(row, row.seq)
    periods = activity.activity(row.id, row.seq, unit, count, _aware(until or timezone.now()), _zone(zone))
    actor_ids = {actor_id for period in periods for actor_id in period.counts}
    totals = {actor_id: sum(period.counts.get(actor_id, 0) for period in periods) for actor_id in actor_ids}
    return answer(Activity(_contributors(row, totals), [ActivityPeriod(*period) for period in periods]))


def _contributors(project: Project, counts: dict[str, int]) -> list[Contributor]:
    names = _names(project)
    people = (Contributor(actor_id, names[actor_id], count) for actor_id, count in counts.items())
    return sorted(people, key=lambda person: (-person.events, person.actor))


def _actor_ids(project: Project, given: list[str]) -> list[str]:
    """A name stands for those in this project's log who bear it, so it tells nothing about other accounts."""
    names = {User.fold(text) for text in given if not _is_id(text)}
    everybody = _names(project) if names else {}
    return [*given, *(actor_id for actor_id, name in everybody.items() if User.fold(name) in names)]


def _names(project: Project) -> dict[str, str]:
    """By actor id, as of each one's latest event. Until they edit here, somebody whom an archive names is marked."""
    people = activity.people(project.id, 1, project.seq)
    return {actor_id: actor_name(project.id, actor_id, seqs.max()) for actor_id, seqs in people.items()}


def _is_id(text: str) -> bool:
    try:
        return str(UUID(text)) == text
    except ValueError:
        return False


def _refuse_other_than_ids(parameter: str, given: list[str]) -> None:
    """A name would match nothing, and that reads as "nobody has touched it"."""
    for text in given:
        if not _is_id(text):
            raise Refusal("invalid_value", f"{parameter} takes an id, in lower case with hyphens, not {quoted(text)}")


def _records(project: Project, targets: list[str]) -> list[str]:
    if not targets:
        return []
    with reading(project.id, project.seq, or_later=True) as state:
        return [record for target in targets for record in timeline.concerning(state.document, target)]


def _aware(time: datetime) -> datetime:
    if not 1900 <= time.year <= 9000:
        raise Refusal("invalid_value", f"A time must lie between the years 1900 and 9000, not in {time.year}")
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise Refusal("invalid_value", f"zone must be a time zone such as Europe/Lisbon, not {quoted(name)}") from None
