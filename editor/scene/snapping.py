"""Where a drag lands. All points are in the world, as the Scene tab shows it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from editor.geometry.boxes import around
from editor.geometry.matrix import Point, invert, map_point, map_vector
from editor.geometry.outlines import Outline, nearest_on_edge
from editor.geometry.rounding import quantise, tidy
from editor.model.document import Document
from editor.scene.objects import SceneObject, layers_of
from editor.scene.shapes import bounds, extent, origin, world_outline
from editor.scene.snap_context import Element, SnapContext
from editor.scene.solid_tiles import SolidTiles

_LONGEST_CLIMB = 256


class Drag(NamedTuple):
    delta: Point
    """The total since the drag began, so that a slow and a fast drag along one path end on the same spot."""
    grabbed: Point | None = None
    """Where the pointer was when it began."""
    zoom: float = 1


class Landing(NamedTuple):
    delta: Point
    element: Element | None = None
    point: Point | None = None
    """What was landed on."""
    rotation: float | None = None
    """The slope of that surface in degrees, if the context aligns rotation to it."""


class Geometry(NamedTuple):
    outline: Outline
    solid: bool


def snap_drag(
    document: Document, context: SnapContext, scene: Iterable[SceneObject], dragged: Sequence[SceneObject], drag: Drag
) -> Landing:
    """Snap a drag of objects. The first of `dragged` is the active one. `scene` is read only if geometry is needed."""
    others = (
        list(_shown(scene, dragged if context.is_on("ignore_dragged") else ())) if context.snaps_to_geometry else []
    )
    bases = _bases(document, context, dragged, drag)
    return snap_points(context, geometry(others), bases, drag, solid_tiles(document, others))


def geometry(scene: Iterable[SceneObject], ignored: Iterable[SceneObject] = ()) -> list[Geometry]:
    """The outlines of a flattened scene, without those in and under `ignored`."""
    outlines = ((item, world_outline(item, offsets=True)) for item in _shown(scene, ignored))
    return [Geometry(outline, solid=item.kind == "collider") for item, outline in outlines if outline]


def solid_tiles(document: Document, scene: Iterable[SceneObject], ignored: Iterable[SceneObject] = ()) -> SolidTiles:
    """The rest of the geometry: that of the visible layers of tilemaps."""
    layers = (layer for item in _shown(scene, ignored) for layer in layers_of(document, item))
    return SolidTiles(document, (layer for layer in layers if layer.enabled))


def _shown(scene: Iterable[SceneObject], ignored: Iterable[SceneObject]) -> Iterator[SceneObject]:
    left_out = {item.id for item in ignored}
    for item in scene:
        if item.id in left_out or (item.parent is not None and item.parent.id in left_out):
            left_out.add(item.id)
        elif item.enabled:
            yield item


def snap_points(
    context: SnapContext,
    shapes: Sequence[Geometry],
    bases: Sequence[Point],
    drag: Drag,
    tiles: SolidTiles | None = None,
) -> Landing:
    """Snap a drag of points, such as a collider's corner or a drop. Of several, the one nearest to a target lands."""
    dx, dy = drag.delta
    moved = [(x + dx, y + dy) for x, y in bases]
    probes = moved
    if drag.grabbed is not None and context.is_on("around_pointer"):
        probes = [(drag.grabbed[0] + dx, drag.grabbed[1] + dy)]
    reach = context.vertex_radius / drag.zoom
    of_tiles = [outline for probe in probes for outline in tiles.near(probe, reach)] if tiles else []
    shapes = [*(Geometry(outline, solid=True) for outline in of_tiles), *shapes]

    def land(element: Element, target: Point, base: Point, rotation: float | None = None) -> Landing:
        return Landing((tidy(dx + target[0] - base[0]), tidy(dy + target[1] - base[1])), element, target, rotation)

    element: Element
    for element in ("vertex", "edge_center", "edge"):
        if context.has(element):
            pairs = [(target, probe) for probe in probes for target in _targets(element, shapes, probe)]
            if pairs and _gap(*(best := _closest(pairs))) <= quantise(reach):
                return land(element, *_closest((best[0], base) for base in moved))
    if context.has("surface") and (ground := _ground(shapes, probes, reach)):
        rests = {base: rest for base in moved if (rest := _rest_on(ground, base))}
        if tiles and ground in of_tiles:
            rests = {base: _climbed(tiles, _along_tiles(tiles, base, rest)) for base, rest in rests.items()}
        if rests:
            target, base = _closest((point, base) for base, (point, _) in rests.items())
            return land("surface", target, base, rests[base][1] if context.is_on("align_rotation") else None)

    onto_grid = invert(context.grid)
    assert onto_grid is not None
    if context.has("absolute_grid"):
        lines = ((map_point(context.grid, context.position(map_point(onto_grid, base))), base) for base in moved)
        return land("absolute_grid", *_closest(lines))
    if context.has("increment"):
        x, y = map_vector(context.grid, context.position(map_vector(onto_grid, drag.delta)))
        return Landing((tidy(x), tidy(y)), "increment")
    return Landing(drag.delta)


