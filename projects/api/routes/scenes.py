"""Routes for reading a project's document, now or at any earlier moment."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from msgspec import Struct
from ninja import Router

from editor.commands import Clipboard, copy
from editor.commands.paint import Daub
from editor.geometry.grids import Span
from editor.geometry.matrix import Matrix
from editor.history.state import Tops
from editor.model.cells import Cells
from editor.model.events import NO_HASH
from editor.model.packed_cells import PackedCells
from editor.model.records import Id, Props, Record
from editor.model.refusals import Refusal
from editor.scene.draw_order import OrderOfIds
from editor.scene.objects import SceneObject, each_object, layers_of
from projects.api.shapes import answer, body, route, streamed_answer
from projects.api.signing_in import access_of
from projects.store import log
from projects.store.cache import cached, own_copy, reading
from projects.teams.models import Project, Role

router = Router(tags=["scenes"])

_FAR = 2**31
_CELLS_AT_ONCE = 1_000_000


class ProjectDocument(Struct):
    """All that a client needs before it opens a socket after `seq`."""

    seq: int
    hash: str
    """Of that event. A socket that names it is told if the log has come to hold another."""
    name: str
    role: Role
    stack: str
    """The `stack` of the events that the caller's undo and redo work on."""
    tops: Tops
    records: list[Record]
    cells: dict[Id, PackedCells]
    """By layer."""


class ObjectInfo(Struct):
    id: Id
    name: str
    kind: str
    asset: Id | None
    parent: Id | None
    group: Id | None
    props: Props
    """Every effective value."""
    overrides: Props
    """Only what deviates."""
    matrix: Matrix
    """In the world, without editor offsets."""
    z: float


class SceneInfo(Struct):
    seq: int
    objects: list[ObjectInfo]
    """In tree order."""
    draw_order: list[Id]
    """Back to front. A layer of a placed tilemap has the id `TILEMAP/LAYER`."""
    layers: list[ObjectInfo]
    """Of every placed tilemap, hidden ones included, each with its tilemap as its parent."""


class SceneName(Struct):
    id: Id
    name: str


class SceneList(Struct):
    scenes: list[SceneName]


class LayerCells(Struct):
    seq: int
    cells: list[Daub]
    """As `paint` takes them: each content once, with the cells that hold it, row by row."""


class Selection(Struct, forbid_unknown_fields=True):
    ids: list[Id]


def moment(project: Project, at: int | None) -> int:
    """The `seq` that a request means."""
    if at is not None and at < 0:
        raise Refusal("invalid_value", f"A moment is the number of an event, or 0, not {at}")
    if at is not None and at > project.seq:
        raise Refusal("not_found", f"There is no event {at}; the latest is {project.seq}")
    return project.seq if at is None else at


def layer_cells(project: Project, layer: Id, at: int | None) -> tuple[int, Cells]:
    """The moment, and a copy of the cells."""
    with reading(project.id, moment(project, at), or_later=at is None) as state:
        if state.document[layer].type != "layer":
            raise Refusal("not_found", f"{state.document[layer].name} is not a layer")
        return state.seq, state.document.cells[layer].copy()


@route(router, "GET", "/projects/{project}/document", gives=ProjectDocument)
def get_document(request: HttpRequest, project: str, at: int | None = None) -> HttpResponseBase:
    access = access_of(request, project, guests=at is None)
    row, stack = access.project, access.caller.author.stack
    with reading(row.id, moment(row, at), or_later=at is None) as state:
        seq, tops, (records, cells) = state.seq, state.tops(stack, cached(row.id).base), state.document.content()
    packed = {layer: held.packed() for layer, held in cells.items()}
    event_hash = bytes(row.head_hash) if seq == row.seq else log.hash_at(row.id, seq) or NO_HASH
    document = ProjectDocument(seq, event_hash.hex(), row.name, access.role, stack, tops, [], packed)
    return streamed_answer(document, records=lambda: records)


@route(router, "GET", "/projects/{project}/scenes", gives=SceneList)
def list_scenes(request: HttpRequest, project: str) -> HttpResponse:
    row = access_of(request, project).project
    with reading(row.id, row.seq, or_later=True) as state:
        return answer(SceneList([SceneName(scene.id, scene.name) for scene in state.document.assets("scene")]))


@route(router, "GET", "/projects/{project}/scenes/{scene}", gives=SceneInfo)
def get_scene(request: HttpRequest, project: str, scene: str, at: int | None = None) -> HttpResponseBase:
    """A scene or container, with the content of placed containers under ids such as `PLACEMENT/OBJECT`."""
    row = access_of(request, project, guests=at is None).project
    with reading(row.id, moment(row, at), or_later=at is None) as state:
        seq, document = state.seq, own_copy(row.id, state)
    objects, order, layers = each_object(document, scene), OrderOfIds(document, scene), list[ObjectInfo]()

    def infos() -> Iterator[ObjectInfo]:
        subtree: list[SceneObject] = []
        for item in objects:
            if item.parent is None:
                order.add(subtree)
                subtree = []
            subtree.append(item)
            layers.extend(map(_info, layers_of(document, item)))
            yield _info(item)
        order.add(subtree)

    return streamed_answer(SceneInfo(seq, [], [], []), objects=infos, draw_order=order.ids, layers=lambda: layers)


@route(router, "GET", "/projects/{project}/layers/{layer}/cells", gives=LayerCells)
def get_cells(
    request: HttpRequest,
    project: str,
    layer: str,
    at: int | None = None,
    left: int = -_FAR,
    top: int = -_FAR,
    right: int = _FAR,
    bottom: int = _FAR,
) -> HttpResponse:
    """The filled cells of a layer, up to a million. The four sides choose a rectangle of cells, and belong to it."""
    seq, cells = layer_cells(access_of(request, project, guests=at is None).project, layer, at)
    span = Span(*(min(max(side, -_FAR), _FAR) for side in (left, top, right, bottom)))
    return answer(LayerCells(seq, _daubs(cells, span)))


@route(router, "POST", "/projects/{project}/clipboard", takes=Selection, gives=Clipboard)
def copy_objects(request: HttpRequest, project: str) -> HttpResponse:
    """A snapshot of objects with their subtrees, for a `paste` command. It changes nothing."""
    row, ids = access_of(request, project).project, body(request, Selection).ids
    with reading(row.id, row.seq, or_later=True) as state:
        return answer(copy(state.document, ids))


def _daubs(cells: Cells, span: Span) -> list[Daub]:
    found = cells.within(span)
    if len(found.xs) > _CELLS_AT_ONCE:
        raise Refusal(
            "too_large",
            f"That is {len(found.xs):,} cells; the limit is {_CELLS_AT_ONCE:,}. Give left, top, right and bottom.",
        )
    xs, ys, codes, _ = found.where(np.lexsort((found.xs, found.ys)))
    spots: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for code, x, y in zip(codes.tolist(), xs.tolist(), ys.tolist(), strict=True):
        spots[code].append((x, y))
    return [Daub(at, cells.palette[code].tiles, cells.palette[code].value) for code, at in spots.items()]


def _info(item: SceneObject) -> ObjectInfo:
    record, parent = item.record, None if item.parent is None else item.parent.id
    return ObjectInfo(
        item.id,
        item.name,
        item.kind,
        record.asset,
        parent,
        record.place.group,
        item.props,
        item.values.overrides,
        item.matrix,
        item.z,
    )
