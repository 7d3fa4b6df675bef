"""Taking back the parts of an event that are still in effect."""

from collections import Counter

from editor.history.attempt import Attempt
from editor.history.edit import CELLS, Edit, alters
from editor.history.obstacles import Obstacle, Witness, slot
from editor.history.overwriting import overwriting
from editor.history.strokes import still_in_effect
from editor.model.changes import AddRecord, Change, RemoveRecord, SetCells, SetValue
from editor.model.events import Event, Skip
from editor.model.records import Id


def compensate(edit: Edit, event: Event, own_stack: str | None = None, *, overwrite: bool = False) -> list[Skip]:
    """Reverse what can be reversed, in an edit that holds nothing else, and tell what was left.

    Later events of `own_stack` do not count as somebody's work on a record that `event` created.
    """
    witness = Witness(edit, event, own_stack)
    painted_over: list[Skip] = []
    if overwrite:
        changes, blocked = overwriting(edit.document, event, witness)
    else:
        changes, painted_over = _without_cells_painted_over(edit, event, witness)
        blocked = {index: obstacle for index, change in enumerate(changes) if (obstacle := witness.overtaken(change))}
    while True:
        broken_ties = {
            changes[index].tie: obstacle for index, obstacle in reversed(blocked.items()) if changes[index].tie
        }
        for index, change in enumerate(changes):
            if change.tie in broken_ties:
                blocked.setdefault(index, broken_ties[change.tie])
        rest = [change for index, change in enumerate(changes) if index not in blocked]
        left = {changes[index].id: obstacle for index, obstacle in blocked.items()}
        faults = Attempt(edit, event, witness, rest, left).run()
        if not faults:
            return [*_skips(event, blocked, witness), *painted_over]
        edit.abandon()
        for index, change in enumerate(changes):
            if change.id in faults and not isinstance(change, SetValue):
                blocked.setdefault(index, faults[change.id])


def _without_cells_painted_over(edit: Edit, event: Event, witness: Witness) -> tuple[list[Change], list[Skip]]:
    changes, skips = event.changes.copy(), []
    for index, change in enumerate(changes):
        if isinstance(change, SetCells) and change.id in edit.document:
            changes[index], by_stamp = still_in_effect(edit.document.cells[change.id], change)
            by_event: Counter[int | None] = Counter()
            for stamp, count in sorted(by_stamp.items()):
                by_event[witness.stamper(change.id, CELLS, stamp)] += count
            total, name = change.after.count, edit.document[change.id].name
            for seq, count in by_event.items():
                obstacle = Obstacle("changed", f"painted over {count:,} of {total:,} cells of {name}", seq)
                skips.append(_skip(change.id, [CELLS], obstacle, witness, count, total))
    return changes, skips


def _skips(event: Event, blocked: dict[int, Obstacle], witness: Witness) -> list[Skip]:
    """One entry for each record and event in its way."""
    left: dict[tuple[Id, int | None], tuple[Obstacle, list[str]]] = {}
    for index in sorted(blocked):
        change, obstacle = event.changes[index], blocked[index]
        if alters(change):
            _, keys = left.setdefault((change.id, obstacle.seq), (obstacle, []))
            if not isinstance(change, AddRecord | RemoveRecord):
                keys.append(slot(change))
    return [_skip(record_id, keys, obstacle, witness) for (record_id, _), (obstacle, keys) in left.items()]


def _skip(record_id: Id, keys: list[str], obstacle: Obstacle, witness: Witness, cells: int = 0, of: int = 0) -> Skip:
    reason, cause, seq = obstacle
    actor_id = None if seq is None else witness.event(seq).actor_id
    return Skip(
        id=record_id, keys=keys, reason=reason, cause=cause, seq=seq, actor_id=actor_id, cells=cells, of_cells=of
    )
