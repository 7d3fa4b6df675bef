"""`compose` and `multiply` for many matrices at once, as an array for each of the six numbers."""

from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from editor.geometry.grids import Floats
from editor.geometry.matrix import Matrix, multiply

Matrices = tuple[Floats, Floats, Floats, Floats, Floats, Floats]


def compose_all(
    x: Floats, y: Floats, rotation: Floats, scale: Floats, mirror_x: NDArray[np.bool_], mirror_y: NDArray[np.bool_]
) -> Matrices:
    turn = np.radians(rotation % 360)
    cos, sin = (np.where(rotation % 90 == 0, np.round(part), part) for part in (np.cos(turn), np.sin(turn)))
    across, down = np.where(mirror_x, -scale, scale), np.where(mirror_y, -scale, scale)
    return (cos * across, sin * across, -sin * down, cos * down, x, y)


def multiply_all(outer: Matrix, inner: Matrices) -> Matrices:
    return cast(Matrices, multiply(outer, cast(Any, inner)))
