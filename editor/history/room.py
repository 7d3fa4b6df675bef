"""Whether what an undo brings back still fits within the limits."""

from editor.history.obstacles import Faults, Obstacle
from editor.model.cell_limits import cell_use, refuse_too_many_cells
from editor.model.changes import Change, RemoveRecord, SetCells, SetPlace
from editor.model.document import Document
from editor.model.limits import Limits
from editor.model.records import Record
from editor.model.refusals import Refusal
from editor.scene.containers import refuse_too_deep, refuse_too_many
from editor.scene.graphs import refuse_too_large_graph
from editor.scene.tree import depth


class Room:
    """Made before the changes are reversed, and asked afterwards."""

    def __init__(self, document: Document, limits: Limits, changes: list[Change]) -> None:
        self._document, self._limits, self._changes = document, limits, changes
        self._returning = [change for change in changes if isinstance(change, RemoveRecord)]
        self._filled = cell_use(document)
        self._depths = {one.id: depth(document, document[one.id]) for one in changes if isinstance(one, SetPlace)}

    def faults(self, arrivals: list[Record]) -> Faults:
        """`arrivals` are the objects that are new to their scene or container."""
        return (
            self._too_many(arrivals) or self._too_deep(arrivals) or self._too_many_cells() or self._too_large_graphs()
        )

    def _too_many(self, arrivals: list[Record]) -> Faults:
        for owner in sorted({str(record.place.owner) for record in arrivals}):
            try:
                refuse_too_many(self._document, owner, self._limits)
            except Refusal:
                return {record.id: past_a_limit(record) for record in arrivals if record.place.owner == owner}
        return {}

    def _too_deep(self, arrivals: list[Record]) -> Faults:
        document, arrived = self._document, {record.id for record in arrivals}
        moved = (document[moved] for moved in self._depths if moved not in arrived)
        roots = [record for record in arrivals if record.place.parent not in arrived]
        roots += [one for one in moved if one.type == "object" and depth(document, one) > self._depths[one.id]]
        if self._shallow_enough(roots):
            return {}
        return {root.id: past_a_limit(root) for root in roots if not self._shallow_enough([root])}

    def _shallow_enough(self, roots: list[Record]) -> bool:
        try:
            refuse_too_deep(self._document, roots, self._limits)
        except Refusal:
            return False
        return True

    def _too_many_cells(self) -> Faults:
        filling = [change.id for change in self._changes if isinstance(change, SetCells)]
        filling += [change.id for change in self._returning if change.cells is not None]
        try:
            if filling:
                refuse_too_many_cells(self._document, self._limits, self._filled)
        except Refusal:
            return {layer: past_a_limit(self._document[layer]) for layer in filling}
        return {}

    def _too_large_graphs(self) -> Faults:
        parts = [change.record for change in self._returning if change.record.type in ("graph_node", "edge")]
        for behavior in sorted({str(part.place.owner) for part in parts}):
            try:
                refuse_too_large_graph(self._document, behavior, self._limits)
            except Refusal:
                return {part.id: past_a_limit(part) for part in parts if part.place.owner == behavior}
        return {}


def past_a_limit(record: Record) -> Obstacle:
    return Obstacle("limit", f"changed the project so that {record.name} would break a limit", None)
