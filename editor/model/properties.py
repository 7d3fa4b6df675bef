"""What a property is, and the check that turns somebody's input into its stored value."""

import math
import re
from collections.abc import Callable
from typing import Any, Literal, NoReturn

from msgspec import Struct

from editor.model.limits import Limits
from editor.model.refusals import Refusal, quoted, with_article

PropertyType = Literal[
    "number", "integer", "bool", "name", "text", "color", "choice", "point", "file", "reference",
    "numbers", "names", "points", "references", "animation", "labels",
]  # fmt: skip

_COLOR = re.compile(r"#([0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})")
_CONTROL_IN_NAME = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")
_CONTROL_IN_TEXT = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
_ID = re.compile(r"[0-9a-f-]{36}")
ID_PATH = re.compile(r"[0-9a-f-]{36}(/[0-9a-f-]{36})*")
"""The id of an object, or of the content of a placed container."""
_FILE = re.compile(r"[0-9a-f]{64}")


class Property(Struct, frozen=True):
    """One row of a kind's table. It may be null exactly if its default is."""

    key: str
    label: str
    type: PropertyType
    default: Any
    minimum: float | None = None
    maximum: float | None = None
    choices: tuple[str, ...] = ()
    target: str | None = None
    """The kind that a reference leads to, or `object`, `placeable` or `graph_node` for any of several."""
    own: bool = False
    """It belongs to the record itself: it is never inherited, and is no override."""
    derived: bool = False
    """It follows from other values, and cannot be written."""


def clean(prop: Property, value: Any, limits: Limits) -> Any:
    """The one stored spelling of `value`, so that equal values compare as equal."""
    if value is None and prop.default is None:
        return None
    return _CLEANERS[prop.type](prop, value, limits)


def clean_name(value: Any, limits: Limits) -> str:
    return _name(Property("name", "Name", "name", ""), value, limits)


def refuse_value(prop: Property, wanted: str, value: Any) -> NoReturn:
    raise Refusal("invalid_value", f"{prop.key} must be {wanted}, not {quoted(value)}")


def clean_list(prop: Property, value: Any, limits: Limits) -> list[Any]:
    if not isinstance(value, list | tuple):
        refuse_value(prop, "a list", value)
    if len(value) > limits.list_length:
        raise Refusal("too_large", f"{prop.key} has {len(value):,} entries; the limit is {limits.list_length:,}")
    return list(value)


def _number(prop: Property, value: Any, limits: Limits) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        refuse_value(prop, "a number", value)
    if isinstance(value, float) and not math.isfinite(value):
        refuse_value(prop, "a finite number", value)
    if prop.minimum is not None and value < prop.minimum:
        refuse_value(prop, f"at least {prop.minimum:g}", value)
    if prop.maximum is not None and value > prop.maximum:
        refuse_value(prop, f"at most {prop.maximum:g}", value)
    if prop.maximum is None and abs(value) > limits.coordinate:
        raise Refusal("too_large", f"{prop.key} is {quoted(value)}; the limit is ±{limits.coordinate:,}")
    return int(value) if abs(value) < 2**53 and value == int(value) else float(value)


def _integer(prop: Property, value: Any, limits: Limits) -> int:
    number = _number(prop, value, limits)
    return number if isinstance(number, int) else refuse_value(prop, "a whole number", value)


def _bool(prop: Property, value: Any, limits: Limits) -> bool:
    return value if isinstance(value, bool) else refuse_value(prop, "true or false", value)


def _string(prop: Property, value: Any, longest: int, control: re.Pattern[str]) -> str:
    if not isinstance(value, str):
        refuse_value(prop, "a string", value)
    if len(value) > longest:
        raise Refusal("too_large", f"{prop.key} has {len(value):,} characters; the limit is {longest:,}")
    if found := control.search(value):
        raise Refusal("invalid_value", f"{prop.key} cannot hold the control character U+{ord(found[0]):04X}")
    return value


def _name(prop: Property, value: Any, limits: Limits) -> str:
    name = _string(prop, value, limits.name_length, _CONTROL_IN_NAME)
    if not name.strip():
        raise Refusal("invalid_value", f"{prop.key} cannot be empty")
    return name


def _text(prop: Property, value: Any, limits: Limits) -> str:
    if isinstance(value, str):
        value = value.replace("\r\n", "\n").replace("\r", "\n")
    return _string(prop, value, limits.text_length, _CONTROL_IN_TEXT)


def _color(prop: Property, value: Any, limits: Limits) -> str:
    if not isinstance(value, str) or not _COLOR.fullmatch(value.lower()):
        refuse_value(prop, "a colour such as #ff8800 or #ff880080", value)
    digits = value[1:].lower()
    if len(digits) == 3:
        digits = "".join(digit * 2 for digit in digits)
    return f"#{digits[:6] if digits[6:] == 'ff' else digits}"


def _choice(prop: Property, value: Any, limits: Limits) -> str:
    if not isinstance(value, str) or value not in prop.choices:
        refuse_value(prop, f"one of {', '.join(prop.choices)}", value)
    return value


def _point(prop: Property, value: Any, limits: Limits) -> list[float]:
    if not isinstance(value, list | tuple) or len(value) != 2:
        refuse_value(prop, "a point, [x, y]", value)
    return [_number(prop, part, limits) for part in value]


def _file(prop: Property, value: Any, limits: Limits) -> str:
    if not isinstance(value, str) or not _FILE.fullmatch(value):
        refuse_value(prop, "the id of an uploaded file", value)
    return value


def _reference(prop: Property, value: Any, limits: Limits) -> str:
    if not isinstance(value, str) or not (ID_PATH if prop.target == "object" else _ID).fullmatch(value):
        refuse_value(prop, f"the id of {with_article(str(prop.target))}", value)
    return value


def _step(prop: Property, value: Any, limits: Limits) -> list[int]:
    if not isinstance(value, list | tuple) or len(value) != 2:
        refuse_value(prop, "a list of steps, each [tile, milliseconds]", value)
    return [_integer(prop, part, limits) for part in value]


def _labels(prop: Property, value: Any, limits: Limits) -> list[str | None]:
    if not isinstance(value, list | tuple) or len(value) != 8:
        refuse_value(prop, "eight terrains or nulls, clockwise from the top edge", value)
    return [None if label is None else _reference(prop, label, limits) for label in value]


_Cleaner = Callable[[Property, Any, Limits], Any]


def _each(cleaner: _Cleaner) -> _Cleaner:
    return lambda prop, value, limits: [cleaner(prop, entry, limits) for entry in clean_list(prop, value, limits)]


_CLEANERS: dict[PropertyType, _Cleaner] = {
    "number": _number,
    "integer": _integer,
    "bool": _bool,
    "name": _name,
    "text": _text,
    "color": _color,
    "choice": _choice,
    "point": _point,
    "file": _file,
    "reference": _reference,
    "numbers": _each(_number),
    "names": _each(_name),
    "points": _each(_point),
    "references": _each(_reference),
    "animation": _each(_step),
    "labels": _labels,
}
