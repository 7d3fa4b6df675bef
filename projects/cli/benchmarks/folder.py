"""Whether a pull or a push costs what changed: a folder of one map, and one of eighty."""

import io
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from editor.commands import Daub, Paint
from editor.formats.folder.on_disk import Folder
from editor.formats.limits import FileLimits
from editor.formats.upload import Upload
from editor.model.tiles import Tile
from editor.project import Project
from projects.cli.benchmarks.report import Report, WorkNotDone

_LAYERS, _OBJECTS = 3, 50
_TILESET = '<tileset name="Ground" tilewidth="16" tileheight="16" columns="16"><image source="ground.png"/></tileset>'


class _Studio:
    def __init__(self, root: Path, maps: int, side: int) -> None:
        self._root, self._project, self._round = root, Project(), 0
        root.mkdir()
        Image.new("RGB", (256, 256), "green").save(root / "ground.png")
        (root / "ground.tsx").write_text(_TILESET)
        for number in range(maps):
            (root / f"{number}.tmx").write_text(_map(side, number))
        self._send()
        self._fetch()
        document = self._project.document
        tilemap = next(asset for asset in document.assets("tilemap") if asset.name == "0 tiles")
        self._layer, self._tileset = document.children(tilemap.id, "layer")[0].id, next(document.assets("tileset")).id

    def pull(self) -> float:
        self._round += 1
        self._project.run(Paint(self._layer, [Daub([(0, 0)], (Tile(self._tileset, self._round, flip_x=True),))]))
        return _timed(lambda: self._fetch() == ["0.tmx"])

    def push(self) -> float:
        level = self._root / "0.tmx"
        level.write_text(level.read_text().replace('name="Thing', 'name="Thing+', 1))
        took = _timed(lambda: self._send() == ["1 object changed"])
        self._fetch()
        return took

    def _fetch(self) -> list[str]:
        folder = Folder(self._root)
        return folder.incoming(*self._project.pull(folder.state), force=False).written

    def _send(self) -> list[str]:
        folder = Folder(self._root)
        outgoing = folder.outgoing()
        pushed = self._project.push(
            Upload([(path, io.BytesIO(one)) for path, one in outgoing.upload.items()], FileLimits())
        )
        folder.note_pushed(outgoing, pushed.entries)
        return [change.summary for change in pushed.changes]


def run(quick: bool) -> Report:
    sizes, side, rounds = ((1, 3), 10, 1) if quick else ((1, 80), 100, 15)
    times: dict[tuple[str, int], list[float]] = {(way, maps): [] for way in ("pull", "push") for maps in sizes}
    with TemporaryDirectory() as scratch:
        studios = {maps: _Studio(Path(scratch, str(maps)), maps, side) for maps in sizes}
        for _ in range(rounds):
            for (way, maps), found in times.items():
                found.append(getattr(studios[maps], way)())
    medians = {key: statistics.median(found) for key, found in times.items()}
    return Report(
        benchmark="folder",
        setup=f"Maps of {side} × {side} cells in {_LAYERS} layers, with {_OBJECTS} objects each; the folder's and the "
        f"worker's share in one process, without HTTP or a database; medians of {rounds} by turns",
        checked="each pull wrote the one map, and each push changed the one object",
        rows=[
            {"way": way, "maps": maps, "ms": round(took, 1), "ratio": round(took / medians[way, sizes[0]], 2)}
            for (way, maps), took in medians.items()
        ],
    )


def _timed(work: Callable[[], bool]) -> float:
    start = time.perf_counter()
    if not work():
        raise WorkNotDone("It did not carry just the one change")
    return (time.perf_counter() - start) * 1000


def _map(side: int, seed: int) -> str:
    size = f'width="{side}" height="{side}"'
    gids = np.random.default_rng(seed).integers(1, 257, (_LAYERS, side * side)).tolist()
    layers = (f'<layer name="L" {size}><data encoding="csv">{",".join(map(str, one))}</data></layer>' for one in gids)
    things = "".join(f'<object name="Thing {at}" gid="{at + 1}" x="{at}" y="{at}"/>' for at in range(_OBJECTS))
    return (
        f'<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" source="ground.tsx"/>'
        f'{"".join(layers)}<objectgroup name="Objects">{things}</objectgroup></map>'
    )
