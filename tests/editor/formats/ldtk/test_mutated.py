"""Projects that were damaged at random end in a usable result, or in a refusal that names the file."""

import copy
import json
import random

import pytest

from editor.model.events import decode_event, encode_event
from editor.model.limits import Limits
from editor.model.refusals import Refusal
from editor.project import Project
from tests.editor.formats.ldtk.ldtk_files import drawn, everything, upload
from tests.editor.seeded.seeds import seeds
from tests.editor.seeded.test_mutated_commands import ODD_SHAPES, slots
from tests.editor.validity import assert_valid

NUMBERS = [0, 1, -1, 2, 3, 7, 10, 20, 30, 0.5, 1e-320, 255, 4097, 16_384, 2**29, 10**9, 2**31, -(2**31), 2**64, 1e308]
TEXTS = [
    *("", " ", "\x00", "x" * 300, "../../a", "C:\\a.png", "world.ldtk", "world/Far.ldtkl", "nan", "#12", "8,8", "rest"),
    *("Tile", "Tiles", "IntGrid", "Entities", "AutoLayer", "Int", "Point", "EntityRef", "Array<Tile>", "Enum(Item)"),
    *("Cover", "Contain", "Repeat", "FitInside", "NineSlice", "FullSizeCropped", "FullSizeUncropped", "Cross"),
]


def mutate(rng: random.Random, content: dict) -> None:
    found = list(slots(content))
    node, key = rng.choice(found)
    value, way = node[key], rng.random()
    if way < 0.15:
        del node[key]
    elif way < 0.25 and isinstance(node, list):
        node.append(copy.deepcopy(value))
    elif way < 0.3:
        other, other_key = rng.choice(found)
        node[key] = copy.deepcopy(other[other_key])
    elif way < 0.9 and isinstance(value, int | float | str):
        node[key] = rng.choice(TEXTS if isinstance(value, str) else NUMBERS)
    else:
        node[key] = copy.deepcopy(rng.choice([*NUMBERS, *TEXTS, *ODD_SHAPES * 8]))


def damaged(rng: random.Random) -> dict:
    files = everything()
    path = rng.choice(["world.ldtk"] * 5 + ["world/Far.ldtkl"])
    if rng.random() < 0.1:
        text = json.dumps(files[path]).encode()
        at = rng.randrange(len(text))
        files[path] = text[:at] + rng.randbytes(rng.randrange(3)) + text[at + rng.choice([0, 1, 9, 9999]) :]
    else:
        for _ in range(rng.randint(1, 3)):
            mutate(rng, files[path])
    if rng.random() < 0.2:
        del files["art/cave.png"]
    return files


@pytest.mark.parametrize("seed", seeds(4))
def test_a_damaged_project_is_imported_or_refused(seed):
    rng, outcomes = random.Random(seed), set()

    for _ in range(80):
        project, message = Project(), None
        try:
            scenes = project.import_levels(upload(damaged(rng))).scenes
        except Refusal as refusal:
            message = refusal.message
        outcomes.add(message is None)
        if message is not None:
            assert message.startswith(("world.ldtk: ", "world/Far.ldtkl: "))
            assert project.events == []
            continue
        assert_valid(project.document, Limits())
        assert [decode_event(encode_event(event)) for event in project.events] == project.events
        for scene in scenes:
            drawn(project, scene)
            exported = project.export(scene, "json")
            assert json.loads(exported.files[exported.main])["scene"]["id"] == scene

    assert outcomes == {True, False}
