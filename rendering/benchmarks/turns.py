"""Measuring several things by turns, so that a slow spell of the machine falls on all of them."""

import time
from collections.abc import Callable, Mapping
from typing import TypeVar

Key = TypeVar("Key")
Progress = Callable[[float], object]
"""Is told the share that is done, from 0 to 1. It may raise, which stops the benchmark."""

_LEAST_ROUNDS = 3
_SECONDS_FOR_EACH = 4


def by_turns(turns: Mapping[Key, Callable[[int], float]], rounds: int, progress: Progress) -> dict[Key, list[float]]:
    """Each turn is given the round's number, and gives its seconds. A very slow one sits out the later rounds."""
    seconds: dict[Key, list[float]] = {key: [] for key in turns}
    spent = dict.fromkeys(turns, 0.0)
    for number in range(rounds):
        for done, (key, turn) in enumerate(turns.items(), 1):
            if number < _LEAST_ROUNDS or spent[key] < _SECONDS_FOR_EACH:
                start = time.perf_counter()
                seconds[key].append(turn(number))
                spent[key] += time.perf_counter() - start
            progress((number + done / len(turns)) / rounds)
    return seconds
