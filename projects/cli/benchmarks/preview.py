"""Whether a preview after an edit costs what it shows: the same view of a small and of a large scene, by turns."""

import math
import random
import statistics
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from itertools import product
from typing import Any

import numpy as np
from django.db import connection

from editor.commands import Batch, Command, CreateAsset, CreateLayer, Daub, Delete, Move, Paint, Place, Reparent, Undo
from editor.model.tiles import Tile
from projects.cli.benchmarks.report import Report, WorkNotDone
from projects.cli.benchmarks.stage import team
from projects.cli.benchmarks.warm_worker import WarmWorker
from rendering.png import encode_png
from rendering.view import Framing

_CELL, _TILES = 32, 4
"""There is one object for each cell of the ground."""
_AT_ONCE = 5000


class _Field:
    """Sprites sorted by Y on a tilemap, half of them children. A larger field is a smaller one with more around it."""

    def __init__(self, worker: WarmWorker, size: int, columns: int, rows: int) -> None:
        self.worker, self.size = worker, size
        self.times: dict[str, list[float]] = defaultdict(list)
        self.view = Framing(0, 0, columns * _CELL, rows * _CELL)
        self._random = random.Random(0)
        project = worker.project
        sheet = np.random.default_rng(0).integers(64, 256, (4, 4 * _TILES, 4), np.uint8).repeat(8, 0).repeat(8, 1)
        file = project.add_image(encode_png(sheet), _CELL * _TILES, _CELL)
        texture = project.create(CreateAsset("texture", "Sheet", {"file": file}))
        cut = {"texture": texture, "tile_width": _CELL, "tile_height": _CELL}
        self._tileset = project.create(CreateAsset("tileset", "Tiles", cut))
        self._sprite = project.create(CreateAsset("sprite", "Tree", {"tileset": self._tileset, "tile": 1}))
        self.scene = project.create(CreateAsset("scene", "Field", {"y_sorted_z": [0]}))
        ground = project.create(CreateAsset("tilemap", "Ground"))
        self._layer = project.create(CreateLayer(ground, "Grass", {"cell_width": _CELL, "cell_height": _CELL}))
        project.run(Place(self.scene, ground, props={"z": -1}))

        reach = range(-math.isqrt(size), math.isqrt(size))
        cells = sorted(product(reach, reach), key=lambda at: max(abs(at[0] - columns // 2), abs(at[1] - rows // 2)))
        cells = cells[:size]
        project.run(Paint(self._layer, [Daub(cells, (Tile(self._tileset, 0),))]))
        spots, self._tops = random.Random(1), []
        for start in range(0, size, _AT_ONCE):
            some = cells[start : start + _AT_ONCE : 2]
            places = [{"x": (x + spots.random()) * _CELL, "y": (y + spots.random()) * _CELL} for x, y in some]
            tops = project.run(Batch([Place(self.scene, self._sprite, None, place) for place in places])).created
            project.run(Batch([Place(self.scene, self._sprite, top, {"x": 20, "y": 12}) for top in tops]))
            self._tops += tops
        self._seen = [
            top for top, (x, y) in zip(self._tops, cells[::2], strict=True) if 0 <= x < columns and 0 <= y < rows
        ]
        self._cells = list(product(range(columns), range(rows)))

    def edits(self, shared: int) -> Iterator[tuple[str, Command]]:
        """Each changes something in view. They are alike in all fields of at least `shared` objects."""
        rng, document = self._random, self.worker.project.document
        x, y = (side * _CELL for side in rng.choice(self._cells))
        mover = document[rng.choice(self._tops[: shared // 2])]
        yield "move", Move([mover.id], x - mover.props["x"], y - mover.props["y"])
        yield "place", Place(self.scene, self._sprite, None, {"x": x + 9, "y": y + 9})
        child, parent, doomed = rng.sample(self._seen, 3)
        yield "reparent", Reparent([child], parent)
        yield "delete", Delete([doomed])
        tile = Tile(self._tileset, rng.randrange(1, _TILES))
        yield "paint", Paint(self._layer, [Daub(rng.sample(self._cells, 20), (tile,))])

    def preview_after(self, name: str, command: Command) -> bytes:
        if self.worker.project.run(command).seq is None:
            raise WorkNotDone(f"A {name} in the scene of {self.size:,} did not take effect")
        png, milliseconds = self.worker.preview(self.scene, self.view)
        self.times[name].append(milliseconds)
        return png


def run(quick: bool) -> Report:
    sizes, cells, rounds = ((100, 400), (8, 5), 1) if quick else ((5000, 200_000), (40, 22), 15)
    with (
        team(1, projects=2) as (projects, _),
        closing(WarmWorker(projects[0].id)) as one,
        closing(WarmWorker(projects[1].id)) as other,
    ):
        small, large = _Field(one, sizes[0], *cells), _Field(other, sizes[1], *cells)
        rows = _measured(small, large, rounds)
    return Report(
        benchmark="preview",
        setup=f"A worker's job for a view of {small.view.width:,} × {small.view.height:,} pixels after one edit, in "
        f"scenes of {sizes[0]:,} and {sizes[1]:,} objects, on {connection.display_name}; medians of {rounds} rounds "
        "by turns, with the lowest and highest",
        checked="every picture was drawn anew, and equals that of the whole small scene with no index; so does the "
        "last one that of the whole large scene",
        rows=rows,
    )


def _measured(small: _Field, large: _Field, rounds: int) -> list[dict[str, Any]]:
    small.worker.brute_force(small.scene, small.view)  # Loads the kernel.
    first = [field.worker.preview(field.scene, field.view).milliseconds for field in (small, large)]
    for number in range(rounds):
        for (name, one), (_, other) in zip(small.edits(small.size), large.edits(small.size), strict=True):
            steps: list[tuple[str, Command, Command]] = [(name, one, other)]
            # The last round's edits stay, for the check of the large scene.
            if number < rounds - 1:
                steps.append((f"undo {name}", Undo(), Undo()))
            for step, *commands in steps:
                turns = list(zip((small, large), commands, strict=True))[:: 1 if number % 2 else -1]
                pictures = {field.preview_after(step, command) for field, command in turns}
                if pictures != {small.worker.brute_force(small.scene, small.view).png}:
                    raise WorkNotDone(f"After a {step}, a preview is not the picture of the whole scene")
    whole = [field.worker.brute_force(field.scene, field.view) for field in (small, large)]
    if pictures != {whole[1].png}:
        raise WorkNotDone("The last preview is not the picture of the whole large scene")
    once = {"the first preview, which loads the project": first, "no index": [one.milliseconds for one in whole]}
    return [
        *(_row(name, small.times[name], large.times[name]) for name in large.times),
        *({"once": name, "small_ms": round(one), "large_ms": round(other)} for name, (one, other) in once.items()),
    ]


def _row(name: str, small: list[float], large: list[float]) -> dict[str, Any]:
    row: dict[str, Any] = {"edit": name}
    for scene, times in (("small", small), ("large", large)):
        row[f"{scene}_ms"] = round(statistics.median(times), 1)
        row[f"{scene}_range"] = f"{min(times):.1f} to {max(times):.1f}"
    return row | {"ratio": round(statistics.median(large) / statistics.median(small), 2)}
