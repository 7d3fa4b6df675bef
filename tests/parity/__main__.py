"""Write the cases to a file, one JSON object a line: `python -m tests.parity FILE`."""

import random
import sys
from collections import Counter
from pathlib import Path

import msgspec

from editor.scene.draw_order import slots
from tests.parity import answers, features, gestures, tilemaps
from tests.parity.scenes import RandomProject

CASES = 500
FAIR_SHARE = 0.1


def build(seed):
    """A case, and for each feature whether it has it."""
    rng = random.Random(seed)
    built = RandomProject(rng)
    project, document, scene, owners = built.project, built.document, built.scene, built.owners()
    objects = project.objects(scene)
    found = features.of_scene(document, scene, objects)
    case = {
        "seed": seed,
        "scene": scene,
        "events": project.events,
        "records": dict(document.records),
        "cells": tilemaps.cells(document),
        "packed": {layer: cells.packed() for layer, cells in document.cells.items()},
        "layers": list(tilemaps.layer_answers(rng, document, objects)),
        "definitions": answers.definitions(document),
        "objects": answers.resolved(document, objects),
        "shapes": answers.shapes(document, objects),
        "matrices": answers.matrices(objects[:6]),
        "orders": answers.orders(project, owners),
        "containerChecks": answers.container_checks(document, owners),
        "uses": answers.all_uses(document),
        "picks": gestures.picks(rng, document, slots(document, scene, objects)),
        "snaps": list(gestures.snaps(rng, document, objects)),
        "roundings": list(gestures.roundings(rng)),
        "toggles": list(gestures.toggles(rng)),
        # These change the document, so they come last.
        "edits": list(gestures.edits(rng, project, objects)),
        "strokes": list(tilemaps.strokes(rng, project)),
    }
    return case, found | features.of_answers(case)


def main():
    counts = Counter()
    with Path(sys.argv[1]).open("wb") as output:
        for seed in range(CASES):
            case, found = build(seed)
            output.write(msgspec.json.encode(case) + b"\n")
            counts.update({feature: int(bool(present)) for feature, present in found.items()})
    if rare := [f"{feature} ({count})" for feature, count in counts.items() if count < CASES * FAIR_SHARE]:
        sys.exit(f"Too few of the {CASES} cases have: {', '.join(rare)}")


if __name__ == "__main__":
    main()
