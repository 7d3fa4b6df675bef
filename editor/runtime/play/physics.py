"""Rigidbodies move their parents under gravity, and collide through colliders and solid tiles."""

import math
from collections.abc import Iterator
from itertools import chain

import pymunk

from editor.geometry.boxes import Box
from editor.geometry.matrix import Point, map_vector
from editor.model.refusals import Refusal
from editor.runtime.play.bodies import FASTEST, STRONGEST, Body, capped
from editor.runtime.play.contacts import SLOP, Collision, Contacts
from editor.runtime.play.crowding import Crowding
from editor.runtime.play.entity import Entity
from editor.runtime.play.ground import Ground
from editor.runtime.play.seams import is_fixed_solid
from editor.runtime.play.world import World

_STEP = 1 / 240
"""It never varies: pymunk scales its last impulses by the ratio of two steps, which makes a landing body bounce."""
_STRIDE, _MOST_STRIDES = 2, 256
"""Pixels that a move covers unchecked."""
_SHOVE = 4
"""Pixels that a move may press into a dynamic body, which the next step then pushes away."""
_NEAR = 64
"""Tiles are looked for again whenever a body enters another square of this size."""


class Physics:
    def __init__(self, world: World, most_pairs: int) -> None:
        self.collisions: dict[Entity, list[Collision]] = {}
        """Of the last step, for each collider or tilemap and each of their ancestors."""
        self._world, self._contacts = world, Contacts()
        self._crowding = Crowding(self._contacts, most_pairs)
        self._outdated: dict[Entity, None] = {}
        self._shifted: dict[Body, None] = {}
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
        self._carry_riders(pymunk.Vec2d(*gravity).normalized(), FASTEST * dt)
        if self._moving and dt > 0:
            self._simulate(dt, gravity)
        self._crowding.end_tick()
        self.collisions = self._contacts.news()

    def velocity(self, entity: Entity) -> Point:
        x, y = self._driven(entity).body.velocity
        return x, y

    def set_velocity(self, entity: Entity, x: float, y: float) -> None:
        self._driven(entity).body.velocity = capped((x, y))

    def move(self, entity: Entity, dx: float, dy: float) -> int:
        """In the parent's frame. A dynamic body slides along what is solid. Gives the number of strides taken."""
        if entity in self._by_subject or self._outdated:
            self._catch_up()
        body = self._by_subject.get(entity)
        if body is None or not body.dynamic or not body.shapes:
            entity.position = (entity.x + dx, entity.y + dy)
            return 0
        way = pymunk.Vec2d(*(map_vector(entity.above.placed.chain, (dx, dy)) if entity.above else (dx, dy)))
        if not math.hypot(*way) < 1e9:
            raise Refusal("too_large", f"{entity.name} cannot move that far at once")
        strides = min(math.ceil(way.length / _STRIDE), _MOST_STRIDES)
        for _ in range(strides):
            self._stride(body, way / strides)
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
        for body in self._moving:
            self._find_tiles(body)
        steps, self._owed = divmod(self._owed + dt / _STEP + 1e-9, 1)
        self._contacts.space.gravity = capped(gravity, STRONGEST)
        for _ in range(int(steps)):
            self._contacts.space.step(_STEP)
        # Parents first, since a child's own position counts from its parent's.
        for body in sorted(driven, key=lambda body: sum(1 for _ in body.subject.lineage())):
            if math.hypot(*body.body.velocity) > FASTEST:
                body.body.velocity = capped(body.body.velocity)
            body.lead_subject()

    def _find_tiles(self, body: Body) -> None:
        x, y = body.body.position
        if self._grounds and body.shapes and self._moving[body] != (near := (x // _NEAR, y // _NEAR, body.radius)):
            self._moving[body], reach = near, body.radius + 2 * _NEAR
            for ground in self._grounds.values():
                ground.reach(Box(x - reach, y - reach, x + reach, y + reach))

    def _carry_riders(self, down: pymunk.Vec2d, farthest: float) -> None:
        """What was put somewhere has no velocity, so friction would not take along what stands on it."""
        shifted, self._shifted = self._shifted, {}
        carriers = [(body, body.shift) for body in shifted if not body.dynamic and math.hypot(*body.shift) <= farthest]
        for body in shifted:
            body.shift = pymunk.Vec2d.zero()
        for carrier, way in carriers:
            for shape in carrier.bearing(down):
                rider = self._of_collider.get(self._contacts.sides[shape].part)
                if rider is not None and rider.dynamic and rider not in shifted:
                    shifted[rider] = None
                    carriers.append((rider, way))
                    self._stride(rider, way, shoves=False)

    def _stride(self, body: Body, way: pymunk.Vec2d, shoves: bool = True) -> None:
        """The deepest overlap is ended first, which also ends the shallow ones with its neighbours."""
        body.body.position += way
        self._find_tiles(body)
        for attempt in range(5):
            distance, x, y = min(self._overlaps(body, shoves and attempt == 0), default=(0, 0, 0))
            if distance > -SLOP:
                return
            # It stays a little inside, so that the two still touch.
            body.body.position += pymunk.Vec2d(x, y) * (distance + SLOP / 2)

    def _overlaps(self, body: Body, with_dynamic: bool) -> Iterator[tuple[float, float, float]]:
        """The distance and the direction of each. Sensors that it passes are told."""
        for shape in chain.from_iterable(body.shapes.values()):
            for other, contact in self._contacts.space.shape_query(shape):
                if other.body is body.body:
                    continue
                if shape.sensor or other.sensor:
                    self._contacts.graze(shape, other)
                elif (fixed := is_fixed_solid(other)) or with_dynamic:
                    yield from (
                        (point.distance + (0 if fixed else _SHOVE), *contact.normal) for point in contact.points
                    )

    def _catch_up(self) -> None:
        outdated, self._outdated = self._outdated, {}
        velocities: dict[Entity, Point] = {}
        for entity in (pending := list(outdated)):
            if entity.kind == "rigidbody":
                outdated |= dict.fromkeys(affected := self._match_rigidbody(entity, velocities))
                pending += [one for one in affected if one.kind == "rigidbody"]
            elif entity.kind == "tilemap":
                self._match_tilemap(entity)
        for entity in outdated:
            if entity.kind == "collider":
                self._match_collider(entity)

    def _match_rigidbody(self, entity: Entity, velocities: dict[Entity, Point]) -> list[Entity]:
        """Gives the colliders that may belong to another body now, and the rigidbodies that may take its place.

        Of several under one parent, the oldest counts. `velocities` are those of subjects that have just lost theirs.
        """
        old, subject = self._bodies.get(entity), (entity.above or entity) if _runs(entity) else None
        if old is not None and old.subject is subject and not old.outdated:
            self._follow(old)
            return []
        affected: list[Entity] = []
        if old is not None:
            velocities[old.subject] = old.body.velocity
            self._remove(entity, old)
            affected += _below(old.subject, "collider")
            affected += [one for one in _below(old.subject, "rigidbody") if one.above is old.subject]
        if subject is not None and subject not in self._by_subject:
            new = self._by_subject[subject] = self._add(entity, Body(self._contacts, subject, entity))
            if new.moves:
                new.body.velocity = velocities.get(subject, (0, 0))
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
            self._follow(body)
            if body.fit(entity) or body in self._shifted:
                self._crowding.count(entity, body)
            if body.moves:
                self._moving.setdefault(body, ())
            if entity.props["shape"] == "frame":
                self._by_frame[entity] = None

    def _follow(self, body: Body) -> None:
        body.follow_subject()
        if body.shift != (0, 0):
            self._shifted[body] = None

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
        self._shifted.pop(body, None)
        if body.rigidbody is not None:
            del self._by_subject[body.subject]


def _runs(entity: Entity) -> bool:
    return entity.mounted and entity.placed.enabled


def _below(entity: Entity, kind: str) -> list[Entity]:
    return [node for node in entity.subtree() if isinstance(node, Entity) and node.kind == kind]
