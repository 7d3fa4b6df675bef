"""Rounding that gives the same answer in Python and in the browser."""

import math

_PLACES = 1e6


def quantise(value: float) -> float:
    """Round to millionths, so that sums which differ by float noise compare as equal."""
    scaled = value * _PLACES
    return math.floor(scaled + 0.5) / _PLACES if math.isfinite(scaled) else value


def tidy(value: float) -> float:
    """Turn 49.99999999999999 into 50, and leave a number that is really uneven alone."""
    rounded = quantise(value)
    return rounded if abs(rounded - value) < 1e-10 else value


def round_to_step(value: float, step: float) -> float:
    """The nearest multiple of `step`. Halves round away from zero."""
    # The margin makes 0.15 a half of 0.1, although the floats divide to 1.4999999999999998.
    steps = abs(value) / step + 0.5 + 1e-9
    if not math.isfinite(steps):
        return value
    return tidy(math.copysign(math.floor(steps) * step, value))


def half_turn(degrees: float) -> float:
    """The same angle, above -180 and up to 180."""
    return 180 - (180 - degrees) % 360
