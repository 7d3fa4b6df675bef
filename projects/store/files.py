"""Uploaded images, stored by the hash of their content."""

import hashlib
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, suppress
from typing import IO, Any
from uuid import UUID

from django.conf import settings
from django.core.files import File
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction

from editor.formats.images import ImageInfo, NewImage, inspect_image
from editor.model.refusals import Refusal, quoted
from projects.store.models import Upload
from projects.store.quota import count_images, usage
from projects.teams.binning import expired


def store_image(project_id: UUID, file: "File[Any]") -> Upload:
    """Keep an image's exact bytes, after checking that it is one."""
    info = inspect_image(file, quoted(file.name), settings.LIMITS.image_side)
    digest = hashlib.sha256()
    for chunk in file.chunks():
        digest.update(chunk)
    if find_upload(project_id, digest.hexdigest()) is None:
        usage(project_id).refuse_more(file.size)
    return _store(project_id, digest.hexdigest(), file, info)


def size_of_new(project_id: UUID, images: Mapping[str, NewImage]) -> int:
    had = set(Upload.objects.filter(project_id=project_id).values_list("sha256", flat=True))
    return sum(len(image.read()) for sha256, image in images.items() if sha256 not in had)


def store_images(
    project_id: UUID, images: Mapping[str, NewImage], progress: Callable[[float], None] = lambda share: None
) -> None:
    """Ones that have been inspected, by their hashes. Nothing frees them, so first see that all fits the quota."""
    for done, (sha256, image) in enumerate(images.items()):
        progress(done / len(images))
        _store(project_id, sha256, ContentFile(image.read()), image.info, grace=True)


def _store(project_id: UUID, sha256: str, file: "File[Any]", info: ImageInfo, *, grace: bool = False) -> Upload:
    if not default_storage.exists(file_path(sha256)):
        default_storage.save(file_path(sha256), file)
    facts = {"size": file.size, **info._asdict()}
    try:
        with transaction.atomic():
            count_images(project_id, 0)
            upload, is_new = Upload.objects.get_or_create(project_id=project_id, sha256=sha256, defaults=facts)
            if is_new:
                usage(project_id).refuse_more(upload.size, grace=grace)
                count_images(project_id, upload.size)
    except Refusal:  # Another upload has taken the room meanwhile.
        release_files([sha256])
        raise
    if not default_storage.exists(file_path(sha256)):  # A purge took it for unused, a moment before that row.
        default_storage.save(file_path(sha256), file)
    return upload


def release_files(hashes: Collection[str]) -> None:
    """Delete those of these files that only projects on their way to be purged still have."""
    unused = set(hashes) - _wanted(hashes)
    with ExitStack() as stack:
        held = {}
        for sha256 in unused:
            with suppress(FileNotFoundError):
                held[sha256] = stack.enter_context(default_storage.open(file_path(sha256)))
                default_storage.delete(file_path(sha256))
        # Somebody who uploaded the same bytes meanwhile found them here, and did not store them again.
        for sha256 in _wanted(held):
            default_storage.save(file_path(sha256), held[sha256])


def _wanted(hashes: Collection[str]) -> set[str]:
    uploads = Upload.objects.filter(sha256__in=list(hashes)).exclude(project__in=expired())
    return set(uploads.values_list("sha256", flat=True).distinct())


def find_upload(project_id: UUID, sha256: str) -> Upload | None:
    return Upload.objects.filter(project_id=project_id, sha256=sha256).first() if sha256.isalnum() else None


def image_size(project_id: UUID, sha256: str) -> tuple[int, int] | None:
    upload = find_upload(project_id, sha256)
    return None if upload is None else (upload.width, upload.height)


def damaged_files(project_id: UUID) -> Iterator[str]:
    """What is wrong with each of a project's files. The log names them by hash, so it vouches for their bytes too."""
    for sha256 in Upload.objects.filter(project_id=project_id).order_by("sha256").values_list("sha256", flat=True):
        try:
            with default_storage.open(file_path(sha256)) as file:
                if hashlib.file_digest(file, "sha256").hexdigest() != sha256:
                    yield f"the image {file_path(sha256)} was changed: its bytes do not give its hash"
        except FileNotFoundError:
            yield f"the image {file_path(sha256)} is missing"


def open_file(sha256: str) -> IO[bytes]:
    return default_storage.open(file_path(sha256))


def file_path(sha256: str) -> str:
    return f"files/{sha256[:2]}/{sha256}"
