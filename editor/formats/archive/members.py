"""The files in an archive's zip, which somebody may have unpacked and zipped again."""

import codecs
import os
import posixpath
from collections.abc import Iterator
from typing import IO

from editor.formats.archive.schema import MANIFEST
from editor.formats.limits import FileLimits
from editor.formats.report import broken, printable
from editor.formats.upload import Member, too_many_files, zip_members
from editor.model.refusals import Refusal

_MOST_PACKED = 40
"""A long log may unpack past the limit of an upload. Its hashes do not shrink, so it never packs as well as a bomb."""


class Members:
    def __init__(self, name: str, file: IO[bytes], limits: FileLimits) -> None:
        self._limits = limits
        found = zip_members(name, file, limits)
        manifests = [path for path, _ in found if posixpath.basename(path) == MANIFEST]
        if not manifests:
            raise broken(f"it is not a Diorama archive, since it has no {MANIFEST}. Import levels into a project.")
        if len(manifests) > 1:
            raise broken("it holds several archives; zip each one by itself")
        folder = manifests[0].removesuffix(MANIFEST)
        self._members: dict[str, Member] = {}
        for path, member in found:
            if path.startswith(folder) and self._members.setdefault(path.removeprefix(folder), member) is not member:
                raise broken(f"it has two files named {printable(path)}")
        if len(self._members) > limits.upload_files:
            raise too_many_files(limits)
        most = max(limits.upload_bytes, _MOST_PACKED * file.seek(0, os.SEEK_END))
        if sum(member.size for member in self._members.values()) > most:
            raise Refusal("too_large", f"it unpacks past the limit of {limits.upload_bytes:,} bytes")

    def read(self, path: str, most: int | None = None) -> bytes:
        self.refuse_large(path, most)
        return b"".join(self._chunks(path))

    def refuse_large(self, path: str, most: int | None = None) -> None:
        most = most or self._limits.file_bytes
        if self._member(path).size > most:
            raise Refusal("too_large", f"{path} is past the limit of {most:,} bytes")

    def lines(self, path: str) -> Iterator[bytes]:
        """Those that are not blank."""
        for number, whole in enumerate(self._split(path)):
            line = whole if number else whole.removeprefix(codecs.BOM_UTF8)
            parts = self._limits.file_parts
            if len(line) > parts and line.count(b"[") + line.count(b"{") > parts:
                raise Refusal("too_large", f"a line of {path} is past the limit of {parts:,} lists and objects")
            if line and not line.isspace():
                yield line

    def _split(self, path: str) -> Iterator[bytes]:
        begun: list[bytes] = []
        size = 0
        for chunk in self._chunks(path):
            *ended, rest = chunk.replace(b"\r", b"\n").split(b"\n")
            if ended:
                ended[0] = b"".join([*begun, ended[0]])
                begun, size = [], 0
                yield from filter(None, ended)
            begun.append(rest)
            size += len(rest)
            if size > self._limits.file_bytes:
                raise Refusal("too_large", f"a line of {path} is past the limit of {self._limits.file_bytes:,} bytes")
        yield b"".join(begun)

    def _chunks(self, path: str) -> Iterator[bytes]:
        member = self._member(path)
        try:
            yield from member.chunks()
        except Refusal as refusal:
            raise broken(f"{path}: {refusal.message}") from None

    def _member(self, path: str) -> Member:
        if path not in self._members:
            raise broken(f"{path} is missing")
        return self._members[path]
