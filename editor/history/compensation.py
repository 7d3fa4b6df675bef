"""Taking back the parts of an event that are still in effect."""

from editor.history.attempt import Attempt
from editor.history.edit import Edit, alters
from editor.history.obstacles import Obstacle, Witness, slot
from editor.model.changes import SetPlace, SetValue
from editor.model.events import Event, Skip
from editor.model.records import Id


def compensate(edit: Edit, event: Event, own_stack: str | None = None) -> list[Skip]:
    """Reverse what can be reversed, in an edit that holds nothing else, and tell what was left.

    Later events of `own_stack` do not count as somebody's work on a record that `event` created.
    """
    witness = Witness(edit, event, own_stack)
    changes = event.changes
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
            return _skips(event, blocked, witness)
        edit.abandon()
        for index, change in enumerate(changes):
            if change.id in faults and not isinstance(change, SetValue):
                blocked.setdefault(index, faults[change.id])


def _skips(event: Event, blocked: dict[int, Obstacle], witness: Witness) -> list[Skip]:
    """One entry for each record and event in its way."""
    left: dict[tuple[Id, int | None], tuple[Obstacle, list[str]]] = {}
    for index in sorted(blocked):
        change, obstacle = event.changes[index], blocked[index]
        if alters(change):
            _, keys = left.setdefault((change.id, obstacle.seq), (obstacle, []))
            if isinstance(change, SetValue | SetPlace):
                keys.append(slot(change))
    return [
        Skip(
            id=record_id,
            keys=keys,
            reason=obstacle.reason,
            cause=obstacle.cause,
            seq=seq,
            actor_id=None if seq is None else witness.event(seq).actor_id,
        )
        for (record_id, seq), (obstacle, keys) in left.items()
    ]
