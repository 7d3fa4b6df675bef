"""Committing an edit that a worker has prepared."""

import time
from collections.abc import Callable, Mapping
from typing import TypeVar
from uuid import UUID

import msgspec
from django.db import InterfaceError, OperationalError, connection

from editor.commands.imports import Import
from editor.formats.images import NewImage
from editor.model.refusals import Refusal
from projects.store.commit import Committed, Submission, commit
from projects.store.files import size_of_new
from projects.store.quota import usage
from projects.teams.access import Access, access_to, renewed
from projects.teams.callers import Caller
from projects.teams.models import Role

_TRIES = 30
_PREPARATIONS = 4
_ROOM_FOR_ANY_EVENT = 2**30
_BYTES_AROUND_A_RECORD = 64

Result = TypeVar("Result")


def as_editor(project_id: UUID, caller: Caller) -> Access:
    """The role, token or sign-in may have gone while the job waited."""
    access = renewed(access_to(caller, project_id))
    access.require(Role.EDITOR)
    return access


def refuse_past_quota(project_id: UUID, images: Mapping[str, NewImage], adding: Import) -> None:
    """Before any image is stored. The event's size is an estimate, whose error the grace at the commit takes up."""
    now, size = usage(project_id), size_of_new(project_id, images)
    if now.quota - now.images - now.log - size < _ROOM_FOR_ANY_EVENT:
        content = (adding.records, [cells.packed() for cells in adding.cells.values()])
        size += len(msgspec.json.encode(content)) + _BYTES_AROUND_A_RECORD * len(adding.records)
    if images or adding.records:
        now.refuse_more(size)


def until_fresh(attempt: Callable[[], Result]) -> Result:
    """Prepare and commit again if the project changed in between."""
    for _ in range(_PREPARATIONS - 1):
        try:
            return attempt()
        except Refusal as refusal:
            if refusal.code != "stale":
                raise
    return attempt()


def commit_until_known(project_id: UUID, submission: Submission) -> Committed:
    """Waiting too long for the project's lock is a database error too."""
    for _ in range(_TRIES - 1):
        try:
            return commit(project_id, [submission])
        except (OperationalError, InterfaceError):
            connection.close()
            time.sleep(0.5)
    return commit(project_id, [submission])
