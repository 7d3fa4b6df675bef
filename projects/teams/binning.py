"""The bin, where a deleted project waits until it is brought back or purged."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from editor.model.refusals import Refusal
from projects.teams.access import no_such
from projects.teams.access_entries import Agent
from projects.teams.access_log import record
from projects.teams.models import Project, Role

KEPT_IN_BIN = timedelta(days=30)


def binned() -> QuerySet[Project]:
    """Those that can still be brought back."""
    return Project.objects.filter(deleted_at__gt=timezone.now() - KEPT_IN_BIN)


def expired() -> QuerySet[Project]:
    """Nothing brings these back, so purging one need not be a single step."""
    return Project.objects.filter(deleted_at__lte=timezone.now() - KEPT_IN_BIN)


@transaction.atomic
def move_to_bin(project_id: UUID, by: Agent) -> None:
    project = _held(Project.objects.filter(deleted_at=None), project_id, "project outside the bin")
    project.deleted_at = timezone.now()
    project.save(update_fields=["deleted_at"])
    record(project.id, by, "project_binned")


@transaction.atomic
def bring_back(project_id: UUID, by: Agent) -> Project:
    project = _held(binned(), project_id, "project in the bin")
    if not project.members.filter(role=Role.OWNER).exists():
        raise Refusal("last_owner", f"The last owner of {project.name} has erased their account; add an owner first")
    project.deleted_at = None
    project.save(update_fields=["deleted_at"])
    record(project.id, by, "project_brought_back")
    return project


@transaction.atomic
def expire(project_id: UUID) -> None:
    """End a project's time in the bin now. A worker purges it shortly."""
    project = _held(binned(), project_id, "project in the bin")
    # Well past the line, since the worker may be on a machine with another clock.
    project.deleted_at = timezone.now() - 2 * KEPT_IN_BIN
    project.save(update_fields=["deleted_at"])


def _held(among: QuerySet[Project], project_id: UUID, what: str) -> Project:
    project = among.select_for_update(no_key=True).filter(id=project_id).first()
    if project is None:
        raise no_such(what)
    return project
