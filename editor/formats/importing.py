"""From files to the one command that adds their levels to a project."""

import posixpath
from collections.abc import Callable
from typing import NamedTuple, Protocol

from editor.commands.imports import Import
from editor.formats.draft import Draft
from editor.formats.files import Files
from editor.formats.images import NewImage
from editor.formats.ldtk.reader import LdtkReader
from editor.formats.output import source_path
from editor.formats.report import BadFile, Note, printable
from editor.formats.textures import Textures
from editor.formats.tiled.reading.reader import TiledReader
from editor.model.document import Document
from editor.model.records import Id

Progress = Callable[[float, str], None]
"""Is told the share that is done, from 0 to 1, and the file that is next."""


class Reader(Protocol):
    """One for each import. Every `load` comes before the first `build`, because names depend on all references."""

    def __init__(self, files: Files) -> None: ...

    def reads(self, path: str) -> bool:
        """Whether this is a file that stands by itself in the reader's format."""

    def load(self, path: str) -> None:
        """Parse it and locate all that it refers to."""

    def build(self, path: str, draft: Draft, textures: Textures) -> list[Id]:
        """Add it unless the project has it already, and give its scenes."""


READERS: tuple[type[Reader], ...] = (TiledReader, LdtkReader)


class Imported(NamedTuple):
    command: Import
    images: dict[str, NewImage]
    scenes: list[Id]
    """Of every level in the files, those that the project had already included."""
    notes: list[Note]
    document: Document
    """The project as the command will leave it, but for stamps."""


def prepare_import(
    project: Document, files: Files, progress: Progress | None = None, random_id: Callable[[], Id] | None = None
) -> Imported:
    """Raises `Refusal` for a broken file. Either way, `project` is as it was."""
    readers = [reader(files) for reader in READERS]
    work = [(reader, path) for path in files.paths for reader in readers if reader.reads(path)]
    tell = progress or (lambda share, path: None)
    for done, (reader, path) in enumerate(work):
        tell(done / len(work) / 2, path)
        reader.load(path)
    draft = Draft(project, files, random_id)
    textures = Textures(draft)
    files.prefix = _folder_in_project(draft)
    scenes: list[Id] = []
    for done, (reader, path) in enumerate(work, len(work)):
        tell(done / len(work) / 2, path)
        scenes += reader.build(path, draft, textures)
    _look_at_the_rest(draft, textures, {path for _, path in work})
    if not work and not textures.images:
        what = f"{printable(files.paths[0])} is no" if len(files.paths) == 1 else "The upload has no"
        raise BadFile("bad_file", f"{what} Tiled map, tileset or template, nor an LDtk project")
    chosen = [path for _, path in work if path not in files.reached] or [path for _, path in work] or files.paths
    names = [posixpath.basename(path) for path in chosen]
    label = printable(f"Import {names[0]}" + (f" and {len(names) - 1:,} more" if len(names) > 1 else ""), 240)
    return Imported(draft.command(label), textures.images, scenes, files.report.notes, draft.document)


def _folder_in_project(draft: Draft) -> str:
    """Files that the upload names and lacks may be in the project, and then tell which folder it was made from."""
    files = draft.files
    names = {files.name(path) for path in files.reached if not files.has(path)}
    found = ((name, draft.known(kind, name)) for name in names for kind in ("tileset", "texture"))
    paths = ((name, source_path(record) or "") for name, record in found if record is not None)
    folders = {path.removesuffix(name) if path.endswith(name) else "" for name, path in paths}
    return folders.pop() if len(folders) == 1 else ""


def _look_at_the_rest(draft: Draft, textures: Textures, read: set[str]) -> None:
    files = draft.files
    for path in files.paths:
        if path not in read and path not in files.reached:
            waiting = draft.known("texture", files.name(path))
            if waiting is not None and not waiting.props.get("file"):
                textures.at(path)
            else:
                draft.report.add(files.name(path), "It was left out, because no level uses it")
