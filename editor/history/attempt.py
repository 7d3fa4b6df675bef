"""One try at reversing a set of changes, which ends in a valid project or names the records that spoil it."""

from collections.abc import Iterator
from contextlib import nullcontext
from itertools import groupby

from msgspec.structs import replace

from editor.history.edit import Edit
from editor.history.obstacles import Obstacle, Witness
from editor.history.overrides import keep_look
from editor.model.changes import AddRecord, Change, RemoveRecord, SetPlace, SetValue
from editor.model.events import Event
from editor.model.keys import COPY_OF
from editor.model.order_keys import keys_between
from editor.model.records import PLACE, Id, Place, Record
from editor.model.references import references
from editor.model.refusals import Refusal
from editor.scene.containers import refuse_too_deep, refuse_too_many, would_contain_itself
from editor.scene.objects import TOP_LEVEL, find
from editor.scene.tree import depth, subtree

Faults = dict[Id, Obstacle]


class Attempt:
    def __init__(self, edit: Edit, event: Event, witness: Witness, changes: list[Change]) -> None:
        self._edit = edit
        self._document = edit.document
        self._event = event
        self._witness = witness
        self._changes = changes
        self._returning = {change.id: change for change in changes if isinstance(change, RemoveRecord)}
        self._leaving = {change.id: change for change in changes if isinstance(change, AddRecord)}
        self._moving = {change.id: change for change in changes if isinstance(change, SetPlace)}
        self._depths = {moved: depth(edit.document, edit.document[moved]) for moved in self._moving}

    def run(self) -> Faults:
        """Each check relies on those before it: nothing may walk a tree until its cycles are ruled out."""
        for tie, changes in groupby(sorted(self._changes, key=_tie), key=_tie):
            with self._edit.tied() if tie else nullcontext():
                for change in changes:
                    self._reverse(change)
        return (
            self._cycles()
            or self._homeless()
            or self._rehome()
            or self._still_needed()
            or self._remove()
            or self._container_cycles()
            or self._past_limits()
        )

    def _reverse(self, change: Change) -> None:
        if isinstance(change, SetValue):
            self._edit.store(change.id, change.key, change.before, change.stamp_before)
        elif isinstance(change, SetPlace):
            self._edit.relocate(change.id, change.before, change.stamp_before)
        elif isinstance(change, RemoveRecord):
            self._edit.restore(change.record)
        else:
            # It leaves only once nothing is found to need it. This notes its tie meanwhile.
            self._edit.restore(self._document[change.id])

    def _cycles(self) -> Faults:
        faults = {}
        for moved in self._moving:
            line: dict[Id, int] = {}
            record = self._document.get(moved)
            while record is not None and record.id not in line:
                line[record.id] = record.stamp_of(PLACE)
                record = self._document.get(record.place.parent)
            if record is not None and record.id == moved:
                cause = f"put the old parent of {record.name} inside it"
                faults[moved] = Obstacle("cycle", cause, self._witness.later(max(line.values())))
        return faults

    def _homeless(self) -> Faults:
        faults: Faults = {}
        for change in self._returning.values():
            record = change.record
            gone = next((needed for needed in (record.place.owner, record.asset) if self._is_gone(needed)), None)
            if record.id in faults:
                continue
            if gone is not None:
                obstacle: Obstacle | None = self._witness.deleted(gone, "missing")
            else:
                obstacle = self._lost_parent(record) if record.type == "object" and change.frame is None else None
            if obstacle is not None:
                faults |= {
                    below.id: obstacle for below in subtree(self._document, record) if below.id in self._returning
                }
        for moved in self._moving:
            if obstacle := self._lost_place(self._document[moved]):
                faults[moved] = obstacle
        return faults

    def _lost_place(self, record: Record) -> Obstacle | None:
        for needed in (record.place.owner, record.place.group):
            if needed is not None and self._is_gone(needed):
                return self._witness.deleted(needed, "missing")
        if record.place.owner != self._moving[record.id].after.owner:
            for child in self._document.children(record.id):
                if child.place.owner != record.place.owner and child.id not in self._returning:
                    return self._in_use(record, child, PLACE)
        return self._lost_parent(record)

    def _lost_parent(self, record: Record) -> Obstacle | None:
        if record.place.parent is None:
            return None
        parent = self._document.get(record.place.parent)
        if parent is None:
            return self._witness.deleted(record.place.parent, "missing")
        if parent.place.owner != record.place.owner:
            return Obstacle("missing", f"put {parent.name} somewhere else", self._witness.later(parent.stamp_of(PLACE)))
        return None

    def _is_gone(self, record_id: Id | None) -> bool:
        return record_id is not None and record_id not in self._document

    def _rehome(self) -> Faults:
        """What has lost its parent, folder or group returns at the top level, looking as it did."""
        for change in self._returning.values():
            record = change.record
            if self._is_gone(record.place.group):
                self._edit.relocate(record.id, replace(record.place, group=None))
            elif self._lost_parent(record):
                siblings = self._document.entries(record.place.owner, record.type)
                [order] = keys_between(siblings[-1][0] if siblings else None, None, 1)
                self._edit.relocate(record.id, Place(order, record.place.owner))
                if change.frame is not None:
                    try:
                        keep_look(self._edit, find(self._document, record.id), change.frame, TOP_LEVEL)
                    except Refusal:
                        return {record.id: _past_a_limit(record)}
        return {}

    def _still_needed(self) -> Faults:
        faults: Faults = {}
        for leaving in self._leaving:
            for user, key in self._users(leaving):
                faults[leaving] = self._in_use(self._document[leaving], user, key)
                break
        pending = list(faults)
        for kept in pending:
            for needed, _ in self._needs(self._document[kept]):
                if needed in self._leaving and needed not in faults:
                    faults[needed] = faults[kept]
                    pending.append(needed)
        return faults

    def _users(self, used: Id) -> Iterator[tuple[Record, str]]:
        """The records that stay and need `used`, each with the slot that does."""
        document = self._document
        for user in (*document.dependants(used), *sorted(document.referrers(used))):
            if user not in self._leaving:
                yield from ((document[user], key) for needed, key in self._needs(document[user]) if needed == used)

    def _needs(self, record: Record) -> Iterator[tuple[Id | None, str]]:
        place = record.place
        yield from ((needed, PLACE) for needed in (place.parent, place.owner, place.group, record.asset))
        # A delete leaves references dormant, so those from before it was undone do not stop its redo.
        since = self._event.seq if self._event.type in ("undo", "revert") else 0
        for key, target in references(record):
            if key != COPY_OF and record.stamp_of(key) > since:
                yield target, key

    def _in_use(self, used: Record, user: Record, key: str) -> Obstacle:
        if key != PLACE:
            cause = f"used {used.name} in {user.name}"
        else:
            cause = f"placed {used.name}" if user.asset == used.id else f"put {user.name} in {used.name}"
        # A user from the same event stays because it was edited, so it is the editor who is named.
        stamp = self._witness.later(user.stamp_of(key)) or max(user.stamps.values(), default=0)
        return Obstacle("in_use", cause, self._witness.later(stamp))

    def _remove(self) -> Faults:
        for leaving in self._leaving:
            self._edit.remove(leaving)
        return {}

    def _arrivals(self) -> list[Record]:
        """The objects that are new to their scene or container."""
        crossed = (change.id for change in self._moving.values() if change.before.owner != change.after.owner)
        return [
            record
            for record in map(self._document.__getitem__, (*self._returning, *crossed))
            if record.type == "object"
        ]

    def _container_cycles(self) -> Faults:
        for record in self._arrivals():
            owner = str(record.place.owner)
            if record.kind == "container" and would_contain_itself(self._document, str(record.asset), owner):
                latest = max(
                    self._document[placement].stamp_of(PLACE) for placement in self._document.placements(owner)
                )
                cause = f"put {self._document[owner].name} inside {record.name}"
                return {record.id: Obstacle("container_cycle", cause, self._witness.later(latest))}
        return {}

    def _past_limits(self) -> Faults:
        document, limits = self._document, self._edit.limits
        arrivals = self._arrivals()
        for owner in {str(record.place.owner) for record in arrivals}:
            try:
                refuse_too_many(document, owner, limits)
            except Refusal:
                return {record.id: _past_a_limit(record) for record in arrivals if record.place.owner == owner}
        arrived = {record.id for record in arrivals}
        moved = (document[moved] for moved in self._moving if moved not in arrived)
        roots = [record for record in arrivals if record.place.parent not in arrived]
        roots += [
            record for record in moved if record.type == "object" and depth(document, record) > self._depths[record.id]
        ]
        if not self._too_deep(roots):
            return {}
        return {root.id: _past_a_limit(root) for root in roots if self._too_deep([root])}

    def _too_deep(self, roots: list[Record]) -> bool:
        try:
            refuse_too_deep(self._document, roots, self._edit.limits)
        except Refusal:
            return True
        return False


def _tie(change: Change) -> int:
    return change.tie


def _past_a_limit(record: Record) -> Obstacle:
    return Obstacle("limit", f"changed the project so that {record.name} would break a limit", None)
