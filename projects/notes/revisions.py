"""Noticing changes to what lies outside a project's log."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple
from uuid import UUID

from django.db import transaction

from projects.store.sql import insert_all, query

Counted = Literal["comments", "versions"]
Topic = Literal["comments", "versions", "name"]


class Pulse(NamedTuple):
    """All that a room reads at each heartbeat."""

    seq: int
    access_epoch: int
    marks: dict[Topic, int | str]
    """A topic has changed if its mark has. One that never changed may have none."""


@contextmanager
def revising(project_id: UUID, topic: Counted) -> Iterator[None]:
    """A transaction that changes a topic. Those of one project and topic take turns, and hold up no edit."""
    with transaction.atomic():
        rise = "ON CONFLICT (project_id, topic) DO UPDATE SET number = notes_revision.number + 1"
        insert_all("notes_revision (project_id, topic, number)", [(project_id.hex, topic, 1)], rise)
        yield


def pulse(project_id: UUID) -> Pulse | None:
    rows = query(
        "SELECT seq, access_epoch, name, topic, number FROM teams_project "
        "LEFT JOIN notes_revision ON project_id = teams_project.id WHERE teams_project.id = %s",
        [project_id.hex],
    )
    if not rows:
        return None
    seq, access_epoch, name = rows[0][:3]
    return Pulse(seq, access_epoch, {"name": name, **{topic: number for *_, topic, number in rows if topic}})
