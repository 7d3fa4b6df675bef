"""What a worker does after a project has been edited: its snapshot, its thumbnail, and dropping old previews."""

from contextlib import suppress
from uuid import UUID

from django.conf import settings
from django.core.files.storage import default_storage
from django.utils import timezone

from editor.model.document import Document
from editor.model.refusals import Refusal
from projects.jobs.models import Job, Thumbnail
from projects.jobs.orders import KEPT_FOR, PREVIEW, UpkeepOrder, picture_path
from projects.jobs.previews import stored_picture
from projects.jobs.transfers import TRANSFERS
from projects.store import snapshots
from projects.store.cache import reading
from rendering.shot import Shot, shoot
from rendering.view import Framing

THUMBNAIL_SIZE = 480


def upkeep(project_id: UUID, order: UpkeepOrder) -> None:
    if snapshots.is_due(project_id):
        with reading(project_id, order.seq, or_later=True) as state:
            snapshots.save(project_id, state)
    if order.paused:
        _refresh_thumbnail(project_id, order.seq)
        _drop_old_jobs(project_id)


def _refresh_thumbnail(project_id: UUID, seq: int) -> None:
    earlier, _ = Thumbnail.objects.get_or_create(project_id=project_id)
    if earlier.seq >= seq:
        return
    with reading(project_id, seq) as state:
        shot = _first_picture(state.document)
    picture = "" if shot is None else stored_picture(project_id, shot)
    # A render that ends late must not replace a newer one.
    if Thumbnail.objects.filter(project_id=project_id, seq__lt=seq).update(seq=seq, picture=picture):
        _drop_unused(project_id, {earlier.picture})


def _first_picture(document: Document) -> Shot | None:
    framing = Framing(size=THUMBNAIL_SIZE)
    most_pixels = max(settings.LIMITS.preview_pixels, THUMBNAIL_SIZE**2)
    for scene in document.assets("scene"):
        with suppress(Refusal):  # It has too many tiles to draw at once.
            if len((shot := shoot(document, scene.id, framing, most_pixels)).quads):
                return shot
    return None


def _drop_old_jobs(project_id: UUID) -> None:
    old = Job.objects.filter(project_id=project_id, touched_at__lt=timezone.now() - KEPT_FOR).exclude(
        kind__in=TRANSFERS
    )
    pictures = set(old.filter(kind=PREVIEW, state=Job.State.DONE).values_list("result__picture", flat=True))
    old.delete()
    _drop_unused(project_id, pictures)


def _drop_unused(project_id: UUID, pictures: set[str]) -> None:
    """Whoever still finds a picture gone has it drawn again."""
    previews = Job.objects.filter(project_id=project_id, kind=PREVIEW, state=Job.State.DONE)
    used = {"", *previews.values_list("result__picture", flat=True)}
    used.update(Thumbnail.objects.filter(project_id=project_id).values_list("picture", flat=True))
    for picture in pictures - used:
        default_storage.delete(picture_path(project_id, picture))
