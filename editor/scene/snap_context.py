"""One person's snap settings, which every gesture asks."""

import math
from typing import Annotated, Literal, get_args, overload

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from editor.geometry.matrix import Matrix, Point, compose, multiply
from editor.geometry.rounding import round_to_step
from editor.scene.objects import SceneObject
from editor.scene.tile_layers import grid_of

Element = Literal["increment", "absolute_grid", "vertex", "edge", "edge_center", "surface"]
Base = Literal["origin", "center", "active", "closest", "grabbed"]
Modifier = Literal["align_rotation", "around_pointer", "ignore_dragged"]

Size = Annotated[float, Meta(ge=1e-6, le=1e9)]

_MODIFIERS: tuple[Modifier, ...] = get_args(Modifier)
_ELEMENTS: tuple[Element, ...] = get_args(Element)


class WorkPlane(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A grid with its own origin, angle and step."""

    step: Size
    origin: Point = (0, 0)
    angle: float = 0
    across: Point = (1, 0)
    """Where one step along the first axis leads, in steps. With `down`, it makes oblong and slanted grids."""
    down: Point = (0, 1)

    def __post_init__(self) -> None:
        if not all(map(math.isfinite, (*self.origin, self.angle))):
            raise ValueError("The origin and angle of a work plane must be finite numbers")
        # Longer ones can overflow once the plane is turned.
        if not all(abs(part) <= 1e6 for part in (*self.across, *self.down)):
            raise ValueError("across and down of a work plane must be within ±1,000,000 steps")
        if not 1e-9 < abs(self.across[0] * self.down[1] - self.across[1] * self.down[0]) < 1e9:
            raise ValueError("across and down of a work plane must lead in different directions")


def layer_plane(layer: SceneObject) -> WorkPlane:
    """The grid of a placed tilemap's layer, as the Scene tab shows it: its corners or, of hexagons, their centres."""
    a, b, c, d, x, y = multiply(layer.editor_matrix, grid_of(layer.props).lattice)
    step = layer.props["cell_width"] * math.hypot(*layer.matrix[:2])
    return WorkPlane(step, (x, y), 0, (a / step, b / step), (c / step, d / step))


class _ElementView:
    """A switch that has no state of its own: it is one element of the set."""

    def __init__(self, element: Element) -> None:
        self.element = element

    def __get__(self, context: "SnapContext", owner: type) -> bool:
        return context is not None and context.has(self.element)

    def __set__(self, context: "SnapContext", on: bool) -> None:
        context.toggle(self.element, on)


class SnapContext(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    elements: set[Element] = field(default_factory=set)
    base: Base = "origin"
    modifiers: set[Modifier] = field(default_factory=lambda: set(_MODIFIERS))
    own_grid_step: Size = field(default=16.0, name="grid_step")
    angle_step: Size = 15.0
    """In degrees."""
    scale_step: Size = 0.1
    vertex_radius: Size = 12.0
    """In screen pixels."""
    snap_rotation: bool = False
    snap_scale: bool = False
    plane: WorkPlane | None = None

    snap_position = _ElementView("increment")
    absolute_grid = _ElementView("absolute_grid")
    snap_to_vertex = _ElementView("vertex")
    snap_to_surface = _ElementView("surface")

    @property
    def grid_step(self) -> float:
        return self.own_grid_step if self.plane is None else self.plane.step

    @grid_step.setter
    def grid_step(self, step: float) -> None:
        self.own_grid_step = step

    @property
    def grid(self) -> Matrix:
        """From the grid's own axes to the world."""
        plane = self.plane or WorkPlane(1)
        return multiply(compose(*plane.origin, plane.angle), (*plane.across, *plane.down, 0, 0))

    @property
    def snaps_to_geometry(self) -> bool:
        return bool(self.elements - {"increment", "absolute_grid"})

    def has(self, element: Element) -> bool:
        return element in self.elements

    def is_on(self, modifier: Modifier) -> bool:
        return modifier in self.modifiers

    def toggle(self, which: Element | Modifier, on: bool) -> None:
        if which not in (*_ELEMENTS, *_MODIFIERS):
            raise ValueError(f"{which!r} is neither an element nor a modifier")
        self.elements = {element for element in _ELEMENTS if (on if element == which else self.has(element))}
        self.modifiers = {modifier for modifier in _MODIFIERS if (on if modifier == which else self.is_on(modifier))}

    def without_self_snapping(self) -> "SnapContext":
        """For a drop or paste: what is being added was never in the scene, so it cannot be landed on."""
        return replace(self, modifiers=self.modifiers | {"ignore_dragged"})

    @overload
    def position(self, value: float) -> float: ...
    @overload
    def position(self, value: Point) -> Point: ...
    def position(self, value: float | Point) -> float | Point:
        """Round a distance, or an offset one component at a time."""
        if not (self.has("increment") or self.has("absolute_grid")):
            return value
        if isinstance(value, int | float):
            return round_to_step(value, self.grid_step)
        return (round_to_step(value[0], self.grid_step), round_to_step(value[1], self.grid_step))

    def rotation(self, radians: float) -> float:
        return math.radians(round_to_step(math.degrees(radians), self.angle_step)) if self.snap_rotation else radians

    def scale(self, factor: float) -> float:
        if not self.snap_scale:
            return factor
        return round_to_step(factor, self.scale_step) or math.copysign(self.scale_step, factor)
