"""Routes for named versions, and for restoring any moment."""

from datetime import datetime
from typing import Annotated
from uuid import UUID, uuid4

import msgspec
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from msgspec import Meta, Struct
from ninja import Router

from editor.model.records import Id
from editor.model.refusals import Refusal
from projects.api.announcing import changing
from projects.api.indexing import name_of
from projects.api.routes.editing import CommandResult
from projects.api.routes.previews import drawn
from projects.api.routes.scenes import moment
from projects.api.shapes import answer, body, route
from projects.api.signing_in import access_before_waiting, access_of
from projects.jobs.orders import RESTORE, THUMBNAIL_FRAMING, PreviewOrder, RestoreOrder
from projects.jobs.queue import result_of
from projects.live.room import room_of
from projects.notes import versions
from projects.notes.models import Version
from projects.store.threads import in_database
from projects.teams.access import parse_id
from projects.teams.models import Project, Role
from rendering.shot import DRAWING_VERSION

router = Router(tags=["versions"])

_PATIENCE_SECONDS = 120


class VersionName(Struct, forbid_unknown_fields=True):
    name: str


class NewVersion(VersionName):
    seq: int | None = None
    """Now, unless it is given."""
    scene: UUID | None = None
    """What the thumbnail is to show. Without it, that is the first scene that shows anything."""


class VersionInfo(Struct):
    id: UUID
    name: str
    seq: int
    scene: UUID | None
    actor: str
    created_at: datetime
    thumbnail: str
    """The path of a PNG."""


class VersionList(Struct):
    versions: list[VersionInfo]
    """The latest moment first."""


class RestoreRequest(Struct, forbid_unknown_fields=True):
    seq: Annotated[int, Meta(ge=0)] | None = None
    version: UUID | None = None
    """In place of `seq`."""
    asset: Id | None = None
    """A scene or another asset, to restore it alone."""
    id: UUID | None = None
    """As a command's id: sending the request again gives the first answer."""


@route(router, "GET", "/projects/{project}/versions", gives=VersionList)
def list_versions(request: HttpRequest, project: str) -> HttpResponse:
    row = access_of(request, project).project
    return answer(VersionList([_info(row, version) for version in row.versions.order_by("-seq", "-created_at")]))


@route(router, "POST", "/projects/{project}/versions", takes=NewVersion, gives=VersionInfo, status=201)
def create_version(request: HttpRequest, project: str) -> HttpResponse:
    access = access_of(request, project, Role.EDITOR)
    row, asked = access.project, body(request, NewVersion)
    actor_id = UUID(access.caller.author.actor_id)
    version = Version(project=row, seq=moment(row, asked.seq), scene=asked.scene, actor_id=actor_id)
    with changing(row, "versions"):
        versions.save_as(version, asked.name)
    return answer(_info(row, version), 201)


@route(router, "PATCH", "/projects/{project}/versions/{version}", takes=VersionName, gives=VersionInfo)
def rename_version(request: HttpRequest, project: str, version: str) -> HttpResponse:
    row = access_of(request, project, Role.EDITOR).project
    with changing(row, "versions"):
        renamed = versions.save_as(versions.find(row, version), body(request, VersionName).name)
    return answer(_info(row, renamed))


@route(router, "DELETE", "/projects/{project}/versions/{version}", status=204)
def delete_version(request: HttpRequest, project: str, version: str) -> HttpResponse:
    """Only the name goes. The moment stays in the log."""
    row = access_of(request, project, Role.EDITOR).project
    with changing(row, "versions"):
        versions.find(row, version).delete()
    return answer()


@route(router, "GET", "/projects/{project}/versions/{version}/thumbnail.png", gives="image/png")
async def get_version_thumbnail(request: HttpRequest, project: str, version: str) -> HttpResponseBase:
    row = (await access_before_waiting(request, project)).project
    found = await in_database(versions.find, row, version)
    scene = None if found.scene is None else str(found.scene)
    return await drawn(request, row.id, PreviewOrder(scene, found.seq, THUMBNAIL_FRAMING, DRAWING_VERSION, True))


@route(router, "POST", "/projects/{project}/restores", takes=RestoreRequest, gives=CommandResult)
async def restore_moment(request: HttpRequest, project: str) -> HttpResponse:
    """Put the project, or one asset, back as it was. That is one event, and a step on the sender's undo stack."""
    access = await access_before_waiting(request, project, Role.EDITOR)
    row, asked = access.project, body(request, RestoreRequest)
    if (asked.seq is None) == (asked.version is None):
        raise Refusal("malformed", "Give either seq or version")
    if asked.version is None:
        seq, name = moment(row, asked.seq), f"event {asked.seq}"
    else:
        version = await in_database(versions.find, row, asked.version)
        seq, name = version.seq, version.name
    asset = None if asked.asset is None else str(parse_id(asked.asset, "asset"))
    order = RestoreOrder(asked.id or uuid4(), access.caller, seq, name, asset)
    result = msgspec.convert(await result_of(row.id, RESTORE, order, _PATIENCE_SECONDS), CommandResult)
    if result.seq is not None:
        room_of(row).announce_head(result.seq)
    return answer(result)


def _info(project: Project, version: Version) -> VersionInfo:
    actor = name_of(project, str(version.actor_id))
    thumbnail = f"/api/v1/projects/{project.id}/versions/{version.id}/thumbnail.png"
    return VersionInfo(version.id, version.name, version.seq, version.scene, actor, version.created_at, thumbnail)
