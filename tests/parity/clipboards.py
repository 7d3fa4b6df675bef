"""Print random projects, each with some selections and their clipboards: `python -m tests.parity.clipboards`."""

import random
import sys

import msgspec

from editor.commands.clipboard import copy
from tests.parity.scenes import RandomProject

CASES = 100


def build(seed):
    rng = random.Random(seed)
    built = RandomProject(rng)
    ids = [item.id for item in built.project.objects(built.scene)]
    selections = [rng.sample(ids, min(size, len(ids))) for size in (1, 1, 2, 4, 8)]
    return {
        "records": list(built.document.records.values()),
        "copies": [{"ids": chosen, "clipboard": copy(built.document, chosen)} for chosen in selections],
    }


if __name__ == "__main__":
    sys.stdout.buffer.write(msgspec.json.encode([build(seed) for seed in range(CASES)]))
