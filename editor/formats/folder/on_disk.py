"""A folder on this computer that is pushed and pulled. This is for the command line, and never for a server."""

import os
import posixpath
import shutil
import signal
import threading
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from editor.formats.files import folded, safe_path
from editor.formats.folder.carried import carried_paths
from editor.formats.folder.layout import PICTURES, TILESET_ENDINGS, WRITTEN
from editor.formats.folder.state import (
    IGNORE_ALL,
    IGNORE_PATH,
    OWN_FOLDER,
    STATE_PATH,
    Entry,
    FolderState,
    base_path,
    decode_state,
    sha256_of,
)  # fmt: skip
from editor.formats.folder.versions import Version
from editor.formats.limits import FileLimits
from editor.formats.report import BadFile, listed, printable
from editor.formats.tiled.reading.reader import TiledReader
from editor.formats.tiled.syntax.parsing import parse
from editor.formats.tiled.syntax.schema import Tileset
from editor.model.refusals import Refusal

_NEVER_LEVELS = ("node_modules", "__MACOSX")


class Outgoing(NamedTuple):
    changed: dict[str, bytes]
    deleted: list[str]
    upload: dict[str, bytes]
    """The changed files, with the state and the bases that the server needs."""


class Incoming(NamedTuple):
    written: list[str]
    removed: list[str]


