"""Reading and writing the sets of events that terms apply to.

A set is cut into blocks of the log, so that adding an event rewrites at most 8 KB, and a page reads only the blocks
that it needs. Filters combine as set operations, so no combination of them has to walk the log.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from uuid import UUID

from pyroaring import BitMap

from projects.history.terms import Term
from projects.store.sql import insert_all, marks, query

BLOCK = 2**16
_SUBJECTS_AT_ONCE = 500

Postings = dict[Term, BitMap]


def read(project_id: UUID, subjects: Iterable[int], first: int, last: int) -> Postings:
    """Every aspect of these subjects, cut to a range of events. A term that has none is empty."""
    found: Postings = defaultdict(BitMap)
    wanted = list(set(subjects))
    for start in range(0, len(wanted), _SUBJECTS_AT_ONCE):
        some = wanted[start : start + _SUBJECTS_AT_ONCE]
        rows = query(
            "SELECT subject, aspect, seqs FROM history_posting "
            f"WHERE project_id = %s AND subject IN {marks(len(some))} AND block BETWEEN %s AND %s",
            [project_id.hex, *some, first // BLOCK, last // BLOCK],
        )
        for subject, aspect, seqs in rows:
            found[Term(subject, aspect)] |= BitMap.deserialize(bytes(seqs))
    for seqs in found.values():
        seqs.remove_range(0, first)
        seqs.remove_range(last + 1, 2**32)
    return found


def any_of(postings: Postings, subjects: Collection[int]) -> BitMap:
    return BitMap().union(*(seqs for term, seqs in postings.items() if term.subject in subjects))


def add(project_id: UUID, block: int, added: Mapping[Term, Iterable[int]]) -> None:
    """The caller holds the index's lock."""
    stored = read(project_id, (term.subject for term in added), block * BLOCK, (block + 1) * BLOCK - 1)
    rows = []
    for term, seqs in added.items():
        merged = stored[term] | BitMap(seqs)
        merged.run_optimize()
        rows.append((project_id.hex, *term, block, merged.serialize()))
    insert_all(
        "history_posting (project_id, subject, aspect, block, seqs)",
        rows,
        "ON CONFLICT (project_id, subject, block, aspect) DO UPDATE SET seqs = excluded.seqs",
    )
