"""The names of the people whom a project knows only by their opaque actor ids."""

import time
from functools import lru_cache
from uuid import UUID

from projects.teams.models import Project, User

ERASED = "Former member"

_REMEMBERED_SECONDS = 3
"""So an erased account stops showing in every process, without any being told."""


def actor_name(project_id: UUID, actor_id: str | UUID, seq: int | None = None) -> str:
    """What to call somebody in a project; give the `seq` of their event, if it is about one.

    Anybody can write any name and id into an archive. So what came from one is marked, in a way that no username can
    be spelled, even where the id is that of an account here.
    """
    username, archived, until = _known(project_id, str(actor_id), int(time.monotonic() / _REMEMBERED_SECONDS))
    if archived is not None and (username is None if seq is None else seq <= until):
        return f"{archived or ERASED} (imported)"
    return username or ERASED


@lru_cache(maxsize=4096)
def _known(project_id: UUID, actor_id: str, period: int) -> tuple[str | None, str | None, int]:
    try:
        UUID(actor_id)
    except ValueError:  # Only in a row that was tampered with, which should still be listed.
        return None, None, 0
    username = User.objects.filter(actor_id=actor_id).values_list("username", flat=True).first()
    named = Project.objects.filter(id=project_id, archived_actors__actor_id=actor_id)
    archived, until = named.values_list("archived_actors__name", "archived_actors__until").first() or (None, 0)
    return username, archived, until
