"""Routes for what differs: between two moments, and between now and what a revert or a restore would leave."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from uuid import uuid4

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from msgspec import UNSET, Struct
from msgspec.structs import asdict
from ninja import Query, Router

from editor.commands import Revert
from editor.commands.decide import Request, decide
from editor.commands.restore import Restore
from editor.history.diff import Difference, described, diff
from editor.history.edit import Context
from editor.history.scene_diff import SceneDiff, scene_diff
from editor.model.document import Document
from editor.model.records import Id, Place
from editor.model.references import targets
from projects.api.indexing import HistoryEntry, await_index, public_entries
from projects.api.routes.scenes import moment
from projects.api.shapes import answer, route
from projects.api.signing_in import access_of
from projects.history import postings, terms
from projects.store import log
from projects.store.answers import PublicSkip, public_skips
from projects.store.cache import document_at, reading
from projects.store.files import image_size
from projects.teams.access import Access
from projects.teams.models import Project

router = Router(tags=["history"])

_LISTED = 500


class DifferenceCounts(Struct):
    added: int = 0
    removed: int = 0
    changed: int = 0


class BlamedDifference(Difference):
    event: HistoryEntry | None
    """The last one on this record between the two moments."""


class Diff(Struct):
    start: int
    end: int
    counts: DifferenceCounts
    """Of all the differences, not only of this page."""
    differences: list[BlamedDifference]
    names: dict[Id, str]
    """Of the records that those mention."""
    scene: SceneDiff | None


class DryRun(Struct):
    seq: int
    """The moment that it was tried at. Give it as `seen` when overwriting."""
    counts: DifferenceCounts
    differences: list[Difference]
    """The first 500."""
    names: dict[Id, str]
    skipped: list[PublicSkip]
    """The first 500 of what it would leave."""


@route(router, "GET", "/projects/{project}/diff", gives=Diff)
def get_diff(
    request: HttpRequest,
    project: str,
    start: int,
    end: int | None = None,
    scene: str | None = None,
    offset: int = Query(0, ge=0),  # type: ignore[type-arg]
    limit: int = Query(_LISTED, ge=0, le=10_000),  # type: ignore[type-arg]
) -> HttpResponse:
    """From the moment `start` to `end` or now, in either direction. With `scene`, also where that shows in it."""
    row = access_of(request, project).project
    start, end = moment(row, start), moment(row, end)
    before, after = document_at(row.id, start), document_at(row.id, end)
    found = diff(before, after)
    listed = found[offset : offset + limit]
    events = _last_events(row, listed, min(start, end), max(start, end))
    blamed = [BlamedDifference(**asdict(one), event=events.get(one.id)) for one in listed]
    marks = None if scene is None else scene_diff(before, after, scene)
    return answer(Diff(start, end, _counts(found), blamed, _names(listed, after, before), marks))


@route(router, "GET", "/projects/{project}/reverts/dry-run", gives=DryRun)
def try_revert(
    request: HttpRequest,
    project: str,
    seq: int = Query(..., ge=1),  # type: ignore[type-arg]
    overwrite: bool = False,
) -> HttpResponse:
    """What the command `revert` would do now. It changes nothing."""
    return answer(_dry_run(access_of(request, project), Revert(seq, overwrite, id=uuid4())))


@route(router, "GET", "/projects/{project}/restores/dry-run", gives=DryRun)
def try_restore(request: HttpRequest, project: str, seq: int, asset: str | None = None) -> HttpResponse:
    """What restoring the project, or one asset, to the moment `seq` would do now. It changes nothing."""
    access = access_of(request, project)
    then = document_at(access.project.id, moment(access.project, seq))
    return answer(_dry_run(access, Restore(then, f"event {seq}", asset, id=uuid4())))


def _dry_run(access: Access, command: Revert | Restore) -> DryRun:
    row = access.project
    context = Context(log.StoredPast(row.id), partial(image_size, row.id), settings.LIMITS)
    asked = Request(command, "", access.caller.author)
    with reading(row.id, row.seq, or_later=True) as state:
        event = decide(state, asked, context, timezone.now())
        if event is None:
            return DryRun(state.seq, DifferenceCounts(), [], {}, [])
        found = described(event.changes, state.document, state.document)
        names = _names(found[:_LISTED], state.document)
    return DryRun(event.seq - 1, _counts(found), found[:_LISTED], names, public_skips(row.id, event.skipped[:_LISTED]))


def _counts(differences: list[Difference]) -> DifferenceCounts:
    return DifferenceCounts(**Counter[str](one.status for one in differences))


def _last_events(project: Project, listed: list[Difference], after: int, until: int) -> dict[Id, HistoryEntry]:
    await_index(project, until)
    ids = {terms.on_record(one.id): one.id for one in listed}
    latest: dict[Id, int] = {}
    for term, seqs in postings.read(project.id, ids, after + 1, until).items():
        if seqs:
            latest[ids[term.subject]] = max(seqs.max(), latest.get(ids[term.subject], 0))
    shown = public_entries(project, latest.values())
    return {record_id: shown[seq] for record_id, seq in latest.items()}


def _names(differences: list[Difference], *documents: Document) -> dict[Id, str]:
    mentioned = {mention for one in differences for mention in _mentions(one) if mention}
    return {one: document[one].name for document in reversed(documents) for one in mentioned if one in document}


def _mentions(difference: Difference) -> Iterator[Id | None]:
    yield from (difference.owner, difference.scene)
    for field in difference.fields:
        for value in (field.before, field.after, field.inherited):
            if isinstance(value, Place):
                yield from (value.owner, value.parent, value.group)
            elif value is not UNSET:
                yield from targets(field.key, value)
