"""What the routes about history share: an index that is up to date, and its entries with people's names."""

import time
from collections.abc import Iterable

from django.db import connection
from msgspec.structs import asdict

from editor.model.refusals import Refusal
from projects.history import index
from projects.history.entries import Entry, entries
from projects.jobs.orders import INDEX, IndexOrder
from projects.jobs.queue import forget_finished, request_job
from projects.store.answers import PublicSkip, public_skips
from projects.teams.actors import actor_name
from projects.teams.models import Project

_PATIENCE_SECONDS = 20


class HistoryEntry(Entry, frozen=True, kw_only=True):
    """An event without its changes."""

    actor: str
    skipped: list[PublicSkip]  # type: ignore[assignment]


def await_index(project: Project, seq: int) -> None:
    """Much catching up is left to a worker, since it would keep this process from everybody's edits."""
    reached = index.reached(project.id)
    if reached >= seq:
        return
    if index.is_little_work(project.id, reached, seq):
        index.catch_up(project.id, seq)
        return
    forget_finished(project.id, INDEX)
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while (reached := index.reached(project.id)) < seq:
        job = request_job(project.id, INDEX, IndexOrder(seq))
        if job.result and "message" in job.result:
            raise Refusal(job.result["code"], job.result["message"])
        if time.monotonic() > deadline:
            raise Refusal("unavailable", f"The history is still being indexed: {reached:,} of {seq:,} events are done")
        connection.close()
        time.sleep(0.1)


def public_entries(project: Project, seqs: Iterable[int]) -> dict[int, HistoryEntry]:
    return {seq: _public(project, entry) for seq, entry in entries(project.id, seqs).items()}


def _public(project: Project, entry: Entry) -> HistoryEntry:
    fields = asdict(entry)
    fields["skipped"] = public_skips(project.id, entry.skipped)
    return HistoryEntry(**fields, actor=actor_name(project.id, entry.actor_id, entry.seq))


def name_of(project: Project, actor_id: str) -> str:
    return actor_name(project.id, actor_id)
