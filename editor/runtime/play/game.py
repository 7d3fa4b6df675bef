"""A scene of a project, playing. It reads the document, and never writes to it."""

import math
from collections.abc import Iterable, Iterator
from itertools import count

from editor.geometry.boxes import Box
from editor.geometry.matrix import Matrix, Point
from editor.model.changes import Change
from editor.model.document import Document
from editor.model.records import Id
from editor.model.refusals import Refusal
from editor.runtime.behaviors.behavior import Behavior
from editor.runtime.behaviors.graph import Graph
from editor.runtime.drawing import record_into
from editor.runtime.input_events import Leave
from editor.runtime.menus.menu import Menu, Selection
from editor.runtime.node import Node
from editor.runtime.play import populating
from editor.runtime.play.edits import sort_out
from editor.runtime.play.emitter import Emitter
from editor.runtime.play.entity import Entity
from editor.runtime.play.frame import Frame, Row
from editor.runtime.play.menus import Menus
from editor.runtime.play.painter import Painter
from editor.runtime.play.physics import Physics
from editor.runtime.play.stage import Stage
from editor.runtime.play.stops import PlayLimits, Stopped
from editor.runtime.play.tapping import Tap, Tapping
from editor.runtime.play.world import World
from editor.runtime.scene import Scene
from editor.scene.quads import DrawList, Gathered
from editor.scene.values import values_of

TICKS_PER_SECOND = 60

_USUAL_SIZE = (640, 360)
_MOST_OF_A_LEVEL = (1920, 1080)
_MARGIN = 32
"""Pixels past the screen's edges that a frame holds."""


