"""Which step of its animation a sprite or a tile shows at a moment."""

from bisect import bisect_right
from itertools import accumulate

from editor.model.document import Document
from editor.model.records import Id
from editor.scene.pictures import Tilesets


def step_at(seconds: float, frames_per_second: float, count: int, loop: bool) -> int:
    # Ten steps of 0.1 add up to just under 1.
    step = int(seconds * frames_per_second + 1e-9)
    return step % count if loop else min(step, count - 1)


class AnimatedTilesets(Tilesets):
    """Tilesets at a moment."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._milliseconds = 0.0
        self._showing: dict[tuple[Id, int], int] = {}
        """The animated tiles that have been asked for."""

    @property
    def animates(self) -> bool:
        """Whether any tile that was asked for has an animation."""
        return bool(self._showing)

    def first_step(self, tileset: Id, number: int) -> int:
        record = self.document.tile(tileset, number)
        if not (steps := record.props.get("animation") if record else None):
            return number
        ends = list(accumulate(duration for _, duration in steps))
        step = bisect_right(ends, (self._milliseconds + 1e-6) % ends[-1]) if ends[-1] else 0
        self._showing[tileset, number] = int(steps[step][0])
        return self._showing[tileset, number]

    def go_to(self, milliseconds: float) -> bool:
        """Whether any tile looks different now."""
        self._milliseconds = milliseconds
        return any(self.first_step(*tile) != shown for tile, shown in list(self._showing.items()))
