"""The tables of what a project brought with it."""

from uuid import UUID, uuid5

from django.db import models

from projects.teams.models import Project


class ForkBase(models.Model):
    """The moment of another project that a fork started from. That project may be gone, or on another server."""

    project = models.OneToOneField(Project, models.CASCADE, primary_key=True, related_name="base")
    source = models.UUIDField()
    source_name = models.TextField()
    """What it was called then."""
    seq = models.BigIntegerField()
    """No undo or redo reaches back to this event, or to any before it."""

    def __str__(self) -> str:
        return f"{self.source_name} at event {self.seq}"


class ArchivedActor(models.Model):
    """Somebody whom an archive names. Anybody can write an archive, so this says nothing about any account."""

    project = models.ForeignKey(Project, models.CASCADE, db_index=False, related_name="archived_actors")
    actor_id = models.UUIDField()
    name = models.TextField()
    """Empty if the archive had none, or the account has been erased since."""
    until = models.BigIntegerField()
    """The archive's last event. Later ones were made on this server."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["actor_id", "project"], name="one_archived_name_per_actor")]

    def __str__(self) -> str:
        return self.name


def alias_of(actor_id: UUID) -> UUID:
    """The id under which an archive's versions and comments are kept, where they name an account of this server."""
    return uuid5(actor_id, "imported")


class Unfinished(models.Model):
    """A project that is still being filled. It has no members yet, so nobody sees it."""

    project = models.OneToOneField(Project, models.CASCADE, primary_key=True, related_name="unfinished")
    attempt = models.UUIDField()
    """Who is filling it. A job may run twice, and then the later run takes over."""

    def __str__(self) -> str:
        return f"Unfinished project {self.project_id}"
