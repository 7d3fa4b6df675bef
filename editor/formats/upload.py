"""Files that somebody sent: a zip, a folder or a few files. Nothing outside them can be reached."""

import os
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
_LONGEST_PATH = 4096
_LISTING_BYTES_PER_FILE = 1024
_ENTRIES_PER_FILE = 4
"""A zip also lists folders, and macOS adds a twin of everything."""
_UNICODE_PATH = 0x7075
_CODE_PAGES = ("cp850", "cp852", "cp866", "cp932", "gbk", "cp949", "cp950", "cp1252")
"""Windows names the files of a zip in the computer's own, and does not say which."""


class _Entry(NamedTuple):
    size: int
    head: Callable[[int], bytes]


class Member(NamedTuple):
    """A file in a zip. It never gives more bytes than its `size`."""

    archive: zipfile.ZipFile
    info: zipfile.ZipInfo

    @property
    def size(self) -> int:
        return self.info.file_size

    def head(self, count: int) -> bytes:
        return b"".join(self.chunks(count))

    def chunks(self, most: int = 2**62) -> Iterator[bytes]:
        if self.info.flag_bits & _ENCRYPTED:
            raise broken("it is protected by a password")
        # `zipfile` unpacks the other methods without any bound on their output.
        if self.info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise broken("it is packed with another method than Deflate; make the zip again with the usual one")
        try:
            with self.archive.open(self.info) as member:
                yield from iter(lambda: member.read(min(most - member.tell(), 2**16)), b"")
        except _DAMAGE as error:
            raise broken(f"it is damaged in the zip ({error})") from None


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
        self._by_ending: dict[str, dict[str, str]] = {}

    def size(self, path: str) -> int | None:
        return self._entries[path].size if path in self._entries else None

    def head(self, path: str, count: int) -> bytes:
        with within(path):
            return self._entries[path].head(count)

    def nearest(self, ending: str, path: str) -> str | None:
        """Failing that, one anywhere in the upload."""
        if ending not in self._by_ending:
            by_folder = self._by_ending[ending] = {}
            for other in self.paths:
                if other.lower().endswith(ending):
                    by_folder.setdefault(posixpath.dirname(other), other)
        by_folder, folder = self._by_ending[ending], posixpath.dirname(path)
        while folder.strip("/") and folder not in by_folder:
            folder = posixpath.dirname(folder)
        return by_folder.get(folder) or next(iter(by_folder.values()), None)

    def _find(self, path: str, beside: str) -> str | None:
        if found := path if path in self._entries else self._by_folded.get(folded(path)):
            return found
        if found := next((garbled for garbled in _misread(path, beside) if garbled in self._entries), None):
            return found
        # Files that are picked one by one arrive without their folders, and a full path is of another computer.
        namesakes = self._by_file_name.get(folded(posixpath.basename(path)), [])
        if len(namesakes) == 1 and (is_rooted(path) or posixpath.dirname(namesakes[0]) == posixpath.dirname(beside)):
            self.report.add(beside, f"{path} is not in the upload, so {namesakes[0]} was used")
            return namesakes[0]
        return None


def sent_path(name: str) -> str | None:
    """The path that a file is known by in an upload. None for what operating systems leave lying about."""
    parts = [part for part in name.replace("\\", "/").split("/") if part not in ("", ".")]
    if ".." in parts:
        raise Refusal("bad_file", f"The path {quoted(name)} leads out of the upload")
    if len(name) > _LONGEST_PATH:
        raise Refusal("too_large", f"The path {quoted(name)} is past the limit of {_LONGEST_PATH:,} characters")
    if not parts or parts[-1].startswith("._") or _LITTER.intersection(map(str.lower, parts)):
        return None
    return "/".join(parts)


def zip_members(name: str, file: IO[bytes], limits: FileLimits) -> list[tuple[str, Member]]:
    """Each with its path, and without the litter."""
    return _members(name, file, _Allowance(limits))


def too_many_files(limits: FileLimits) -> BadFile:
    return BadFile("too_large", f"The upload has more than the limit of {limits.upload_files:,} files")


