"""One version of some files, imported by itself into an empty document."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from editor.formats.draft import Draft
from editor.formats.folder.layout import PICTURES
from editor.formats.folder.versions import Version, VersionTextures
from editor.formats.images import NewImage
from editor.formats.tiled.reading.reader import TiledReader
from editor.formats.tiled.syntax.schema import Map, Tileset
from editor.model.document import Document
from editor.model.keys import SOURCE
from editor.model.records import Id


class Reading(NamedTuple):
    document: Document
    images: dict[str, NewImage]
    stated_columns: dict[Id, int]
    """By tileset, what its file says, which may be from before its image was widened."""


def read(version: Version, paths: Iterable[str], tell: Callable[[str], None] = lambda path: None) -> Reading:
    """With all that they refer to. Paths that the version lacks are passed over."""
    reader, draft = TiledReader(version), Draft(Document(), version)
    textures = VersionTextures(draft, version)
    present = [path for path in paths if version.has(path)]
    levels = [path for path in present if not path.lower().endswith(PICTURES)]
    for path in levels:
        reader.load(path)
    for path in levels:
        tell(path)
        reader.build(path, draft, textures)
    for path in present:
        if path not in levels:
            textures.at(path)
    columns = {}
    for tileset in draft.document.assets("tileset"):
        source = tileset.props[SOURCE]
        parsed = reader.parsed(source["path"]) if "digest" in source and version.has(source["path"]) else None
        node = parsed.tilesets[source["id"]] if isinstance(parsed, Map) else parsed
        columns[tileset.id] = node.columns if isinstance(node, Tileset) else 0
    return Reading(draft.document, textures.images, columns)
