"""Shots: what a game's screen shows, sent as the difference from the last one that a player got.

docs/playing.md has the format, and frontend/src/play/shots.ts reads it.
"""

import struct
from dataclasses import dataclass
from itertools import count

import msgspec
import numpy as np
from numpy.typing import NDArray

from editor.geometry.grids import Floats, Ints
from editor.runtime.play.frame import Frame
from editor.scene.quads import DrawList, Source

FORMAT = 1
HEADER = struct.Struct("<BBxxIIII")
"""The format, whether it is a cut, the tick, the bytes of JSON, and the numbers of spans and of changed quads."""
COLUMNS = 18
"""Of a quad: its matrix (6), texels (4), repeats (2), colour (4), the number of its source, and its key."""
_SOURCE, _KEY = 16, 17
_BITS = 1 << np.arange(COLUMNS, dtype=np.uint32)
_MIXERS = np.random.default_rng(0).integers(2**64, size=2 * COLUMNS, dtype=np.uint64)


@dataclass(frozen=True, eq=False)
class Shot:
    setting: dict[str, object]
    """All but the quads, as it goes into JSON."""
    sources: dict[Source, int]
    quads: Floats
    """Those of the world, then those of the overlay."""


NO_SHOT = Shot({}, {}, np.zeros((0, COLUMNS)))


class Shots:
    """A source keeps its number while it stays on screen, so the quads that show it do not change."""

    def __init__(self) -> None:
        self.latest = NO_SHOT
        """It stays the same object while the screen does not change."""
        self._numbers = count(1)

    def take(self, frame: Frame) -> None:
        last = self.latest
        used = (*frame.world.sources, *frame.overlay.sources)
        sources = {source: last.sources.get(source) or next(self._numbers) for source in used}
        quads = np.concatenate([_table(frame.world, sources), _table(frame.overlay, sources)])
        quads[: len(frame.world), _KEY] = frame.keys
        setting: dict[str, object] = {
            "scene": frame.scene,
            "size": frame.size,
            "center": frame.center,
            "background": frame.background,
            "shader": frame.shader,
            "layers": frame.layers,
            "overlay": len(frame.overlay),
        }
        if setting != last.setting or not np.array_equal(quads, last.quads):
            self.latest = Shot(setting, sources, quads)


def difference(before: Shot, after: Shot, tick: int, *, cut: bool = False) -> bytes:
    """After a `cut`, nothing glides from where it was."""
    head = {key: value for key, value in after.setting.items() if before.setting.get(key, ...) != value}
    if new := [(number, source) for source, number in after.sources.items() if before.sources.get(source) != number]:
        head["sources"] = new
    # The game's numbers may be numpy's.
    text = msgspec.json.encode(head, enc_hook=np.generic.item) if head else b""

    models = _models(before.quads, after.quads)
    differs = np.vstack([before.quads, np.zeros(COLUMNS)])[models] != after.quads
    changed = np.flatnonzero(differs.any(axis=1))
    changes = np.column_stack([changed, differs[changed] @ _BITS])
    spans = _spans(models)
    return b"".join(
        [
            HEADER.pack(FORMAT, cut, tick, len(text), len(spans), len(changes)),
            text,
            spans.astype("<i4").tobytes(),
            changes.astype("<u4").tobytes(),
            after.quads[differs].astype("<f8").tobytes(),
        ]
    )


def _table(drawn: DrawList, numbers: dict[Source, int]) -> Floats:
    looks = np.zeros((len(drawn.source), COLUMNS))
    looks[:, :4], looks[:, 6:10], looks[:, 10:12], looks[:, 12:16] = (
        drawn.axes,
        drawn.texels,
        drawn.repeats,
        drawn.color,
    )
    looks[:, _SOURCE] = np.array([numbers[source] for source in drawn.sources])[drawn.source]
    quads = looks[drawn.look]
    quads[:, 4:6] = drawn.origin
    return quads


def _models(before: Floats, after: Floats) -> Ints:
    """For each quad, an earlier one that is like it, or -1. A poor match costs only bytes."""
    same = _found(_digests(before), _digests(after))
    return np.where(same >= 0, same, _found(_identities(before), _identities(after)))


def _digests(quads: Floats) -> NDArray[np.uint64]:
    digests: NDArray[np.uint64] = quads.view(np.uint32).astype(np.uint64) @ _MIXERS
    return digests


def _identities(quads: Floats) -> NDArray[np.uint64]:
    """Its key, and how many before it have that key."""
    keys = quads[:, _KEY].astype(np.uint64)
    order = np.argsort(keys, kind="stable")
    ranks = np.empty_like(keys)
    ranks[order] = np.arange(len(keys)) - np.searchsorted(keys[order], keys[order])
    return keys << np.uint64(32) | ranks


def _found(among: NDArray[np.uint64], wanted: NDArray[np.uint64]) -> Ints:
    if not len(among):
        return np.full(len(wanted), -1)
    order = np.argsort(among)
    found = order[np.searchsorted(among[order], wanted).clip(max=len(among) - 1)]
    return np.where(among[found] == wanted, found, -1)


def _spans(models: Ints) -> Ints:
    """Stretches of consecutive models, or of none, each as its first and its length."""
    expected = np.where(models < 0, -1, models + 1)
    starts = np.flatnonzero(models != np.append(-2, expected)[:-1])
    return np.column_stack([models[starts], np.diff(starts, append=len(models))])
