"""Building the index from the log. It lags behind, so that edits never wait for it, and readers catch it up."""

from collections import defaultdict
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from pyroaring import BitMap

from editor.model.events import NO_HASH
from projects.history import postings
from projects.history.entries import encode_entry, entry_of
from projects.history.models import Indexed, Posting, Summary
from projects.history.terms import PAUSE, Term, terms_of
from projects.store import log
from projects.store.sql import insert_all, query

INDEX_FORMAT = 1
"""An index of any other format is built again."""

PAUSE_MILLISECONDS = 30 * 60 * 1000

_EVENTS_AT_ONCE = 8192
_BYTES_AT_ONCE = 8 * 2**20
_FEW_EVENTS, _FEW_BYTES = 2000, 2**20


class _Stretch(NamedTuple):
    """What some consecutive events of one block add to the index."""

    summaries: list[tuple[int, int, bytes]]
    terms: dict[Term, list[int]]
    hash: bytes

    @property
    def last(self) -> int:
        return self.summaries[-1][0]


def reached(project_id: UUID) -> int:
    """The last event in the index. 0 also for an index that is of no use."""
    sql = (
        "SELECT mark.seq FROM history_indexed mark JOIN store_event event "
        "ON event.project_id = mark.project_id AND event.seq = mark.seq AND event.hash = mark.hash "
        "WHERE mark.project_id = %s AND mark.format = %s"
    )
    found = query(sql, [project_id.hex, INDEX_FORMAT])
    return found[0][0] if found else 0


def is_little_work(project_id: UUID, after: int, until: int) -> bool:
    """Whether a web process may index these events itself."""
    return until - after <= _FEW_EVENTS and log.size_after(project_id, after, until) <= _FEW_BYTES


def catch_up(project_id: UUID, until: int) -> None:
    """Several may do this at once: each stretch is stored by whoever has it ready first."""
    while (start := reached(project_id)) < until:
        stretch = _stretch(project_id, start, until, _clock_at(project_id, start))
        with transaction.atomic():
            blank = {"format": INDEX_FORMAT, "seq": 0, "hash": NO_HASH}
            mark, _ = Indexed.objects.select_for_update().get_or_create(project_id=project_id, defaults=blank)
            if reached(project_id) != start:
                continue
            if start == 0:
                Summary.objects.filter(project_id=project_id).delete()
                Posting.objects.filter(project_id=project_id).delete()
            rows = [(project_id.hex, *summary) for summary in stretch.summaries]
            insert_all("history_summary (project_id, seq, clock, body)", rows)
            postings.add(project_id, stretch.last // postings.BLOCK, stretch.terms)
            mark.format, mark.seq, mark.hash = INDEX_FORMAT, stretch.last, stretch.hash
            mark.save()


def discard(project_id: UUID) -> None:
    Indexed.objects.filter(project_id=project_id).delete()


def first_wrong(project_id: UUID, until: int) -> int | None:
    """The first event, up to one that is known to be sound, of which the index says something else than the log."""
    until = min(until, reached(project_id))
    start, clock = 0, None
    expected: dict[Term, BitMap] = defaultdict(BitMap)
    while start < until:
        stretch = _stretch(project_id, start, until, clock)
        sql = "SELECT seq, clock, body FROM history_summary WHERE project_id = %s AND seq > %s AND seq <= %s"
        stored = {(seq, at, bytes(body)) for seq, at, body in query(sql, [project_id.hex, start, stretch.last])}
        if wrong := stored.symmetric_difference(stretch.summaries):
            return int(min(wrong)[0])
        for term, seqs in stretch.terms.items():
            expected[term].update(seqs)
        start, clock, _ = stretch.summaries[-1]
        if start == until or (start + 1) % postings.BLOCK == 0:
            if (seq := _first_misfiled(project_id, expected, start)) is not None:
                return seq
            expected.clear()
    return None


def _first_misfiled(project_id: UUID, expected: dict[Term, BitMap], last: int) -> int | None:
    block = last // postings.BLOCK
    subjects = Posting.objects.filter(project_id=project_id, block=block).values_list("subject", flat=True)
    try:
        stored = postings.read(project_id, subjects, block * postings.BLOCK, last)
    except ValueError:
        return max(1, block * postings.BLOCK)
    wrong = BitMap().union(*(stored[term] ^ expected[term] for term in {*stored, *expected}))
    return wrong.min() if wrong else None


def _clock_at(project_id: UUID, seq: int) -> int | None:
    return Summary.objects.filter(project_id=project_id, seq=seq).values_list("clock", flat=True).first()


def _stretch(project_id: UUID, after: int, until: int, clock: int | None) -> _Stretch:
    block_end = ((after + 1) // postings.BLOCK + 1) * postings.BLOCK - 1
    summaries: list[tuple[int, int, bytes]] = []
    terms: dict[Term, list[int]] = defaultdict(list)
    size, last_hash = 0, NO_HASH
    for logged in log.events(project_id, after, min(until, block_end, after + _EVENTS_AT_ONCE)):
        event, entry = logged.event, entry_of(logged.event)
        time = round(datetime.fromisoformat(event.time).timestamp() * 1000)
        if clock is not None and time - clock > PAUSE_MILLISECONDS:
            terms[PAUSE].append(event.seq)
        clock = time if clock is None else max(clock, time)
        summaries.append((event.seq, clock, encode_entry(entry)))
        for term in terms_of(event, entry):
            terms[term].append(event.seq)
        size, last_hash = size + logged.size, logged.hash
        if size > _BYTES_AT_ONCE:
            break
    return _Stretch(summaries, terms, last_hash)
