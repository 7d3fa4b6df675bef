"""What a picture must know of an object to tell whether it can leave it out."""

import math
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from editor.geometry.boxes import Box, around
from editor.geometry.matrix import Matrix
from editor.model.document import Document
from editor.model.records import Id
from editor.scene.objects import WHITE, SceneObject, layers_of
from editor.scene.pictures import Tilesets
from editor.scene.quads import text_quads
from editor.scene.shapes import local_box, local_outline
from editor.scene.tile_layers import LayerTiles

EVERYWHERE = Box(-math.inf, -math.inf, math.inf, math.inf)


class Footprint(NamedTuple):
    """Of an object together with the content that it shows, and without its children. Only what is enabled counts."""

    id: Id
    box: Box | None
    """Holds all its quads and collider outlines in the game, before parallax."""
    camera: bool
    parallax: bool
    tiles: bool
    y_sorted: frozenset[float]
    """The z values of its layers that are sorted by Y."""


def footprints(document: Document, objects: Iterable[SceneObject]) -> Iterator[Footprint]:
    """From objects in tree order, where content follows its placement."""
    tilesets = Tilesets(document)
    layer_boxes: dict[Id, Box | None] = {}

    def own_box(item: SceneObject) -> Box | None:
        if item.kind != "layer":
            return _own_box(item)
        if (layer := item.record.id) not in layer_boxes:
            layer_boxes[layer] = LayerTiles(tilesets, item.props, document.cells[layer]).rough_box
        return layer_boxes[layer]

    for record_id, shown in groupby(objects, lambda item: item.id.partition("/")[0]):
        boxes: list[Box] = []
        layers: list[SceneObject] = []
        camera = parallax = False
        for item in shown:
            if not item.enabled:
                continue
            camera |= item.kind == "camera"
            layers += (own := layers_of(document, item))
            for part in own or (item,):
                if part.enabled and (box := own_box(part)):
                    boxes.append(_in_world(part.matrix, box))
                    parallax |= part.parallax != (1, 1)
        levels = frozenset(layer.z for layer in layers if layer.props["y_sorted"])
        yield Footprint(record_id, _union(boxes), camera, parallax, bool(layers), levels)


def _own_box(item: SceneObject) -> Box | None:
    props, kind = item.props, item.kind
    if kind == "sprite":
        return EVERYWHERE if props["endless_x"] or props["endless_y"] else local_box(item)
    if kind == "text":
        return _union([quad.box for quad in text_quads(props, WHITE)])
    outline = local_outline(item) if kind == "collider" else None
    return None if outline is None else around(outline.points)


def _in_world(matrix: Matrix, box: Box) -> Box:
    a, b, c, d, x, y = matrix
    left, top, right, bottom = box
    across, down, half_width, half_height = (left + right) / 2, (top + bottom) / 2, box.width / 2, box.height / 2
    reach_x, reach_y = abs(a * half_width) + abs(c * half_height), abs(b * half_width) + abs(d * half_height)
    # A quad's corners are summed in another order, and so are rounded differently.
    slack = 1e-9 * (abs(x) + abs(y) + (abs(a) + abs(b)) * abs(across) + (abs(c) + abs(d)) * abs(down))
    slack += 1e-9 * (reach_x + reach_y)
    if not slack < 1e20:
        return EVERYWHERE
    x, y = x + a * across + c * down, y + b * across + d * down
    return Box(x - reach_x - slack, y - reach_y - slack, x + reach_x + slack, y + reach_y + slack)


def _union(boxes: list[Box]) -> Box | None:
    if len(boxes) < 2:
        return boxes[0] if boxes else None
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))
