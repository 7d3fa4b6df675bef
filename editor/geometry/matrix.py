"""Affine matrices as `(a, b, c, d, tx, ty)`, laid out as in the HTML canvas."""

import math

Matrix = tuple[float, float, float, float, float, float]
Point = tuple[float, float]

IDENTITY: Matrix = (1.0, 0.0, 0.0, 1.0, 0.0, 0.0)
_QUARTER_TURNS = {0.0: (1.0, 0.0), 90.0: (0.0, 1.0), 180.0: (-1.0, 0.0), 270.0: (0.0, -1.0)}


def compose(
    x: float, y: float, rotation: float = 0, scale: float = 1, mirror_x: bool = False, mirror_y: bool = False
) -> Matrix:
    """Translate · rotate · scale-and-mirror. Degrees turn clockwise on screen."""
    turn = rotation % 360
    # Quarter turns are exact, or turned pixel art would land beside the pixel grid.
    cos, sin = _QUARTER_TURNS.get(turn) or (math.cos(math.radians(turn)), math.sin(math.radians(turn)))
    across = -scale if mirror_x else scale
    down = -scale if mirror_y else scale
    return (cos * across, sin * across, -sin * down, cos * down, x, y)


def multiply(outer: Matrix, inner: Matrix) -> Matrix:
    a, b, c, d, tx, ty = outer
    e, f, g, h, ux, uy = inner
    return (a * e + c * f, b * e + d * f, a * g + c * h, b * g + d * h, a * ux + c * uy + tx, b * ux + d * uy + ty)


def invert(matrix: Matrix) -> Matrix | None:
    """None where a chain of scales has collapsed to nothing or overflowed."""
    a, b, c, d, tx, ty = matrix
    area = a * d - b * c
    if area == 0 or not math.isfinite(area):
        return None
    return (d / area, -b / area, -c / area, a / area, (c * ty - d * tx) / area, (b * tx - a * ty) / area)


def map_point(matrix: Matrix, point: Point) -> Point:
    a, b, c, d, tx, ty = matrix
    return (a * point[0] + c * point[1] + tx, b * point[0] + d * point[1] + ty)


def map_vector(matrix: Matrix, vector: Point) -> Point:
    """Like `map_point` for a distance, which translation leaves alone."""
    a, b, c, d, _, _ = matrix
    return (a * vector[0] + c * vector[1], b * vector[0] + d * vector[1])


def shifted(matrix: Matrix, dx: float, dy: float) -> Matrix:
    """The matrix, moved in the outer frame."""
    a, b, c, d, tx, ty = matrix
    return (a, b, c, d, tx + dx, ty + dy)


def upright(matrix: Matrix) -> Matrix:
    """The position alone."""
    return (1.0, 0.0, 0.0, 1.0, matrix[4], matrix[5])


def decompose(matrix: Matrix) -> tuple[float, float, bool]:
    """The `rotation`, `scale` and `mirror_x` that `compose` would turn into this evenly scaled matrix."""
    a, b, c, d, _, _ = matrix
    return math.degrees(math.atan2(-c, d)), math.hypot(c, d), a * d - b * c < 0
