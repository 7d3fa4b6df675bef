"""Files that a project only carries: worlds, automapping rules, and the settings in a Tiled project."""

import base64
import posixpath
from collections.abc import Callable, Iterable
from contextlib import suppress

from editor.formats.tiled.kept import from_source
from editor.formats.tiled.syntax.parsing import PROJECT_ENDING
from editor.model.records import Props, Record

MOST_BYTES = 4 * 2**20
"""Of one. It is stored in its event."""


def is_project(path: str) -> bool:
    return path.lower().endswith(PROJECT_ENDING)


def carried_paths(paths: Iterable[str], read: Callable[[str], bytes | None]) -> set[str]:
    """Worlds, each `rules.txt`, and all that those list, whether or not it is there."""
    paths = list(paths)
    lists = [path for path in paths if posixpath.basename(path).lower() == "rules.txt"]
    found = {*lists, *(path for path in paths if path.lower().endswith(".world"))}
    for current in lists:
        for line in (read(current) or b"").decode("utf-8-sig", errors="replace").splitlines():
            name = line.strip().replace("\\", "/")
            path = posixpath.normpath(posixpath.join(posixpath.dirname(current), name))
            if not name.startswith(("#", "//", "[")) and path not in found and _is_rule_file(path):
                found.add(path)
                lists += [path] * path.lower().endswith(".txt")
    return found


def source_of(path: str, content: bytes) -> Props:
    return {"path": path, "content": base64.b64encode(content).decode()}


def content_of(record: Record) -> bytes:
    with suppress(ValueError):
        return base64.b64decode(from_source(record, "content", str, ""))
    return b""


def _is_rule_file(path: str) -> bool:
    return path.lower().endswith((".txt", ".tmx", ".tmj", ".json", ".xml"))
