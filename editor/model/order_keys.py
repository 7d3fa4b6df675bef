"""Fractional keys, which put a record between two siblings without touching either.

A key is a fraction written in base 62 without its point, so keys compare bytewise. It never ends in `0`, which leaves
room before every key.
"""

import string

_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_BASE = len(_DIGITS)
_WIDTH = 6
_END_STRIDE = _BASE
"""Appending takes small steps at a fixed width, so the millionth key is as short as the first."""


def keys_between(lower: str | None, upper: str | None, count: int) -> list[str]:
    """`count` rising keys strictly between two others. None stands for an end of the list."""
    if lower is not None and upper is not None and lower >= upper:
        raise ValueError(f"There is no key between {lower} and {upper}")
    width = _WIDTH
    while True:
        low = 0 if lower is None else _number(lower, width)
        high = _BASE**width if upper is None else _number(upper, width)
        stride = (high - low) // (count + 1)
        if stride > 2:
            break
        width += 2
    if lower is None or upper is None:
        stride = min(stride, _END_STRIDE)
    if lower is None:
        low = high // 2 if upper is None and count * stride < high // 4 else high - stride * (count + 1)
    return [_key(low + stride * step, width) for step in range(1, count + 1)]


def _number(key: str, width: int) -> int:
    number = 0
    for digit in key[:width].ljust(width, "0"):
        number = number * _BASE + _DIGITS.index(digit)
    return number


def _key(number: int, width: int) -> str:
    if number % _BASE == 0:
        number += 1
    digits = []
    for _ in range(width):
        number, digit = divmod(number, _BASE)
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits))
