"""What the web process asks workers for. Nothing here draws, so the web process never loads the rasteriser."""

from datetime import timedelta
from uuid import UUID

from django.utils import timezone
from msgspec import Struct

from editor.model.records import Id
from projects.jobs.queue import request_job
from projects.store.models import Snapshot
from projects.store.snapshots import SNAPSHOT_FORMAT
from projects.teams.callers import Caller
from projects.teams.models import Project
from rendering.view import Framing

PREVIEW = "preview"
UPKEEP = "upkeep"
INDEX = "index"
RESTORE = "restore"

THUMBNAIL_FRAMING = Framing(size=480)

PAUSE = timedelta(seconds=2)
"""How long nobody must have edited a project before its thumbnail is drawn again."""
KEPT_FOR = timedelta(days=1)
"""How long a job, and the file that it made, outlives its last use."""


class PreviewOrder(Struct, frozen=True):
    scene: Id | None
    seq: int
    framing: Framing
    drawing_version: int
    or_any: bool = False
    """If that scene shows nothing, take the first that does, as for a thumbnail."""


class IndexOrder(Struct, frozen=True):
    seq: int


class RestoreOrder(Struct, frozen=True):
    command_id: UUID
    caller: Caller
    seq: int
    moment: str
    asset: Id | None


class UpkeepOrder(Struct, frozen=True):
    """Write the snapshots that are due and the index, and after a pause also the thumbnail."""

    seq: int
    paused: bool
    snapshot_format: int = SNAPSHOT_FORMAT
    """So that the job of an earlier release does not pass for this one."""


def order_upkeep(project_id: UUID, seq: int, *, paused: bool) -> None:
    request_job(project_id, UPKEEP, UpkeepOrder(seq, paused))


def order_snapshots_if_outdated(project_id: UUID, seq: int) -> None:
    """After an upgrade, or each opening would replay the whole log until somebody edits."""
    if Snapshot.objects.filter(project_id=project_id).exclude(format=SNAPSHOT_FORMAT).exists():
        order_upkeep(project_id, seq, paused=True)


def order_overdue_thumbnail(project: Project) -> None:
    """Rooms order thumbnails. This makes up for one whose process stopped before the pause was over."""
    drawn_at = project.thumbnail.seq if hasattr(project, "thumbnail") else 0
    if drawn_at < project.seq and timezone.now() - project.edited_at > PAUSE:
        order_upkeep(project.id, project.seq, paused=True)


def picture_path(project_id: UUID, picture: str) -> str:
    """Pictures are named by the fingerprint of what they show."""
    return f"{picture_folder(project_id)}/{picture}.png"


def picture_folder(project_id: UUID) -> str:
    return f"previews/{project_id}"
