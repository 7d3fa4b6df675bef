"""The tables of the log, and of what derives from it or is uploaded for it."""

from django.db import models

from projects.teams.models import Project


class EventRow(models.Model):
    """Triggers refuse any update, and any delete while the project exists."""

    project = models.ForeignKey(Project, models.DO_NOTHING, db_index=False, related_name="+")
    seq = models.BigIntegerField()
    command_id = models.UUIDField()
    body = models.BinaryField()
    """The exact bytes that are hashed. jsonb would keep neither their key order nor a NUL."""
    hash = models.BinaryField()

    class Meta:
        db_table = "store_event"
        verbose_name = "event"
        constraints = [
            models.UniqueConstraint(fields=["project", "seq"], name="one_event_per_seq"),
            models.UniqueConstraint(fields=["command_id", "project"], name="one_event_per_command"),
        ]

    def __str__(self) -> str:
        return f"Event {self.seq}"


class Receipt(models.Model):
    """Of a command that changed nothing, so that sending it again changes nothing either."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="+")
    command_id = models.UUIDField()
    digest = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["command_id", "project"], name="one_receipt_per_command")]

    def __str__(self) -> str:
        return f"Receipt {self.command_id}"


class Removal(models.Model):
    """An index of the log: which events removed a record. It keeps ids from being reused, and tells who deleted."""

    project = models.ForeignKey(Project, models.CASCADE, db_index=False, related_name="+")
    record_id = models.UUIDField()
    seq = models.BigIntegerField()

    class Meta:
        indexes = [models.Index(fields=["project", "record_id", "seq"], name="removals_of_a_record")]

    def __str__(self) -> str:
        return f"Removal of {self.record_id}"


class Snapshot(models.Model):
    """A cache of the state after an event. Deleting any or all of them changes no answer."""

    project = models.ForeignKey(Project, models.CASCADE, db_index=False, related_name="+")
    seq = models.BigIntegerField()
    format = models.IntegerField()
    unpacked_bytes = models.BigIntegerField()
    data = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["project", "seq"], name="one_snapshot_per_seq")]

    def __str__(self) -> str:
        return f"Snapshot at {self.seq}"


class Upload(models.Model):
    """A file that belongs to a project. Its bytes are stored once per server, under their hash."""

    project = models.ForeignKey(Project, models.CASCADE, db_index=False, related_name="+")
    sha256 = models.TextField()
    size = models.BigIntegerField()
    content_type = models.TextField()
    """What it was verified to be, whatever the uploader said."""
    width = models.IntegerField()
    height = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["project", "sha256"], name="one_upload_per_content")]

    def __str__(self) -> str:
        return self.sha256


class Quota(models.Model):
    """Apart from the project's row, which is the lock of its log. One that has no images may have none."""

    project = models.OneToOneField(Project, models.CASCADE, primary_key=True, related_name="+")
    image_bytes = models.BigIntegerField(default=0)
    limit_bytes = models.BigIntegerField(null=True)
    """None for the server's quota."""

    def __str__(self) -> str:
        return f"Quota of {self.project_id}"
