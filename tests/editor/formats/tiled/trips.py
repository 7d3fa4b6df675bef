"""Taking a level in, out and to Tiled itself, and comparing what arrives."""

import io
import json
import os
import re
import subprocess
from pathlib import Path, PurePosixPath

import msgspec
import numpy as np
from PIL import Image

from editor.project import Project
from rendering.level import Shown, shoot_level
from rendering.raster import rasterise
from rendering.shot import shoot
from rendering.textures import Textures
from rendering.view import Framing
from tests.harness.programs import tiled

_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def imported(files, project=None):
    """The project, with the first level as its `scene` and the report as its `notes`."""
    project = project or Project()
    result = project.import_levels(files)
    project.scene, project.notes = next(iter(result.scenes), None), [str(note) for note in result.notes]
    return project


def exported(project, folder: Path, file_format="tmx", **options) -> Path:
    """Writes the files, leaves the report in the project's `notes`, and gives the map."""
    result = project.export(project.scene, file_format, **options)
    for path, content in result.files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    project.notes = [str(note) for note in result.notes]
    return folder / result.main


def drawn(project, **shown):
    """As `diorama render` draws it."""
    return _pixels(project, shoot_level(project.document, project.scene, Shown(**shown)))


def drawn_region(project, *region):
    return _pixels(project, shoot(project.document, project.scene, Framing(*region)))


def _pixels(project, shot):
    return rasterise(shot, Textures(lambda file: io.BytesIO(project.files[file])))


def drawn_by_tiled(level: Path, scratch: Path, *options):
    picture = scratch / "by-tiled.png"
    if b"template" in level.read_bytes():
        # The rasteriser of Tiled 1.8 leaves out XML templates, which the editor reads.
        level = saved_by_tiled(level, scratch / "detached.tmx", "--detach-templates")
    _run(scratch, tiled("tmxrasterizer"), "--no-smoothing", *options, level, picture)
    return np.array(Image.open(picture).convert("RGBA"))


def saved_by_tiled(level: Path, target: Path, *options) -> Path:
    _run(target.parent, tiled(), *options, "--export-map", "tmx" if target.suffix == ".tmx" else "json", level, target)
    return target


def _run(scratch: Path, *command) -> None:
    folders = dict.fromkeys(("XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(scratch))
    run = subprocess.run(command, env=os.environ | folders | {"QT_QPA_PLATFORM": "offscreen"}, capture_output=True)
    assert run.returncode == 0, run.stderr


def share_alike(picture, expected, levels=2) -> float:
    """Of the pixels, those within so many levels on each channel. All that is transparent is alike."""
    assert picture.shape == expected.shape
    one, other = picture.reshape(-1, 4), expected.reshape(-1, 4)
    unequal = np.flatnonzero(one.view("<u4") != other.view("<u4"))
    one, other = one[unequal].astype(int), other[unequal].astype(int)
    differing = (np.abs(one - other).max(axis=1, initial=0) > levels) & (one[:, 3] + other[:, 3] > 0)
    return 1 - differing.sum() / (picture.size // 4)


def essence(project) -> dict:
    """All that a project holds but for how its files were spelled, with where each record stands for its id."""
    document, labels = project.document, {}

    def label(record, text):
        labels[record.id] = text
        for index, inner in enumerate([*document.parts(record.id), *document.children(record.id)]):
            label(inner, f"{text}/{index}")

    def key(record):
        source = record.props.get("source", {})
        inner = document[source["id"]].name if source.get("id") in document else source.get("id")
        return f"{record.kind} {record.name} {_stem(source.get('path', ''))} {inner}"

    levels = [asset for asset in document.assets() if asset.kind != "scene" or "source" in asset.props]
    tops = [*levels, *document.children(None, "enum"), *document.children(None, "class")]
    for record in tops:
        label(record, key(record))
    assert len(set(labels.values())) == len(labels)

    def content(record):
        source = {key: value for key, value in record.props.get("source", {}).items() if key not in ("digest", "path")}
        # Tiled, too, adds the tilesets of templates to a map that it saves. JSON has no elements for cells.
        source.pop("tilesets", None)
        if source.get("tiled", {}).get("encoding") == "xml":
            source["tiled"] = {key: value for key, value in source["tiled"].items() if key != "encoding"}
        cells = document.cells.get(record.id)
        packed = cells and cells.packed()
        text = msgspec.json.encode([record.asset, record.props | {"source": source}, packed]).decode()
        return json.loads(_ID.sub(lambda found: labels[found[0]], text), parse_float=lambda x: round(float(x), 6))

    return {text: content(document[record]) for record, text in labels.items()}


def _stem(path: str) -> str:
    return PurePosixPath(path).stem


def differences(one, other, path="") -> list[str]:
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        one, other = dict(enumerate(one)), dict(enumerate(other))
    if isinstance(one, dict) and isinstance(other, dict):
        return [found for key in one | other for found in differences(one.get(key), other.get(key), f"{path} > {key}")]
    return [] if one == other else [f"{path}: {one!r:.200} is not {other!r:.200}"]


def assert_same_project(one, other) -> None:
    found = differences(essence(one), essence(other))
    assert not found, "\n".join(found[:10])
