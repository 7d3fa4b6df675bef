"""Routes for who last wrote a value or a cell."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from msgspec import UNSET, Struct
from ninja import Query, Router

from editor.model.records import Id
from editor.model.tiles import Cell
from projects.api.indexing import HistoryEntry, await_index, public_entries
from projects.api.routes.scenes import layer_cells, moment
from projects.api.shapes import answer, route
from projects.api.signing_in import access_of
from projects.history import blame
from projects.store.cache import reading

router = Router(tags=["history"])

_FAR = 2**31 - 1


class FieldBlame(Struct, omit_defaults=True):
    """`before` or `after` is absent where the holder had no value of its own."""

    event: HistoryEntry
    holder: Id
    """The record that was written: the target, its asset, or a placement around it."""
    before: Any = UNSET
    after: Any = UNSET
    inherited: Any = UNSET
    """What the target follows today without a value of its own."""


class MoveBlame(Struct):
    event: HistoryEntry
    object: Id
    """The target, or the ancestor that carried it along."""


class RecordBlame(Struct):
    seq: int
    created: HistoryEntry
    last: HistoryEntry
    moved: MoveBlame | None
    """The last change to its position, turn or scale. Null if it stands as it was placed."""
    fields: dict[str, FieldBlame]
    """By key, and `place` for its spot in the tree. A value that nobody has ever set is absent."""


class CellBlame(Struct):
    seq: int
    event: HistoryEntry | None
    """Null if nobody has painted the cell."""
    before: Cell
    after: Cell


@route(router, "GET", "/projects/{project}/blame", gives=RecordBlame)
def get_blame(request: HttpRequest, project: str, id: str, at: int | None = None) -> HttpResponse:  # noqa: A002
    """Of any record, or of content by its id `PLACEMENT/OBJECT`."""
    row = access_of(request, project).project
    with reading(row.id, moment(row, at), or_later=at is None) as state:
        seq, subject = state.seq, blame.subject_of(state.document, id)
    await_index(row, seq)
    created, last, moved, fields = blame.blame(row.id, subject, seq)
    shown = public_entries(row, [created, last, *([moved[1]] if moved else []), *(one.seq for one in fields.values())])
    by_key = {
        key: FieldBlame(shown[write.seq], write.holder, write.before, write.after, subject.inherited.get(key, UNSET))
        for key, write in fields.items()
    }
    return answer(RecordBlame(seq, shown[created], shown[last], moved and MoveBlame(shown[moved[1]], moved[0]), by_key))


@route(router, "GET", "/projects/{project}/layers/{layer}/blame", gives=CellBlame)
def get_cell_blame(
    request: HttpRequest,
    project: str,
    layer: str,
    x: int = Query(..., ge=-_FAR, le=_FAR),  # type: ignore[type-arg]
    y: int = Query(..., ge=-_FAR, le=_FAR),  # type: ignore[type-arg]
    at: int | None = None,
) -> HttpResponse:
    row = access_of(request, project).project
    seq, cells = layer_cells(row, layer, at)
    await_index(row, seq)
    found = blame.cell_blame(row.id, layer, cells, x, y, seq)
    if found is None:
        return answer(CellBlame(seq, None, cells[x, y], cells[x, y]))
    return answer(CellBlame(seq, public_entries(row, [found[0]])[found[0]], found[1], cells[x, y]))
