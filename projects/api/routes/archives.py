"""Routes for archives and forks. Each starts a job."""

from typing import IO, cast
from uuid import uuid4

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from msgspec import Struct
from ninja import File, Form, Router, UploadedFile

from editor.model.properties import clean_name
from projects.api.job_shapes import ArchiveJob, ForkJob, UnarchiveJob, public_job
from projects.api.routes.scenes import moment
from projects.api.shapes import answer, optional_body, route
from projects.api.signing_in import access_of, caller_of
from projects.jobs.queue import request_job
from projects.jobs.transfers import ARCHIVE, FORK, UNARCHIVE, ArchiveOrder, ForkOrder, UnarchiveOrder, upload_path
from projects.store.bundles import save_bundle

router = Router(tags=["archives"])


class ForkRequest(Struct, forbid_unknown_fields=True):
    name: str | None = None
    seq: int | None = None
    """The last event to keep. Without one, the fork is a duplicate of the project as it is now."""


@route(router, "POST", "/projects/{project}/archives", gives=ArchiveJob, status=202)
def start_archive(request: HttpRequest, project: str) -> HttpResponse:
    """Write the project, with its whole log, versions, comments and files, as one zip."""
    job = request_job(access_of(request, project).project.id, ARCHIVE, ArchiveOrder(uuid4()))
    return answer(public_job(job), 202)


@route(router, "POST", "/archives", gives=UnarchiveJob, status=202)
def open_archive(
    request: HttpRequest,
    file: File[UploadedFile],
    name: str | None = Form(None),  # type: ignore[type-arg]
) -> HttpResponse:
    """Make a new project, which the caller owns, from an archive. Follow the job at `/jobs/{job}`."""
    caller = caller_of(request)
    caller.refuse_read_only()
    order = UnarchiveOrder(uuid4(), caller, clean_name(name, settings.LIMITS) if name else None)
    save_bundle(upload_path(order.upload), [(file.name or "The archive", cast(IO[bytes], file.file))])
    return answer(public_job(request_job(None, UNARCHIVE, order)), 202)


@route(router, "POST", "/projects/{project}/forks", takes=ForkRequest, gives=ForkJob, status=202)
def start_fork(request: HttpRequest, project: str) -> HttpResponse:
    """Make a new project, which the caller owns, with the log, versions and files up to a moment."""
    access, asked = access_of(request, project), optional_body(request, ForkRequest)
    access.caller.refuse_read_only()
    source, limits = access.project, settings.LIMITS
    ending = " copy" if asked.seq is None else f" at event {asked.seq}"
    name = source.name[: limits.name_length - len(ending)] + ending if asked.name is None else asked.name
    order = ForkOrder(uuid4(), access.caller, moment(source, asked.seq), clean_name(name, limits))
    return answer(public_job(request_job(source.id, FORK, order)), 202)
