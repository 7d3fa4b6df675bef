"""Recording a tree as a draw list."""

from collections.abc import Iterator
from functools import partial
from operator import methodcaller

import numpy as np

from editor.geometry.boxes import Box
from editor.geometry.matrix import Matrix
from editor.runtime.canvas import Canvas
from editor.runtime.node import Node
from editor.scene.objects import Color
from editor.scene.quads import DrawList, Gathered

_WORTH_ARRAYS = 32
_JUST_A_PICTURE = methodcaller("_just_a_picture")


def record(root: Node, view: Matrix, screen: Box) -> DrawList:
    quads = Gathered(screen)
    record_into(quads, root, view)
    return quads.draw_list()


def record_into(quads: Gathered, root: Node, view: Matrix) -> None:
    for node, world, color in root._shown(view, partial(_children_to_visit, quads)):
        if node._draw_fns:
            canvas = Canvas(quads, view, world, color)
            for callback in node._draw_fns:
                if node._scene is not None:
                    callback(canvas)


def _children_to_visit(quads: Gathered, parent: Node, world: Matrix, color: Color) -> Iterator[tuple[Node, Matrix]]:
    """In a large layer, children that are just a picture go from the arrays into the list, between the rest."""
    children = parent._children
    if len(children) < _WORTH_ARRAYS:
        yield from parent._children_shown(world, color)
        return
    rows, arrays = children._shown_rows(parent._culling_area, parent.draws_by_y), parent.arrays
    worlds, looks = np.column_stack(arrays._worlds(rows, world)), arrays._looks(rows, _JUST_A_PICTURE)
    ready = quads.prepare(arrays._pictures, looks, worlds, arrays._boxes(rows), color)
    others, start = np.flatnonzero(looks == 0), 0
    for at, node, matrix in zip(others.tolist(), children._at(rows[others]), worlds[others].tolist(), strict=True):
        if start < at:
            quads.add_prepared(ready[start:at])
        yield node, tuple(matrix)
        start = at + 1
    quads.add_prepared(ready[start:])
