"""The tables of versions and comments. Like the log, they know people only by their opaque actor ids."""

import uuid

from django.db import models
from django.utils import timezone

from projects.teams.models import Project


class Version(models.Model):
    """A name for a moment."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    project = models.ForeignKey(Project, models.CASCADE, db_index=False, related_name="versions")
    name = models.TextField()
    seq = models.BigIntegerField()
    scene = models.UUIDField(null=True)
    """What its thumbnail shows. Without one, that is the first scene that shows anything."""
    actor_id = models.UUIDField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["project", "name"], name="one_version_per_name")]

    def __str__(self) -> str:
        return self.name


class Thread(models.Model):
    """Comments that are pinned to one object, or to one spot."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    project = models.ForeignKey(Project, models.CASCADE, related_name="threads")
    scene = models.UUIDField()
    """A scene or container."""
    object = models.TextField(default="")
    """The id of an object or of content. Empty for a spot."""
    x = models.FloatField()
    y = models.FloatField()
    """In the world. A pin on an object stands here once that is gone."""
    local_x = models.FloatField(default=0)
    local_y = models.FloatField(default=0)
    """Where the pin is on its object, in that object's own coordinates."""
    resolved_by = models.UUIDField(null=True)
    resolved_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"Thread {self.id}"


class Comment(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    thread = models.ForeignKey(Thread, models.CASCADE, related_name="comments")
    actor_id = models.UUIDField()
    text = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)
    edited_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"Comment {self.id}"


class Revision(models.Model):
    """Rises with every change to a project's comments or versions, so that a room notices without being told."""

    project = models.ForeignKey(Project, models.CASCADE, db_index=False, related_name="+")
    topic = models.TextField()
    number = models.BigIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["project", "topic"], name="one_revision_per_topic")]

    def __str__(self) -> str:
        return f"Revision {self.number} of {self.topic}"
