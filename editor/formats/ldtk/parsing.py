"""From the text of an LDtk file to the parts of the schema, each with what the schema does not know of it."""

import re
from functools import cache
from typing import Any, TypeVar, get_args

import msgspec

from editor.formats.files import Files
from editor.formats.ldtk.schema import Part
from editor.formats.report import broken
from editor.formats.texts import parse_json, read_text

Parsed = TypeVar("Parsed", bound=Part)

_NO_CONTENT = {"cachedPixelData", "toc", "jsonVersion", "appBuildId", "nextUid"}


def parse(files: Files, path: str, part: type[Parsed]) -> Parsed:
    content = parse_json(read_text(files, path), files.limits.file_parts)
    try:
        # Generators write 16.0 for 16.
        return msgspec.convert(_sorted_out(content, part), part, strict=False)
    except msgspec.ValidationError as error:
        found = re.fullmatch(r"(.*?)(?: - at (?:`key` in )?`\$\.?(.*)`)?", str(error), re.DOTALL)
        cause, place = (found[1], found[2]) if found else (str(error), None)
        cause = cause[0].lower() + cause[1:].replace("`", "")
        raise broken(f"{place}: {cause}" if place else f"it is not what LDtk saves: {cause}") from None


def _sorted_out(content: Any, part: type[Part]) -> Any:
    """Null counts as missing. Keys that start with two underscores only repeat what is said elsewhere."""
    if isinstance(content, list):
        return [_sorted_out(entry, part) for entry in content]
    if not isinstance(content, dict):
        return content
    inner_parts = _inner_parts(part)
    known: dict[str, Any] = {"rest": {}}
    for key, value in content.items():
        if value is None:
            continue
        if key in inner_parts:
            inner = inner_parts[key]
            known[key] = value if inner is None else _sorted_out(value, inner)
        elif value != [] and not key.startswith("__") and key not in _NO_CONTENT:
            known["rest"][key] = value
    return known


@cache
def _inner_parts(part: type[Part]) -> dict[str, type[Part] | None]:
    return {field.encode_name: _part_in(field.type) for field in msgspec.structs.fields(part) if field.name != "rest"}


def _part_in(annotation: Any) -> type[Part] | None:
    if isinstance(annotation, type) and issubclass(annotation, Part):
        return annotation
    return next(filter(None, map(_part_in, get_args(annotation))), None)
