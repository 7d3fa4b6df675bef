"""Where the differences between two moments show in one scene."""

import math
from collections.abc import Iterator

from msgspec import Struct

from editor.geometry.boxes import Box, around
from editor.geometry.matrix import Matrix, Point, map_point
from editor.history.diff import Status, by_status
from editor.model.cells import Cells
from editor.model.document import Document
from editor.model.packed_cells import Columns, runs_of
from editor.model.records import Id, Props
from editor.model.refusals import Refusal
from editor.scene.objects import SceneObject, flatten, layers_of
from editor.scene.shapes import origin, world_corners
from editor.scene.tile_layers import grid_of


class ObjectMark(Struct):
    """An object, content or a placed layer that is other than it was, be it through its asset or its parent."""

    id: Id
    status: Status
    name: str
    before: list[Point] | None
    """Its outline in the Scene tab, or its position if it has none. Null where it does not exist."""
    after: list[Point] | None
    closed: tuple[bool, bool]
    """Whether each of the two outlines returns to its start. A polyline does not."""


class CellMarks(Struct):
    """The lists hold three numbers for each run of cells in a row: x and y of the first, and how many there are."""

    id: Id
    """Of the placed layer, as `TILEMAP/LAYER`."""
    props: Props
    matrix: Matrix
    """From the layer to the Scene tab."""
    added: list[int]
    removed: list[int]
    changed: list[int]


class SceneDiff(Struct):
    objects: list[ObjectMark]
    layers: list[CellMarks]
    box: Box | None
    """Around all the marks, as left, top, right and bottom."""
    more: int
    """How many marks of objects were left out."""


def scene_diff(before: Document, after: Document, scene: Id, most: int = 10_000) -> SceneDiff:
    """The scene or container may exist at only one of the moments."""
    if scene not in before and scene not in after:
        raise Refusal("not_found", "That scene exists at neither moment")
    old, new = _shown(before, scene), _shown(after, scene)
    objects: list[ObjectMark] = []
    layers: list[CellMarks] = []
    points: list[Point] = []
    more = 0
    for shown_id, latest in (old | new).items():
        was, now = old.get(shown_id), new.get(shown_id)
        if was is None or now is None or not _alike(was, now):
            status: Status = "added" if was is None else "removed" if now is None else "changed"
            outlines = _outline(before, was), _outline(after, now)
            mark = ObjectMark(shown_id, status, latest.name, *outlines, (_is_closed(was), _is_closed(now)))
            points += [*(mark.before or ()), *(mark.after or ())]
            if len(objects) < most:
                objects.append(mark)
            else:
                more += 1
        if latest.kind == "layer" and was and now:
            cells = _cells(before.cells[latest.record.id], after.cells[latest.record.id])
            if corners := [corner for some in cells.values() for corner in _corners(now, some)]:
                runs = (runs_of(some.xs, some.ys) for some in cells.values())
                layers.append(CellMarks(shown_id, now.props, now.editor_matrix, *runs))
                points += corners
    finite = [point for point in points if all(map(math.isfinite, point))]
    return SceneDiff(objects, layers, around(finite) if finite else None, more)


def _shown(document: Document, scene: Id) -> dict[Id, SceneObject]:
    objects = flatten(document, scene) if scene in document else []
    return {shown.id: shown for item in objects for shown in (item, *layers_of(document, item))}


def _alike(was: SceneObject, now: SceneObject) -> bool:
    return (was.props, was.editor_matrix, was.record.place) == (now.props, now.editor_matrix, now.record.place)


def _outline(document: Document, item: SceneObject | None) -> list[Point] | None:
    return None if item is None else world_corners(document, item, offsets=True) or [origin(item, offsets=True)]


def _is_closed(item: SceneObject | None) -> bool:
    return item is None or item.props.get("shape") != "polyline"


def _cells(before: Cells, after: Cells) -> dict[Status, Columns]:
    old, new = before.differences(after)
    return by_status(old, before.palette, new, after.palette)


def _corners(layer: SceneObject, cells: Columns) -> Iterator[Point]:
    if len(cells.xs):
        grid = grid_of(layer.props)
        (lefts, tops), (width, height) = grid.corners(cells.xs, cells.ys), grid.size
        box = Box(float(lefts.min()), float(tops.min()), float(lefts.max()) + width, float(tops.max()) + height)
        yield from (map_point(layer.editor_matrix, corner) for corner in box.corners)
