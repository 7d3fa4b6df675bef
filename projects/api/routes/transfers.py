"""Routes for importing and exporting levels, and for following jobs."""

import time
from typing import IO, cast
from uuid import UUID, uuid4

from asgiref.sync import sync_to_async
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.http import content_disposition_header
from msgspec import Struct
from ninja import File, Form, Query, Router, UploadedFile

from editor.formats.exporting import Format
from editor.formats.upload import sent_path
from editor.model.records import Id
from editor.model.refusals import Refusal
from projects.api.job_shapes import AnyJob, ExportJob, ImportJob, UnarchiveJob, public_job
from projects.api.routes.files import stored_file
from projects.api.routes.scenes import moment
from projects.api.shapes import answer, body, route
from projects.api.signing_in import access_before_waiting, access_of, caller_of
from projects.jobs.models import Job
from projects.jobs.queue import pause_after, request_download, request_job, revive_if_lost
from projects.jobs.transfers import (
    EXPORT,
    IMPORT,
    TRANSFERS,
    ArchiveResult,
    ExportOrder,
    ExportResult,
    ImportOrder,
    ImportResult,
    PullResult,
    PushResult,
    RecordingResult,
    export_path,
    recording_path,
    upload_path,
)
from projects.live.room import room_of
from projects.monitoring.draining import is_draining
from projects.store.bundles import save_bundle
from projects.store.threads import in_database
from projects.teams.access import no_such, parse_id
from projects.teams.models import Role
from rendering.animation import MEDIA_TYPES

router = Router(tags=["levels"])

_LONGEST_WAIT_SECONDS = 60


class ExportRequest(Struct, forbid_unknown_fields=True):
    scene: Id
    format: Format
    embed: bool = False
    """A Tiled map then holds its tilesets, uses no templates and has uncompressed layers, as many engines need."""
    at: int | None = None


@route(router, "POST", "/projects/{project}/imports", gives=ImportJob, status=202)
def start_import(
    request: HttpRequest,
    project: str,
    file: File[list[UploadedFile]],
    path: list[str] = Form([]),  # type: ignore[type-arg]  # noqa: B008
) -> HttpResponse:
    """Import Tiled and LDtk files, or a zip of them, as one event. `path` gives each file's relative path."""
    access = access_of(request, project, Role.EDITOR)
    order = ImportOrder(uuid4(), access.caller)
    keep_upload(order.upload, file, path)
    return answer(public_job(request_job(access.project.id, IMPORT, order)), 202)


def keep_upload(upload: UUID, file: list[UploadedFile], path: list[str]) -> None:
    """For a worker."""
    if path and len(path) != len(file):
        raise Refusal("malformed", f"Give a path for each file, or for none; these are {len(path):,} for {len(file):,}")
    names = [name or one.name or "" for name, one in zip(path or [""] * len(file), file, strict=True)]
    sent = list(zip(names, (cast(IO[bytes], one.file) for one in file), strict=True))
    for name in names:
        sent_path(name)  # A bad one is refused at once. Opening a zip is work for a worker.
    save_bundle(upload_path(upload), sent)


@route(router, "POST", "/projects/{project}/exports", takes=ExportRequest, gives=ExportJob, status=202)
def start_export(request: HttpRequest, project: str) -> HttpResponse:
    """Export a scene or container as a zip, with its images. Asking for the same again may give the same job."""
    row, asked = access_of(request, project).project, body(request, ExportRequest)
    order = ExportOrder(str(parse_id(asked.scene, "scene")), moment(row, asked.at), asked.format, asked.embed)
    return answer(public_job(request_download(row.id, EXPORT, order)), 202)


@route(router, "GET", "/projects/{project}/jobs/{job}", gives=AnyJob)
async def get_job(
    request: HttpRequest,
    project: str,
    job: str,
    wait: float = Query(0, ge=0),  # type: ignore[type-arg]
) -> HttpResponse:
    """With `wait`, the answer comes when the job has ended, or after that many seconds, 60 at most."""
    row = (await access_before_waiting(request, project)).project
    public = public_job(await _ended(wait, job, project_id=row.id))
    if isinstance(public.result, ImportResult | PushResult) and public.result.seq is not None:
        room_of(row).announce_head(public.result.seq)
    return answer(public)


@route(router, "GET", "/jobs/{job}", gives=UnarchiveJob)
async def get_own_job(request: HttpRequest, job: str, wait: float = Query(0, ge=0)) -> HttpResponse:  # type: ignore[type-arg]
    """The opening of an archive, which has no project yet. Only whoever started it can follow it."""
    caller = caller_of(request)
    await sync_to_async(lambda: connection.close())()  # Or waiting would drain the pool.
    return answer(public_job(await _ended(wait, job, project=None, arguments__caller__user_id=caller.user_id)))


@route(router, "GET", "/projects/{project}/jobs/{job}/file", gives="application/octet-stream")
def get_job_file(request: HttpRequest, project: str, job: str) -> HttpResponseBase:
    """The zip of an export, a pull or an archive that is done, or the animation of a recording."""
    found = _transfer(job, project_id=access_of(request, project).project.id)
    result = public_job(found).result
    if isinstance(result, RecordingResult):
        path, media_type = recording_path(found.id), MEDIA_TYPES[result.format]
    elif isinstance(result, ExportResult | PullResult | ArchiveResult):
        path, media_type = export_path(found.id), "application/zip"
    else:
        raise Refusal(
            "not_found", "This job has no file; only an export, pull, archive or recording that is done has one"
        )
    try:
        response = stored_file(request, path, media_type, found.id.hex, "private, no-cache")
    except FileNotFoundError:
        found.delete()
        raise Refusal("not_found", f"The file of this {found.kind} has been cleared away; ask for it again") from None
    response["Content-Disposition"] = content_disposition_header(True, result.name) or "attachment"
    return response


async def _ended(wait: float, job_id: str, **which: object) -> Job:
    start = time.monotonic()
    while not (found := await in_database(_transfer, job_id, **which)).finished:
        if (waited := time.monotonic() - start) >= min(wait, _LONGEST_WAIT_SECONDS) or is_draining():
            break
        await pause_after(waited)
    return found


def _transfer(job_id: str, **which: object) -> Job:
    job = Job.objects.filter(id=parse_id(job_id, "job"), kind__in=TRANSFERS, **which).defer("arguments").first()
    if job is None:
        raise no_such("job")
    revive_if_lost(job)
    return job
