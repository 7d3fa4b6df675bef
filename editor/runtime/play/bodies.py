"""A pymunk body with its colliders, kept in step with the entity that it moves."""

import math
from typing import Any

import pymunk

from editor.geometry.boxes import Box, around
from editor.geometry.matrix import IDENTITY, Matrix, Point, compose, invert, map_point, multiply
from editor.geometry.outlines import Outline
from editor.geometry.rounding import quantise
from editor.model.keys import OUTLINE
from editor.model.records import Props
from editor.runtime.play.contacts import Contacts, Side
from editor.runtime.play.entity import Entity
from editor.runtime.play.solids import shapes_of
from editor.scene.pictures import shown_frame
from editor.scene.shapes import local_outline

FASTEST = 2400
"""Pixels a second."""
STRONGEST = FASTEST * 60
"""Gravity that gives full speed in one tick."""

_SETTINGS = ("motion", "mass", "gravity_scale", "friction", "bounce", "fixed_rotation")
_SHAPE = ("shape", "width", "height", "radius", "pivot", "points", "sensor")
_TYPES = {"dynamic": pymunk.Body.DYNAMIC, "kinematic": pymunk.Body.KINEMATIC, "static": pymunk.Body.STATIC}
_NO_RIGIDBODY: Props = {
    "motion": "static", "mass": 1, "gravity_scale": 0, "friction": 1, "bounce": 1, "fixed_rotation": True,
}  # fmt: skip
"""Two sides' friction and bounce are multiplied, so against this only the rigidbody's count."""


