"""Fractional keys."""

import random

import pytest

from editor.model.order_keys import keys_between

PLACES = {
    "at the end": lambda step, size: size,
    "at the start": lambda step, size: 0,
    "right after the first": lambda step, size: 1,
    "right before the last": lambda step, size: size - 1,
    "anywhere": lambda step, size: random.Random(step).randint(0, size),
}


def insert(keys: list[str], index: int, count: int = 1) -> None:
    keys[index:index] = keys_between(keys[index - 1] if index else None, (keys[index : index + 1] or [None])[0], count)


@pytest.mark.parametrize("where", PLACES)
def test_keys_stay_ordered_and_short_however_many_go_in_one_place(where):
    keys = keys_between(None, None, 2)
    for step in range(5000):
        insert(keys, PLACES[where](step, len(keys)))

    assert keys == sorted(set(keys), key=str.encode)
    assert max(map(len, keys)) <= 22


def test_there_is_always_room_between_the_two_newest_keys():
    rng, keys = random.Random(0), keys_between(None, None, 2)
    for _ in range(500):
        count = rng.choice([1, 1, 3, 50])
        insert(keys, 1, count)
        assert keys == sorted(set(keys))
        assert not any(key.endswith("0") for key in keys)
        keys = keys[(start := rng.randint(0, count)) : start + 2]


@pytest.mark.parametrize(("lower", "upper"), [("zzzzzz", None), (None, "000001"), ("Azzzzzzzzz", "B000000001")])
def test_there_is_room_at_the_very_ends_and_across_a_carry(lower, upper):
    keys = [key for key in (lower, *keys_between(lower, upper, 100), upper) if key]
    assert keys == sorted(set(keys))


def test_no_key_lies_between_two_equal_ones():
    with pytest.raises(ValueError, match="no key between"):
        keys_between("V00001", "V00001", 1)
