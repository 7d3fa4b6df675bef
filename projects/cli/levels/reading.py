"""Opening the level that a subcommand is given."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from editor.formats.archive.reading import Archive
from editor.formats.disk import OnDisk
from editor.formats.importing import prepare_import
from editor.formats.report import Note, listed, printable
from editor.model.document import Document
from editor.model.records import Id
from editor.model.refusals import Refusal, quoted
from projects.config.environment import limits


class Level(NamedTuple):
    document: Document
    scene: Id
    read_image: Callable[[str], bytes]
    originals: set[tuple[int, int] | None]
    """The identity of each file that it was read from."""
    notes: list[str]
    """To be told once the work is done, so that a failure stays one line."""

    def came_from(self, path: Path) -> bool:
        return _identity(path) in self.originals - {None}


def add_choices(parser: ArgumentParser) -> None:
    """The options that `open_level` reads."""
    parser.add_argument("--scene", metavar="NAME", help="the level, where the file has several (default: the first)")
    moment = parser.add_mutually_exclusive_group()
    moment.add_argument("--at", type=int, metavar="SEQ", help="of an archive, the moment after this event")
    moment.add_argument("--version", metavar="NAME", help="of an archive, the moment of this version")


def open_level(options: Namespace) -> Level:
    path: Path = options.file
    if is_archive(path):
        archive = open_archive(path)
        document = archive.document_at(moment_of(archive, options))
        kinds = ("scene", "container") if options.scene else ("scene",)
        scenes = [asset.id for kind in kinds for asset in document.assets(kind)]
        scene, remarks = _chosen(document, scenes, path, options.scene)
        return Level(document, scene, archive.read_image, {_identity(path)}, remarks)
    refuse_moment(options)
    files = OnDisk(path, limits())
    imported = prepare_import(Document(), files)
    scene, remarks = _chosen(imported.document, imported.scenes, path, options.scene)
    identities = {_identity(Path(read)) for read in (*files.paths, *files.reached)}
    notes = [*remarks, *map(str, imported.notes)]
    return Level(imported.document, scene, lambda file: imported.images[file].read(), identities, notes)


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def open_archive(path: Path) -> Archive:
    """Its file stays open until the program ends."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise Refusal("not_found", f"{path} cannot be read: {error.strerror}") from None
    return Archive(str(path), file, limits())


def moment_of(archive: Archive, options: Namespace) -> int:
    if options.version is not None:
        return archive.seq_of(options.version)
    return archive.head.seq if options.at is None else archive.existing(options.at)


def refuse_moment(options: Namespace) -> None:
    if options.at is not None or options.version is not None:
        raise Refusal("invalid_value", f"{options.file} has no history; --at and --version are for archives")


def tell(notes: Iterable[Note | str]) -> None:
    for note in notes:
        print(note, file=sys.stderr)


def _chosen(document: Document, scenes: list[Id], path: Path, name: str | None) -> tuple[Id, list[str]]:
    if name in scenes:
        return name, []
    names = [document[scene].name for scene in scenes]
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
    return scenes[index], [printable(remark)] if rivals > 1 else []


def _identity(path: Path) -> tuple[int, int] | None:
    """Equal for paths that lead to one file, by links or by letter case."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino
