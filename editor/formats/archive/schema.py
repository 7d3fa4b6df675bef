"""What an archive holds, and under which names."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated
from uuid import UUID

from msgspec import Meta, Struct

ARCHIVE_FORMAT = 1

MANIFEST = "diorama.json"
EVENTS = "events.jsonl"
CONTENTS = "contents.jsonl"

Seq = Annotated[int, Meta(ge=0, le=2**53)]
Hash = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
Time = Annotated[datetime, Meta(tz=True)]

_ENDINGS = {"image/png": "png", "image/jpeg": "jpg", "image/gif": "gif", "image/webp": "webp", "image/bmp": "bmp"}


class Head(Struct, frozen=True):
    """The number and hash of a chain's last line."""

    seq: Seq
    hash: Hash


class Manifest(Struct):
    format: int
    events: Head
    contents: Head


class Base(Struct, frozen=True):
    """The moment of another project that a fork started from."""

    project: UUID
    name: str
    seq: Seq


class About(Struct, tag_field="is", tag="project"):
    name: str
    base: Base | None = None


class Person(Struct, tag_field="is", tag="person"):
    actor_id: UUID
    name: str | None
    """Null for an account that was erased."""


class Image(Struct, tag_field="is", tag="file"):
    sha256: Hash
    content_type: str

    @property
    def path(self) -> str:
        return f"files/{self.sha256}.{_ENDINGS.get(self.content_type, 'bin')}"


class Version(Struct, tag_field="is", tag="version"):
    name: str
    seq: Seq
    scene: UUID | None
    actor_id: UUID
    created_at: Time


class Thread(Struct, tag_field="is", tag="thread"):
    """Its comments follow it."""

    scene: UUID
    object: str
    x: float
    y: float
    local_x: float
    local_y: float
    resolved_by: UUID | None
    resolved_at: Time | None


class Comment(Struct, tag_field="is", tag="comment"):
    actor_id: UUID
    text: str
    created_at: Time
    edited_at: Time | None


Entry = About | Person | Image | Version | Thread | Comment


@dataclass
class Contents:
    """All of a project but its log and the bytes of its files."""

    about: About
    people: dict[UUID, str | None] = field(default_factory=dict)
    images: list[Image] = field(default_factory=list)
    versions: list[Version] = field(default_factory=list)
    threads: list[tuple[Thread, list[Comment]]] = field(default_factory=list)

    def authors(self) -> set[UUID]:
        """Whom its versions and comments name."""
        found = {version.actor_id for version in self.versions}
        found.update(comment.actor_id for _, comments in self.threads for comment in comments)
        return found | {thread.resolved_by for thread, _ in self.threads if thread.resolved_by}
