"""The three versions of a folder that a push compares: as it was, as it is, and as a pull would write it now."""

import posixpath
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from editor.formats.draft import Draft
from editor.formats.files import Files, folded, is_rooted
from editor.formats.folder.writing import FolderWriter
from editor.formats.limits import FileLimits
from editor.formats.report import broken
from editor.formats.textures import Textures
from editor.model.records import Record


class StoredImage(NamedTuple):
    """One that the project has, and that need not be read again."""

    file: str
    width: int
    height: int


Content = bytes | StoredImage | None


class Version(Files):
    """Its files are fetched only when they are asked for. Names are paths in the folder."""

    def __init__(self, paths: Iterable[str], content: Callable[[str], Content], limits: FileLimits) -> None:
        super().__init__(paths, limits)
        self.content = cache(content)
        self._by_folded = {folded(path): path for path in reversed(self.paths)}
        self.listed = set(self.paths)

    def size(self, path: str) -> int | None:
        content = self.content(path)
        return None if content is None else len(content) if isinstance(content, bytes) else 0

    def head(self, path: str, count: int) -> bytes:
        return content[:count] if isinstance(content := self.content(path), bytes) else b""

    def nearest(self, ending: str, path: str) -> str | None:
        """Failing that, one anywhere."""
        found = [other for other in self.paths if other.lower().endswith(ending) and self.has(other)]
        above = [other for other in found if path.startswith(posixpath.join(posixpath.dirname(other), ""))]
        return max(above, key=lambda other: other.count("/"), default=None) or next(iter(found), None)

    def locate(self, reference: str, beside: str) -> str:
        path = super().locate(reference, beside)
        if path.startswith("../"):
            raise broken("it lies outside the folder. Push from a folder that holds the levels and all that they use")
        return path

    def _find(self, path: str, beside: str) -> str | None:
        if is_rooted(path):
            path = posixpath.join(posixpath.dirname(beside), posixpath.basename(path))
        return path if path in self.listed else self._by_folded.get(folded(path))

    @property
    def _root(self) -> str:
        return ""


class VersionTextures(Textures):
    def __init__(self, draft: Draft, version: Version) -> None:
        super().__init__(draft)
        self._version = version

    def at(self, path: str) -> Record:
        draft, name = self._draft, self._version.name(path)
        if not isinstance(image := self._version.content(path), StoredImage):
            return super().at(path)
        if (texture := draft.known("texture", name)) is None:
            texture = draft.asset("texture", posixpath.basename(name), {}, {"path": name, "digest": image.file[:32]})
            draft.store(texture.id, image._asdict())
        return draft.document[texture.id]


def content_in(writer: FolderWriter, path: str) -> Content:
    """What a pull writes. A cut-out picture is there once its map has been asked for."""
    if (record := writer.layout.records.get(path)) is None:
        return writer.picture(path)
    if record.kind != "texture":
        return writer.kept(path).content
    props = record.props
    return StoredImage(props["file"], props["width"], props["height"]) if props.get("file") else None