class Game(Scene):
    """Its screen is the main camera's view. Given a menu in place of a scene, it plays that alone."""

    def __init__(
        self,
        document: Document,
        scene: Id,
        *,
        seed: int = 0,
        limits: PlayLimits = PlayLimits(),  # noqa: B008
        size: tuple[int, int] | None = None,
    ) -> None:
        """`size` is the screen's while there is no camera. Without it, that is the level's, if the scene has one."""
        record = document[scene]
        if record.type != "asset" or record.kind not in ("scene", "menu"):
            raise Refusal("wrong_kind", f"{record.name} is not a scene or a menu")
        self.document, self.limits = document, limits
        self.world = World(document, scene, {"behavior": Behavior, "particles": Emitter})
        self._stage = Stage()
        self._stage.add(self.world)
        self._given_size = size
        self._bare: Point = size or _USUAL_SIZE
        super().__init__(self._stage, seed=seed)
        self.ticks = self.steps = 0
        self.dt = 0.0
        self.variables: dict[str, object] = {}
        self.players: dict[int, int] = {}
        """By controller, a number that differs for each time that somebody joins."""
        self.selections: list[Selection] = []
        self.taps: list[Tap] = []
        self.parting: set[Entity] = set()
        """They destroyed themselves on a collision, and stay until what they hit has had its turn."""
        self.physics: Physics = Physics(self.world, limits.pairs)
        self._painter = Painter(self.world)
        self.menu = self.root.add(Menu(name="Menu", priority=1))
        self.menus: Menus = Menus(document, self.menu)
        self._visits, self._tapping = count(), Tapping(self.to_world, self._under)
        self._graphs: dict[Id, Graph] = {}
        self._next_scene: Id | None = None
        self.root.tick(self._begin_tick)
        if record.kind == "menu":
            self.menus.load(scene)
        self._enter(scene)

    @property
    def view(self) -> Matrix:
        (width, height), (x, y) = self.size, self.world.center
        return (1, 0, 0, 1, width / 2 - x, height / 2 - y)

    @property
    def rows_version(self) -> int:
        return self.world.outline_version

    def join(self, controller: int = 0) -> None:
        if controller not in self.players:
            self.players = self.players | {controller: next(self._visits)}

    def leave(self, controller: int) -> None:
        self.players = {number: visit for number, visit in self.players.items() if number != controller}
        self.input.feed(Leave(controller=controller))

    def step(self, ticks: int = 1) -> None:
        """Raises `Stopped`."""
        for _ in range(ticks):
            self.update(1 / TICKS_PER_SECOND)

    def update(self, dt: float) -> None:
        """Behaviors and other nodes in tree order, then physics, then any scene that was loaded."""
        self.steps, self.dt = 0, dt
        super().update(dt)
        for entity in sorted(self.parting, key=lambda entity: entity.key):
            entity.remove()
        self.parting.clear()
        try:
            self.physics.step(dt, self._gravity)
        except Refusal as refusal:
            raise Stopped(f"A rigidbody has left the world: {refusal.message}") from None
        if (scene := self._next_scene) is not None:
            self._next_scene = None
            self._enter(scene)
        self._fit_screen()
        self.ticks += 1

    def find(self, name: str) -> Entity | None:
        """The first entity of a name in tree order."""
        return self.world.find(name)

    def entity(self, key: int) -> Entity | None:
        return self.world.by_key.get(key)

    def spawn(self, asset: Id, x: float = 0, y: float = 0, parent: Entity | None = None) -> Entity:
        """At the top level, it joins the group that is named after its asset."""
        return populating.spawn(self.world, asset, x, y, parent, self.limits.spawned)

    def load_scene(self, scene: Id) -> None:
        """At the end of this tick, or else of the next."""
        if self.document[scene].kind != "scene":
            raise Refusal("wrong_kind", f"{self.document[scene].name} is not a scene")
        self._next_scene = scene

    def graph(self, behavior: Id) -> Graph:
        if behavior not in self._graphs:
            self._graphs[behavior] = Graph(self.document, behavior)
        return self._graphs[behavior]

    def reload(self, changes: Iterable[Change]) -> None:
        """Take over edits that have been applied to the document. What the run itself changed stays."""
        if self.world.owner not in self.document:
            raise Stopped("What was playing has been deleted")
        edits = sort_out(self.world, changes)
        for behavior in edits.graphs:
            self._graphs.pop(behavior, None)
        if edits.structure:
            populating.match_scene(self.world)
        else:
            populating.match_values(self.world, edits.values)
        for behavior in edits.graphs:
            for entity in self.world.made_from(behavior):
                entity.rebuild()
        if edits.pictures:
            self._painter.forget_pictures()
            self.physics.forget_tiles()
        self.menus.reload()
        self._read_scene()

    def draw(self) -> DrawList:
        quads = self._painter.paint(self._area(0), all_tiles=True).quads
        return quads.shifted(*self.view[4:]).then(self._overlay())

    def frame(self) -> Frame:
        camera, painted = self.world.camera, self._painter.paint(self._area(_MARGIN), all_tiles=False)
        shader = camera.props["shader"] if camera else None
        where = (self.ticks, self.world.owner, self.size, self.world.center)
        return Frame(*where, self.background, shader, *painted, self._overlay())

    def rows(self) -> list[Row]:
        return [
            Row(
                node.key,
                node.above.key if node.above else 0,
                node.name,
                node.kind,
                node.enabled,
                node.group.name if node.group else None,
                None if node.origin.spawned else node.id,
                node.asset,
            )
            for node in self.world.subtree()
            if isinstance(node, Entity)
        ]

    def _begin_tick(self, dt: float) -> None:
        self.selections = list(iter(self.menu.take_selection, None))
        self.taps = self._tapping.taps(self.input.events)

    def _under(self, point: Point) -> Iterator[Node]:
        yield from self.root.hit_all(*point)
        yield from self.physics.at(point)

    def _enter(self, scene: Id) -> None:
        populating.load(self.world, scene)
        self._read_scene()

    def _read_scene(self) -> None:
        props = values_of(self.document, self.world.owner).props
        self.background, self._gravity = props.get("background"), props.get("gravity", (0, 0))
        level = Box(0, 0, props["width"], props["height"]) if props.get("width") and props.get("height") else None
        self.world.middle = level.center if level else (0, 0)
        shown = (min(level.width, _MOST_OF_A_LEVEL[0]), min(level.height, _MOST_OF_A_LEVEL[1])) if level else None
        self._bare = self._given_size or shown or _USUAL_SIZE
        self._fit_screen()

    def _fit_screen(self) -> None:
        camera = self.world.camera
        width, height = (max(math.ceil(side), 1) for side in ((camera.width, camera.height) if camera else self._bare))
        self.size = (width, height)

    def _area(self, margin: float) -> Box:
        (width, height), (x, y) = self.size, self.world.center
        return Box(x - width / 2 - margin, y - height / 2 - margin, x + width / 2 + margin, y + height / 2 + margin)

    def _overlay(self) -> DrawList:
        quads, view = Gathered(Box(0, 0, *self.size)), self.view
        self._painter.add_guests(quads, view)
        for layer in self._stage.layers:
            if layer is not self.world:
                record_into(quads, layer, view)
        return quads.draw_list()
