"""The tables of jobs and of what they leave behind."""

import uuid

from django.db import models
from django.utils import timezone

from projects.teams.models import Project


class Job(models.Model):
    """The row is the truth, and a Celery message only a nudge: one that is lost or doubled does no harm."""

    class State(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    project = models.ForeignKey(Project, models.CASCADE, null=True, db_index=False, related_name="+")
    """None while an archive is opened, since that job must outlast a project that could not be made."""
    kind = models.TextField()
    key = models.TextField()
    """Asking for the same work again finds the same job."""
    arguments = models.JSONField()
    state = models.TextField(choices=State, default=State.QUEUED)
    progress = models.FloatField(default=0)
    attempts = models.IntegerField(default=0)
    result = models.JSONField(null=True)
    """Of a failed job, a `code` and a `message`."""
    asked_at = models.DateTimeField(default=timezone.now)
    touched_at = models.DateTimeField(default=timezone.now)
    """When it was last sent, or its worker last showed a sign of life."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["project", "key"], name="one_job_per_key")]

    def __str__(self) -> str:
        return f"{self.kind} {self.id}"

    @property
    def subject(self) -> uuid.UUID:
        """The project of a job that has one."""
        assert self.project_id is not None
        return self.project_id

    @property
    def finished(self) -> bool:
        return self.state in (Job.State.DONE, Job.State.FAILED)


class Thumbnail(models.Model):
    project = models.OneToOneField(Project, models.CASCADE, primary_key=True, related_name="thumbnail")
    seq = models.BigIntegerField(default=0)
    picture = models.TextField(default="")
    """Empty while the project has nothing to show."""

    def __str__(self) -> str:
        return f"Thumbnail at {self.seq}"


class Benchmark(models.Model):
    """Unlike its job, it stays until somebody deletes it."""

    class Ending(models.TextChoices):
        DONE = "done"
        FAILED = "failed"
        CANCELLED = "cancelled"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    project = models.ForeignKey(Project, models.CASCADE, related_name="benchmarks")
    plan = models.JSONField()
    scene = models.UUIDField(null=True)
    """None for a generated world."""
    scene_name = models.TextField()
    seq = models.BigIntegerField()
    actor_id = models.UUIDField()
    created_at = models.DateTimeField(default=timezone.now)
    ending = models.TextField(choices=Ending, default="")
    """Empty while its job waits or runs."""
    outcome = models.JSONField(null=True)
    """The result, which names its format and the machine. Of one that failed, a `code` and a `message`."""

    def __str__(self) -> str:
        return f"Benchmark {self.id}"
