"""A node's life in a tree and in a scene: children, registrations, mounting and rebuilding."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import dropwhile
from typing import TYPE_CHECKING, Any, TypeVar, cast

from editor.runtime.building import Build, Chore, ages, last_to_first, on_behalf_of, undo_with_build
from editor.runtime.canvas import Canvas
from editor.runtime.children import Children
from editor.runtime.placed import Placed, not_set_up
from editor.runtime.signals import Signal

if TYPE_CHECKING:
    from editor.runtime.node import Node
    from editor.runtime.scene import Scene

Added = TypeVar("Added", bound="Node")
Tick = TypeVar("Tick", bound=Callable[[float], object])
Draw = TypeVar("Draw", bound=Callable[[Canvas], object])
Trash = TypeVar("Trash", bound=Chore)


class Branch(Placed):
    # Tuples are replaced and never changed, so a frame can go through one while its callbacks register more.
    _tick_fns: tuple[Callable[[float], object], ...] = ()
    _draw_fns: tuple[Callable[[Canvas], object], ...] = ()
    _trash_fns: tuple[Chore, ...] = ()
    _parent: "Node | None" = None
    _scene: "Scene | None" = None
    _last_build: Build | None = None
    _in_build = _in_unmount = False
    _is_parent = False
    """It has had a child. Looking into the lists of thousands of leaves would cost a frame many cache misses."""

    def __init__(self) -> None:
        super().__init__()
        self._children: Children[Node] = Children()
        self._serial_age = next(ages)

    @property
    def parent(self) -> "Node | None":
        return self._parent

    @property
    def children(self) -> "Children[Node]":
        return self._children

    @property
    def mounted(self) -> bool:
        return self._scene is not None

    @property
    def scene(self) -> "Scene":
        if self._scene is None:
            raise ValueError(f"{self!r} is in no scene; do this in its build(), or later")
        return self._scene

    @cached_property
    def on_mount(self) -> Signal[[]]:
        """After each `build()` on entering a scene, before its children enter."""
        return Signal()

    @cached_property
    def on_unmount(self) -> Signal[[]]:
        """After its children have left, before its trash callbacks."""
        return Signal()

    @cached_property
    def on_scene_resize(self) -> Signal[[float, float]]:
        """With the scene's width and height: on entering it, and whenever they change."""
        return Signal()

    def build(self) -> None:
        """Add children and register callbacks here. It runs each time the node enters a scene, and on `rebuild()`."""

    def tick(self, callback: Tick) -> Tick:
        """Call this every frame, with the frame's time in seconds."""
        self._register("_tick_fns", callback)
        return callback

    def draw(self, callback: Draw) -> Draw:
        """Call this for every picture, with a canvas in the node's own coordinates."""
        self._register("_draw_fns", callback)
        return callback

    def debug_draw(self, callback: Draw) -> Draw:
        """Like `draw`, while the scene's `debug` is on."""
        self.draw(lambda canvas: self.scene.debug and callback(canvas))
        return callback

    def trash(self, callback: Trash) -> Trash:
        """Call this when the node is unmounted or rebuilt. The last one registered runs first."""
        self._register("_trash_fns", callback)
        return callback

    def add(self, child: Added) -> Added:
        """Make it the last child. A node that only moves within a scene stays mounted."""
        refuse_all_but_a_node(child)
        self._children._refuse_while_sorting()
        self._refuse_as_child(child)
        child._refuse_as_parent(self)
        if child._scene is not self._scene or self._in_unmount:
            child.remove()
            self._refuse_as_child(child)  # Its callbacks may have moved this node into it.
            if child._parent is not None:
                raise ValueError(f"A callback put {child!r} into {child._parent!r} as it left the scene")
        child._detach()
        child._parent = cast("Node", self)
        self._children._append(child)
        self._is_parent, self._look_number = True, 0
        if child._tickers:
            self._count_tickers(1)
        undo_with_build(lambda: child.remove() if child._parent is self else None, self._serial_age)
        child._follow_parent()
        return child

    def remove(self, child: "Node | None" = None) -> None:
        """Take a child out of the tree and the scene. Without one, this node itself."""
        if child is not None:
            if child._parent is not self:
                raise ValueError(f"{child!r} is not a child of {self!r}")
            child.remove()
        elif self._parent is not None:
            self._parent._children._refuse_while_sorting()
            self._leave()

    def rebuild(self) -> None:
        """Run its trash callbacks, drop what its last `build()` registered and added, and build again."""
        if self._last_build is None or self._in_unmount:  # It is in no scene, or is being taken down already.
            return
        if self._in_build:
            raise ValueError(f"{self!r} cannot be rebuilt from inside its own build()")
        before = self._children[:]
        try:
            self._tear_down()
        finally:
            if (scene := self._scene) is not None and self._last_build is None:
                # What came after the dropped children comes after the new ones, or a new ground would cover the hero.
                later = [child for child in dropwhile(self._children.__contains__, before) if child._parent is self]
                self._run_build()
                for child in later:
                    if child._parent is self:
                        child.to_front()
                enter(scene, self._children)

    def lineage(self) -> "Iterator[Node]":
        """Itself, then its ancestors."""
        node = cast("Node | None", self)
        while node is not None:
            yield node
            node = node._parent

    def subtree(self) -> "list[Node]":
        """Itself and all below it, disabled and culled ones too: a parent, then its children in list order."""
        found, pending = [], [cast("Node", self)]
        while pending:
            found.append(node := pending.pop())
            pending += node._children[::-1]
        return found

    def _refuse_as_child(self, child: "Branch") -> None:
        if any(above is child for above in self.lineage()):
            raise ValueError(f"{child!r} cannot go inside itself")
        if child._parent is None and child._scene is not None:
            raise ValueError(f"{child!r} is the root of a scene; close that first")

    def _refuse_as_parent(self, parent: "Branch") -> None:
        """For built-in nodes that cannot stand everywhere."""

    def _register(self, kind: str, callback: Callable[..., object]) -> None:
        if not callable(callback):
            raise TypeError(f"Give the function itself, not {callback!r}")
        self._replace(kind, (*getattr(self, kind), callback))

        def unregister() -> None:
            kept = list(getattr(self, kind))
            del kept[max(at for at, one in enumerate(kept) if one is callback)]
            self._replace(kind, tuple(kept))

        undo_with_build(unregister, self._serial_age)

    def _replace(self, kind: str, callbacks: tuple[Any, ...]) -> None:
        if kind == "_tick_fns":
            self._count_tickers(len(callbacks) - len(self._tick_fns))
        setattr(self, kind, callbacks)
        self._look_number = 0

    def _count_tickers(self, more: int) -> None:
        for node in self.lineage():
            had = node._tickers > 0
            node._tickers += more
            if not (more := (node._tickers > 0) - had):
                return
            if node._parent is not None:
                node._parent._children._note_tickers(node)

    def _detach(self) -> None:
        if (parent := self._parent) is not None:
            parent._children._remove(cast("Node", self))
            self._parent = None
            if self._tickers:
                parent._count_tickers(-1)

    def _emit(self, signal: str, *values: float) -> None:
        """Most nodes never make their signals."""
        if signal in self.__dict__:
            self.__dict__[signal].emit(*values)

    def _open_scene(self) -> "Scene | None":
        """The scene that a child enters now. One added by `build()` waits for its end, so that it can be set up."""
        return None if self._in_build or self._in_unmount else self._scene

    def _follow_parent(self) -> None:
        if self._parent is not None and (scene := self._parent._open_scene()):
            enter(scene, [self])

    def _set_scene(self, scene: "Scene | None") -> None:
        """Built-in nodes extend this. Their watchers of a signal would end with the build that made them."""
        self._scene = scene

    def _mount(self, scene: "Scene") -> None:
        self._set_scene(scene)
        if not self._run_build():
            return
        self._emit("on_mount")
        if self._scene is scene:
            self._emit("on_scene_resize", *scene.size)

    def _run_build(self) -> bool:
        """Whether it stayed in its scene throughout."""
        self._last_build, self._in_build = Build(), True
        try:
            with on_behalf_of(self._last_build):
                self.build()
        finally:
            self._in_build = False
            if not (stayed := self._scene is not None):
                self._tear_down()
                self._follow_parent()  # It may have been put back.
        return stayed

    def _leave(self) -> None:
        parent, leaving = (
            self._parent,
            [node for node in self.subtree() if node._scene is not None and not node._in_unmount],
        )
        for node in leaving:
            node._in_unmount = True
        try:
            last_to_first(node._unmount for node in leaving)
        finally:
            if self._parent is parent:
                self._detach()
            # A callback may have saved a node by moving it elsewhere.
            for node in leaving:
                node._follow_parent()

    def _unmount(self) -> None:
        try:
            last_to_first([*(() if self._in_build else [self._tear_down]), partial(self._emit, "on_unmount")])
        finally:
            self._set_scene(None)
            self._in_unmount = False

    def _tear_down(self) -> None:
        build, self._last_build = self._last_build, None
        if build is not None:
            last_to_first([*build.undos, *self._trash_fns])


def enter(scene: "Scene", nodes: Sequence[Branch]) -> None:
    """Mount them and all below them. One that raises keeps only its own children out; the first error is raised."""
    pending, errors = list(reversed(nodes)), []
    while pending:
        node = pending.pop()
        # A callback may have moved or removed any node that still waits here.
        belongs = node is scene.root or (node._parent is not None and node._parent._open_scene() is scene)
        if belongs and node._scene is None and not node._in_build:
            try:
                node._mount(scene)
                pending += node._children[::-1]
            except Exception as error:
                errors.append(error)
    if errors:
        raise errors[0]


def refuse_all_but_a_node(node: object) -> None:
    if not isinstance(node, Branch):
        raise TypeError(f"Only a Node can be added, not {node!r}")
    if not hasattr(node, "_children"):
        raise not_set_up(node)
