"""The outlines of solid tiles, which things snap to and collide with."""

from collections.abc import Iterable, Iterator

from editor.geometry.boxes import Box
from editor.geometry.matrix import Matrix, Point, compose, map_point, multiply, shifted
from editor.geometry.outlines import Outline, ellipse
from editor.model.document import Document
from editor.model.records import Id, Props
from editor.scene.objects import SceneObject
from editor.scene.pictures import Tilesets
from editor.scene.tile_layers import LayerTiles, Look, grid_of, seen_from
from editor.scene.values import values_of

_FARTHEST_CELLS = 32
"""How far from a point tiles are looked for, however far the view is zoomed out."""


class SolidTiles:
    """The solid tiles of some layers, where the Scene tab shows them. Only those that are asked for are worked out."""

    def __init__(self, document: Document, layers: Iterable[SceneObject]) -> None:
        self._document = document
        self._layers = list(layers)
        self._tilesets = Tilesets(document)
        self._tiles: dict[Id, LayerTiles] = {}

    def near(self, point: Point, reach: float) -> list[Outline]:
        """All that are within reach of a point, and some more, layer by layer and in each from back to front."""
        x, y = point
        outlines: list[Outline] = []
        for layer in self._layers:
            area = seen_from(layer.editor_matrix, Box(x - reach, y - reach, x + reach, y + reach))
            if area is not None:
                (x0, y0), (width, height) = area.center, grid_of(layer.props).size
                across = min(area.width / 2, _FARTHEST_CELLS * width)
                down = min(area.height / 2, _FARTHEST_CELLS * height)
                outlines += self._in(layer, Box(x0 - across, y0 - down, x0 + across, y0 + down))
        return outlines

    def _in(self, layer: SceneObject, area: Box) -> Iterator[Outline]:
        key = layer.record.id
        if key not in self._tiles:
            self._tiles[key] = LayerTiles(self._tilesets, layer.props, self._document.cells[key])
        laid = self._tiles[key].laid(area)
        lefts, tops = grid_of(layer.props).corners(laid.xs, laid.ys)
        by_look = {
            look: tile_outlines(self._tilesets, layer.props, laid.looks[look]) for look in set(laid.look.tolist())
        }
        for look, left, top in zip(laid.look.tolist(), lefts.tolist(), tops.tolist(), strict=True):
            for outline in by_look[look]:
                yield _mapped(multiply(layer.editor_matrix, compose(left, top)), outline)


def tile_outlines(tilesets: Tilesets, layer: Props, look: Look) -> list[Outline]:
    """From the top left of the cell's box: a solid tile's shapes or, if it has none, the outline of its cell."""
    document, tile = tilesets.document, look.tile
    record = document.tile(tile.tileset, tile.tile)
    if record is None or not record.props.get("solid"):
        return []
    shapes = document.children(record.id, "shape")
    if not shapes:
        return [_mapped(compose(tile.shift_x, tile.shift_y), Outline(grid_of(layer).outline, closed=True))]
    width, height = tilesets.size(tile.tileset, tile.tile) or (1, 1)
    to_cell = multiply(look.matrix, (1 / width, 0, 0, 1 / height, 0, 0))
    outlines = (shape_outline(values_of(document, shape.id).props) for shape in shapes)
    return [_mapped(to_cell, outline) for outline in outlines if outline.points]


def shape_outline(shape: Props) -> Outline:
    """In the pixels of its tile. A box or an ellipse has its top left on `x` and `y`, and turns about that."""
    box, kind = Box(0, 0, shape["width"], shape["height"]), shape["shape"]
    if kind in ("box", "ellipse"):
        outline = ellipse(box) if kind == "ellipse" else Outline(box.corners, closed=True)
    else:
        outline = Outline([(0, 0)] if kind == "point" else [(x, y) for x, y in shape["points"]], kind == "polygon")
    return _mapped(shifted(compose(0, 0, shape["rotation"]), shape["x"], shape["y"]), outline)


def _mapped(matrix: Matrix, outline: Outline) -> Outline:
    return outline._replace(points=[map_point(matrix, point) for point in outline.points])
