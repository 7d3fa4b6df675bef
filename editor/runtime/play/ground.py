"""The solid tiles of a tilemap as shapes. Only the blocks that something comes near are ever made."""

import math
from itertools import product

import pymunk

from editor.geometry.boxes import Box, around
from editor.geometry.outlines import Outline
from editor.runtime.play.contacts import Contacts, Side
from editor.runtime.play.entity import Entity
from editor.runtime.play.solids import merged, shapes_of
from editor.scene.objects import SceneObject, layers_of
from editor.scene.pictures import Tilesets
from editor.scene.solid_tiles import tile_outlines
from editor.scene.tile_layers import LayerTiles, grid_of, seen_from

_BLOCK_CELLS = 16
_OVERHANG_CELLS = 4
"""How far a tile's shapes may reach from its cell."""
_FARTHEST_BLOCKS = 8
"""From the middle of a body, however large that is."""

_Block = tuple[int, int]


class Ground:
    def __init__(self, contacts: Contacts, tilemap: Entity) -> None:
        self._contacts, self._side = contacts, Side(tilemap, tilemap)
        layers = layers_of(tilemap.world.document, tilemap.placed)
        self._layers = [_Layer(Tilesets(tilemap.world.document), layer) for layer in layers if layer.enabled]
        self._shapes: list[pymunk.Shape] = []

    def reach(self, area: Box) -> None:
        """Make sure of the shapes in an area of the world."""
        for layer in self._layers:
            for outline in layer.new_outlines(area):
                shapes = shapes_of(self._contacts.space.static_body, outline, layer.matrix)
                for shape in shapes:
                    shape.friction = shape.elasticity = 1
                self._contacts.add(shapes, self._side)
                self._shapes += shapes

    def remove(self) -> None:
        self._contacts.remove(self._shapes)


class _Layer:
    def __init__(self, tilesets: Tilesets, layer: SceneObject) -> None:
        self.matrix, self._props, self._tilesets = layer.matrix, layer.props, tilesets
        self._tiles = LayerTiles(tilesets, layer.props, tilesets.document.cells[layer.record.id])
        self._cell = max(grid_of(layer.props).size)
        self._by_look: dict[int, list[Outline]] = {}
        self._made: set[_Block] = set()

    def new_outlines(self, area: Box) -> list[Outline]:
        if (seen := seen_from(self.matrix, area)) is None or not max(map(abs, seen)) < 1e12:
            return []
        columns, rows = (self._span(seen[axis], seen[axis + 2]) for axis in (0, 1))
        if not (wanted := set(product(columns, rows)) - self._made):
            return []
        by_block = self._outlines(wanted)
        # Empty space is not remembered, or a body that falls for ever would fill the memory.
        if by_block:
            self._made |= wanted
        return [outline for block in sorted(by_block) for outline in merged(by_block[block])]

    def _span(self, low: float, high: float) -> range:
        side, overhang = self._cell * _BLOCK_CELLS, self._cell * _OVERHANG_CELLS
        first, last, middle = (math.floor(at / side) for at in (low - overhang, high + overhang, (low + high) / 2))
        return range(max(first, middle - _FARTHEST_BLOCKS), min(last, middle + _FARTHEST_BLOCKS) + 1)

    def _outlines(self, blocks: set[_Block]) -> dict[_Block, list[Outline]]:
        """Of those blocks that have any tile, all in one pass, since a large body asks for hundreds."""
        side, far = self._cell * _BLOCK_CELLS, self._cell * _OVERHANG_CELLS
        left, top, right, bottom = (edge * side for edge in around(blocks))
        laid = self._tiles.laid(Box(left - far, top - far, right + side + far, bottom + side + far))
        lefts, tops = laid.grid.corners(laid.xs, laid.ys)
        found: dict[_Block, list[Outline]] = {}
        for look, left, top in zip(laid.look.tolist(), lefts.tolist(), tops.tolist(), strict=True):
            if (block := (int(left // side), int(top // side))) not in blocks:
                continue
            if look not in self._by_look:
                self._by_look[look] = tile_outlines(self._tilesets, self._props, laid.looks[look])
            found.setdefault(block, []).extend(
                one._replace(points=[(x + left, y + top) for x, y in one.points]) for one in self._by_look[look]
            )
        return found
