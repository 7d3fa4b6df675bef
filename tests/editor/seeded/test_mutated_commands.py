"""Commands whose JSON was damaged at random end in a result or a refusal, and never in another exception."""

import json
import random

import msgspec
import pytest

from editor.commands.reading import read_command
from editor.model.limits import Limits
from editor.model.refusals import Refusal
from editor.scene.pictures import picture
from tests.editor.checked_project import CheckedProject
from tests.editor.seeded.random_commands import RandomCommands
from tests.editor.seeded.seeds import seeds

ODD_TEXTS = ["", " ", "/", "a/b", "\x00", "\ud800", "x" * 5000, "user.", "user.a", "content:", "content:a:x", "place",
             "outline.", "source", "copy_of", "class", "frame", "frames", "texture", "file", "name", "type", "value",
             "of", "object", "list", "enum", "scale"]  # fmt: skip
ODD_NUMBERS = [0, -1, 0.5, 1e-320, 1e-6, 1e6, 10**9, -(10**9), 1.7e308, -1.7e308, 2**64, 10**400, float("nan"),
               float("inf")]  # fmt: skip
ODD_SHAPES = [None, True, [], {}, [[]], [None], [1, 2], {"type": "list", "value": [[]]}, {"type": [], "value": {}}]


def slots(node):
    """Each dictionary or list inside, with each of its keys."""
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


def mutate(rng: random.Random, command: dict, ids: list[str]) -> None:
    node, key = rng.choice(list(slots(command)))
    value, way = node[key], rng.random()
    if way < 0.05 and key != "type":
        del node[key]
    elif way < 0.2 and isinstance(node, dict):
        node[rng.choice([*ODD_TEXTS, f"content:{rng.choice(ids)}:source"])] = rng.choice([value, rng.choice(ids)])
    elif way < 0.8 and isinstance(value, int | float):
        node[key] = rng.choice(ODD_NUMBERS)
    elif way < 0.7 and isinstance(value, str):
        node[key] = rng.choice([rng.choice(ids), f"{value}/{rng.choice(ids)}"])
    else:
        node[key] = json.loads(json.dumps(rng.choice([*ODD_TEXTS, *ODD_NUMBERS, *ODD_SHAPES * 3])))


@pytest.mark.parametrize("seed", seeds(6))
def test_a_damaged_command_is_carried_out_or_refused_with_a_short_message(seed):
    rng = random.Random(seed)
    project = CheckedProject(Limits(scene_objects=100), seed + 10**6)
    commands = RandomCommands(project, rng)

    for step in range(400):
        try:
            given = json.loads(msgspec.json.encode(commands.of_type("paste") if step % 5 == 0 else commands.edit()))
            for _ in range(rng.randint(1, 2) if step > 30 else 0):
                mutate(rng, given, [*project.document.records, project.scene])
            project.run(given if step % 2 else read_command(json.dumps(given)))
        except Refusal as refusal:
            assert 10 < len(refusal.message.encode()) < 700  # noqa: PT017

    assert all(event.label.isprintable() and 0 < len(event.label) < 700 for event in project.events)
    for scene in project.document.assets("scene"):
        drawn = project.draw_order(scene.id)
        project.pick(scene.id, (0, 0))
        for sprite in (item for item in drawn if item.kind == "sprite"):
            picture(project.document, sprite.props)
