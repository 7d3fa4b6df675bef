"""Fractional keys, which put a record between two siblings without touching either.

A key is a fraction written in base 62 without its point, so keys compare bytewise. It never ends in `0`, which leaves
room before every key.
"""

import math
import string

_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_BASE = len(_DIGITS)
_WIDTH = 6
_WIDER = 4
_END_STRIDE = _BASE
"""Appending takes small steps at a fixed width, so the millionth key is as short as the first."""


def keys_between(lower: str | None, upper: str | None, count: int) -> list[str]:
    """`count` rising keys strictly between two others. None stands for an end of the list."""
    if lower is not None and upper is not None and lower >= upper:
        raise ValueError(f"There is no key between {lower} and {upper}")
    low, high, width = _room(lower, upper, count)
    stride = (high - low) // (count + 1)
    if lower is None or upper is None:
        stride = min(stride, _END_STRIDE)
        if lower is None:
            low = high // 2 if upper is None and count * stride < high // 4 else high - stride * (count + 1)
    elif len(lower) != len(upper):
        # The longer key is the latest of a run that is growing in this gap. Halving the gap each time would make
        # the run's keys as long as the run, so stay close to that key and leave the room for the next.
        stride = min(stride, max(3, math.isqrt(stride)))
        if len(upper) > len(lower):
            low = high - stride * (count + 1)
    return [_key(low + stride * step, width) for step in range(1, count + 1)]


def _room(lower: str | None, upper: str | None, count: int) -> tuple[int, int, int]:
    """Both keys as whole numbers, cut or padded to the first width that leaves room between them, and that width."""
    low, high, width = 0, int(upper is None), 0
    while high - low < 3 * (count + 1):
        more = _WIDER if width else _WIDTH
        low, high = _extended(low, lower, width, more), _extended(high, upper, width, more)
        width += more
    return low, high, width


def _extended(number: int, key: str | None, start: int, more: int) -> int:
    for digit in (key or "")[start : start + more].ljust(more, "0"):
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
