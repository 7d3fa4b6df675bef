"""Making a project that starts with a history. It is filled in short transactions, and shows only once it is whole."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from uuid import UUID, uuid4

from django.db import Error, connection, transaction
from django.utils import timezone

from editor.model.refusals import Refusal
from projects.origins.models import Unfinished
from projects.store import log, snapshots
from projects.teams.access_entries import Agent
from projects.teams.access_log import record
from projects.teams.models import Member, Project, Role, User

_ABANDONED_AFTER = timedelta(hours=6)
_LONGEST_REST_SECONDS = 1


class Founding:
    def __init__(self, project_id: UUID) -> None:
        self.project_id = project_id
        self.attempt = uuid4()

    @contextmanager
    def step(self) -> Iterator[None]:
        """A transaction, unless a later attempt has taken over."""
        start = time.monotonic()
        with transaction.atomic():
            log.head(self.project_id, lock=True)
            if not Unfinished.objects.filter(project_id=self.project_id, attempt=self.attempt).exists():
                raise Refusal("unavailable", "Another worker has taken this over")
            yield
        if connection.vendor == "sqlite":
            # It has one lock and no queue for it, so edits get their turn only while it lies free.
            time.sleep(min(time.monotonic() - start, _LONGEST_REST_SECONDS))

    def finish(self, owner_id: int, by: Agent) -> Project:
        project = Project.objects.get(id=self.project_id)
        snapshots.catch_up(project.id, project.seq)  # Or whoever opens it first would replay all of it.
        with self.step():
            owner = User.objects.filter(pk=owner_id, is_active=True).first()
            if owner is None:
                raise Refusal("not_signed_in", "The account that was to own the project is gone")
            Unfinished.objects.filter(project=project).delete()
            Member.objects.create(project=project, user=owner, role=Role.OWNER)
            record(project.id, by, "project_created", name=project.name, member_id=str(owner.actor_id), role=Role.OWNER)
        return project


def founded(project_id: UUID) -> Project | None:
    """What an earlier attempt has finished."""
    return Project.objects.filter(id=project_id, unfinished=None).first()


@contextmanager
def founding(project_id: UUID, name: str) -> Iterator[Founding]:
    """Whatever is not finished inside is gone afterwards, as is what an earlier attempt left."""
    made = Founding(project_id)
    with transaction.atomic():
        Project.objects.filter(id=project_id, unfinished__isnull=False).delete()
        Unfinished.objects.create(project=Project.objects.create(id=project_id, name=name), attempt=made.attempt)
    try:
        yield made
    finally:
        with suppress(Error):  # Then it is left to the next attempt, or to `drop_abandoned`.
            Project.objects.filter(unfinished__attempt=made.attempt).delete()


def drop_abandoned() -> None:
    """What a process that was killed has left."""
    Project.objects.filter(unfinished__isnull=False, edited_at__lt=timezone.now() - _ABANDONED_AFTER).delete()
