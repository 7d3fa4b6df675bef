"""Files that somebody sent: a zip, a folder or a few files. Nothing outside them can be reached."""

import posixpath
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import IO, Any, NamedTuple

from editor.formats.files import Files, folded, is_rooted
from editor.formats.limits import FileLimits
from editor.formats.report import BadFile, broken, printable, within
from editor.model.refusals import Refusal, quoted

_LITTER = {"__macosx", ".ds_store", "thumbs.db", "desktop.ini", ".git"}
_UTF8_NAME, _ENCRYPTED = 0x800, 0x1
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    NotImplementedError,
    OSError,
    OverflowError,
    ValueError,
)
_LISTING_BYTES_PER_FILE = 1024


class _Entry(NamedTuple):
    size: int
    head: Callable[[int], bytes]


class Upload(Files):
    """`sent` holds each file with its relative path, and must stay open. A zip among them stands for its content."""

    def __init__(self, sent: Iterable[tuple[str, IO[bytes]]], limits: FileLimits) -> None:
        self._entries: dict[str, _Entry] = {}
        total = 0
        for path, entry in _unpacked(list(sent), limits):
            if path in self._entries:
                raise BadFile("bad_file", f"The upload has two files named {printable(path)}")
            self._entries[path] = entry
            total += entry.size
            if len(self._entries) > limits.upload_files:
                raise too_many_files(limits)
            if total > limits.upload_bytes:
                raise BadFile("too_large", f"The upload unpacks past the limit of {limits.upload_bytes:,} bytes")
        super().__init__(self._entries, limits)
        self._by_folded = {folded(path): path for path in reversed(self.paths)}
        self._by_file_name: dict[str, list[str]] = {}
        for path in self.paths:
            self._by_file_name.setdefault(folded(posixpath.basename(path)), []).append(path)

    def size(self, path: str) -> int | None:
        return self._entries[path].size if path in self._entries else None

    def head(self, path: str, count: int) -> bytes:
        with within(path):
            return self._entries[path].head(count)

    def nearest(self, ending: str, path: str) -> str | None:
        """Failing that, one anywhere in the upload."""
        found = [other for other in self.paths if other.lower().endswith(ending)]
        above = [other for other in found if path.startswith(posixpath.join(posixpath.dirname(other), ""))]
        return max(above, key=lambda other: other.count("/")) if above else next(iter(found), None)

    def _find(self, path: str, beside: str) -> str | None:
        if found := path if path in self._entries else self._by_folded.get(folded(path)):
            return found
        # Files that are picked one by one arrive without their folders, and a full path is of another computer.
        namesakes = self._by_file_name.get(folded(posixpath.basename(path)), [])
        if len(namesakes) == 1 and (is_rooted(path) or posixpath.dirname(namesakes[0]) == posixpath.dirname(beside)):
            self.report.add(beside, f"{path} is not in the upload, so {namesakes[0]} was used")
            return namesakes[0]
        return None


def _unpacked(sent: list[tuple[str, IO[bytes]]], limits: FileLimits) -> Iterator[tuple[str, _Entry]]:
    for name, file in sent:
        # A zip that merely lies in a dropped folder is somebody's backup.
        if name.lower().endswith(".zip") and (len(sent) == 1 or "/" not in name):
            yield from _members(name, file, limits)
        elif path := _path(name):
            yield path, _Entry(file.seek(0, 2), partial(_head_of_file, file))


def _members(name: str, file: IO[bytes], limits: FileLimits) -> list[tuple[str, _Entry]]:
    with within(name):
        try:
            archive = zipfile.ZipFile(_Sipping(file, limits))
        except _DAMAGE as error:
            raise broken(f"it is not a whole zip file ({error})") from None
        named = ((_path(_member_name(info)), info) for info in archive.infolist() if info.filename[-1:] not in "/\\")
        return [(path, _Entry(info.file_size, partial(_head_of_member, archive, info))) for path, info in named if path]


def _member_name(info: zipfile.ZipInfo) -> str:
    if not info.flag_bits & _UTF8_NAME:
        # macOS writes UTF-8 without saying so.
        with suppress(UnicodeError):
            return info.filename.encode("cp437").decode()
    return info.filename


def _path(name: str) -> str | None:
    """None for what operating systems leave lying about."""
    parts = [part for part in name.replace("\\", "/").split("/") if part not in ("", ".")]
    if ".." in parts:
        raise Refusal("bad_file", f"The path {quoted(name)} leads out of the upload")
    if not parts or parts[-1].startswith("._") or _LITTER.intersection(map(str.lower, parts)):
        return None
    return "/".join(parts)


def _head_of_file(file: IO[bytes], count: int) -> bytes:
    file.seek(0)
    return file.read(count)


def _head_of_member(archive: zipfile.ZipFile, info: zipfile.ZipInfo, count: int) -> bytes:
    if info.flag_bits & _ENCRYPTED:
        raise broken("it is protected by a password")
    # `zipfile` unpacks the other methods without any bound on their output.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise broken("it is packed with another method than Deflate; make the zip again with the usual one")
    try:
        with archive.open(info) as member:
            return b"".join(iter(lambda: member.read(min(count - member.tell(), 2**20)), b""))
    except _DAMAGE as error:
        raise broken(f"it is damaged in the zip ({error})") from None


class _Sipping:
    """`zipfile` reads a zip's list of files in one go, and takes many times its size in memory."""

    def __init__(self, file: IO[bytes], limits: FileLimits) -> None:
        self._file, self._limits = file, limits

    def read(self, count: int = -1, /) -> bytes:
        if count > max(self._limits.upload_files * _LISTING_BYTES_PER_FILE, 2**22):
            raise too_many_files(self._limits)
        return self._file.read(count)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)


def too_many_files(limits: FileLimits) -> BadFile:
    return BadFile("too_large", f"The upload has more than the limit of {limits.upload_files:,} files")
