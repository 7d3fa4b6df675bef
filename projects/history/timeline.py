"""Pages of the timeline, the latest first, under any combination of filters."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from itertools import islice
from typing import NamedTuple
from uuid import UUID

from pyroaring import BitMap

from editor.model.document import Document
from editor.model.records import Id
from projects.history import postings, terms
from projects.history.postings import Postings
from projects.store.sql import query


class Filter(NamedTuple):
    """An event must match one entry of each list that is not empty."""

    actor_ids: Sequence[str] = ()
    scenes: Sequence[Id] = ()
    records: Sequence[Id] = ()
    kinds: Sequence[str] = ()
    types: Sequence[str] = ()


class Run(NamedTuple):
    """Matching events of one person, with no other match and no long pause between them."""

    first: int
    last: int
    length: int


def page(project_id: UUID, wanted: Filter, first: int, last: int, limit: int, *, folded: bool) -> list[Run]:
    """Of the events from `first` to `last`. Unless they are folded, each is a run of its own."""
    choices = [
        {terms.in_scene(scene).subject for scene in wanted.scenes},
        {terms.on_record(record) for record in wanted.records},
        {terms.of_kind(kind).subject for kind in wanted.kinds},
        {terms.of_type(name).subject for name in wanted.types},
    ]
    subjects = set().union(*choices, [terms.ACTORS, terms.PAUSE.subject] if folded or wanted.actor_ids else [])
    runs: Callable[[BitMap, Postings], Iterator[Run]] = _folded if folded else _single
    # The latest events nearly always fill the page. One run more shows that the page's last is whole.
    for start in dict.fromkeys([max(first, last - postings.BLOCK // 8), first]):
        found = postings.read(project_id, subjects, start, last)
        matches = BitMap(range(start, last + 1))
        for choice in filter(None, choices):
            matches &= postings.any_of(found, choice)
        if wanted.actor_ids:
            matches &= BitMap().union(*(found[terms.by_actor(actor)] for actor in wanted.actor_ids))
        listed = list(islice(runs(matches, found), limit + 1))
        if len(listed) > limit:
            break
    return listed[:limit]


def concerning(document: Document, target: Id) -> list[Id]:
    """The records whose events are a target's own: each step to content, parts, and a placed tilemap's layers."""
    found = target.split("/")
    record = document.get(found[-1])
    if record is not None:
        parts = list(document.parts(str(record.asset) if record.kind == "tilemap" and record.asset else record.id))
        for part in parts:
            parts.extend(document.parts(part.id))
        found += [part.id for part in parts]
    return found


def moment_before(project_id: UUID, time: datetime) -> int:
    """The last event before a time, or 0. It shows the project as it was then."""
    sql = "SELECT seq FROM history_summary WHERE project_id = %s AND clock < %s ORDER BY clock DESC, seq DESC LIMIT 1"
    found = query(sql, [project_id.hex, round(time.timestamp() * 1000)])
    return found[0][0] if found else 0


def _single(matches: BitMap, _: Postings) -> Iterator[Run]:
    return (Run(matches[index], matches[index], 1) for index in reversed(range(len(matches))))


def _folded(matches: BitMap, found: Postings) -> Iterator[Run]:
    people = [(seqs, matches - seqs) for term, seqs in found.items() if term.subject == terms.ACTORS]
    left = len(matches)
    while left:
        last = matches[left - 1]
        others = next(others for own, others in people if last in own)
        before = max(_latest(others, last), _latest(found[terms.PAUSE], last) - 1, 0)
        earlier = matches.rank(before)
        yield Run(matches[earlier], last, left - earlier)
        left = earlier


def _latest(seqs: BitMap, until: int) -> int:
    count = seqs.rank(until)
    return seqs[count - 1] if count else 0
