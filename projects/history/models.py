"""The tables of the index. All of it derives from the log, and is built again if it is deleted."""

from django.db import models

from projects.teams.models import Project


class Indexed(models.Model):
    """How far a project's index has come. Its row is the index's lock."""

    project = models.OneToOneField(Project, models.CASCADE, primary_key=True, related_name="+")
    format = models.IntegerField()
    seq = models.BigIntegerField()
    hash = models.BinaryField()
    """Of that event, so that an index of another log is noticed, as after a restore from a backup."""

    def __str__(self) -> str:
        return f"Index up to {self.seq}"


class Summary(models.Model):
    """What the timeline shows of an event, which may itself be megabytes long."""

    pk = models.CompositePrimaryKey("project", "seq")
    project = models.ForeignKey(Project, models.CASCADE, db_index=False, related_name="+")
    seq = models.BigIntegerField()
    clock = models.BigIntegerField()
    """The latest time of any event up to this one, in milliseconds since 1970. Servers' clocks may step back."""
    body = models.BinaryField()

    class Meta:
        indexes = [models.Index(fields=["project", "clock", "seq"], name="summaries_by_clock")]

    def __str__(self) -> str:
        return f"Summary of event {self.seq}"


class Posting(models.Model):
    """Which events of one stretch of the log a term applies to."""

    pk = models.CompositePrimaryKey("project", "subject", "block", "aspect")
    project = models.ForeignKey(Project, models.CASCADE, db_index=False, related_name="+")
    subject = models.BigIntegerField()
    aspect = models.BigIntegerField()
    block = models.IntegerField()
    seqs = models.BinaryField()
    """A Roaring bitmap."""

    def __str__(self) -> str:
        return f"Posting {self.subject} {self.aspect}"
