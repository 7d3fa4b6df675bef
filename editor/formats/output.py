"""The files of an export in the making."""

import io
import posixpath
import re
from collections.abc import Callable, Iterable

from editor.formats.files import folded, safe_path
from editor.formats.images import is_turned, upright_image
from editor.formats.report import Report
from editor.model.document import Document
from editor.model.keys import SOURCE
from editor.model.records import Id, Record

IMAGE_ENDINGS = {
    b"\x89P": (".png",),
    b"\xff\xd8": (".jpg", ".jpeg"),
    b"GI": (".gif",),
    b"RI": (".webp",),
    b"BM": (".bmp",),
}
# Besides slashes: what breaks a line, and what reverses the writing, so that a name could show another ending.
_NOT_IN_A_NAME = re.compile(r"[/\\\x85\u2028-\u202e\u2066-\u2069]")
_WINDOWS_DEVICE = re.compile(r"^(con|prn|aux|nul|com[0-9]|lpt[0-9])(?= *(\.|$))", re.IGNORECASE)
_NAME_BYTES = 200


class Output:
    def __init__(self, document: Document, read_image: Callable[[str], bytes], avoid: Iterable[str] = ()) -> None:
        self.document = document
        self.read_image = read_image
        """Gives an uploaded file by its id."""
        self.files: dict[str, bytes] = {}
        """By relative path. None leads out of the folder, and no two differ only in letter case."""
        self.report = Report()
        self._taken = set(map(folded, avoid))
        self._images: dict[Id, str] = {}

    def free_path(self, wanted: str) -> str:
        """Claim a path, or one with a number added if that is taken."""
        stem, ending = posixpath.splitext(safe_path(wanted))
        path, number = stem + ending, 1
        while folded(path) in self._taken:
            number += 1
            path = f"{stem}-{number}{ending}"
        self._taken.add(folded(path))
        return path

    def image(self, texture: Record) -> str:
        """Write a texture's image, byte for byte, under the path that it came from. Gives the path.

        One that was not imported with a level is written upright, if its EXIF data turns it.
        """
        if texture.id not in self._images:
            wanted = source_path(texture) or f"images/{file_name(texture.name)}"
            content = self.read_image(texture.props["file"]) if texture.props.get("file") else None
            turned = content is not None and is_turned(content)
            if content is not None and turned and source_path(texture) is None:
                upright, turned = io.BytesIO(), False
                upright_image(io.BytesIO(content)).save(upright, "PNG")
                content = upright.getvalue()
            endings = IMAGE_ENDINGS.get((content or b"")[:2], (".png",))
            if (content is not None or source_path(texture) is None) and not wanted.lower().endswith(endings):
                wanted = (posixpath.splitext(wanted)[0] if source_path(texture) else wanted) + endings[0]
            path = self._images[texture.id] = self.free_path(wanted)
            if turned:
                self.report.add(path, "Its EXIF data turns it here, which Tiled and most engines ignore")
            if content is None:
                self.report.add(path, f"It is not written, because the texture {texture.name} has no image")
            else:
                self.files[path] = content
        return self._images[texture.id]


def source_path(record: Record) -> str | None:
    """The file that a record was imported from."""
    path = record.props.get(SOURCE, {}).get("path")
    return path if isinstance(path, str) and path else None


def file_name(name: str) -> str:
    """A record's name as the name of a file. A long one keeps its start, and leaves room for an ending."""
    start = name.encode(errors="replace")[:_NAME_BYTES].decode(errors="ignore")
    return _WINDOWS_DEVICE.sub(r"\1_", safe_path(_NOT_IN_A_NAME.sub("_", start)))


def relative(path: str, beside: str) -> str:
    """How the file `beside` refers to `path`."""
    return posixpath.relpath(f"/{path}", posixpath.dirname(f"/{beside}"))
