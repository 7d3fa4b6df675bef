"""Opening an archive. Anybody can write one with a valid chain, so nothing in it is taken on trust."""

import hashlib
import io
import json
from collections.abc import Iterator
from typing import IO

import msgspec

from editor.formats.archive.chains import Link, event_name, read_links, sound
from editor.formats.archive.contents import entry_name, read_contents
from editor.formats.archive.members import Members
from editor.formats.archive.replay import CheckedReplay
from editor.formats.archive.schema import ARCHIVE_FORMAT, CONTENTS, EVENTS, MANIFEST, Image, Manifest
from editor.formats.images import ImageInfo, inspect_image
from editor.formats.limits import FileLimits
from editor.formats.report import broken, listed, within
from editor.history.state import State
from editor.model.document import Document
from editor.model.events import Event
from editor.model.refusals import Refusal, quoted

_MANIFEST_BYTES = 2**16


class _Versioned(msgspec.Struct):
    format: int


class Archive:
    """`file` must stay open. Whatever is wrong with it raises a `Refusal` that names the place."""

    def __init__(self, name: str, file: IO[bytes], limits: FileLimits | None = None) -> None:
        self.name, self._limits = name, limits or FileLimits()
        with within(name):
            self._members = Members(name, file, self._limits)
            manifest = _manifest(self._members.read(MANIFEST, _MANIFEST_BYTES))
            self.head = manifest.events
            self._members.refuse_large(CONTENTS)
            links = sound(read_links(self._members.lines(CONTENTS), entry_name), manifest.contents, entry_name)
            self.contents = read_contents(links, self.head.seq, self._limits)
            self._listed = {image.sha256: image for image in self.contents.images}
            self.images = {image.sha256: self._inspected(image) for image in self.contents.images}

    def read_image(self, sha256: str) -> bytes:
        with within(self.name):
            return self._members.read(self._listed[sha256].path)

    def links(self) -> Iterator[Link]:
        """The log, with only its chain checked."""
        with within(self.name):
            yield from sound(read_links(self._members.lines(EVENTS), event_name), self.head, event_name)

    def replay(self, state: State | None = None) -> Iterator[tuple[Link, Event]]:
        """The log, with every moment checked. It is folded into `state`, which starts empty."""
        sizes = {sha256: (info.width, info.height) for sha256, info in self.images.items()}
        checked = CheckedReplay(state or State(), set(map(str, self.contents.people)), sizes, self._limits)
        with within(self.name):
            for link in self.links():
                yield link, checked.advance(link.body)

    def document_at(self, seq: int) -> Document:
        """The rest of the log is checked too, since only its end shows that the chain is whole."""
        self.existing(seq)
        state, document = State(), Document()
        for link, _ in self.replay(state):
            if link.seq == seq:
                document = state.document if seq == self.head.seq else state.document.copy()
        return document

    def existing(self, seq: int) -> int:
        if not 0 <= seq <= self.head.seq:
            raise Refusal("not_found", f"{self.name} has no event {seq}; the last is {self.head.seq}")
        return seq

    def seq_of(self, version: str) -> int:
        seqs = {one.name: one.seq for one in self.contents.versions}
        if version not in seqs:
            others = listed(list(seqs)) or "none"
            raise Refusal("not_found", f"{self.name} has no version {quoted(version)}; it has {others}")
        return seqs[version]

    def _inspected(self, image: Image) -> ImageInfo:
        content = self._members.read(image.path)
        if hashlib.sha256(content).hexdigest() != image.sha256:
            raise broken(f"{image.path} was changed: its bytes do not give its hash")
        info = inspect_image(io.BytesIO(content), image.path, self._limits.image_side)
        if info.content_type != image.content_type:
            raise broken(f"{image.path} is listed as {quoted(image.content_type)}, but is {info.content_type}")
        return info


def _manifest(content: bytes) -> Manifest:
    try:
        text = content.decode(json.detect_encoding(content))
        version = msgspec.json.decode(text, type=_Versioned).format
        if version > ARCHIVE_FORMAT:
            raise broken(f"it has format {quoted(version)}, and this Diorama reads up to {ARCHIVE_FORMAT}; upgrade it")
        if version < 1:
            raise broken(f"there is no archive format {quoted(version)}")
        return msgspec.json.decode(text, type=Manifest)
    except ValueError as error:
        raise broken(f"{MANIFEST} cannot be read ({error})") from None
