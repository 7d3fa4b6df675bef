"""A shot: all that one picture shows, and nothing else."""

import hashlib
import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from editor.geometry.boxes import Box, about_pivot, around
from editor.geometry.matrix import Point, map_point
from editor.geometry.outlines import Outline
from editor.model.document import Document
from editor.model.records import Id
from editor.model.refusals import Refusal
from editor.scene.draw_list import draw_list
from editor.scene.draw_order import slots
from editor.scene.objects import SceneObject, excerpt, flatten
from editor.scene.quads import DrawList
from editor.scene.scene_index import SceneIndex
from editor.scene.shapes import world_corners, world_outline
from rendering.view import Framing, View

DRAWING_VERSION = 1
"""Raise it when the same shot starts to give other pixels, so that cached pictures are dropped."""
MOST_PIXELS = 400_000_000
_POINT_ARM = 3
"""The pixels from the middle to each end of the cross that marks a point."""


@dataclass(frozen=True)
class Shot:
    view: View
    background: str | None
    quads: DrawList
    lines: NDArray[np.float64]
    """The edges of collider outlines in the world, as x and y of the start and of the end."""

    def fingerprint(self) -> str:
        """Equal for shots that give the same picture because they show the same."""
        quads = self.quads
        looks = (quads.source, quads.axes, quads.texels, quads.repeats, quads.color)
        counts = (len(quads.source), len(quads))
        described = (DRAWING_VERSION, [float(part) for part in self.view], self.background, quads.sources, counts)
        digest = hashlib.sha256(repr(described).encode())
        for array in (*looks, quads.look, quads.origin, self.lines):
            digest.update((array + 0).tobytes())  # Adding 0 turns -0.0 into 0.0.
        return digest.hexdigest()


def shoot(
    document: Document, scene: Id, framing: Framing, most_pixels: int = MOST_PIXELS, index: SceneIndex | None = None
) -> Shot:
    """Frame a scene or container as the game shows it, without editor offsets.

    With the scene's `index`, a fixed view is the same shot at the cost of what it shows.
    """
    if index is None or not framing.fixed:
        objects = flatten(document, scene)
        drawn, colliders = slots(document, scene, objects), _colliders(objects, framing)
        subject = _fixed_subject(document, scene, framing, objects)
        subject = subject or content_box(document, [item for item, _ in drawn], colliders)
        view = framing.view(subject, most_pixels)
    else:
        cameras = excerpt(document, index.cameras) if framing.camera else []
        subject = _fixed_subject(document, scene, framing, cameras)
        assert subject is not None
        view = framing.view(subject, most_pixels)
        margin = (_POINT_ARM + 2) / view.zoom
        left, top, right, bottom = view.area
        near = index.near(Box(left - margin, top - margin, right + margin, bottom + margin), parallax=framing.camera)
        objects = excerpt(document, near)
        drawn, colliders = slots(document, scene, objects, index.y_sorted), _colliders(objects, framing)
    quads = draw_list(document, drawn, view.area, subject.center if framing.camera else None)
    return Shot(view, document[scene].props.get("background"), quads, collider_lines(colliders, view))


def _colliders(objects: list[SceneObject], framing: Framing) -> list[SceneObject]:
    return [item for item in objects if item.enabled and item.kind == "collider"] if framing.colliders else []


def _fixed_subject(document: Document, scene: Id, framing: Framing, objects: list[SceneObject]) -> Box | None:
    if framing.camera:
        return _camera_box(document[scene].name, [item for item in objects if item.enabled])
    return Box(0, 0, 1, 1) if framing.fixed else None


def blank() -> Shot:
    """One transparent pixel."""
    view = View(0, 0, 1, 1)
    return Shot(view, None, draw_list(Document(), [], view.area), collider_lines([], view))


def _camera_box(scene_name: str, objects: list[SceneObject]) -> Box:
    camera = next((item for item in objects if item.kind == "camera" and _is_somewhere(item.chain[4:])), None)
    if camera is None:
        raise Refusal("not_found", f"{scene_name} has no enabled camera")
    box = about_pivot(camera.props["width"], camera.props["height"], (0.5, 0.5))
    return around(map_point(camera.matrix, corner) for corner in box.corners)


def content_box(document: Document, drawn: list[SceneObject], colliders: list[SceneObject]) -> Box:
    """On whole world pixels, so that pixel art stays on the grid. Outlines need room for their width."""
    points = [point for item in (*drawn, *colliders) for point in world_corners(document, item) if _is_somewhere(point)]
    left, top, right, bottom = around(points or [(0, 0)])
    margin = 1 if colliders else 0
    return Box(
        math.floor(left + 1e-6),
        math.floor(top + 1e-6),
        math.ceil(right - 1e-6) + margin,
        math.ceil(bottom - 1e-6) + margin,
    )


def collider_lines(colliders: list[SceneObject], view: View) -> NDArray[np.float64]:
    edges: list[tuple[Point, Point]] = []
    for item in colliders:
        outline = world_outline(item) or Outline([], closed=False)
        if len(outline.points) == 1:
            (x, y), arm = outline.points[0], _POINT_ARM / view.zoom
            edges += [((x - arm, y), (x + arm, y)), ((x, y - arm), (x, y + arm))]
        edges += outline.edges
    lines = np.array([edge for edge in edges if all(map(_is_somewhere, edge))], dtype=np.float64).reshape(-1, 2, 2)
    area, margin = np.array(view.area), 1 / view.zoom
    seen = (lines.max(axis=1) >= area[:2] - margin) & (lines.min(axis=1) <= area[2:] + margin)
    return lines.compress(seen.all(axis=1), axis=0).reshape(-1, 4)


def _is_somewhere(point: Point) -> bool:
    return abs(point[0]) < 1e100 and abs(point[1]) < 1e100