class Folder:
    def __init__(self, root: Path, limits: FileLimits | None = None) -> None:
        self.root, self._limits = root, limits or FileLimits()
        self._spelled: dict[str, str] = {}
        """How this disk names the files whose paths a project spells otherwise."""
        content = self._read(STATE_PATH)
        if root.is_file():
            raise BadFile("bad_file", f"{printable(str(root))} is a file, not a folder")
        self.state = FolderState() if content is None else decode_state(content)

    def outgoing(self) -> Outgoing:
        """Raises `Refusal` for a level that does not parse, as one that is still being written."""
        entries, paths = self.state.files, self._listing()
        version = Version(paths, self._read, self._limits)
        reader, carried = TiledReader(version), carried_paths(paths, self._read)
        candidates = [path for path in paths if posixpath.splitext(path)[1].lower() in WRITTEN]
        changed = {}
        for path in candidates:
            if path in entries or path in carried or (not path.lower().endswith(PICTURES) and reader.reads(path)):
                content = version.read(path) if path not in entries else self._read(path) or b""
                if path not in entries or entries[path].sha256 not in _hashes(path, content):
                    changed[path] = content
        for path in [path for path in changed if path not in carried and not path.lower().endswith(PICTURES)]:
            reader.load(path)
        unlisted = [path for path, entry in entries.items() if entry.id and entry.sha256 and path not in version.listed]
        # One behind a link, or in a folder that is passed over, is still there.
        deleted = [path for path in unlisted if self._read(path) is None]
        moved = {entries[path].sha256 for path in deleted if path.lower().endswith(PICTURES)}
        for path in (path for path in paths if path not in entries and path not in changed):
            if path in version.reached or (moved and path.lower().endswith(PICTURES) and self._hash(path) in moved):
                changed[path] = version.read(path)
        upload = changed | {STATE_PATH: self.state.encoded()}
        for path, entry in entries.items():
            wanted = path in changed or path in deleted or (entry.pushed and path in version.reached)
            if wanted and entry.sha256 and (base := self._read(base_path(entry.sha256))) is not None:
                upload[base_path(entry.sha256)] = base
        return Outgoing(changed, deleted, upload)

    def refuse_read_only(self) -> None:
        """Ask before a push, which has to be noted afterwards."""
        holders = (self.root / base_path(""), self.root / OWN_FOLDER)
        for holder in [one for one in holders if one.exists()] or [self.root]:
            if not os.access(holder, os.W_OK):
                raise BadFile("bad_file", f"Nothing was pushed, since {printable(str(holder))} is read-only")

    def note_pushed(self, outgoing: Outgoing, entries: Mapping[str, Entry | None]) -> None:
        files = {path: entry for path, entry in {**self.state.files, **entries}.items() if entry is not None}
        self._commit(replace(self.state, files=files), {}, [], outgoing.changed)

    def having(self, *, force: bool) -> FolderState:
        """What to tell a pull. With `force`, a file that was changed here counts as one that the folder lacks."""
        if not force:
            return self.state
        self._listing()
        return replace(
            self.state, files={path: one for path, one in self.state.files.items() if self._hash(path) == one.sha256}
        )

    def incoming(
        self, state: FolderState, contents: Mapping[str, bytes], *, force: bool, dry_run: bool = False
    ) -> Incoming:
        """All of a pull is written, or none. `contents` has the files that differ from their entries."""
        self._listing()
        before, written, removed = self.state.files, [], []
        clashing: list[str] = []
        for path in sorted({*before, *state.files}):
            old, new = (files[path].sha256 if path in files else None for files in (before, state.files))
            if new == old and not (force and new):
                continue
            self._refuse_unsafe(path)
            content = self._read(path)
            here = [None] if content is None else _hashes(path, content)
            if new in (here[:1] if force else here):
                continue
            if old not in here and not force:
                clashing.append(path)
            elif new is None:
                removed.append(path)
            elif path not in contents or sha256_of(contents[path]) != new:
                raise Refusal("bad_file", f"The server's answer lacks {printable(path)}, so nothing was written")
            else:
                written.append(path)
        if not force:
            clashing += self._renumbered_by({path: contents[path] for path in written})
        if clashing:
            raise Refusal(
                "stale",
                f"Nothing was written, since that would spoil unpushed changes: {listed(clashing, 20)}. "
                "Push them first, or pull with --force to give them up",
            )
        if not dry_run:
            self._commit(state, {path: contents[path] for path in written}, removed, contents)
        return Incoming(written, removed)

    def _renumbered_by(self, written: Mapping[str, bytes]) -> list[str]:
        """The levels that were not pushed, and whose gids would mean other tiles, since a tileset changes its width."""
        paths = self._listing()
        now = Version(paths, self._read, self._limits)
        then = Version(paths, lambda path: written.get(path) or self._read(path), self._limits)
        tilesets = (path for path in written if path.lower().endswith(TILESET_ENDINGS) and path in now.listed)
        recut = {path for path in tilesets if _columns(now, path) != _columns(then, path)}
        found = []
        for path in self.outgoing().changed if recut else ():
            alone = Version(paths, self._read, self._limits)
            if not path.lower().endswith(PICTURES) and (reader := TiledReader(alone)).reads(path):
                reader.load(path)
                found += [path] if recut & alone.reached else []
        return found

    def _commit(
        self, state: FolderState, files: dict[str, bytes], removed: list[str], seen: Mapping[str, bytes]
    ) -> None:
        """All is first written beside the folder's state, so that a full disk changes nothing."""
        hashes = {entry.sha256 for path, entry in state.files.items() if not path.lower().endswith(PICTURES)}
        levels = {sha256_of(content): content for path, content in seen.items() if not path.lower().endswith(PICTURES)}
        bases = {base_path(one): content for one, content in levels.items() if one in hashes}
        own = {IGNORE_PATH: IGNORE_ALL, STATE_PATH: state.encoded()}
        everything = bases | files | {path: content for path, content in own.items() if self._read(path) != content}
        staging = self.root / OWN_FOLDER / f"new-{os.getpid()}"
        try:
            staging.mkdir(parents=True, exist_ok=True)
            for index, (path, content) in enumerate(everything.items()):
                (staging / str(index)).write_bytes(content)
                self._on_disk(path).parent.mkdir(parents=True, exist_ok=True)
            for path in (*everything, *removed):
                if self._on_disk(path).is_dir() or not os.access(self._on_disk(path).parent, os.W_OK):
                    raise PermissionError(0, "it is a folder, or its folder is read-only", path)
            with _uninterrupted():
                for path in removed:
                    self._on_disk(path).unlink()
                for index, path in enumerate(everything):
                    (staging / str(index)).replace(self._on_disk(path))
                self.state = state
        except OSError as error:
            named = self.root if error.filename is None or str(staging) in str(error.filename) else error.filename
            raise BadFile("bad_file", f"{printable(str(named))} cannot be written: {error.strerror}") from None
        finally:
            shutil.rmtree(staging, ignore_errors=True)
        for base in (self.root / base_path("")).glob("*"):
            if base.name not in hashes:
                with suppress(OSError):
                    base.unlink()

    def _refuse_unsafe(self, path: str) -> None:
        hidden = any(part.startswith(".") for part in path.split("/"))
        inside = self._on_disk(path).resolve().is_relative_to(self.root.resolve())
        if hidden or not inside or path != safe_path(path) or posixpath.splitext(path)[1].lower() not in WRITTEN:
            raise BadFile(
                "bad_file", f"Nothing was written, since {printable(path)} is no place for a level in this folder"
            )

    def _listing(self) -> list[str]:
        """Each path as the project spells it, if it has it in any spelling."""
        known, found = {folded(path): path for path in self.state.files}, []
        for folder, inner, names in os.walk(self.root, onerror=_refuse_unreadable):
            inner[:] = [name for name in inner if not name.startswith(".") and name not in _NEVER_LEVELS]
            start = Path(folder).relative_to(self.root)
            found += [(start / name).as_posix() for name in names if not name.startswith(".")]
        present = set(found)
        for path in found:
            usual = unicodedata.normalize("NFC", safe_path(path))
            spelled = known.get(folded(usual), usual)
            self._spelled[path if spelled in present else spelled] = path
        return sorted(path for path, real in self._spelled.items() if real in present)

    def _on_disk(self, path: str) -> Path:
        return self.root / self._spelled.get(path, path)

    def _read(self, path: str) -> bytes | None:
        try:
            return self._on_disk(path).read_bytes() if not path.startswith("/") else None
        except (FileNotFoundError, IsADirectoryError, NotADirectoryError, ValueError):
            return None
        except OSError as error:
            raise BadFile("bad_file", f"{printable(path)} cannot be read: {error.strerror}") from None

    def _hash(self, path: str) -> str | None:
        return None if (content := self._read(path)) is None else sha256_of(content)


def _hashes(path: str, content: bytes) -> list[str | None]:
    """First its own. Git may change the line ends of a text, and that is no edit."""
    if path.lower().endswith(PICTURES):
        return [sha256_of(content)]
    plain = content.replace(b"\r\n", b"\n")
    return [sha256_of(one) for one in (content, plain, plain.replace(b"\n", b"\r\n"))]


def _columns(version: Version, path: str) -> int | None:
    with suppress(Refusal):
        return parsed.columns if isinstance(parsed := parse(version, path), Tileset) else None
    return None


def _refuse_unreadable(error: OSError) -> None:
    """The files of a folder that cannot be listed would count as deleted."""
    if not isinstance(error, FileNotFoundError):
        raise BadFile("bad_file", f"{printable(str(error.filename))} cannot be read: {error.strerror}")


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl+C takes effect afterwards."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    caught: list[int] = []
    signals = (signal.SIGINT, signal.SIGTERM)
    earlier = [signal.signal(one, lambda number, _: caught.append(number)) for one in signals]
    try:
        yield
    finally:
        for one, handler in zip(signals, earlier, strict=True):
            signal.signal(one, handler)
        for number in caught[:1]:
            signal.raise_signal(number)
