"""From a scene to files."""

import posixpath
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from editor.formats.engine import writer as engine
from editor.formats.output import Output, file_name, source_path
from editor.formats.report import Note
from editor.formats.tiled.writing.writer import write_tmj, write_tmx
from editor.model.document import Document
from editor.model.keys import SOURCE
from editor.model.records import Id
from editor.model.refusals import Refusal

Format = Literal["tmx", "tmj", "json"]
"""Tiled's XML, Tiled's JSON, and JSON for engines. Each is also the ending of its files."""

_WRITERS: dict[Format, Callable[[Output, Id, str, bool], None]] = {
    "tmx": write_tmx,
    "tmj": write_tmj,
    "json": engine.write,
}


class Exported(NamedTuple):
    main: str
    """The path of the level among the files."""
    files: dict[str, bytes]
    notes: list[Note]


def export_scene(
    document: Document,
    scene: Id,
    file_format: Format,
    read_image: Callable[[str], bytes],
    *,
    name: str | None = None,
    embed: bool = False,
    avoid: Iterable[str] = (),
) -> Exported:
    """Everything keeps the relative path that it was imported with, unless the level is given a `name`.

    With `embed`, a Tiled map holds its tilesets, uses no templates and has uncompressed layers, as many engines need.
    A file whose path is in `avoid` gets a number added to its name.
    """
    record = document[scene]
    if record.type != "asset" or record.kind not in ("scene", "container"):
        raise Refusal("not_found", f"{record.name} is not a scene or a container")
    output = Output(document, read_image, avoid)
    folder, imported_as = posixpath.split(source_path(record) or "")
    one_of_several = not imported_as or "id" in record.props[SOURCE]
    stem = file_name(record.name) if one_of_several else posixpath.splitext(imported_as)[0]
    main = output.free_path(name or posixpath.join(folder, f"{stem}.{file_format}"))
    _WRITERS[file_format](output, scene, main, embed)
    return Exported(main, output.files, output.report.notes)
