"""How much a project may store: its images and its log. Whatever can be made again does not count."""

from typing import NamedTuple
from uuid import UUID

from django.conf import settings
from django.db.models import F

from editor.model.refusals import Refusal
from projects.store.models import Quota
from projects.store.sql import insert_all, query

GRACE = 10
"""Edits may go past the quota by one part in so many. So an upload that fills it costs nobody the work in hand."""


class Usage(NamedTuple):
    """In bytes."""

    images: int
    log: int
    quota: int

    def refuse_more(self, size: int, *, grace: bool = False) -> None:
        if self.images + self.log + size > self.quota + (self.quota // GRACE if grace else 0):
            raise Refusal(
                "too_large",
                f"With {size:,} more bytes, this project would be past its storage quota of {self.quota:,} bytes. "
                "The server's admin can raise it.",
            )


def usage(project_id: UUID) -> Usage:
    found = query(
        "SELECT image_bytes, log_bytes, limit_bytes FROM teams_project "
        "LEFT JOIN store_quota ON project_id = id WHERE id = %s",
        [project_id.hex],
    )
    images, log, own_quota = found[0] if found else (0, 0, None)
    return Usage(images or 0, log, own_quota or settings.LIMITS.project_bytes)


def count_images(project_id: UUID, size: int) -> None:
    """It locks the count until the transaction ends, so that uploads take turns without holding up edits."""
    insert_all("store_quota (project_id, image_bytes)", [(project_id.hex, 0)], "ON CONFLICT DO NOTHING")
    Quota.objects.filter(project_id=project_id).update(image_bytes=F("image_bytes") + size)


def set_quota(project_id: UUID, size: int | None) -> None:
    """With None, the project has the server's."""
    count_images(project_id, 0)
    Quota.objects.filter(project_id=project_id).update(limit_bytes=size)


def own_quota(project_id: UUID) -> int | None:
    return Quota.objects.filter(project_id=project_id).values_list("limit_bytes", flat=True).first()
