"""A transform by its parts, which Tiled needs one by one and a matrix would blur."""

from typing import NamedTuple

from editor.geometry.matrix import Matrix, compose, map_point
from editor.model.records import Props


class Pose(NamedTuple):
    x: float = 0
    y: float = 0
    rotation: float = 0
    scale: float = 1
    mirror_x: bool = False
    mirror_y: bool = False

    @property
    def matrix(self) -> Matrix:
        return compose(*self)

    @property
    def upright(self) -> bool:
        """It only moves things."""
        return self.matrix[:4] == (1, 0, 0, 1)

    def then(self, inner: "Pose") -> "Pose":
        """The pose of a child."""
        turn = -inner.rotation if self.mirror_x != self.mirror_y else inner.rotation
        return Pose(
            *map_point(self.matrix, (inner.x, inner.y)),
            self.rotation + turn,
            self.scale * inner.scale,
            self.mirror_x != inner.mirror_x,
            self.mirror_y != inner.mirror_y,
        )


def pose_of(props: Props) -> Pose:
    return Pose(**{key: props[key] for key in Pose._fields if key in props})
