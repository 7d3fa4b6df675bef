"""The world boxes of drawn entities, in one array, so that a frame touches only those that it shows."""

import math

import numpy as np

from editor.geometry.boxes import Box, around
from editor.geometry.matrix import Point, map_point
from editor.model.kinds import KINDS
from editor.runtime.play.entity import Entity
from editor.scene.objects import WHITE, SceneObject
from editor.scene.quads import text_quads
from editor.scene.shapes import local_box

_EVERYWHERE = Box(-math.inf, -math.inf, math.inf, math.inf)


class Bounds:
    def __init__(self) -> None:
        self._table = np.empty((6, 64))
        """For each entity a column: the sides of its box, then the share of the camera's position that it follows."""
        self._entities: list[Entity] = []
        self._columns: dict[Entity, int] = {}
        self._outdated: dict[Entity, None] = {}

    def outdate(self, entity: Entity) -> None:
        if KINDS[entity.kind].drawn:
            self._outdated[entity] = None
            if not entity.mounted:
                del self._outdated[entity]
                self._drop(entity)

    def reaching(self, area: Box, camera: Point) -> list[Entity]:
        """All enabled ones that reach into an area, and some more, in no order."""
        outdated, self._outdated = self._outdated, {}
        for entity in outdated:
            if (item := entity.placed).enabled:
                column = self._column(entity)
                self._table[:, column] = (*_world_box(item), 1 - item.parallax[0], 1 - item.parallax[1])
            else:
                self._drop(entity)
        left, top, right, bottom, across, down = self._table[:, : len(self._entities)]
        with np.errstate(over="ignore", invalid="ignore"):
            dx, dy = across * camera[0], down * camera[1]
            seen = (left + dx <= area.right) & (right + dx >= area.left)
            seen &= (top + dy <= area.bottom) & (bottom + dy >= area.top)
        return list(map(self._entities.__getitem__, np.flatnonzero(seen).tolist()))

    def _column(self, entity: Entity) -> int:
        if entity not in self._columns:
            if len(self._entities) == self._table.shape[1]:
                self._table = np.hstack([self._table, self._table])
            self._columns[entity] = len(self._entities)
            self._entities.append(entity)
        return self._columns[entity]

    def _drop(self, entity: Entity) -> None:
        if (column := self._columns.pop(entity, None)) is not None and (last := self._entities.pop()) is not entity:
            self._entities[column], self._columns[last] = last, column
            self._table[:, column] = self._table[:, len(self._entities)]


def _world_box(item: SceneObject) -> Box:
    box, props = local_box(item), item.props
    if box is None or props.get("endless_x") or props.get("endless_y"):
        return _EVERYWHERE
    boxes = [box, *(quad.box for quad in text_quads(props, WHITE))] if item.kind == "text" else [box]
    return around(map_point(item.chain, corner) for one in boxes for corner in one.corners)
