"""Writing one file of a project's folder, at the cost of that file alone."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import msgspec

from editor.formats.files import safe_path
from editor.formats.folder.carried import content_of, is_project
from editor.formats.folder.layout import XML, Layout, OpenImage
from editor.formats.output import Output
from editor.formats.report import Note
from editor.formats.tiled.space import Space
from editor.formats.tiled.syntax.schema import Template, Tileset
from editor.formats.tiled.syntax.to_json import to_json
from editor.formats.tiled.writing.companions import Companions
from editor.formats.tiled.writing.gid_book import GidBook
from editor.formats.tiled.writing.ids import Ids
from editor.formats.tiled.writing.objects import Objects
from editor.formats.tiled.writing.values import Values
from editor.formats.tiled.writing.writer import Written, write_map
from editor.model.document import Document
from editor.model.records import Record
from editor.scene.pictures import shown_tile
from editor.scene.values import values_of


class WrittenFile(NamedTuple):
    content: bytes | None
    """None for a template that Tiled cannot have."""
    pictures: dict[str, bytes]
    """Those that were cut out for a map."""
    notes: list[Note]
    ids: Written | None = None


class FolderWriter:
    def __init__(self, document: Document, open_image: OpenImage) -> None:
        self.document, self.layout, self.open_image = document, Layout(document, open_image), open_image
        self._written: dict[str, WrittenFile] = {}

    def kept(self, path: str) -> WrittenFile:
        if path not in self._written:
            self._written[path] = self.write(path)
        return self._written[path]

    def picture(self, path: str) -> bytes | None:
        """One that was cut out for a map that is kept."""
        return next((one.pictures[path] for one in self._written.values() if path in one.pictures), None)

    def write(self, path: str) -> WrittenFile:
        """Any file but an image."""
        record, output, ids = self.layout.records[path], _Output(self), None
        companions = _Companions(output, self.layout, path)
        values = Values(output, record, path, companions)
        if is_project(path):
            output.files[path] = _project(values, record, self.layout.types[path])
        elif record.kind == "file":
            output.files[path] = content_of(record)
        elif record.kind == "scene":
            ids = write_map(values, record, companions)
        elif record.kind == "tileset":
            GidBook(values, companions, record, [(record.id, 0)], False).file_of(record.id)
        else:
            tile = shown_tile(values_of(self.document, record.id).props) if record.kind == "sprite" else None
            book = GidBook(values, companions, record, [tile] if tile else [], False)
            Objects(values, book, companions, Space(), Ids()).template(record)
        return WrittenFile(output.files.pop(path, None), output.files, output.report.notes, ids)

    def read_image(self, file: str) -> bytes:
        with self.open_image(file) as image:
            return image.read()


class _Output(Output):
    def __init__(self, writer: FolderWriter) -> None:
        super().__init__(writer.document, writer.read_image)
        self._layout = writer.layout

    def free_path(self, wanted: str) -> str:
        """Only cut-out pictures ask. They are named by what they show, so maps share them."""
        return safe_path(wanted).replace("/.", "/_")

    def image(self, texture: Record) -> str:
        return self._layout.paths[texture.id]


class _Companions(Companions):
    """It names the other files, and writes only one."""

    def __init__(self, output: Output, layout: Layout, path: str) -> None:
        super().__init__(output, xml=path.lower().endswith(XML), embed=False)
        self._layout, self._path = layout, path

    def file(
        self, asset: Record, wanted: str, shape: type[Tileset | Template], make: Callable[[str], Tileset | Template]
    ) -> str:
        path = self._layout.paths.get(asset.id, wanted)
        if path == self._path:
            self.write(path, make(path))
        return path


def _project(values: Values, record: Record, types: list[Record]) -> bytes:
    project = values.project(types)
    if record.kind == "file":
        with suppress(msgspec.DecodeError):
            project.extra = msgspec.json.decode(content_of(record), type=dict)
    return to_json(project)
