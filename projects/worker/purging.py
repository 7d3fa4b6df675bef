"""Removing projects for good once their time in the bin is over."""

from contextlib import suppress
from uuid import UUID

from django.core.files.storage import default_storage

from projects.jobs.orders import picture_folder
from projects.store.files import release_files
from projects.store.models import Upload
from projects.teams import binning

_FILES_AT_ONCE = 100


def purge_expired() -> None:
    for project_id in list(binning.expired().order_by("deleted_at").values_list("id", flat=True)):
        _purge(project_id)


def _purge(project_id: UUID) -> None:
    """The row goes last, so a purge that is cut short is taken up again. Sweeping drops the files of its transfers."""
    uploads = Upload.objects.filter(project_id=project_id).order_by("sha256").values_list("sha256", flat=True)
    last = ""
    while some := list(uploads.filter(sha256__gt=last)[:_FILES_AT_ONCE]):
        release_files(some)
        last = some[-1]
    with suppress(FileNotFoundError):
        folder = picture_folder(project_id)
        for name in default_storage.listdir(folder)[1]:
            default_storage.delete(f"{folder}/{name}")
        default_storage.delete(folder)
    # Django deletes the large tables by one statement each, as long as no signal and no other table hangs on them.
    binning.expired().filter(id=project_id).delete()