def _bases(document: Document, context: SnapContext, dragged: Sequence[SceneObject], drag: Drag) -> list[Point]:
    if context.base == "center":
        return [bounds(document, dragged).center]
    if context.base == "closest":
        return [corner for item in dragged for corner in extent(document, item)]
    if context.base == "grabbed" and drag.grabbed is not None:
        return [drag.grabbed]
    return [origin(item, offsets=True) for item in (dragged if context.base == "origin" else dragged[:1])]


def _gap(one: Point, other: Point) -> float:
    """Quantised, so that equal distances tie in both languages, and the first of them wins."""
    return quantise(math.dist(one, other))


def _closest(pairs: Iterable[tuple[Point, Point]]) -> tuple[Point, Point]:
    return min(pairs, key=lambda pair: _gap(*pair))


def _targets(element: Element, shapes: Sequence[Geometry], probe: Point) -> Iterator[Point]:
    for outline, _ in shapes:
        if element == "edge":
            yield from (nearest_on_edge(edge, probe) for edge in outline.edges)
        elif outline.curved:
            continue
        elif element == "vertex":
            yield from outline.points
        else:
            yield from (((ax + bx) / 2, (ay + by) / 2) for (ax, ay), (bx, by) in outline.edges)


def _ground(shapes: Sequence[Geometry], probes: Sequence[Point], reach: float) -> Outline | None:
    """The last solid outline, with colliders after tiles, that a probe is in or, failing that, within reach of."""
    solids = [shape.outline for shape in reversed(shapes) if shape.solid]
    inside = (outline for outline in solids if any(outline.contains(probe) for probe in probes))
    near = (
        outline
        for outline in solids
        if any(
            _gap(nearest_on_edge(edge, probe), probe) <= quantise(reach) for edge in outline.edges for probe in probes
        )
    )
    return next(inside, None) or next(near, None)


def _rest_on(outline: Outline, base: Point) -> tuple[Point, float] | None:
    """The point of an outline's upper side that is straight above or below `base`, and the slope there."""
    box = around(outline.points)
    x = min(max(base[0], box.left), box.right)
    rests = []
    for edge in outline.edges:
        (ax, ay), (bx, by) = sorted(edge)
        if bx - ax > 1e-9 and ax - 1e-9 <= x <= bx + 1e-9:
            rests.append(((x, ay + (by - ay) * (x - ax) / (bx - ax)), tidy(math.degrees(math.atan2(by - ay, bx - ax)))))
    return min(rests, key=lambda rest: quantise(rest[0][1]), default=None)


def _along_tiles(tiles: SolidTiles, base: Point, rest: tuple[Point, float]) -> tuple[Point, float]:
    """A base that is beside the tile under the pointer rests on the solid tile at that height below it, if any."""
    below = (base[0], rest[0][1] + 1e-2)
    found = (_rest_on(outline, base) for outline in reversed(tiles.near(below, 1)) if outline.contains(below))
    return next(filter(None, found), rest)


def _climbed(tiles: SolidTiles, rest: tuple[Point, float]) -> tuple[Point, float]:
    """From the upper side of one solid tile to that of the highest that lies on it."""
    for _ in range(_LONGEST_CLIMB):
        (x, y), _ = rest
        # The side of a pile counts as part of it.
        probes = ((x + 1e-4, y - 1e-2), (x - 1e-4, y - 1e-2))
        over = (outline for outline in tiles.near((x, y), 1) if any(map(outline.contains, probes)))
        higher = [found for outline in over if (found := _rest_on(outline, (x, y))) and found[0][1] < y]
        if not higher:
            break
        rest = min(higher, key=lambda found: quantise(found[0][1]))
    return rest
