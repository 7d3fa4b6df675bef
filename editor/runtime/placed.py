"""Where a node stands in its parent. The numbers lie in a list of its own, or in a row of its parent's arrays."""

from collections.abc import MutableSequence
from typing import Generic, Self, TypeVar, cast, overload

from editor.geometry.boxes import Box, about_pivot
from editor.geometry.matrix import Matrix, Point, compose

X, Y, ROTATION, SCALE, MIRROR_X, MIRROR_Y, WIDTH, HEIGHT, ANCHOR_X, ANCHOR_Y, PRIORITY, ENABLED, LOOK = range(13)
FIELDS = LOOK + 1

Value = TypeVar("Value", float, bool)


class Touched(set[int]):
    """The rows of a parent's arrays whose boxes have moved."""

    ranked = hiding = False
    """Whether any of them ever had a priority, or was disabled. Until then, a frame need not read those columns."""


class _Field(Generic[Value]):
    def __init__(self, field: int, kind: type[Value]) -> None:
        self._field = field
        self._kind: type[Value] = kind
        self._moves_the_box = field < PRIORITY and field != ROTATION

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, placed: None, owner: type) -> Self: ...
    @overload
    def __get__(self, placed: "Placed", owner: type) -> Value: ...
    def __get__(self, placed: "Placed | None", owner: type) -> Self | Value:
        if placed is None:
            return self
        return self._kind(placed._field_store[self._field * placed._field_step + placed._own_row])

    def __set__(self, placed: "Placed", value: Value) -> None:
        try:
            finite = -1e300 < value < 1e300
        except TypeError:
            finite = False
        if not finite:
            raise ValueError(f"{self._name} must be {'a bool' if self._kind is bool else 'finite'}, not {value!r}")
        try:
            placed._field_store[self._field * placed._field_step + placed._own_row] = float(value)
        except AttributeError:
            raise not_set_up(placed) from None
        if (touched := placed._changed_rows) is None:
            return
        if self._moves_the_box:
            touched.add(placed._own_row)
        elif self._field == PRIORITY and value:
            touched.ranked = True
        elif self._field == ENABLED and not value:
            touched.hiding = True


def not_set_up(placed: "Placed") -> TypeError:
    return TypeError(f"{type(placed).__name__} must call super().__init__() first")


class Placed:
    """A game's subclass shares a node's attributes, so the private ones have names that it is unlikely to choose."""

    x = _Field(X, float)
    y = _Field(Y, float)
    rotation = _Field(ROTATION, float)
    """Degrees, clockwise on screen."""
    scale = _Field(SCALE, float)
    mirror_x = _Field(MIRROR_X, bool)
    mirror_y = _Field(MIRROR_Y, bool)
    width = _Field(WIDTH, float)
    height = _Field(HEIGHT, float)
    anchor_x = _Field(ANCHOR_X, float)
    anchor_y = _Field(ANCHOR_Y, float)
    priority = _Field(PRIORITY, float)
    """Among siblings, higher is later."""
    enabled = _Field(ENABLED, bool)
    _tickers = 0
    """Its own tick callbacks, plus its children that lead to any. A frame passes by a subtree with none."""
    _look_number = _Field(LOOK, float)
    """Among the pictures that its parent's arrays remember, the one that is all it draws. 0 makes them ask it."""

    def __init__(self) -> None:
        self._keep_in([0.0] * FIELDS)
        self._sibling_row = -1
        """Its row among its parent's children."""

    @property
    def position(self) -> Point:
        return self.x, self.y

    @position.setter
    def position(self, point: Point) -> None:
        self.x, self.y = point

    @property
    def anchor(self) -> Point:
        """The point of its box that stands on its position, in fractions of its size."""
        return self.anchor_x, self.anchor_y

    @anchor.setter
    def anchor(self, point: Point) -> None:
        self.anchor_x, self.anchor_y = point

    @property
    def box(self) -> Box:
        """In its own coordinates."""
        numbers, at, step = self._field_store, WIDTH * self._field_step + self._own_row, self._field_step
        return about_pivot(numbers[at], numbers[at + step], (numbers[at + 2 * step], numbers[at + 3 * step]))

    @property
    def matrix(self) -> Matrix:
        """From its own coordinates to its parent's."""
        x, y, rotation, scale, across, down = self._field_store[
            self._own_row : WIDTH * self._field_step : self._field_step
        ]
        return compose(x, y, rotation, scale, across != 0, down != 0)

    def _read(self) -> list[float]:
        return list(self._field_store[self._own_row :: self._field_step])

    def _keep_in(
        self, numbers: "list[float] | memoryview[float]", row: int = 0, changed: Touched | None = None
    ) -> None:
        """`numbers` has all rows of the first field, then all of the next. `changed` is told when its box moves."""
        self._changed_rows = changed
        self._field_store = cast(MutableSequence[float], numbers)
        self._field_step, self._own_row = len(numbers) // FIELDS, row
