"""A level on this computer, with whatever it refers to. This is for the command line, and never for a server."""

import os
from contextlib import suppress
from pathlib import Path

from editor.formats.files import Files, folded
from editor.formats.limits import FileLimits
from editor.formats.report import BadFile, printable


class OnDisk(Files):
    def __init__(self, level: Path, limits: FileLimits | None = None) -> None:
        super().__init__([Path(os.path.normpath(level.absolute())).as_posix()], limits or FileLimits())
        if not self.has(self.paths[0]):
            raise BadFile("not_found", f"{printable(str(level))} is {'a folder' if level.is_dir() else 'not there'}")

    def size(self, path: str) -> int | None:
        with suppress(OSError, ValueError):
            return Path(path).stat().st_size if Path(path).is_file() else None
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

    def _find(self, path: str, beside: str) -> str | None:
        if self.has(path):
            return path
        found = Path(Path(path).anchor)
        for part in Path(path).parts[1:]:
            matches = [entry for entry in _listing(found) if folded(entry.name) == folded(part)]
            if not matches:
                return None
            found = found / part if found / part in matches else matches[0]
        return found.as_posix() if Path(path).is_absolute() and self.has(found.as_posix()) else None

    def _holds(self, path: str) -> bool:
        return Path(path).is_absolute()


def _listing(folder: Path) -> list[Path]:
    with suppress(OSError, ValueError):
        return sorted(folder.iterdir())
    return []
