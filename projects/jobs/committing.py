"""Committing an edit that a worker has prepared."""

import time
from uuid import UUID

from django.db import InterfaceError, OperationalError, connection

from projects.store.commit import Committed, Submission, commit
from projects.teams.access import Access, access_to, renewed
from projects.teams.callers import Caller
from projects.teams.models import Role

_TRIES = 30


def as_editor(project_id: UUID, caller: Caller) -> Access:
    """The role, token or sign-in may have gone while the job waited."""
    access = renewed(access_to(caller, project_id))
    access.require(Role.EDITOR)
    return access


def commit_until_known(project_id: UUID, submission: Submission) -> Committed:
    """Waiting too long for the project's lock is a database error too."""
    for _ in range(_TRIES - 1):
        try:
            return commit(project_id, [submission])
        except (OperationalError, InterfaceError):
            connection.close()
            time.sleep(0.5)
    return commit(project_id, [submission])
