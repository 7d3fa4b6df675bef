"""Which conflicts a revert can overwrite, when somebody chooses that."""

from msgspec.structs import replace

from editor.history.obstacles import Obstacle, Witness
from editor.model.changes import Change, RemoveRecord, SetPlace, SetValue
from editor.model.document import Document
from editor.model.events import Event
from editor.model.kinds import LOCAL_TRANSFORM
from editor.model.records import PLACE, Place, Record


def overwriting(document: Document, event: Event, witness: Witness) -> tuple[list[Change], dict[int, Obstacle]]:
    """The event's changes as though they were the latest, and by index those that are blocked all the same.

    What was deleted is never revived, and coordinates are never written into another parent's frame.
    """
    placed = {change.id for change in event.changes if isinstance(change, SetPlace)}
    changes, blocked = event.changes.copy(), {}
    for index, change in enumerate(changes):
        obstacle = witness.overtaken(change)
        if obstacle is None:
            continue
        if obstacle.reason != "changed" or isinstance(change, RemoveRecord):
            blocked[index] = obstacle
        elif isinstance(change, SetPlace):
            changes[index] = replace(change, after=document[change.id].place)
        elif isinstance(change, SetValue) and change.key in LOCAL_TRANSFORM and change.id not in placed:
            record = document[change.id]
            if _frame(_place_after(event, record, witness)) != _frame(record.place):
                blocked[index] = Obstacle("changed", f"put {record.name} somewhere else", witness.writer(record, PLACE))
    return changes, blocked


def _place_after(event: Event, record: Record, witness: Witness) -> Place:
    """Each move in the tree names the stamp that it replaced, so they lead back to the event."""
    place, stamp = record.place, record.stamp_of(PLACE)
    while stamp > event.seq:
        moves = (one for one in witness.event(stamp).changes if isinstance(one, SetPlace) and one.id == record.id)
        move = next(moves, None)
        if move is None or move.stamp_before >= stamp:
            break
        place, stamp = move.before, move.stamp_before
    return place


def _frame(place: Place) -> tuple[str | None, str | None]:
    return place.owner, place.parent