class Body:
    """Its subject is the parent of a rigidbody, or else a collider that has no rigidbody above it."""

    def __init__(self, contacts: Contacts, subject: Entity, rigidbody: Entity | None) -> None:
        self._contacts, self.subject, self.rigidbody = contacts, subject, rigidbody
        self.settings = _settings_of(rigidbody)
        self.body = pymunk.Body(body_type=_TYPES[self.settings["motion"]])
        self.shapes: dict[Entity, list[pymunk.Shape]] = {}
        """By collider."""
        self.radius = 0.0
        """How far its shapes reach from its position."""
        self.shift = pymunk.Vec2d.zero()
        """How far something other than physics has moved it since the last step."""
        self._made_from: dict[Entity, tuple[Any, ...]] = {}
        self._boxes: dict[Entity, Box] = {}
        self._known, self._angle = subject.world_position, 0.0
        """Where the subject was when the two last agreed."""
        self.body.position = _bounded(self._known)
        self._weigh()
        if self.dynamic and (scale := self.settings["gravity_scale"]) != 1:
            self.body.velocity_func = lambda body, gravity, damping, dt: pymunk.Body.update_velocity(
                body, capped(gravity * scale, STRONGEST), damping, dt
            )
        contacts.space.add(self.body)

    @property
    def dynamic(self) -> bool:
        return bool(self.settings["motion"] == "dynamic")

    @property
    def moves(self) -> bool:
        return bool(self.body.body_type != pymunk.Body.STATIC)

    @property
    def outdated(self) -> bool:
        return self.settings != _settings_of(self.rigidbody)

    def follow_subject(self) -> None:
        """Go to where something other than physics has put the subject."""
        if (position := self.subject.world_position) != self._known:
            self._stir()
            self.shift += _bounded(position) - self.body.position
            self._known, self.body.position = position, _bounded(position)
            self._contacts.space.reindex_shapes_for_body(self.body)

    def lead_subject(self) -> None:
        subject, position = self.subject, self.body.position
        if position == self._known == subject.world_position and self.body.angle == self._angle:
            return
        outer = IDENTITY if subject.above is None else subject.above.placed.chain
        if inward := invert(outer):
            subject.position = map_point(inward, position)
        if turn := math.degrees(self.body.angle - self._angle):
            mirrored = outer[0] * outer[3] < outer[1] * outer[2]
            subject.rotation = (subject.rotation + (-turn if mirrored else turn)) % 360
        self._known, self._angle = subject.world_position, self.body.angle

    def fit(self, collider: Entity) -> bool:
        """Give a collider new shapes, unless those that it has are still right. Tells whether it did."""
        frame = invert(compose(*self._known, math.degrees(self._angle))) or IDENTITY
        matrix, corners = multiply(frame, collider.placed.chain), _frame_corners(collider)
        made_from = (*map(_coarse, matrix), *(collider.props[key] for key in _SHAPE), corners)
        if self._made_from.get(collider) == made_from:
            return False
        if collider in self._made_from:
            self._stir()
        self.drop(collider)
        outline = local_outline(collider.placed) if corners is None else Outline(corners, closed=True)
        self._made_from[collider] = made_from
        self._shape(collider, outline or Outline([], closed=False), matrix)
        return True

    def bearing(self, down: pymunk.Vec2d) -> list[pymunk.Shape]:
        """The shapes that stood on it in the last step."""
        found: list[pymunk.Shape] = []

        def note(arbiter: pymunk.Arbiter) -> None:
            if arbiter.normal.dot(down) < -0.5:
                found.append(arbiter.shapes[1])

        self.body.each_arbiter(note)
        return found

    def drop(self, collider: Entity) -> None:
        self._contacts.remove(self.shapes.pop(collider, ()))
        self._made_from.pop(collider, None)
        self._boxes.pop(collider, None)

    def remove(self) -> None:
        for collider in list(self.shapes):
            self.drop(collider)
        self._contacts.space.remove(self.body)

    def _stir(self) -> None:
        """Static shapes are never tested against each other."""
        if self.rigidbody is None:
            self.body.body_type = pymunk.Body.KINEMATIC

    def _shape(self, collider: Entity, outline: Outline, matrix: Matrix) -> None:
        self.shapes[collider] = shapes = shapes_of(self.body, outline, matrix)
        for shape in shapes:
            shape.sensor = collider.props["sensor"]
            shape.friction, shape.elasticity = self.settings["friction"], self.settings["bounce"]
        self._contacts.add(shapes, Side(collider, self.subject if self.rigidbody else collider.above or collider))
        if shapes:
            self._boxes[collider] = box = around(map_point(matrix, point) for point in outline.points)
            self.radius = max(self.radius, *(math.hypot(*corner) for corner in box.corners))
            self._weigh()

    def _weigh(self) -> None:
        if not self.dynamic:
            return
        body, mass = self.body, self.settings["mass"]
        body.mass, body.moment = mass, math.inf
        if self._boxes and not self.settings["fixed_rotation"] and "rotation" in self.subject.props:
            box, position = around(corner for one in self._boxes.values() for corner in one.corners), body.position
            body.moment = pymunk.moment_for_box(mass, (max(box.width, 1), max(box.height, 1)))
            # Moving the centre of gravity would move the body.
            body.center_of_gravity, body.position = box.center, position


def capped(vector: Point, longest: float = FASTEST) -> pymunk.Vec2d:
    length = math.hypot(*vector)
    return pymunk.Vec2d(*vector) * (1 if length <= longest else longest / length)


def _settings_of(rigidbody: Entity | None) -> Props:
    return _NO_RIGIDBODY if rigidbody is None else {key: rigidbody.props[key] for key in _SETTINGS}


def _frame_corners(collider: Entity) -> list[Point] | None:
    """Of a frame collider, for the frame that its sprite shows now."""
    sprite = collider.above
    if collider.props["shape"] != "frame" or sprite is None or sprite.kind != "sprite":
        return None
    key = f"{OUTLINE}{shown_frame(sprite.shown_props)}"
    return [(x, y) for x, y in collider.props[key if key in collider.props else "points"]]


def _coarse(number: float) -> float:
    return quantise(number / 100)


def _bounded(point: Point) -> Point:
    """A chain of scales can overflow, and pymunk takes only finite numbers."""
    return point if abs(point[0]) + abs(point[1]) < 1e15 else (1e15, 1e15)
