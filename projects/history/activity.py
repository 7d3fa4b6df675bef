"""Who has edited a project, and how much in each hour, day or week."""

from datetime import UTC, datetime, time, timedelta
from itertools import pairwise
from typing import Literal, NamedTuple
from uuid import UUID
from zoneinfo import ZoneInfo

from pyroaring import BitMap

from projects.history import postings, terms
from projects.history.entries import entries
from projects.history.timeline import moment_before

Unit = Literal["hour", "day", "week"]


class Period(NamedTuple):
    start: datetime
    end: datetime
    seq: int
    """The last event before its end."""
    counts: dict[str, int]
    """By actor id, of those who did anything."""


def people(project_id: UUID, first: int, last: int) -> dict[str, BitMap]:
    """By actor id, their events in a range."""
    found = [seqs for seqs in postings.read(project_id, [terms.ACTORS], first, last).values() if seqs]
    latest = entries(project_id, (seqs.max() for seqs in found))
    return {latest[seqs.max()].actor_id: seqs for seqs in found}


def activity(project_id: UUID, head: int, unit: Unit, count: int, until: datetime, zone: ZoneInfo) -> list[Period]:
    """The oldest first. The last period is the one that `until` lies in, and weeks start on Monday."""
    edges = [_edge(unit, until.astimezone(zone), step) for step in range(1 - count, 2)]
    seqs = [min(head, moment_before(project_id, edge)) for edge in edges]
    by_actor = people(project_id, seqs[0] + 1, seqs[-1])
    periods = []
    for (start, end), (after, last) in zip(pairwise(edges), pairwise(seqs), strict=True):
        counts = {actor: own.range_cardinality(after + 1, last + 1) for actor, own in by_actor.items()}
        periods.append(Period(start, end, last, {actor: found for actor, found in counts.items() if found}))
    return periods


def _edge(unit: Unit, within: datetime, step: int) -> datetime:
    """Hours are counted in UTC and days by the calendar, so that a change of the clocks loses and doubles nothing."""
    if unit == "hour":
        return within.replace(minute=0, second=0, microsecond=0).astimezone(UTC) + timedelta(hours=step)
    days = step if unit == "day" else 7 * step - within.weekday()
    return datetime.combine(within.date() + timedelta(days), time(), within.tzinfo).astimezone(UTC)
