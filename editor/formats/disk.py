"""A level on this computer, with whatever it refers to. This is for the command line, and never for a server."""

import os
import posixpath
from contextlib import suppress
from pathlib import Path

from editor.formats.files import Files, folded, is_rooted
from editor.formats.limits import FileLimits
from editor.formats.report import BadFile, printable


class OnDisk(Files):
    def __init__(self, level: Path, limits: FileLimits | None = None) -> None:
        super().__init__([Path(os.path.normpath(level.absolute())).as_posix()], limits or FileLimits())
        self._elsewhere: set[str] = set()
        if not self.has(self.paths[0]):
            raise BadFile("not_found", f"{printable(str(level))} is {'a folder' if level.is_dir() else 'not there'}")

    def size(self, path: str) -> int | None:
        with suppress(OSError, ValueError):
            return Path(path).stat().st_size if Path(path).is_absolute() and Path(path).is_file() else None
        return None

    def head(self, path: str, count: int) -> bytes:
        try:
            with Path(path).open("rb") as file:
                return file.read(count)
        except OSError as error:
            raise BadFile("bad_file", f"{printable(path)} cannot be read: {error.strerror}") from None

    def nearest(self, ending: str, path: str) -> str | None:
        entries = (entry.as_posix() for folder in Path(path).parents for entry in _listing(folder))
        return next((entry for entry in entries if entry.lower().endswith(ending) and self.has(entry)), None)

    def locate(self, reference: str, beside: str) -> str:
        """A full path may be of another computer. Wherever it leads, it does not lengthen the other files' names."""
        if not is_rooted(full := posixpath.normpath(reference.replace("\\", "/"))):
            return super().locate(reference, beside)
        path = self._find(full, beside)
        namesake = posixpath.join(posixpath.dirname(beside), posixpath.basename(full))
        if path is None and (path := self._find(namesake, beside)):
            here, used = posixpath.basename(beside), posixpath.basename(path)
            self.report.add(here, f"{full} is not there, so {used} beside it was used")
        path = path or full
        if not Path(path).is_relative_to(Path(self.paths[0]).parent) and path not in self.reached:
            self._elsewhere.add(path)
        self.reached.add(path)
        return path

    def _find(self, path: str, beside: str) -> str | None:
        if not Path(path).is_absolute():
            return None
        if self.has(path):
            return path
        found = Path(Path(path).anchor)
        for part in Path(path).parts[1:]:
            matches = [entry for entry in _listing(found) if folded(entry.name) == folded(part)]
            if not matches:
                return None
            found = found / part if found / part in matches else matches[0]
        return found.as_posix() if self.has(found.as_posix()) else None

    def _holds(self, path: str) -> bool:
        return Path(path).is_absolute() and path not in self._elsewhere


def _listing(folder: Path) -> list[Path]:
    with suppress(OSError, ValueError):
        return sorted(folder.iterdir())
    return []
