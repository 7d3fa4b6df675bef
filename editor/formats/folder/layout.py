"""The path of each of a project's files."""

import posixpath
from collections.abc import Callable
from typing import IO

from editor.formats.files import folded, safe_path
from editor.formats.folder.carried import is_project
from editor.formats.output import IMAGE_ENDINGS, file_name, source_path
from editor.formats.tiled.as_objects import is_template
from editor.formats.tiled.kept import BUILT_IN, is_implied
from editor.formats.tiled.writing.gid_book import is_embedded, tileset_path
from editor.formats.tiled.writing.values import project_path
from editor.model.document import Document
from editor.model.keys import SOURCE
from editor.model.records import Id, Record

OpenImage = Callable[[str], IO[bytes]]
"""Opens an uploaded file by its id."""

PICTURES = tuple(ending for endings in IMAGE_ENDINGS.values() for ending in endings)
XML = (".tmx", ".tsx", ".tx", ".xml")
_MAPS, TILESET_ENDINGS, _TEMPLATES = ((f".t{one}x", f".t{one}j", ".xml", ".json") for one in ("m", "s", ""))
_CARRIED = (".world", ".txt", ".tiled-project", *_MAPS)
WRITTEN = frozenset((*PICTURES, *TILESET_ENDINGS, *_TEMPLATES, *_CARRIED))
"""A pull writes no file with another ending, whatever path anybody has put into a record."""

_OWN_PROJECT = "diorama.tiled-project"


class Layout:
    """Of two that want one path, the older has it, so that nothing new takes a path away."""

    def __init__(self, document: Document, open_image: OpenImage) -> None:
        self._document, self._open_image = document, open_image
        self.paths: dict[Id, str] = {}
        self.records: dict[str, Record] = {}
        """By path. A project file that is not carried stands for its first class or enum."""
        self.types: dict[str, list[Record]] = {}
        """By project file."""
        self._taken: set[str] = set()
        records = [*document.assets(), *document.children(None, "file")]
        for record in sorted(records, key=lambda one: (source_path(one) is None, one.stamp, one.place.order, one.id)):
            if wanted := self._wanted(record):
                self._claim(record, wanted)
        self._lay_out_types()

    def _wanted(self, record: Record) -> str | None:
        source, path = record.props.get(SOURCE, {}), source_path(record)
        if record.kind == "file":
            return _ending_in(path or file_name(record.name), _CARRIED)
        if record.kind == "texture":
            return self._image_path(record, path)
        if record.kind == "tileset":
            return (
                None if is_embedded(record) or BUILT_IN in source else _ending_in(tileset_path(record), TILESET_ENDINGS)
            )
        if record.kind == "scene" and path and "id" not in source and source.get("format") == "tiled":
            return _ending_in(path, _MAPS)
        if record.kind == "scene":
            return posixpath.join(posixpath.dirname(path) if path else "maps", f"{file_name(record.name)}.tmx")
        return _ending_in(path, _TEMPLATES) if path and is_template(record) else None

    def _image_path(self, texture: Record, imported: str | None) -> str:
        path = imported or f"images/{file_name(texture.name)}"
        if path.lower().endswith(PICTURES) or (imported and not texture.props.get("file")):
            return path
        ending = ".png"
        if texture.props.get("file"):
            with self._open_image(texture.props["file"]) as image:
                ending = IMAGE_ENDINGS.get(image.read(2), (ending,))[0]
        return (posixpath.splitext(path)[0] if imported else path) + ending

    def _claim(self, record: Record, wanted: str) -> str:
        # A name that starts with a dot could be git's, or this folder's own.
        stem, ending = posixpath.splitext("/".join(map(_visible, safe_path(wanted).split("/"))))
        path, number = stem + ending, 1
        while folded(path) in self._taken:
            number += 1
            path = f"{stem}-{number}{ending}"
        self._taken.add(folded(path))
        self.paths[record.id], self.records[path] = path, record
        return path

    def _lay_out_types(self) -> None:
        document = self._document
        self.types = {path: [] for path in self.records if is_project(path)}
        types = [one for kind in ("enum", "class") for one in document.children(None, kind) if not is_implied(one)]
        placed: dict[str | None, str] = {source_path(self.records[path]): path for path in self.types}
        for record in sorted(types, key=lambda one: project_path(one) is None):
            if (wanted := project_path(record)) not in placed:
                fallback = None if wanted else min(self.types, default=None)
                placed[wanted] = fallback or self._claim(record, wanted or _OWN_PROJECT)
            self.types.setdefault(placed[wanted], []).append(record)


def _ending_in(path: str, endings: tuple[str, ...]) -> str:
    return path if path.lower().endswith(endings) else path + endings[0]


def _visible(part: str) -> str:
    return f"_{part[1:]}" if part.startswith(".") else part
