"""Reading and checking what an archive holds besides its log."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime

import msgspec

from editor.formats.archive.chains import Link
from editor.formats.archive.schema import CONTENTS, About, Comment, Contents, Entry, Image, Person, Thread, Version
from editor.formats.report import at, broken
from editor.model.limits import Limits
from editor.model.properties import ID_PATH, Property, clean, clean_name
from editor.model.refusals import quoted

_EARLIEST, _LATEST = datetime(1970, 1, 1, tzinfo=UTC), datetime(9000, 1, 1, tzinfo=UTC)
_TEXT = Property("text", "Text", "text", "")

_decode = msgspec.json.Decoder(Entry).decode


def entry_name(seq: int, body: bytes) -> str:
    place = f"entry {seq} of {CONTENTS}"
    with suppress(ValueError, RecursionError):
        entry: Entry = _decode(body)
        called = next((getattr(entry, key) for key in ("name", "text", "sha256") if hasattr(entry, key)), None)
        return f"the {entry.__struct_config__.tag}{'' if called is None else f' {quoted(called)}'} ({place})"
    return place


def read_contents(links: Iterable[Link], last_event: int, limits: Limits) -> Contents:
    contents = None
    for link in links:
        with at(entry_name(link.seq, link.body)):
            try:
                entry: Entry = _decode(link.body)
            except (ValueError, RecursionError) as error:
                raise broken(f"it cannot be read ({error})") from None
            _check(entry, last_event, limits)
            if contents is None and isinstance(entry, About):
                contents = Contents(entry)
            elif contents is None or isinstance(entry, About):
                raise broken("the project must be the first entry, and only that")
            else:
                _add(contents, entry)
    if contents is None:
        raise broken(f"{CONTENTS} is empty")
    _refuse_incomplete(contents)
    return contents


def refuse_odd_time(time: datetime) -> None:
    if not _EARLIEST <= time < _LATEST:
        raise broken(f"its time lies in the year {time.year}")


def _check(entry: Entry, last_event: int, limits: Limits) -> None:
    for value in msgspec.structs.astuple(entry):
        if isinstance(value, datetime):
            refuse_odd_time(value)
    if isinstance(entry, About | Person | Version) and entry.name is not None:
        clean_name(entry.name, limits)
    moment = entry.base if isinstance(entry, About) else entry if isinstance(entry, Version) else None
    if moment is not None:
        clean_name(moment.name, limits)
        if moment.seq > last_event:
            raise broken(f"it names event {moment.seq}, but the last is {last_event}")
    if isinstance(entry, Comment):
        clean(_TEXT, entry.text, limits)
    if isinstance(entry, Thread):
        if entry.object and not (ID_PATH.fullmatch(entry.object) and entry.object.count("/") < limits.depth):
            raise broken(f"{quoted(entry.object)} is not the id of an object")
        if (entry.resolved_by is None) != (entry.resolved_at is None):
            raise broken("it must say both who resolved it and when, or neither")


def _add(contents: Contents, entry: Person | Image | Version | Thread | Comment) -> None:
    if isinstance(entry, Person):
        contents.people[entry.actor_id] = entry.name
    elif isinstance(entry, Image):
        contents.images.append(entry)
    elif isinstance(entry, Version):
        contents.versions.append(entry)
    elif isinstance(entry, Thread):
        contents.threads.append((entry, []))
    elif contents.threads:
        contents.threads[-1][1].append(entry)
    else:
        raise broken("it comes before any thread")


def _refuse_incomplete(contents: Contents) -> None:
    if unknown := contents.authors() - contents.people.keys():
        raise broken(f"{CONTENTS} does not list the person {min(unknown)}")
    if not all(comments for _, comments in contents.threads):
        raise broken(f"{CONTENTS} has a thread without comments")
    if len({version.name for version in contents.versions}) < len(contents.versions):
        raise broken(f"{CONTENTS} has two versions of one name")
    if len({image.sha256 for image in contents.images}) < len(contents.images):
        raise broken(f"{CONTENTS} lists a file twice")
