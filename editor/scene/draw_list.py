"""A scene's objects and tiles as a draw list."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from editor.geometry.boxes import Box, fitted
from editor.geometry.grids import Floats, Ints
from editor.geometry.matrix import Matrix, Point, shifted
from editor.model.document import Document
from editor.scene.draw_order import EACH_TILE, Drawn
from editor.scene.objects import SceneObject, parse_color, tinted
from editor.scene.pictures import MISSING, Tilesets, picture
from editor.scene.quads import AXES, PART, DrawList, Gathered, Quad, reach, text_quads
from editor.scene.shapes import local_box
from editor.scene.tile_layers import laid_tiles, seen_from


def draw_list(document: Document, drawn: Sequence[Drawn], area: Box, camera: Point | None = None) -> DrawList:
    """The quads that reach into an area, as the game shows them. Parallax applies if a camera's centre is given."""
    gathered, tilesets = Gathered(area), Tilesets(document)
    drifts = np.zeros(len(drawn))
    for index, (item, _) in enumerate(drawn):
        world: Matrix = item.matrix
        if camera is not None:
            world = shifted(world, (1 - item.parallax[0]) * camera[0], (1 - item.parallax[1]) * camera[1])
        if item.kind != "layer":
            for quad in _quads(document, item, world, area):
                gathered.add(world, *quad, index)
        elif local_area := seen_from(world, area):
            drifts[index] = world[5] - item.matrix[5]
            laid = laid_tiles(tilesets, item.props, document.cells[item.record.id], local_area)
            gathered.add_tiles(world, laid, item.color, index)
    by_feet = any(slot.feet == EACH_TILE for _, slot in drawn)
    return gathered.draw_list(partial(_order_by_feet, drawn, drifts) if by_feet else None)


def _order_by_feet(
    drawn: Sequence[Drawn], drifts: Floats, table: Floats, look: NDArray[np.int32], origin: Floats
) -> Ints:
    """Puts each tile of a layer that is sorted by Y among the other things on its z. Parallax has no part in that."""
    part = table[:, PART].astype(np.int64)
    z, feet, position = np.array([slot for _, slot in drawn])[part].T
    with np.errstate(over="ignore", invalid="ignore"):
        below = reach(table[:, AXES], 1)[1] - drifts[part]
    own_feet = np.floor((origin[:, 1] + below[look]) * 1e6 + 0.5) / 1e6
    return np.lexsort((position[look], np.where((feet == EACH_TILE)[look], own_feet, feet[look]), z[look]))


def _quads(document: Document, item: SceneObject, world: Matrix, area: Box) -> Iterator[Quad]:
    props = item.props
    if item.kind == "text":
        yield from text_quads(props, tinted(item.color, parse_color(props["color"])))
    elif box := local_box(item):
        shown = picture(document, props)
        if shown is None:
            yield Quad(MISSING, box, item.color)
            return
        if props["fill"] == "fit":
            box = fitted(box, shown.width, shown.height)
        copy = (shown.width, shown.height) if props["fill"] == "repeat" else (box.width, box.height)
        if copy[0] > 0 and copy[1] > 0:
            if (props["endless_x"] or props["endless_y"]) and (seen := seen_from(world, area)):
                box = _continued(box, copy, seen, props["endless_x"], props["endless_y"])
            yield Quad(shown.source, box, item.color, shown.texels, (box.width / copy[0], box.height / copy[1]))


def _continued(box: Box, copy: Point, seen: Box, across: bool, down: bool) -> Box:
    """The whole copies of an endless picture that cover what is seen."""
    sides = list(box)
    for axis, endless in enumerate((across, down)):
        if endless:
            start, step = box[axis], copy[axis]
            sides[axis] = start + float(np.floor((seen[axis] - start) / step)) * step
            sides[axis + 2] = start + float(np.ceil((seen[axis + 2] - start) / step)) * step
    return Box(*sides)