def _unpacked(sent: list[tuple[str, IO[bytes]]], limits: FileLimits) -> Iterator[tuple[str, _Entry]]:
    kept = [(path, file) for name, file in sent if (path := sent_path(name))]
    allowance = _Allowance(limits)
    for path, file in kept:
        named_zip = path.lower().endswith(".zip")
        # A zip that merely lies in a dropped folder is somebody's backup. A script may send one without a name.
        if (named_zip and "/" not in path) or (len(kept) == 1 and (named_zip or _head_of_file(file, 4) == b"PK\3\4")):
            yield from ((inner, _Entry(one.size, one.head)) for inner, one in _members(path, file, allowance))
        else:
            yield path, _Entry(file.seek(0, os.SEEK_END), partial(_head_of_file, file))


def _members(name: str, file: IO[bytes], allowance: "_Allowance") -> list[tuple[str, Member]]:
    with within(name):
        sipping = _Sipping(file, allowance)
        try:
            archive = zipfile.ZipFile(sipping)
        except _DAMAGE as error:
            raise broken(f"it is not a whole zip file ({error})") from None
        sipping.allowance = None
        # Files that share their packed bytes would have those read any number of times.
        if sum(info.compress_size for info in archive.infolist()) > file.seek(0, os.SEEK_END):
            raise broken("it is damaged: its files take more room than it has")
        named = [(_member_name(info), info) for info in archive.infolist()]
        return [
            (path, Member(archive, info))
            for member, info in named
            if (path := sent_path(member)) and not member.endswith(("/", "\\"))
        ]


def _member_name(info: zipfile.ZipInfo) -> str:
    if info.flag_bits & _UTF8_NAME:
        return info.filename
    stored = info.orig_filename.encode("cp437")
    # WinRAR and 7-Zip add the name in UTF-8, tied to the plain one by its checksum.
    mark = b"\1" + struct.pack("<I", zlib.crc32(stored))
    before, found, after = info.extra.partition(mark)
    if found and len(before) >= 4 and struct.unpack("<H", before[-4:-2])[0] == _UNICODE_PATH:
        stored = after[: max(struct.unpack("<H", before[-2:])[0] - len(mark), 0)] or stored
    try:
        return stored.decode()  # macOS writes UTF-8 without saying so.
    except UnicodeError:
        return info.filename


def _misread(path: str, beside: str) -> Iterator[str]:
    """What a path comes to if it is zipped in one code page, and read in that of the zip format."""
    known = beside.split("/")
    for page in () if path.isascii() else _CODE_PAGES:
        with suppress(UnicodeError):
            yield "/".join(part if part in known else part.encode(page).decode("cp437") for part in path.split("/"))


def _head_of_file(file: IO[bytes], count: int) -> bytes:
    file.seek(0)
    return file.read(count)


class _Allowance:
    """How much the lists of files in an upload's zips may still hold, all together."""

    def __init__(self, limits: FileLimits) -> None:
        self._limits = limits
        self._bytes = max(limits.upload_files * _LISTING_BYTES_PER_FILE, 2**22)
        self._entries = max(limits.upload_files * _ENTRIES_PER_FILE, 1000)

    def spend(self, size: int = 0, entries: int = 0) -> None:
        self._bytes -= size
        self._entries -= entries
        if min(self._bytes, self._entries) < 0:
            raise too_many_files(self._limits)


class _Sipping:
    """`zipfile` reads a zip's list of files in one go, and takes many times its size in memory."""

    def __init__(self, file: IO[bytes], allowance: _Allowance | None) -> None:
        self._file, self.allowance = file, allowance

    def read(self, count: int = -1, /) -> bytes:
        # Without a count, it is looking for the end of the list in the last 64 KB.
        if self.allowance is None or count < 0:
            return self._file.read(count)
        self.allowance.spend(size=count)
        listing = self._file.read(count)
        self.allowance.spend(entries=listing.count(b"PK\1\2"))
        return listing

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)
