"""Reading a text file in whichever encoding it was saved, and reading JSON."""

import codecs
import re
from contextlib import suppress
from typing import Any

import msgspec

from editor.formats.files import Files
from editor.formats.report import broken
from editor.model.refusals import Refusal

_MARKS = ((codecs.BOM_UTF32_LE, "utf-32"), (codecs.BOM_UTF32_BE, "utf-32"), (codecs.BOM_UTF16_LE, "utf-16"),
          (codecs.BOM_UTF16_BE, "utf-16"), (codecs.BOM_UTF8, "utf-8-sig"))  # fmt: skip
_DECLARED = re.compile(rb"\s*<\?xml[^>]*encoding=[\"']([\w.-]{1,40})")
_GLANCE = 4096


def glance(files: Files, path: str) -> str:
    """The start of a file, which tells what it is without reading all of it."""
    start = files.head(path, _GLANCE)
    return start.decode(_unicode_encoding(start), errors="replace").lstrip()


def read_text(files: Files, path: str) -> str:
    """An XML or JSON file."""
    if glance(files, path)[:1] not in ("<", "{", "["):
        raise broken("it starts as neither XML nor JSON" if files.size(path) else "it is empty")
    content = files.read(path)
    encoding = _unicode_encoding(content)
    try:
        return content.decode(encoding).lstrip()
    except UnicodeDecodeError as error:
        if encoding != "utf-8":
            raise broken(f"byte {error.start:,}: it is not valid {encoding.upper().removesuffix('-SIG')}") from None
    if declared := _DECLARED.match(content):
        with suppress(LookupError, ValueError):
            return content.decode(declared[1].decode()).lstrip()
    # What Windows calls ANSI in western countries.
    return content.decode("cp1252", errors="replace").lstrip()


def parse_json(text: str, most_parts: int) -> Any:
    if text.count("{") + text.count("[") > most_parts:
        raise Refusal("too_large", f"it has more than the limit of {most_parts:,} lists and objects")
    content = text.encode(errors="replace")
    try:
        return msgspec.json.decode(content)
    except msgspec.DecodeError as error:
        found = re.fullmatch(r"JSON is malformed: (.*) \(byte (\d+)\)", str(error))
        cause, offset = (found[1], int(found[2])) if found else (str(error), len(content))
        line = content.count(b"\n", 0, offset) + 1
        if not isinstance(error, msgspec.ValidationError):
            cause = f"line {line:,}: it is not valid JSON ({merge_conflict(text) or cause})"
        raise broken(cause) from None


def merge_conflict(text: str) -> str | None:
    """The likeliest reason for a level that does not parse."""
    return "it holds an unresolved merge conflict" if re.search(r"^<{7} ", text, re.MULTILINE) else None


def _unicode_encoding(start: bytes) -> str:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    if start[:2].count(0) == 1:
        return "utf-16-le" if start[0] else "utf-16-be"
    return "utf-8"
