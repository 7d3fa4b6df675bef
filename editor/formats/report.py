"""Telling people about their files: what could not be kept, and where a broken one is broken."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct

from editor.model.refusals import Refusal

_PLACES_NAMED = 5


class Note(Struct):
    file: str
    message: str
    places: list[str]
    """The first few places in the file that it is about."""
    count: int
    """How often it applies."""

    def __str__(self) -> str:
        more = f" and {self.count - len(self.places):,} more" if self.count > len(self.places) > 0 else ""
        return f"{self.file}: {self.message}" + (f" ({', '.join(self.places)}{more})" if self.places else "")


class Report:
    """The same remark about one file is one note, however many things it applies to."""

    def __init__(self) -> None:
        self._notes: dict[tuple[str, str], Note] = {}

    @property
    def notes(self) -> list[Note]:
        return list(self._notes.values())

    def add(self, file: str, message: str, place: str | None = None) -> None:
        note = self._notes.setdefault((file, message), Note(printable(file), printable(message), [], 0))
        if place is None:
            note.count = note.count or 1
            return
        note.count += 1
        if len(note.places) < _PLACES_NAMED and printable(place) not in note.places:
            note.places.append(printable(place))


class BadFile(Refusal):
    """Its message names the file, the place and the cause."""


@contextmanager
def within(file: str) -> Iterator[None]:
    """Put a file's name before any refusal that does not name a file yet."""
    try:
        yield
    except BadFile:
        raise
    except Refusal as refusal:
        code = refusal.code if refusal.code in ("too_large", "too_deep") else "bad_file"
        raise BadFile(code, printable(f"{file}: {refusal.message}")) from None
    except RecursionError:
        raise BadFile("too_deep", printable(f"{file}: it is nested too deeply")) from None


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put a place, such as a layer or an object, before any refusal that does not name a file yet."""
    try:
        yield
    except BadFile:
        raise
    except Refusal as refusal:
        raise Refusal(refusal.code, f"{place}: {refusal.message}") from None


def broken(cause: str) -> Refusal:
    return Refusal("bad_file", cause)


def listed(names: list[str], most: int = 40) -> str:
    """Each name once, for a message that offers a choice."""
    distinct = [printable(name, 80) for name in dict.fromkeys(names)]
    return ", ".join(distinct[:most]) + (f" and {len(distinct) - most:,} more" if len(distinct) > most else "")


def printable(text: str, longest: int = 600) -> str:
    """Names come from people's files, and end up in terminals."""
    if len(text) > longest:
        text = f"{text[: longest // 2]}...{text[-longest // 2 :]}"
    return "".join(character if character.isprintable() else "\ufffd" for character in text)
