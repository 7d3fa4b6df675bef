"""What each player of a run has been sent, and what is due to them."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from editor.model.records import Id
from editor.model.refusals import Refusal
from editor.runtime import Game
from editor.runtime.play.frame import Row
from projects.play import frames
from projects.play.pipe import News, Said, Shown
from projects.play.shots import NO_SHOT, Shot, Shots, difference

MOST_UNSEEN = 8
"""Shots on their way to one player: enough for a round trip of a quarter of a second."""
_MOST_UNSEEN_BYTES = 2**20
MOST_ROWS = 20_000
_ROWS_SECONDS = 0.25
_ROWS_SHARE = 0.05
"""Of the run's time. So the hierarchy of a large scene is listed less often."""


@dataclass
class Viewer:
    watches_rows: bool = False
    shot: Shot = NO_SHOT
    cuts: int = 0
    rows: list[Row] | None = None
    seen: int = 0
    unseen: deque[int] = field(default_factory=deque)
    """The sizes of the shots that are on their way."""

    @property
    def late(self) -> bool:
        return len(self.unseen) >= MOST_UNSEEN or sum(self.unseen) > _MOST_UNSEEN_BYTES

    def has_seen(self, shots: int) -> None:
        while self.unseen and self.seen < shots:
            self.unseen.popleft()
            self.seen += 1


class Audience:
    def __init__(self, game: Game, most_quads: int, tell: Callable[[News], None]) -> None:
        self.viewers: dict[str, Viewer] = {}
        self._game, self._most_quads, self._tell = game, most_quads, tell
        self._shots = Shots()
        self._tick = self._cuts = 0
        self._rows: list[Row] = []
        self._total = 0
        self._rows_version: int | None = None
        self._rows_due = 0.0

    def look(self, *, cut: bool) -> Id:
        """Take a shot, and give the scene that it is of."""
        frame = self._game.frame()
        if (quads := len(frame.world) + len(frame.overlay)) > self._most_quads:
            raise Refusal(
                "too_large",
                f"The screen shows {quads:,} sprites, particles and single tiles, "
                f"which is past the limit of {self._most_quads:,}",
            )
        self._shots.take(frame)
        self._tick = frame.tick
        self._cuts += cut
        return frame.scene

    def serve(self) -> None:
        """Whoever is late is passed over, and later gets all that has changed meanwhile at once."""
        started, latest = time.monotonic(), self._shots.latest
        ready = {seat: viewer for seat, viewer in self.viewers.items() if not viewer.late}
        encoded: dict[tuple[Shot, bool], bytes] = {}
        for seat, viewer in ready.items():
            if viewer.shot is not latest:
                way = viewer.shot, viewer.cuts != self._cuts
                encoded[way] = encoded.get(way) or difference(viewer.shot, latest, self._tick, cut=way[1])
                viewer.shot, viewer.cuts = latest, self._cuts
                viewer.unseen.append(len(encoded[way]))
                self._tell(Shown(seat, encoded[way]))
        if started >= self._rows_due:
            self._serve_rows({seat: viewer for seat, viewer in ready.items() if viewer.watches_rows})

    def _serve_rows(self, watching: dict[str, Viewer]) -> None:
        started = time.monotonic()
        if watching and self._rows_version != self._game.rows_version:
            rows = self._game.rows()
            self._rows, self._total, self._rows_version = rows[:MOST_ROWS], len(rows), self._game.rows_version
        for seat, viewer in watching.items():
            if viewer.rows is not self._rows:
                self._tell(
                    Said(seat, frames.encode(frames.RowsFrame(parts(viewer.rows or [], self._rows), self._total)))
                )
                viewer.rows = self._rows
                self._rows_due = started + max(_ROWS_SECONDS, (time.monotonic() - started) / _ROWS_SHARE)


def parts(before: list[Row], after: list[Row]) -> list[frames.EntityRow | tuple[int, int]]:
    """Rows that were there before are named by their place."""
    places = {row: place for place, row in enumerate(before)}
    found: list[frames.EntityRow | tuple[int, int]] = []
    for row in after:
        place, last = places.get(row), found[-1] if found else None
        if place is None:
            found.append(frames.EntityRow(*row))
        elif isinstance(last, tuple) and sum(last) == place:
            found[-1] = (last[0], last[1] + 1)
        else:
            found.append((place, 1))
    return found
