"""Routes for projects as a whole."""

from datetime import datetime
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from msgspec import Struct
from ninja import Router

from editor.model.properties import clean_name
from projects.api.announcing import announce_change
from projects.api.shapes import answer, body, route
from projects.api.signing_in import access_of, caller_of
from projects.jobs.orders import order_overdue_thumbnail
from projects.teams import members
from projects.teams.access import access_to
from projects.teams.models import Member, Project, Role

router = Router(tags=["projects"])


class ProjectName(Struct, forbid_unknown_fields=True):
    name: str


class ProjectInfo(Struct):
    id: UUID
    name: str
    seq: int


class ProjectSummary(ProjectInfo):
    role: Role
    edited_at: datetime
    thumbnail: str | None
    """The path of a PNG."""
    thumbnail_seq: int
    """The moment that the thumbnail shows. It catches up with `seq` after a pause in editing."""


class ProjectList(Struct):
    projects: list[ProjectSummary]


@route(router, "GET", "/projects", gives=ProjectList)
def list_projects(request: HttpRequest, deleted: bool = False) -> HttpResponse:
    """The caller's projects, the latest edited first. With `deleted`, the deleted ones that they can restore."""
    memberships = Member.objects.filter(user_id=caller_of(request).user_id, project__deleted_at__isnull=not deleted)
    if deleted:
        memberships = memberships.filter(role=Role.OWNER)
    found = memberships.select_related("project__thumbnail").order_by("-project__edited_at")
    return answer(ProjectList([_summary(member.project, Role(member.role)) for member in found]))


@route(router, "POST", "/projects", takes=ProjectName, gives=ProjectInfo, status=201)
def create_project(request: HttpRequest) -> HttpResponse:
    caller = caller_of(request)
    caller.refuse_read_only()
    return answer(_info(members.create_project(caller.user_id, body(request, ProjectName).name)), 201)


@route(router, "GET", "/projects/{project}", gives=ProjectInfo)
def get_project(request: HttpRequest, project: str) -> HttpResponse:
    return answer(_info(access_of(request, project).project))


@route(router, "PATCH", "/projects/{project}", takes=ProjectName, gives=ProjectInfo)
def rename_project(request: HttpRequest, project: str) -> HttpResponse:
    row = access_of(request, project, Role.OWNER).project
    row.name = clean_name(body(request, ProjectName).name, settings.LIMITS)
    row.save(update_fields=["name"])
    announce_change(row)
    return answer(_info(row))


@route(router, "DELETE", "/projects/{project}", status=204)
def delete_project(request: HttpRequest, project: str) -> HttpResponse:
    """The project disappears for everybody. Its log is kept, and an owner can restore it."""
    row = access_of(request, project, Role.OWNER).project
    row.deleted_at = timezone.now()
    row.save(update_fields=["deleted_at"])
    return answer()


@route(router, "POST", "/projects/{project}/restore", gives=ProjectInfo)
def restore_project(request: HttpRequest, project: str) -> HttpResponse:
    row = access_to(caller_of(request), project, Role.OWNER, deleted=True).project
    row.deleted_at = None
    row.save(update_fields=["deleted_at"])
    return answer(_info(row))


def _info(project: Project) -> ProjectInfo:
    return ProjectInfo(project.id, project.name, project.seq)


def _summary(project: Project, role: Role) -> ProjectSummary:
    order_overdue_thumbnail(project)
    seq, picture = (project.thumbnail.seq, project.thumbnail.picture) if hasattr(project, "thumbnail") else (0, "")
    path = (
        f"/api/v1/projects/{project.id}/thumbnail.png?v={picture[:16]}" if picture and not project.deleted_at else None
    )
    return ProjectSummary(project.id, project.name, project.seq, role, project.edited_at, path, seq)
