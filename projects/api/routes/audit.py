"""Routes for auditing a project: its head hashes, its two chains as files, and verification."""

from collections.abc import AsyncIterator, Iterator
from uuid import uuid4

from django.db import connection
from django.db.models import Max
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.utils.http import content_disposition_header
from msgspec import Struct
from ninja import Router

from editor.formats.archive.kept_hashes import read_kept
from editor.formats.output import file_name
from projects.api.job_shapes import VerifyJob, public_job
from projects.api.shapes import answer, optional_body, route
from projects.api.signing_in import access_of
from projects.archives.log_rows import ACCESS_COLUMNS, EVENT_COLUMNS, access_rows, event_rows
from projects.archives.tables import Row, as_csv, as_json_lines
from projects.archives.verifying import ChainHead
from projects.jobs.queue import request_job
from projects.jobs.transfers import VERIFY, VerifyOrder
from projects.store.threads import in_database
from projects.teams import access_log
from projects.teams.models import Project, Role

router = Router(tags=["audit"])

_JSON_LINES, _CSV = "application/jsonl", "text/csv"


class Audit(Struct):
    seq: int
    head_hash: str
    imported_until: int
    """The events up to this one came from an archive, and were not made on this server."""
    access_log: ChainHead | None
    """Only for owners."""


class VerifyRequest(Struct, forbid_unknown_fields=True):
    head_hash: str | None = None
    """One that was kept elsewhere, from any earlier time. Some event must have it."""


@route(router, "GET", "/projects/{project}/audit", gives=Audit)
def get_audit(request: HttpRequest, project: str) -> HttpResponse:
    access = access_of(request, project)
    row = access.project
    imported = row.archived_actors.aggregate(until=Max("until"))["until"] or 0
    return answer(
        Audit(row.seq, _head(row).head_hash, imported, _access_head(row) if access.role == Role.OWNER else None)
    )


@route(router, "POST", "/projects/{project}/verifications", takes=VerifyRequest, gives=VerifyJob, status=202)
def start_verification(request: HttpRequest, project: str) -> HttpResponse:
    """Check the log's chain, the snapshots, the history's index and, for an owner, the access log's chain."""
    access, given = access_of(request, project), optional_body(request, VerifyRequest).head_hash
    order = VerifyOrder(uuid4(), None if given is None else read_kept(given), access.role == Role.OWNER)
    return answer(public_job(request_job(access.project.id, VERIFY, order)), 202)


@route(router, "GET", "/projects/{project}/events.jsonl", gives=_JSON_LINES)
def export_events_as_json_lines(request: HttpRequest, project: str) -> StreamingHttpResponse:
    """Each line's `hash` is the SHA-256 of the last line's 32 hash bytes, followed by its own `body` in UTF-8."""
    row = access_of(request, project).project
    return _download(row, "events", _head(row), event_rows(row.id, row.seq))


@route(router, "GET", "/projects/{project}/events.csv", gives=_CSV)
def export_events_as_csv(request: HttpRequest, project: str) -> StreamingHttpResponse:
    row = access_of(request, project).project
    return _download(row, "events", _head(row), event_rows(row.id, row.seq), EVENT_COLUMNS)


@route(router, "GET", "/projects/{project}/access-log.jsonl", gives=_JSON_LINES)
def export_access_log_as_json_lines(request: HttpRequest, project: str) -> StreamingHttpResponse:
    """Chained as the events are."""
    row = access_of(request, project, Role.OWNER).project
    head = _access_head(row)
    return _download(row, "access log", head, access_rows(row.id, head.seq))


@route(router, "GET", "/projects/{project}/access-log.csv", gives=_CSV)
def export_access_log_as_csv(request: HttpRequest, project: str) -> StreamingHttpResponse:
    row = access_of(request, project, Role.OWNER).project
    head = _access_head(row)
    return _download(row, "access log", head, access_rows(row.id, head.seq), ACCESS_COLUMNS)


def _head(project: Project) -> ChainHead:
    return ChainHead(project.seq, bytes(project.head_hash).hex())


def _access_head(project: Project) -> ChainHead:
    head = access_log.head(project.id)
    return ChainHead(head.seq, head.hash.hex())


def _download(
    project: Project, what: str, head: ChainHead, rows: Iterator[Row], csv_columns: tuple[str, ...] = ()
) -> StreamingHttpResponse:
    pieces = as_csv(csv_columns, rows) if csv_columns else as_json_lines(rows)

    async def sent() -> AsyncIterator[bytes]:
        # A piece is made only once the last has gone, and between pieces a slow reader holds nothing.
        while piece := await in_database(next, pieces, b""):
            yield piece

    name = f"{file_name(project.name)} {what} to {head.seq}.{'csv' if csv_columns else 'jsonl'}"
    headers = {
        "Content-Disposition": content_disposition_header(True, name) or "attachment",
        "Cache-Control": "no-store",
        "Diorama-Head-Hash": head.head_hash,
        "Diorama-Head-Seq": str(head.seq),
    }
    connection.close()
    media_type = _CSV if csv_columns else _JSON_LINES
    return StreamingHttpResponse(sent(), content_type=f"{media_type}; charset=utf-8", headers=headers)
