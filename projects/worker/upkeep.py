"""What a worker does after a project has been edited: its snapshots, index and thumbnail, and dropping old previews."""

from uuid import UUID

from django.core.files.storage import default_storage
from django.utils import timezone

from projects.history import index
from projects.jobs.models import Job, Thumbnail
from projects.jobs.orders import KEPT_FOR, PREVIEW, THUMBNAIL_FRAMING, IndexOrder, UpkeepOrder, picture_path
from projects.jobs.queue import BENCHMARK
from projects.jobs.transfers import TRANSFERS
from projects.store import snapshots
from projects.store.cache import document_at
from projects.worker.previews import first_picture, stored_picture


def upkeep(project_id: UUID, order: UpkeepOrder) -> None:
    snapshots.catch_up(project_id, order.seq)
    if order.paused:
        _refresh_thumbnail(project_id, order.seq)
        _drop_old_jobs(project_id)
    index.catch_up(project_id, order.seq)


def build_index(project_id: UUID, order: IndexOrder) -> None:
    index.catch_up(project_id, order.seq)


def _refresh_thumbnail(project_id: UUID, seq: int) -> None:
    earlier, _ = Thumbnail.objects.get_or_create(project_id=project_id)
    if earlier.seq >= seq:
        return
    # It goes through a whole scene, and previews should not wait for that.
    shot = first_picture(document_at(project_id, seq), THUMBNAIL_FRAMING)
    picture = "" if shot is None else stored_picture(project_id, shot)
    # A render that ends late must not replace a newer one.
    if Thumbnail.objects.filter(project_id=project_id, seq__lt=seq).update(seq=seq, picture=picture):
        _drop_unused(project_id, {earlier.picture})


def _drop_old_jobs(project_id: UUID) -> None:
    old = Job.objects.filter(project_id=project_id, touched_at__lt=timezone.now() - KEPT_FOR).exclude(
        kind__in=(*TRANSFERS, BENCHMARK)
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
