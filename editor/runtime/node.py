"""The one primitive: a node's order among its siblings, what is drawn of its tree, and what a point hits."""

from collections.abc import Callable, Iterator
from operator import index
from typing import Any, TypedDict, Unpack

from editor.geometry.boxes import Box
from editor.geometry.grids import Ints
from editor.geometry.matrix import IDENTITY, Matrix, Point, invert, map_point, multiply
from editor.runtime.arrays import Arrays
from editor.runtime.branch import Branch
from editor.runtime.canvas import color_of
from editor.runtime.subclasses import refuse_hiding
from editor.scene.objects import WHITE, Color, tinted
from editor.scene.pictures import Picture


class NodeValues(TypedDict, total=False):
    name: str
    x: float
    y: float
    width: float
    height: float
    scale: float
    rotation: float
    mirror_x: bool
    mirror_y: bool
    anchor: Point
    priority: float
    enabled: bool
    opacity: float
    tint: str
    draws_by_y: bool


class Node(Branch):
    name = ""
    opacity = 1.0
    tint = "#ffffff"
    """Like the opacity, it multiplies down the tree."""
    draws_by_y = False
    """Children of equal priority are drawn and hit by their y. Only the unculled are sorted; the list stays."""
    takes_taps = False
    """A press on it reaches no tap area below."""
    _on_screen = False
    _culling_area: Box | None = None

    def __init__(self, **values: Unpack[NodeValues]) -> None:
        super().__init__()
        self.scale, self.enabled = 1, True
        for key, value in values.items():
            if key not in NodeValues.__annotations__:
                raise TypeError(f"{type(self).__name__} takes no {key}")
            setattr(self, key, value)

    def __init_subclass__(cls, **options: object) -> None:
        super().__init_subclass__(**options)
        refuse_hiding(cls, Node)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r}>" if self.name else f"<{type(self).__name__}>"

    @property
    def z_index(self) -> int:
        """Its position in its parent's list, or -1. Setting it moves the node, as far as the list goes."""
        return -1 if self._parent is None else self._parent._children._place_of(self._sibling_row)

    @z_index.setter
    def z_index(self, place: int) -> None:
        if self._parent is not None:
            self._parent._children._move(self, index(place))

    def to_front(self) -> None:
        if self._parent is not None:
            self.z_index = len(self._parent._children)

    def to_back(self) -> None:
        self.z_index = 0

    def sort_children(
        self, before: Callable[[Any, Any], object] | None = None, *, key: Callable[[Any], Any] | None = None
    ) -> None:
        """By `before(a, b)`, which says that a must come before b, or by a key. Ties keep their order."""
        if before is not None and key is None:
            self._children._sort(before)
        elif key is not None and before is None:
            self._children._sort_by(key)
        else:
            raise TypeError("Give sort_children either before or key")

    def sort_children_by_y(self) -> None:
        """The same order as by the key `y`, without calling Python for any child."""
        self._children._sort_by_y()

    @property
    def arrays(self) -> "Arrays[Node]":
        """The numbers of all its children, to read and write at once."""
        return self._children._packed()

    @property
    def culling_area(self) -> Box | None:
        return self._culling_area

    def set_culling_area(self, x: float, y: float, w: float, h: float) -> None:
        """Neither draw nor hit a child whose own unturned box misses this rectangle of the node. It still ticks."""
        if not all(abs(number) < 1e300 for number in (x, y, w, h)) or w < 0 or h < 0:
            raise ValueError(f"A culling area must be finite, with a size of 0 or more, not {(x, y, w, h)}")
        self._culling_area = Box(x, y, x + w, y + h)

    def clear_culling_area(self) -> None:
        self._culling_area = None

    @property
    def active(self) -> bool:
        """It and all its ancestors are enabled."""
        return all(node.enabled for node in self.lineage())

    @property
    def world_matrix(self) -> Matrix:
        matrix = IDENTITY
        for node in self.lineage():
            matrix = multiply(node.matrix, matrix)
            if node._on_screen:
                return multiply((self._scene and invert(self._scene.view)) or IDENTITY, matrix)
        return matrix

    def to_world(self, x: float, y: float) -> Point:
        return map_point(self.world_matrix, (x, y))

    def to_local(self, x: float, y: float) -> Point:
        if (inward := invert(self.world_matrix)) is None:
            raise ValueError(f"{self!r} is scaled to nothing, so no point lies in it")
        return map_point(inward, (x, y))

    def contains(self, x: float, y: float) -> bool:
        """Whether a point in its own coordinates hits it. Override this for another shape than its box."""
        return self.box.contains((x, y))

    def flatten(self) -> "list[Node]":
        """Itself and the nodes below it that would be drawn, back to front."""
        return [node for node, _, _ in self._shown()]

    def drawn_rows(self) -> Ints:
        """The rows in `arrays` of the children that would be drawn, back to front. It touches no node."""
        return self._children._shown_rows(self._culling_area, self.draws_by_y)

    def hit_all(self, x: float, y: float) -> "Iterator[Node]":
        """The drawn nodes of its tree under a point of the world, front to back."""
        for node, world, _ in reversed(list(self._shown())):
            if (inward := invert(world)) and node.contains(*map_point(inward, (x, y))):
                yield node

    def hit(self, x: float, y: float) -> "Node | None":
        return next(self.hit_all(x, y), None)

    def _just_a_picture(self) -> tuple[Picture | None, bool]:
        """If drawing it and its subtree would only stretch this over its box, and whether it stays that picture."""
        return None, False

    def _children_shown(self, world: Matrix, color: Color) -> "Iterator[tuple[Node, Matrix]]":
        return self._children._shown(self._culling_area, self.draws_by_y, world)

    def _colored(self, outer: Color) -> Color:
        return tinted(outer, color_of(self.tint), min(max(self.opacity, 0), 1))

    def _shown(
        self,
        view: Matrix = IDENTITY,
        children_of: "Callable[[Node, Matrix, Color], Iterator[tuple[Node, Matrix]]]" = _children_shown,
    ) -> "Iterator[tuple[Node, Matrix, Color]]":
        """What is drawn, with each node's colour and its world matrix as seen through `view`."""
        color = WHITE
        for above in self._parent.lineage() if self._parent else ():
            color = above._colored(color)
        top: list[tuple[Node, Matrix]] = [(self, multiply(view, self.world_matrix))] if self.active else []
        pending = [(iter(top), color)]
        while pending:
            siblings, outer = pending[-1]
            for node, world in siblings:
                color = outer if node.opacity == 1 and node.tint == "#ffffff" else node._colored(outer)
                if node._on_screen:
                    world = multiply(view, node.world_matrix)
                yield node, world, color
                if node._is_parent:
                    pending.append((children_of(node, world, color), color))
                    break
            else:
                pending.pop()
