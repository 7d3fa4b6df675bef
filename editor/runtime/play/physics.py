"""Rigidbodies move their parents under gravity, and collide through colliders and solid tiles."""

import math

import pymunk

from editor.geometry.boxes import Box
from editor.geometry.matrix import Point, map_vector
from editor.model.refusals import Refusal
from editor.runtime.play.bodies import Body
from editor.runtime.play.contacts import SLOP, Collision, Contacts
from editor.runtime.play.entity import Entity
from editor.runtime.play.ground import Ground
from editor.runtime.play.world import World

FASTEST = 2400
"""Pixels a second."""

_STEP = 1 / 240
"""It never varies: pymunk scales its last impulses by the ratio of two steps, which makes a landing body bounce."""
_STRIDE, _MOST_STRIDES = 2, 256
"""Pixels that a move covers unchecked."""
_NEAR = 64
"""Tiles are looked for again whenever a body enters another square of this size."""


class Physics:
    def __init__(self, world: World) -> None:
        self.collisions: dict[Entity, list[Collision]] = {}
        """Of the last step, for each collider or tilemap and each of their ancestors."""
        self._world, self._contacts = world, Contacts()
        self._outdated: dict[Entity, None] = {}
        self._bodies: dict[Entity, Body] = {}
        """By rigidbody, or by collider for one that has no rigidbody above it."""
        self._by_subject: dict[Entity, Body] = {}
        self._of_collider: dict[Entity, Body] = {}
        self._moving: dict[Body, tuple[float, ...]] = {}
        """With the square that tiles were last looked for around."""
        self._by_frame: dict[Entity, None] = {}
        self._grounds: dict[Entity, Ground] = {}
        self._owed = 0.0
        world.on_change.watch(self._note)

    def step(self, dt: float, gravity: Point) -> None:
        self._outdated |= self._by_frame
        self._catch_up()
        if self._moving and dt > 0:
            self._simulate(dt, gravity)
        self.collisions = self._contacts.news()

    def velocity(self, entity: Entity) -> Point:
        x, y = self._driven(entity).body.velocity
        return x, y

    def set_velocity(self, entity: Entity, x: float, y: float) -> None:
        self._driven(entity).body.velocity = _capped(pymunk.Vec2d(x, y))

    def move(self, entity: Entity, dx: float, dy: float) -> int:
        """In the parent's frame. A dynamic body slides along what is solid. Gives the number of strides taken."""
        if entity in self._by_subject or self._outdated:
            self._catch_up()
        body = self._by_subject.get(entity)
        if body is None or not body.dynamic or not body.shapes:
            entity.position = (entity.x + dx, entity.y + dy)
            return 0
        way = pymunk.Vec2d(*(map_vector(entity.above.placed.chain, (dx, dy)) if entity.above else (dx, dy)))
        if not way.length < 1e9:
            raise Refusal("too_large", f"{entity.name} cannot move that far at once")
        strides = min(math.ceil(way.length / _STRIDE), _MOST_STRIDES)
        for _ in range(strides):
            body.body.position += way / strides
            self._find_tiles(body)
            self._push_out(body)
        body.lead_subject()
        return strides

    def at(self, point: Point) -> list[Entity]:
        """The colliders that hold a point of the world, the youngest first."""
        self._catch_up()
        found = self._contacts.space.point_query(point, 0, pymunk.ShapeFilter())
        parts = {self._contacts.sides[hit.shape].part for hit in found}
        return sorted((part for part in parts if part.kind == "collider"), key=lambda part: -part.key)

    def forget_tiles(self) -> None:
        self._outdated |= dict.fromkeys(self._grounds)

    def _note(self, entity: Entity) -> None:
        if entity.kind in ("rigidbody", "collider", "tilemap"):
            self._outdated[entity] = None

    def _driven(self, entity: Entity) -> Body:
        self._catch_up()
        if (body := self._by_subject.get(entity)) is None or not body.moves:
            raise Refusal("wrong_kind", f"{entity.name} has no enabled rigidbody that is dynamic or kinematic")
        return body

    def _simulate(self, dt: float, gravity: Point) -> None:
        driven = [body for body in self._moving if body.rigidbody is not None]
        for body in driven:
            if body.body.velocity.length > FASTEST:
                body.body.velocity = _capped(body.body.velocity)
        for body in self._moving:
            self._find_tiles(body)
        steps, self._owed = divmod(self._owed + dt / _STEP + 1e-9, 1)
        self._contacts.space.gravity = gravity[0], gravity[1]
        for _ in range(int(steps)):
            self._contacts.space.step(_STEP)
        # Parents first, since a child's own position counts from its parent's.
        for body in sorted(driven, key=lambda body: sum(1 for _ in body.subject.lineage())):
            body.lead_subject()

    def _find_tiles(self, body: Body) -> None:
        x, y = body.body.position
        if self._grounds and body.shapes and self._moving[body] != (near := (x // _NEAR, y // _NEAR, body.radius)):
            self._moving[body], reach = near, body.radius + 2 * _NEAR
            for ground in self._grounds.values():
                ground.reach(Box(x - reach, y - reach, x + reach, y + reach))

    def _push_out(self, body: Body) -> None:
        """The deepest overlap goes first, which also ends the shallow ones with its neighbours."""
        solid = [shape for shapes in body.shapes.values() for shape in shapes if not shape.sensor]
        for _ in range(4):
            overlaps = [
                (point.distance, *hit.contact_point_set.normal)
                for shape in solid
                for hit in self._contacts.space.shape_query(shape)
                if not hit.shape.sensor and hit.shape.body and hit.shape.body.body_type != pymunk.Body.DYNAMIC
                for point in hit.contact_point_set.points
            ]
            distance, x, y = min(overlaps, default=(0, 0, 0))
            if distance > -SLOP:
                return
            # It stays a little inside, so that the two still touch.
            body.body.position += pymunk.Vec2d(x, y) * (distance + SLOP / 2)

    def _catch_up(self) -> None:
        outdated, self._outdated = self._outdated, {}
        for entity in list(outdated):
            if entity.kind == "rigidbody":
                outdated |= dict.fromkeys(self._match_rigidbody(entity))
            elif entity.kind == "tilemap":
                self._match_tilemap(entity)
        for entity in outdated:
            if entity.kind == "collider":
                self._match_collider(entity)

    def _match_rigidbody(self, entity: Entity) -> list[Entity]:
        """Gives the colliders that may belong to another body now. Of several under one parent, the oldest counts."""
        old, subject = self._bodies.get(entity), (entity.above or entity) if _runs(entity) else None
        if old is not None and old.subject is subject and not old.outdated:
            old.follow_subject()
            return []
        affected: list[Entity] = []
        if old is not None:
            self._remove(entity, old)
            affected += _below(old.subject, "collider")
            for sibling in old.subject.children:
                if isinstance(sibling, Entity) and sibling.kind == "rigidbody" and sibling is not entity:
                    self._outdated[sibling] = None
        if subject is not None and subject not in self._by_subject:
            new = self._by_subject[subject] = self._add(entity, Body(self._contacts, subject, entity))
            if old is not None and new.moves:
                new.body.velocity = old.body.velocity
            affected += _below(subject, "collider")
        return affected

    def _match_collider(self, entity: Entity) -> None:
        old, body = self._of_collider.pop(entity, None), None
        self._by_frame.pop(entity, None)
        if _runs(entity):
            owners = (self._by_subject.get(node) for node in entity.lineage() if isinstance(node, Entity))
            body = next(filter(None, owners), None) or self._bodies.get(entity)
            body = body or self._add(entity, Body(self._contacts, entity, None))
        if old is not None and old is not body:
            old.drop(entity)
            if self._bodies.get(entity) is old:
                self._remove(entity, old)
        if body is not None:
            self._of_collider[entity] = body
            body.follow_subject()
            body.fit(entity)
            if body.moves:
                self._moving.setdefault(body, ())
            if entity.props["shape"] == "frame":
                self._by_frame[entity] = None

    def _match_tilemap(self, entity: Entity) -> None:
        if ground := self._grounds.pop(entity, None):
            ground.remove()
        if _runs(entity):
            self._grounds[entity] = Ground(self._contacts, entity)
            self._moving = dict.fromkeys(self._moving, ())

    def _add(self, entity: Entity, body: Body) -> Body:
        self._bodies[entity] = body
        if body.moves:
            self._moving[body] = ()
        return body

    def _remove(self, entity: Entity, body: Body) -> None:
        body.remove()
        del self._bodies[entity]
        self._moving.pop(body, None)
        if body.rigidbody is not None:
            del self._by_subject[body.subject]


def _runs(entity: Entity) -> bool:
    return entity.mounted and entity.placed.enabled


def _below(entity: Entity, kind: str) -> list[Entity]:
    return [node for node in entity.subtree() if isinstance(node, Entity) and node.kind == kind]


def _capped(velocity: pymunk.Vec2d) -> pymunk.Vec2d:
    length = math.hypot(*velocity)
    return velocity if length <= FASTEST else velocity * (FASTEST / length)
