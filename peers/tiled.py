"""Drawing the Tiled maps in the folder that DIORAMA_CORPUS names, beside Tiled's `tmxrasterizer`."""

import io
import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple
from uuid import UUID

import numpy as np
from defusedxml import ElementTree
from PIL import Image

from projects.cli.benchmarks.report import Report, WorkNotDone, spread
from projects.cli.benchmarks.stage import team
from projects.cli.benchmarks.warm_worker import WarmWorker
from projects.cli.child_worker import DIORAMA
from rendering.view import Framing

_LARGE, _MEDIUM = "012-3.tmx", "070-3.tmx"
_SIZE = 1024
_METER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
print(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes)
sys.exit(bool(status))
"""
"""A child's peak memory starts at that of its parent, so the parent must be small."""


class _Usage(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_mb: float


def run(quick: bool) -> Report:
    if not os.environ.get("DIORAMA_CORPUS"):
        raise WorkNotDone("DIORAMA_CORPUS does not name a folder of real levels")
    corpus, rounds = Path(os.environ["DIORAMA_CORPUS"]), 1 if quick else 7
    entries = json.loads((corpus / "manifest.json").read_text("utf-8"))
    maps = [corpus / entry["file"] for entry in entries if entry["format"] != "ldtk"]
    whole = next(path for path in maps if path.name == (_MEDIUM if quick else _LARGE))
    with tempfile.TemporaryDirectory() as folder, team(1, projects=len(maps)) as (projects, _):
        rows = list(_at_full_size(whole, Path(folder), rounds))
        for path, project in list(zip(maps, projects, strict=True))[-3 if quick else 0 :]:
            name = f"{path.parent.name}/{path.name}"
            rows.append({"map": name} | _fitted(path, project.id, Path(folder, "fitted.png"), rounds))
        rows.sort(key=lambda row: "left_out" in row)
    version = subprocess.check_output(["tmxrasterizer", "--version"], env=_environment(), text=True).strip()
    return Report(
        benchmark="tiled",
        setup=f"{whole.name} at full size, as whole processes; then each map in {_SIZE} pixels, as a worker's job "
        f"beside a run of the peer (the first job also loads the project and its images). {rounds} rounds, by turns. "
        f"The peer is {version}",
        checked="the full pictures agree to within 2 of 255; each preview was drawn anew, and equals one "
        "drawn apart from the worker",
        rows=rows,
    )


def _at_full_size(path: Path, folder: Path, rounds: int) -> Iterator[dict[str, Any]]:
    ours, theirs = folder / "ours.png", folder / "theirs.png"
    commands: dict[str, list[object]] = {
        "diorama render": [*DIORAMA, "render", path, "-o", ours],
        "tmxrasterizer": ["tmxrasterizer", "--no-smoothing", path, theirs],
    }
    # The peer would outline the shapes on these, and Diorama does not unless it is asked to.
    for layer in ElementTree.parse(path).iterfind(".//objectgroup[@name]"):
        commands["tmxrasterizer"] += ["--hide-layer", layer.get("name", "")]
    _timed(*commands["diorama render"])  # The first after installing compiles the kernel.
    usages = [[_timed(*command) for command in commands.values()] for _ in range(rounds)]
    _check_alike(ours, theirs)
    for field, unit in enumerate(("seconds", "CPU seconds", "peak MB")):
        for side, name in enumerate(commands):
            yield spread(f"{unit}: {name}", [turn[side][field] for turn in usages], digits=2)
        yield spread("  the peer's against ours", [peer[field] / own[field] for own, peer in usages], digits=2)
    for name, file in zip(commands, (ours, theirs), strict=True):
        yield spread(f"MB of PNG: {name}", [file.stat().st_size / 1e6])


def _check_alike(ours: Path, theirs: Path) -> None:
    Image.MAX_IMAGE_PIXELS = None
    with Image.open(ours) as one, Image.open(theirs) as other:
        if one.size != other.size:
            raise WorkNotDone(f"The pictures are {one.size} and {other.size} pixels")
        for top in range(0, one.height, 256):
            band = (0, top, one.width, min(top + 256, one.height))
            mine, peers = (np.asarray(image.crop(band).convert("RGBA").convert("RGBa")) for image in (one, other))
            if (worst := np.abs(mine.astype(np.int16) - peers).max()) > 2:
                raise WorkNotDone(f"The pictures differ by {worst} of 255 in the rows from {top}")


def _fitted(path: Path, project_id: UUID, output: Path, rounds: int) -> dict[str, Any]:
    framing, ours, theirs = Framing(size=_SIZE), list[float](), list[float]()
    with closing(WarmWorker(project_id)) as worker:
        worker.project.import_levels(path)
        scene = next(worker.project.document.assets("scene")).id
        expected = worker.brute_force(scene, framing).png
        if (size := Image.open(io.BytesIO(expected)).size) == (1, 1):
            return {"left_out": "it draws nothing"}
        for _ in range(rounds + 1):
            try:
                theirs.append(_timed("tmxrasterizer", "--size", _SIZE, path, output).seconds * 1000)
            except subprocess.CalledProcessError:
                return {"left_out": "this tmxrasterizer cannot open it"}
            png, milliseconds = worker.preview(scene, framing)
            ours.append(milliseconds)
            if png != expected:
                raise WorkNotDone(f"The preview of {path.name} is not its picture")
    with Image.open(output) as picture:
        peers_size = picture.size
    ratios = [peer / own for own, peer in zip(ours[1:], theirs[1:], strict=True)]
    return {
        "pixels": "{} × {}".format(*size),
        "the_peer's": "{} × {}".format(*peers_size),
        "first_ms": round(ours[0]),
        "preview_ms": round(statistics.median(ours[1:]), 1),
        "tmxrasterizer_ms": round(statistics.median(theirs[1:]), 1),
        "times_as_fast": round(statistics.median(ratios), 2),
        "spread": f"{min(ratios):.2f} to {max(ratios):.2f}",
    }


def _timed(*command: object) -> _Usage:
    line = [sys.executable, "-S", "-c", _METER, *map(str, command)]
    done = subprocess.run(line, env=_environment(), capture_output=True, text=True, check=True)
    return _Usage(*map(float, done.stdout.splitlines()[-1].split()))


def _environment() -> dict[str, str]:
    return os.environ | {"QT_QPA_PLATFORM": "offscreen"}
