"""A mounted tree of nodes, with its screen, its clock and its input."""

import numpy as np

from editor.geometry.boxes import Box
from editor.geometry.matrix import IDENTITY, Matrix, Point, invert, map_point
from editor.runtime.branch import enter, refuse_all_but_a_node
from editor.runtime.camera import Camera, Overlay
from editor.runtime.drawing import record
from editor.runtime.input import Input
from editor.runtime.node import Node
from editor.runtime.taps import Taps
from editor.scene.quads import DrawList


class Scene:
    def __init__(
        self, root: Node, width: int = 640, height: int = 360, *, background: str | None = None, seed: int = 0
    ) -> None:
        refuse_all_but_a_node(root)
        if root.parent is not None or root.mounted:
            raise ValueError(f"{root!r} is already in a tree or a scene")
        self.root, self.background = root, background
        self.debug = False
        self.time = 0.0
        self.input = Input()
        self.random = np.random.default_rng(seed)
        """Take all chance from here, and the same seed and input give the same frames."""
        self._size = _checked(width, height)
        self._cameras: list[Camera] = []
        self._taps = Taps(lambda x, y: root.hit_all(*self.to_world(x, y)))
        try:
            enter(self, [root])
        except Exception:
            self.close()
            raise

    @property
    def size(self) -> tuple[int, int]:
        """Of the screen, in pixels."""
        return self._size

    @size.setter
    def size(self, size: tuple[int, int]) -> None:
        if (size := _checked(*size)) != self._size:
            self._size = size
            for node in self.root.subtree():
                if node._scene is self:
                    node._emit("on_scene_resize", *self._size)

    @property
    def camera(self) -> Camera | None:
        """The first enabled one in tree order. One inside an overlay would chase itself, and does not count."""
        usable = [
            camera
            for camera in self._cameras
            if all(node.enabled and not isinstance(node, Overlay) for node in camera.lineage())
        ]
        return usable[0] if len(usable) == 1 else min(usable, key=_path, default=None)

    @property
    def view(self) -> Matrix:
        """From the world to the screen."""
        return IDENTITY if (camera := self.camera) is None else camera.view

    def to_world(self, x: float, y: float) -> Point:
        return map_point(invert(self.view) or IDENTITY, (x, y))

    def to_screen(self, x: float, y: float) -> Point:
        return map_point(self.view, (x, y))

    def hit(self, x: float, y: float) -> Node | None:
        """The topmost node under a point of the screen."""
        return next(self.root.hit_all(*self.to_world(x, y)), None)

    def update(self, dt: float) -> None:
        """One frame of `dt` seconds. The order is fixed as it begins, and a node added meanwhile starts next frame."""
        if not 0 <= dt < 1e300:
            raise ValueError(f"A frame takes 0 seconds or more, not {dt!r}")
        self.time += dt
        self.input.advance()
        self._taps.advance(self.input.events)
        for node in self._ticking():
            callbacks = node._tick_fns
            for callback in callbacks:
                still_registered = node._tick_fns is callbacks or any(one is callback for one in node._tick_fns)
                if still_registered and node._scene is self and node.active:
                    callback(dt)

    def draw(self) -> DrawList:
        """What the screen shows, in its pixels."""
        return record(self.root, self.view, Box(0, 0, *self._size))

    def close(self) -> None:
        """Unmount the tree, which may then enter another scene."""
        if self.root._scene is self:
            self.root._leave()

    def _ticking(self) -> list[Node]:
        found, pending = [], [self.root]
        while pending:
            node = pending.pop()
            if node._tick_fns:
                found.append(node)
            if node._tickers > len(node._tick_fns):
                pending += reversed(node._children._ticking())
        return found


def _path(node: Node) -> list[tuple[float, int]]:
    return [(one.priority, one.z_index) for one in node.lineage()][::-1]


def _checked(width: int, height: int) -> tuple[int, int]:
    if not all(size >= 1 and size % 1 == 0 for size in (width, height)):
        raise ValueError(f"A screen is a whole number of pixels wide and high, not {width!r} × {height!r}")
    return int(width), int(height)
