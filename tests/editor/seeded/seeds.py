"""How many seeds the seeded tests try. `DIORAMA_TEST_SEEDS=50` multiplies them, for a longer search."""

import os


def seeds(count: int) -> range:
    return range(count * int(os.environ.get("DIORAMA_TEST_SEEDS", "1")))
