"""Whether a large map imports in about the time that parsing it takes, and a stroke on it stays small."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar
from xml.etree import ElementTree

import numpy as np
from django.conf import settings
from PIL import Image

from editor.commands.paint import Daub, Paint
from editor.formats.disk import OnDisk
from editor.model.events import encode_event
from editor.model.refusals import Refusal
from editor.model.tiles import Tile
from editor.project import Project
from projects.cli.benchmarks.report import Report, WorkNotDone, spread

Value = TypeVar("Value")

_FILLED = (1.0, 0.06, 0.06, 0.06, 0.69)
"""The share of each layer's cells that hold a tile: the ground, three of details, and the collisions."""
_STROKE = [(x, 3) for x in range(-20, 0)]
"""From the left edge of the map outwards, so that it replaces the same on any."""


def run(quick: bool, file: Path | None = None) -> Report:
    size, rounds = ((64, 40), 2) if quick else ((520, 210), 9)
    with tempfile.TemporaryDirectory(prefix="diorama-bench-") as folder:
        path = file or _generated(Path(folder) / "large.tmx", *size)
        parsing: list[float] = []
        importing: list[float] = []
        try:
            small = _imported(_generated(Path(folder) / "small.tmx", 16, 16))
            _imported(path)
            for _ in range(rounds):
                tiles = _timed(lambda: _parsed(path), parsing)
                large = _timed(lambda: _imported(path), importing)
        except Refusal as refusal:
            raise WorkNotDone(refusal.message) from None
    if (cells := sum(cells.filled for cells in large.document.cells.values())) != tiles or not tiles:
        raise WorkNotDone(f"Parsing found {tiles:,} tiles, and the import has {cells:,}")
    return Report(
        benchmark="import",
        setup=f"{file.name if file else 'A generated map'} with {tiles:,} tiles, in memory; {rounds} rounds by turns",
        checked="the import has as many cells as parsing found tiles, and each stroke changed all of its cells",
        rows=[
            spread("parse with xml.etree and int(), ms", parsing),
            spread("import: prepare, commit and encode, ms", importing),
            spread("ratio", [whole / part for whole, part in zip(importing, parsing, strict=True)]),
            spread("the import's event, bytes", [len(encode_event(large.events[0]))]),
            spread(f"a stroke of {len(_STROKE)} cells on this map, bytes", [_stroke_bytes(large)]),
            spread("the same on a map of 16 × 16, bytes", [_stroke_bytes(small)]),
        ],
    )


def _timed(work: Callable[[], Value], milliseconds: list[float]) -> Value:
    start = time.perf_counter()
    value = work()
    milliseconds.append((time.perf_counter() - start) * 1000)
    return value


def _parsed(path: Path) -> int:
    """What any reader must do with the map itself, leaving out its tilesets and images. Gives the number of tiles."""
    try:
        layers = list(ElementTree.parse(path).iterfind(".//layer/data"))
    except ElementTree.ParseError:
        layers = []
    if not layers or any(data.get("encoding") != "csv" for data in layers):
        raise WorkNotDone(f"{path} is not a TMX map whose layers are CSV")
    texts = (part.text or "" for data in layers for part in data.iter())
    numbers = [list(map(int, text.split(","))) for text in texts if text.strip()]
    return sum(len(gids) - gids.count(0) for gids in numbers)


def _imported(path: Path) -> Project:
    project = Project(settings.LIMITS)
    project.import_levels(OnDisk(path, settings.LIMITS))
    encode_event(project.events[-1])
    return project


def _stroke_bytes(project: Project) -> int:
    document = project.document
    layer, cells = max(document.cells.items(), key=lambda entry: entry[1].filled)
    laid = cells.palette[cells.within().codes[0]].tiles[0]
    left = int(cells.within().xs.min())
    project.run({"type": "set", "ids": [layer], "props": {"locked": False}})
    before = cells.filled
    project.run(Paint(layer, [Daub([(left + x, y) for x, y in _STROKE], (Tile(laid.tileset, laid.tile),))]))
    if document.cells[layer].filled != before + len(_STROKE):
        raise WorkNotDone("A stroke did not change all of its cells")
    return len(encode_event(project.events[-1]))


def _generated(path: Path, width: int, height: int) -> Path:
    """Tiles of four sheets at random, which leaves no runs to pack."""
    chance, parts = np.random.default_rng(1), []
    for number in range(4):
        Image.new("RGBA", (256, 256), (60 * number, 120, 60)).save(path.with_name(f"{number}.png"))
        parts.append(
            f'<tileset firstgid="{64 * number + 1}" name="Sheet {number}" tilewidth="32" tileheight="32" '
            f'tilecount="64" columns="8"><image source="{number}.png" width="256" height="256"/></tileset>'
        )
    for number, share in enumerate(_FILLED, 1):
        gids = chance.integers(1, 257, (height, width)) * (chance.random((height, width)) < share)
        rows = ",\n".join(",".join(map(str, row)) for row in gids.tolist())
        parts.append(
            f'<layer id="{number}" name="Layer {number}" width="{width}" height="{height}">'
            f'<data encoding="csv">\n{rows}\n</data></layer>'
        )
    size = f'width="{width}" height="{height}" tilewidth="32" tileheight="32"'
    path.write_text(f'<map version="1.10" orientation="orthogonal" {size}>{"".join(parts)}</map>')
    return path
