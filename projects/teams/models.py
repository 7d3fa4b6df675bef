"""The tables of people and of what they may do."""

import uuid
from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone

from editor.model.events import NO_HASH


class Role(models.TextChoices):
    """From the least to the most."""

    VIEWER = "viewer"
    EDITOR = "editor"
    OWNER = "owner"


class User(AbstractUser):
    actor_id = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    """All that the log knows of a person."""
    folded_name = models.TextField(unique=True, editable=False)
    """The username in any letter case. SQLite could fold only ASCII by itself."""

    def save(self, *args: Any, **options: Any) -> None:
        self.folded_name = self.fold(self.username)
        super().save(*args, **options)

    @classmethod
    def fold(cls, username: str) -> str:
        return cls.normalize_username(username.strip()).casefold()


class Project(models.Model):
    """Its row is also the lock of its log, and holds the log's head."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True)
    seq = models.BigIntegerField(default=0)
    head_hash = models.BinaryField(default=NO_HASH)
    log_bytes = models.BigIntegerField(default=0)
    edited_at = models.DateTimeField(default=timezone.now)
    access_epoch = models.BigIntegerField(default=0)
    """Rises whenever somebody may have lost access, so that a write learns of it from the row that it locks anyway."""

    def __str__(self) -> str:
        return self.name


class Member(models.Model):
    project = models.ForeignKey(Project, models.CASCADE, related_name="members")
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    role = models.TextField(choices=Role)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["project", "user"], name="one_role_per_project")]

    def __str__(self) -> str:
        return f"{self.user} as {self.role} of {self.project}"


class Invitation(models.Model):
    """A link that works once. Without a project, it makes the server's first account."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    secret_hash = models.TextField(unique=True)
    project = models.ForeignKey(Project, models.CASCADE, null=True, related_name="invitations")
    role = models.TextField(choices=Role)
    invited_by = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Invitation to {self.project or 'the server'}"


class Token(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    secret_hash = models.TextField(unique=True)
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.TextField()
    read_only = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name


class ShareLink(models.Model):
    """Shows the project as it is now to whoever holds it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    secret_hash = models.TextField(unique=True)
    project = models.ForeignKey(Project, models.CASCADE, related_name="share_links")
    name = models.TextField()
    seq = models.BigIntegerField()
    """The project's last event when the link was made."""
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name


class AccessRow(models.Model):
    """An entry of a project's access log. Triggers refuse any update, and any delete while the project exists."""

    project = models.ForeignKey(Project, models.DO_NOTHING, db_index=False, related_name="+")
    seq = models.BigIntegerField()
    body = models.BinaryField()
    """The exact bytes that are hashed."""
    hash = models.BinaryField()

    class Meta:
        db_table = "teams_access"
        verbose_name = "access log entry"
        verbose_name_plural = "access log entries"
        constraints = [models.UniqueConstraint(fields=["project", "seq"], name="one_access_entry_per_seq")]

    def __str__(self) -> str:
        return f"Entry {self.seq}"


class AccessHead(models.Model):
    """Where a project's access log ends. Without it, removing the last entries would go unnoticed."""

    project = models.OneToOneField(Project, models.CASCADE, primary_key=True, related_name="+")
    seq = models.BigIntegerField(default=0)
    hash = models.BinaryField(default=NO_HASH)

    def __str__(self) -> str:
        return f"Access log up to {self.seq}"


class SignInAttempt(models.Model):
    """Kept for a few minutes, unless it succeeds, to slow down guessing."""

    key = models.TextField(db_index=True)
    time = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"Sign-in at {self.time}"
