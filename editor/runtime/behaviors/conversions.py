"""The values that travel along edges, and how one type stands in for another."""

import math
import re
from typing import Any

from editor.model.limits import Limits
from editor.model.refusals import Refusal, quoted
from editor.runtime.play.entity import Entity

Value = Any
"""A number, a bool, a text, an entity, None for nothing, or whatever a property holds."""

_NUMBER = re.compile(r"\s*[-+]?(\d+\.?\d*|\.\d+)\s*", re.ASCII)
_LONGEST_TEXT = Limits().text_length


def literal(text: str) -> Value:
    """What is typed into an input that takes anything."""
    if len(text) < 100 and _NUMBER.fullmatch(text):
        return float(text)
    return {"true": True, "false": False}.get(text.strip().lower(), text)


def as_number(value: Value) -> float:
    number = literal(value) if isinstance(value, str) else value
    if not isinstance(number, int | float):
        raise Refusal("invalid_value", f"it needs a number, not {described(value)}")
    return float(number)


def as_bool(value: Value) -> bool:
    """An object is true while it exists."""
    return value.mounted if isinstance(value, Entity) else bool(literal(value) if isinstance(value, str) else value)


def as_text(value: Value) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int | float):
        return f"{round(value, 6) + 0.0:.6f}".rstrip("0").rstrip(".")
    return "" if value is None else value.name if isinstance(value, Entity) else str(value)


def described(value: Value) -> str:
    if value is None:
        return "nothing"
    return (
        f"the object {value.name}"
        if isinstance(value, Entity)
        else quoted(value if isinstance(value, str) else as_text(value))
    )


def checked(value: Value) -> Value:
    """A result, which a loop could otherwise grow without end."""
    if isinstance(value, float) and not math.isfinite(value):
        raise Refusal("too_large", "the result is too large to be a number")
    if isinstance(value, str) and len(value) > _LONGEST_TEXT:
        raise Refusal("too_large", f"the text is past the limit of {_LONGEST_TEXT:,} characters")
    return value
