"""The names of the people whom a project knows only by their opaque actor ids."""

import time
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple
from uuid import UUID

from projects.teams.models import Project, User

ERASED = "Former member"

_REMEMBERED_SECONDS = 3
"""So an erased account stops showing in every process, without any being told."""
_MOST_REMEMBERED = 10_000


class _Known(NamedTuple):
    username: str | None
    archived: str | None
    until: int
    good_until: float


_UNKNOWN = _Known(None, None, 0, 0)
_known: dict[tuple[UUID, str], _Known] = {}


def actor_name(project_id: UUID, actor_id: str | UUID, seq: int | None = None) -> str:
    """What to call somebody in a project; give the `seq` of their event, if it is about one.

    Anybody can write any name and id into an archive. So what came from one is marked, in a way that no username can
    be spelled, even where the id is that of an account here.
    """
    known = _known.get((project_id, actor_id := str(actor_id)), _UNKNOWN)
    if known.good_until < time.monotonic():
        known = _look_up(project_id, [actor_id])[actor_id]
    username, archived, until, _ = known
    if archived is not None and (username is None if seq is None else seq <= until):
        return f"{archived or ERASED} (imported)"
    return username or ERASED


def keep_known(project_id: UUID, actor_ids: Collection[str]) -> None:
    """Look up, all at once, those that are about to be forgotten, so that none of their edits waits for a name."""
    soon = time.monotonic() + _REMEMBERED_SECONDS / 2
    if any(_known.get((project_id, actor_id), _UNKNOWN).good_until < soon for actor_id in actor_ids):
        _look_up(project_id, actor_ids)


def _look_up(project_id: UUID, actor_ids: Collection[str]) -> dict[str, _Known]:
    good_until, found = time.monotonic() + _REMEMBERED_SECONDS, dict.fromkeys(actor_ids, _UNKNOWN)
    valid = {}
    for actor_id in actor_ids:
        with suppress(ValueError):  # Only in a row that was tampered with, which should still be listed.
            valid[actor_id] = UUID(actor_id)
    usernames = dict(User.objects.filter(actor_id__in=valid.values()).values_list("actor_id", "username"))
    named = Project.objects.filter(id=project_id, archived_actors__actor_id__in=valid.values())
    fields = (f"archived_actors__{field}" for field in ("actor_id", "name", "until"))
    archived = {actor: (name, until) for actor, name, until in named.values_list(*fields)}
    for actor_id, actor in valid.items():
        found[actor_id] = _Known(usernames.get(actor), *archived.get(actor, (None, 0)), good_until)
    if len(_known) > _MOST_REMEMBERED:
        _known.clear()
    _known.update({(project_id, actor_id): known for actor_id, known in found.items()})
    return found
