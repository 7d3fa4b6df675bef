"""Telling a project's sockets at once that its comments, versions or name have changed."""

from collections.abc import Iterator
from contextlib import contextmanager

from asgiref.sync import async_to_sync

from projects.live.room import room_of
from projects.notes.revisions import Counted, revising
from projects.teams.models import Project


@contextmanager
def changing(project: Project, topic: Counted) -> Iterator[None]:
    """One transaction, which is announced if it commits."""
    with revising(project.id, topic):
        yield
    announce_change(project)


@async_to_sync
async def announce_change(project: Project) -> None:
    room_of(project).announce_change()
