"""Writing an archive, one event at a time."""

import shutil
import zipfile
from collections.abc import Callable, Iterable, Iterator
from typing import IO
from uuid import UUID

import msgspec

from editor.formats.archive.chains import Link, chained, line_of
from editor.formats.archive.schema import (
    ARCHIVE_FORMAT,
    CONTENTS,
    EVENTS,
    MANIFEST,
    Contents,
    Head,
    Manifest,
    Person,
)
from editor.formats.zipping import member_info
from editor.model.events import NO_HASH


class _Authored(msgspec.Struct):
    actor_id: UUID


_author = msgspec.json.Decoder(_Authored).decode


def write_archive(
    target: IO[bytes],
    events: Iterable[Link],
    contents: Contents,
    name_of: Callable[[UUID], str | None],
    open_image: Callable[[str], IO[bytes]],
) -> Head:
    """Gives the head of the log. The same project always gives the same bytes."""
    actors = contents.authors()

    def noting_actors() -> Iterator[Link]:
        for link in events:
            actors.add(_author(link.body).actor_id)
            yield link

    with zipfile.ZipFile(target, "w") as archive:
        log = _write_chain(archive, EVENTS, noting_actors())
        people = [Person(actor_id, name_of(actor_id)) for actor_id in sorted(actors)]
        rest = _write_chain(archive, CONTENTS, chained(map(msgspec.json.encode, _entries(contents, people))))
        for image in contents.images:
            with open_image(image.sha256) as file, archive.open(member_info(image.path), "w") as member:
                shutil.copyfileobj(file, member)
        manifest = msgspec.json.encode(Manifest(ARCHIVE_FORMAT, log, rest))
        archive.writestr(member_info(MANIFEST), msgspec.json.format(manifest) + b"\n")
    return log


def _entries(contents: Contents, people: list[Person]) -> Iterator[msgspec.Struct]:
    yield from (contents.about, *people, *contents.images, *contents.versions)
    for thread, comments in contents.threads:
        yield from (thread, *comments)


def _write_chain(archive: zipfile.ZipFile, path: str, links: Iterable[Link]) -> Head:
    last = Link(0, NO_HASH, b"")
    with archive.open(member_info(path), "w", force_zip64=True) as member:
        for last in links:
            member.write(line_of(last))
    return Head(last.seq, last.hash.hex())
