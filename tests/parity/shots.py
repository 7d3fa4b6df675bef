"""Films of random frames, each with its shot. `python -m tests.parity.shots FILE` writes them as JSON."""

import random
import sys
from pathlib import Path

import msgspec
import numpy as np

from editor.geometry.boxes import Box
from editor.runtime.play.frame import Frame, PlainLayer
from editor.scene.quads import Gathered, TextLine
from projects.play.shots import NO_SHOT, Shots, difference

FILMS = 20
_EVERYWHERE = Box(-1e12, -1e12, 1e12, 1e12)


def drawn(things):
    """Each thing is a key, a source, a matrix and a colour."""
    gathered = Gathered(_EVERYWHERE)
    for _, source, matrix, color in things:
        gathered.add(matrix, source, Box(0, 0, 1, 1), color, (1, 2, 3, 4), (2, 1.5))
    return gathered.draw_list()


def frame(things, overlay=(), tick=0, scene="yard", center=(0, 0), layers=(), background=None):
    keys = np.array([thing[0] for thing in things], np.uint32)
    return Frame(tick, scene, (640, 360), center, background, None, drawn(things), keys, list(layers), drawn(overlay))


def _thing(rng):
    source = rng.choice(["missing", "solid", "disc:0:0", "f00d#ff00ff", TextLine(f"Größe {rng.randrange(9)}", 12.5)])
    matrix = (rng.choice([16, -0.3]), 0, rng.choice([0, 2]), 16, rng.uniform(-1e9, 1e9), rng.randrange(9))
    return rng.choice([0, 0, 7, rng.randrange(2**32)]), source, matrix, (1, rng.random(), 0, 1)


def film(seed):
    """For each frame that a player gets: the shot, and what it must then show, worked out without the shot."""
    rng = random.Random(seed)
    shots, last, things = Shots(), NO_SHOT, []
    for tick in range(30):
        things = [thing for thing in things if rng.random() > (0.1 if tick % 13 else 1)]
        things = [(key, source, (*at[:5], at[5] + rng.choice([0, 0, 0.1])), color) for key, source, at, color in things]
        for _ in range(rng.randrange(4) if tick % 13 else 0):
            things.insert(rng.randint(0, len(things)), rng.choice([_thing(rng), *things[:1]]))
        if rng.random() < 0.2:
            rng.shuffle(things)
        overlay = [(0, *_thing(rng)[1:]) for _ in range(rng.randrange(2))]
        layers = [PlainLayer(0, 3, "ground", (1, 0, 0, 1, rng.randrange(2), 0), (1, 1, 1, 1))][: rng.randrange(2)]
        setting = {"center": (rng.randrange(2), 0.5), "layers": layers, "background": rng.choice([None, "#102030"])}
        shots.take(frame(things, overlay, **setting))
        if rng.random() < 0.7:  # Otherwise the player was late.
            cut = rng.random() < 0.3
            quads = [[*at, 1, 2, 3, 4, 2, 1.5, *color, source, key] for key, source, at, color in things + overlay]
            shown = {"tick": tick, "cut": cut, "overlay": len(overlay), "quads": quads, **setting}
            yield difference(last, shots.latest, tick, cut=cut), shown
            last = shots.latest


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(msgspec.json.encode([list(film(seed)) for seed in range(FILMS)]))
