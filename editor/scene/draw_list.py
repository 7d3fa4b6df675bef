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
from editor.scene.pictures import MISSING, Picture, Tilesets, picture
from editor.scene.quads import AXES, PART, DrawList, Gathered, Quad, reach, text_quads
from editor.scene.shapes import local_box
from editor.scene.tile_layers import laid_tiles, seen_from


def draw_list(document: Document, drawn: Sequence[Drawn], area: Box, camera: Point | None = None) -> DrawList:
    """The quads that reach into an area, as the game shows them. Parallax applies if a camera's centre is given."""
    gathered, tilesets = Gathered(area), Tilesets(document)
    drifts = np.zeros(len(drawn))
    for index, (item, _) in enumerate(drawn):
        world = item.matrix if camera is None else with_parallax(item, camera)
        if item.kind != "layer":
            shown = picture(document, item.props) if item.kind == "sprite" else None
            for quad in object_quads(item, shown, world, area):
                gathered.add(world, *quad, index)
        elif local_area := seen_from(world, area):
            drifts[index] = world[5] - item.matrix[5]
            laid = laid_tiles(tilesets, item.props, document.cells[item.record.id], local_area)
            gathered.add_tiles(world, laid, item.color, index)
    return in_draw_order(gathered, drawn, drifts)


def with_parallax(item: SceneObject, camera: Point) -> Matrix:
    return shifted(item.matrix, (1 - item.parallax[0]) * camera[0], (1 - item.parallax[1]) * camera[1])


def in_draw_order(gathered: Gathered, drawn: Sequence[Drawn], drifts: Floats) -> DrawList:
    """Each quad's part is an index into `drawn`, and into `drifts`, which is how far parallax moved it down."""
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


def object_quads(item: SceneObject, shown: Picture | None, world: Matrix, area: Box) -> Iterator[Quad]:
    """Of a text, or of a sprite that shows this picture. Only an endless sprite's depend on `world` and `area`."""
    props = item.props
    if item.kind == "text":
        yield from text_quads(props, tinted(item.color, parse_color(props["color"])))
    elif box := local_box(item):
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
