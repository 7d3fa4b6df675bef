"""Aligning and distributing objects, by their boxes as the Scene tab shows them."""

from typing import Literal

from editor.commands.base import Command, named
from editor.commands.move import shift_in_world
from editor.commands.targets import shown_roots
from editor.history.edit import Edit
from editor.model.records import Id
from editor.scene.objects import SceneObject
from editor.scene.shapes import bounds

_EDGES = {
    "left": (0, 0.0),
    "center": (0, 0.5),
    "right": (0, 1.0),
    "top": (1, 0.0),
    "middle": (1, 0.5),
    "bottom": (1, 1.0),
}
"""The axis of each, and how far along a box it lies."""


class Align(Command, tag="align"):
    """Line objects up on an edge, or the middle, of the box around them all."""

    ids: list[Id]
    edge: Literal["left", "center", "right", "top", "middle", "bottom"]


class Distribute(Command, tag="distribute"):
    """Make the gaps between objects equal. The outer two stay."""

    ids: list[Id]
    axis: Literal["x", "y"]


def align(edit: Edit, command: Align) -> str:
    axis, share = _EDGES[command.edge]
    spans = _spans(edit, command.ids, axis)
    if spans:
        start, end = min(start for _, start, _ in spans), max(end for _, _, end in spans)
        for item, low, high in spans:
            _slide(edit, item, axis, start + (end - start) * share - (low + (high - low) * share))
    return f"Align {named([item for item, _, _ in spans])} {command.edge}"


def distribute(edit: Edit, command: Distribute) -> str:
    axis = "xy".index(command.axis)
    spans = sorted(_spans(edit, command.ids, axis), key=lambda span: span[1] + span[2])
    if len(spans) > 2:
        reached, inner = spans[0][2], spans[1:-1]
        gap = (spans[-1][1] - reached - sum(high - low for _, low, high in inner)) / (len(spans) - 1)
        for item, low, high in inner:
            _slide(edit, item, axis, reached + gap - low)
            reached += gap + high - low
    return f"Distribute {named([item for item, _, _ in spans])}"


def _spans(edit: Edit, ids: list[Id], axis: int) -> list[tuple[SceneObject, float, float]]:
    boxes = [(item, bounds(edit.document, [item])) for item in shown_roots(edit.document, ids)]
    return [(item, box[axis], box[axis + 2]) for item, box in boxes]


def _slide(edit: Edit, item: SceneObject, axis: int, distance: float) -> None:
    shift_in_world(edit, item, (0, distance) if axis else (distance, 0))
