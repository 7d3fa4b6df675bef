"""Writing small Tiled files for a test."""

import io
import zipfile
from pathlib import Path

import numpy as np

from editor.formats.limits import FileLimits
from editor.formats.upload import Upload
from tests.editor.checked_project import CheckedProject
from tests.editor.formats.tiled.trips import imported
from tests.harness.images import png

H, V, D, R = 2**31, 2**30, 2**29, 2**28


def noise(width, height, seed=0):
    """Opaque pixels that all differ, so that any flip or shift shows."""
    pixels = np.random.default_rng(seed).integers(0, 256, (height, width, 4), dtype=np.uint8)
    pixels[..., 3] = 255
    return pixels


def attributes(**values) -> str:
    return "".join(f' {key.rstrip("_")}="{value}"' for key, value in values.items() if value is not None)


def layer(rows, name="Ground", inner="", **values) -> str:
    data = ",\n".join(",".join(map(str, row)) for row in rows)
    size = attributes(name=name, width=len(rows[0]), height=len(rows), **values)
    return f'<layer{size}>{inner}<data encoding="csv">\n{data}\n</data></layer>'


def objects(*things, name="Things", **values) -> str:
    return f"<objectgroup{attributes(name=name, **values)}>{''.join(things)}</objectgroup>"


def thing(inner="", **values) -> str:
    return f"<object{attributes(**values)}>{inner}</object>"


def properties(*entries) -> str:
    return f"<properties>{''.join(entries)}</properties>"


def prop(name, value=None, type=None, inner="", **values) -> str:  # noqa: A002
    return f"<property{attributes(name=name, type=type, value=value, **values)}>{inner}</property>"


def tmx(*body, **values) -> str:
    stated = {"orientation": "orthogonal", "width": 4, "height": 4, "tilewidth": 4, "tileheight": 4} | values
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', f"<map{attributes(**stated)}>", *body, "</map>", ""]
    return "\n".join(lines)


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root

    def write(self, path: str, content) -> Path:
        """Text, bytes, or pixels for a PNG."""
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        content = png(content) if isinstance(content, np.ndarray) else content
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return file

    def tileset(self, inner="", size=(4, 4), image="sheet.png", seed=0, **values) -> str:
        """A sheet of 4 × 2 tiles, which is written too and left in `sheet`."""
        self.sheet = noise(4 * size[0], 2 * size[1], seed)
        self.write(image, self.sheet)
        stated = {"firstgid": 1, "name": "Sheet", "tilewidth": size[0], "tileheight": size[1]} | values
        return f'<tileset{attributes(**stated)}><image source="{image}"/>{inner}</tileset>'

    def tile(self, number: int):
        """The pixels of a tile of the latest sheet."""
        height, width = self.sheet.shape[0] // 2, self.sheet.shape[1] // 4
        row, column = divmod(number, 4)
        return self.sheet[row * height : (row + 1) * height, column * width : (column + 1) * width]

    def level(self, *body, **values):
        """Writes `map.tmx`, which is left in `map`, and imports it into a project that checks itself."""
        self.map = self.write("map.tmx", tmx(*body, **values))
        return imported(self.map, CheckedProject())

    def contents(self) -> dict[str, bytes]:
        files = (path for path in sorted(self.root.rglob("*")) if path.is_file())
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in files}


def upload(files: dict, **limits) -> Upload:
    """A zip of these texts or bytes by path."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return Upload([("levels.zip", content)], FileLimits(**limits))


def named(project, name: str):
    """The one object of the level that has this name."""
    [found] = [item for item in project.objects(project.scene) if item.name == name]
    return found


def record(project, kind: str, name: str | None = None):
    """The one asset or part of this kind, and of this name if one is given."""
    records = (each for each in project.document.records.values() if each.type != "object" and each.kind == kind)
    [found] = [each for each in records if name in (None, each.name)]
    return found
