"""Routes for pulling a project as a folder of Tiled's files, and for pushing a folder's changes."""

from uuid import uuid4

from django.http import HttpRequest, HttpResponse
from msgspec import Struct
from ninja import File, Form, Router, UploadedFile

from editor.formats.folder.plan import OnConflict
from editor.formats.folder.state import FolderState
from projects.api.job_shapes import PullJob, PushJob, public_job
from projects.api.routes.scenes import moment
from projects.api.routes.transfers import keep_upload
from projects.api.shapes import answer, body, route
from projects.api.signing_in import access_of
from projects.jobs.queue import request_download, request_job
from projects.jobs.transfers import PULL, PUSH, PullOrder, PushOrder
from projects.teams.models import Role

router = Router(tags=["levels"])


class PullRequest(Struct, forbid_unknown_fields=True):
    at: int | None = None
    have: FolderState | None = None
    """A folder's `.diorama/state.json`. The zip then holds only the files that differ."""


@route(router, "POST", "/projects/{project}/pulls", takes=PullRequest, gives=PullJob, status=202)
def start_pull(request: HttpRequest, project: str) -> HttpResponse:
    """The whole project as a zip of Tiled's files. Asking for the same again may give the same job."""
    row, asked = access_of(request, project).project, body(request, PullRequest)
    return answer(
        public_job(request_download(row.id, PULL, PullOrder(moment(row, asked.at), row.name, asked.have))), 202
    )


@route(router, "POST", "/projects/{project}/pushes", gives=PushJob, status=202)
def start_push(
    request: HttpRequest,
    project: str,
    file: File[list[UploadedFile]],
    path: list[str] = Form([]),  # type: ignore[type-arg]  # noqa: B008
    deleted: list[str] = Form([]),  # type: ignore[type-arg]  # noqa: B008
    on_conflict: OnConflict = Form("stop"),  # type: ignore[type-arg]  # noqa: B008
    dry_run: bool = Form(False),  # type: ignore[type-arg]
) -> HttpResponse:
    """Merge the changes in all or part of a folder, or in a zip of it, as one event."""
    access = access_of(request, project, Role.EDITOR)
    order = PushOrder(uuid4(), access.caller, deleted, on_conflict, dry_run)
    keep_upload(order.upload, file, path)
    return answer(public_job(request_job(access.project.id, PUSH, order)), 202)
