"""The files that an import may read, and how a path inside one of them leads to another."""

import posixpath
import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property

from editor.formats.limits import FileLimits
from editor.formats.report import BadFile, Report, printable


class Files(ABC):
    """A *path* says where a file is among these. Its *name* is what a project knows it by."""

    def __init__(self, paths: Iterable[str], limits: FileLimits) -> None:
        self.paths = sorted(paths)
        """What was handed in."""
        self.limits = limits
        self.report = Report()
        self.reached: set[str] = set()
        """Where references have led, whether or not a file is there."""
        self.prefix = ""
        """Stands before every name, and ends in a slash unless it is empty."""

    @abstractmethod
    def size(self, path: str) -> int | None:
        """None if there is no such file."""

    @abstractmethod
    def head(self, path: str, count: int) -> bytes:
        """At most that many bytes from the start of a file."""

    @abstractmethod
    def nearest(self, ending: str, path: str) -> str | None:
        """A file with this ending in the folder of `path`, or else in the nearest folder above."""

    @abstractmethod
    def _find(self, path: str, beside: str) -> str | None:
        """The file that is meant, whatever the letter case and the encoding of accents."""

    def has(self, path: str) -> bool:
        return self.size(path) is not None

    def read(self, path: str) -> bytes:
        size, limit = self.size(path) or 0, self.limits.file_bytes
        if size > limit:
            raise BadFile("too_large", f"{printable(path)} has {size:,} bytes; the limit for one file is {limit:,}")
        return self.head(path, size)

    def locate(self, reference: str, beside: str) -> str:
        """Where a path that stands in the file `beside` leads. Nothing need be there."""
        reference = reference.replace("\\", "/")
        folder = "" if is_rooted(reference) else posixpath.dirname(beside)
        path = posixpath.normpath(posixpath.join(folder, reference))
        path = self._find(path, beside) or path
        self.reached.add(path)
        return path

    def name(self, path: str) -> str:
        """Relative to the deepest folder that holds all files and all that they refer to.

        So a wrapping folder makes no difference. Ask only when every reference has been located.
        """
        inside = path.removeprefix(self._root) if self._holds(path) else path
        return self.prefix + unicodedata.normalize("NFC", safe_path(inside))

    def _holds(self, path: str) -> bool:
        return not is_rooted(path) and path.split("/")[0] not in (".", "..")

    @cached_property
    def _root(self) -> str:
        # A folder that references climb out of is a part of something larger, and no wrapping.
        if any(path.startswith("../") for path in self.reached):
            return ""
        folders = [posixpath.dirname(path) for path in (*self.paths, *self.reached) if self._holds(path)]
        return posixpath.join(posixpath.commonpath(folders or [""]), "")


def is_rooted(path: str) -> bool:
    """It starts at a drive, a server or the root."""
    return re.match(r"/|[A-Za-z]+:/", path) is not None


def folded(path: str) -> str:
    """Equal for paths that Windows or macOS take for the same."""
    return unicodedata.normalize("NFC", path).casefold()


def safe_path(path: str) -> str:
    """A relative path that stays inside its folder and can be written on any system."""
    parts = (re.sub(r'[\x00-\x1f\x7f<>:"|?*\ud800-\udfff]', "_", part) for part in re.split(r"[/\\]", path))
    kept = [_shortened(part) for part in parts if part.strip(". ")]
    return "/".join(kept[-32:]) or "unnamed"


def _shortened(part: str) -> str:
    return part if len(part.encode()) <= 240 else part.encode()[-240:].decode(errors="ignore")
