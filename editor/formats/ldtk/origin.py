"""The project file that records are being made from: what it added earlier, and what is said about it."""

import posixpath
from typing import Any

import msgspec

from editor.formats.draft import Draft, digest_of
from editor.formats.files import safe_path
from editor.formats.ldtk.loading import Loaded
from editor.formats.textures import Textures
from editor.model.records import Id, Props, Record

_SMALL_BYTES = 4096
_SMALL_DEPTH = 8

Pixels = tuple[int, int, int, int]
"""The x, y, width and height of a part of an image."""


class Origin:
    def __init__(self, loaded: Loaded, draft: Draft, textures: Textures) -> None:
        self.loaded, self.draft, self.textures = loaded, draft, textures
        self.name = draft.files.name(loaded.path)
        self.defs = defs = loaded.project.defs
        self.basics = digest_of(defs.tilesets, defs.enums, defs.external_enums)
        """Belongs in the digest of whatever may refer to tilesets and enums."""
        self._frames: dict[Id, dict[Pixels, Id]] = {}

    def known(self, kind: str, inner_id: Any, digest: str) -> Record | None:
        return self.draft.known(kind, self.name, inner_id, digest)

    def add(self, kind: str, name: str, inner_id: Any, digest: str, props: Props, source: Props) -> Record:
        """An asset, enum or class that `known` will find."""
        return self.draft.asset(kind, name, props, source | {"path": self.name, "id": inner_id, "digest": digest})

    def note(self, message: str, place: str | None = None) -> None:
        self.draft.report.add(self.name, message, place)

    def kept(self, rest: Props, place: str, under: str = "ldtk") -> Props:
        """For a `source`: as much of some unknown data as is small."""
        small = {key: value for key, value in rest.items() if _is_small(value)}
        for key in rest:
            if key not in small:
                self.note("Data that is unknown here was too large to keep", f"{key} of {place}")
        return {under: small} if small else {}

    def texture(self, reference: str) -> Record:
        return self.textures.at(self.loaded.images[reference])

    def name_beside(self, file_name: str) -> str:
        """For an image that is no file of the project's."""
        return safe_path(posixpath.join(posixpath.dirname(self.name), file_name.replace("/", "_")))

    def frame(self, texture: Record, box: Pixels, name: str) -> Id:
        """Whatever shows the same part of an image shares a frame."""
        if texture.id not in self._frames:
            frames = self.draft.document.children(texture.id, "frame")
            self._frames[texture.id] = {_box_of(frame.props): frame.id for frame in frames}
        by_box = self._frames[texture.id]
        if box not in by_box:
            props = dict(zip(("x", "y", "width", "height"), box, strict=True))
            by_box[box] = self.draft.part("frame", texture.id, name, props).id
        return by_box[box]


def _box_of(frame: Props) -> Pixels:
    return frame.get("x", 0), frame.get("y", 0), frame.get("width", 1), frame.get("height", 1)


def _is_small(value: Any) -> bool:
    level = [value]
    for _ in range(_SMALL_DEPTH):
        holders = (entry for entry in level if isinstance(entry, dict | list))
        level = [inner for holder in holders for inner in (holder.values() if isinstance(holder, dict) else holder)]
        if not level:
            return len(msgspec.json.encode(value)) <= _SMALL_BYTES
    return False
