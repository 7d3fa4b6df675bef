"""Routes for projects as a whole."""

from datetime import datetime
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from msgspec import Struct
from ninja import Router

from projects.api.announcing import announce_change
from projects.api.shapes import answer, body, route
from projects.api.signing_in import BROWSER_ONLY, access_of, caller_of
from projects.jobs.orders import order_overdue_thumbnail
from projects.origins.bases import base_of
from projects.teams import binning, members
from projects.teams.access import access_to, holding
from projects.teams.models import Member, Project, Role

router = Router(tags=["projects"])


class ProjectName(Struct, forbid_unknown_fields=True):
    name: str


class ProjectInfo(Struct):
    id: UUID
    name: str
    seq: int


class ForkedFrom(Struct):
    project: UUID
    name: str
    """What it was called then."""
    seq: int


class ProjectDetails(ProjectInfo, omit_defaults=True):
    base: ForkedFrom | None = None
    """Only a fork has one."""


class ProjectSummary(ProjectInfo):
    role: Role
    edited_at: datetime
    thumbnail: str | None
    """The path of a PNG."""
    thumbnail_seq: int
    """The moment that the thumbnail shows. It catches up with `seq` after a pause in editing."""
    purged_at: datetime | None
    """When a project in the bin goes for good."""


class ProjectList(Struct):
    projects: list[ProjectSummary]


@route(router, "GET", "/projects", gives=ProjectList)
def list_projects(request: HttpRequest, deleted: bool = False) -> HttpResponse:
    """The caller's projects, the latest edited first. With `deleted`, those in the bin that they own."""
    memberships = Member.objects.filter(user_id=caller_of(request).user_id, project__deleted_at__isnull=not deleted)
    if deleted:
        memberships = memberships.filter(role=Role.OWNER, project__in=binning.binned())
    found = memberships.select_related("project__thumbnail").order_by("-project__edited_at")
    return answer(ProjectList([_summary(member.project, Role(member.role)) for member in found]))


@route(router, "POST", "/projects", takes=ProjectName, gives=ProjectInfo, status=201)
def create_project(request: HttpRequest) -> HttpResponse:
    caller = caller_of(request)
    caller.refuse_read_only()
    return answer(_info(members.create_project(caller.user_id, body(request, ProjectName).name, caller.agent.via)), 201)


@route(router, "GET", "/projects/{project}", gives=ProjectDetails)
def get_project(request: HttpRequest, project: str) -> HttpResponse:
    access = access_of(request, project, guests=True)
    row = access.project
    base = None if access.caller.link else base_of(row.id)
    forked = None if base is None else ForkedFrom(base.source, base.source_name, base.seq)
    return answer(ProjectDetails(row.id, row.name, row.seq, forked))


@route(router, "PATCH", "/projects/{project}", takes=ProjectName, gives=ProjectInfo)
def rename_project(request: HttpRequest, project: str) -> HttpResponse:
    access, name = access_of(request, project, Role.OWNER), body(request, ProjectName).name
    with holding(access, Role.OWNER) as held:
        members.rename_project(held.project, name, held.caller.agent)
    announce_change(held.project)
    return answer(_info(held.project))


@route(router, "DELETE", "/projects/{project}", status=204)
def delete_project(request: HttpRequest, project: str) -> HttpResponse:
    """The project disappears for everybody, into the bin. For 30 days, an owner can bring it back."""
    with holding(access_of(request, project, Role.OWNER), Role.OWNER) as held:
        binning.move_to_bin(held.project.id, held.caller.agent)
    return answer()


@route(router, "POST", "/bin/{project}/recovery", gives=ProjectInfo)
def recover_project(request: HttpRequest, project: str) -> HttpResponse:
    """Bring a project back from the bin, with its members, invitations and share links."""
    access = access_to(caller_of(request), project, Role.OWNER, deleted=True)
    return answer(_info(binning.bring_back(access.project.id, access.caller.agent)))


@route(router, "DELETE", "/bin/{project}", status=204, auth=BROWSER_ONLY)
def purge_project(request: HttpRequest, project: str) -> HttpResponse:
    """Delete a project that is in the bin for good, with its history and files. No API token can."""
    binning.expire(access_to(caller_of(request), project, Role.OWNER, deleted=True).project.id)
    return answer()


def _info(project: Project) -> ProjectInfo:
    return ProjectInfo(project.id, project.name, project.seq)


def _summary(project: Project, role: Role) -> ProjectSummary:
    if project.deleted_at is None:
        order_overdue_thumbnail(project)
    seq, picture = (project.thumbnail.seq, project.thumbnail.picture) if hasattr(project, "thumbnail") else (0, "")
    path = (
        f"/api/v1/projects/{project.id}/thumbnail.png?v={picture[:16]}" if picture and not project.deleted_at else None
    )
    purged_at = project.deleted_at and project.deleted_at + binning.KEPT_IN_BIN
    return ProjectSummary(project.id, project.name, project.seq, role, project.edited_at, path, seq, purged_at)
