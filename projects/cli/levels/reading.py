"""Opening the level that a subcommand is given."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from editor.formats.disk import OnDisk
from editor.formats.importing import Imported, prepare_import
from editor.formats.report import Note, listed, printable
from editor.model.document import Document
from editor.model.records import Id
from editor.model.refusals import Refusal, quoted
from projects.config.environment import limits


class Level(NamedTuple):
    imported: Imported
    scene: Id
    originals: set[tuple[int, int]]
    """The identity of each file that it was read from."""
    notes: list[str]
    """To be told once the work is done, so that a failure stays one line."""

    def read_image(self, file: str) -> bytes:
        return self.imported.images[file].read()

    def came_from(self, path: Path) -> bool:
        return _identity(path) in self.originals


def open_level(path: Path, scene_name: str | None) -> Level:
    refuse_archive(path)
    files = OnDisk(path, limits())
    imported = prepare_import(Document(), files)
    scene, remarks = _chosen(imported, path, scene_name)
    identities = (_identity(Path(read)) for read in (*files.paths, *files.reached))
    return Level(
        imported, scene, {identity for identity in identities if identity}, [*remarks, *map(str, imported.notes)]
    )


def refuse_archive(path: Path) -> None:
    if path.suffix.lower() == ".zip":
        raise Refusal("invalid_value", f"{path}: this version of Diorama neither reads nor writes a .zip here")


def tell(notes: Iterable[Note | str]) -> None:
    for note in notes:
        print(note, file=sys.stderr)


def _chosen(imported: Imported, path: Path, name: str | None) -> tuple[Id, list[str]]:
    names = [imported.document[scene].name for scene in imported.scenes]
    if not names:
        raise Refusal("not_found", f"{path} holds no level")
    if name is not None and name not in names:
        raise Refusal("not_found", f"{path} has no level {quoted(name)}; it has {listed(names)}")
    if name is None:
        index, rivals = 0, len(names)
        remark = f"{path} has {rivals:,} levels. This is the first, {names[0]}; --scene picks another"
    else:
        index, rivals = names.index(name), names.count(name)
        remark = f"{path} has {rivals:,} levels named {name}. This is the first"
    return imported.scenes[index], [printable(remark)] if rivals > 1 else []


def _identity(path: Path) -> tuple[int, int] | None:
    """Equal for paths that lead to one file, by links or by letter case."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino
