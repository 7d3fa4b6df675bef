"""Random edits, undos, redos and reverts by three people. Every step goes through the checked project."""

import random
from contextlib import suppress

import pytest

from editor.commands import Revert
from editor.model.limits import Limits
from editor.model.refusals import Refusal
from tests.editor.checked_project import CheckedProject
from tests.editor.seeded.random_commands import EDITS, STRUCTURAL, TYPES, RandomCommands
from tests.editor.seeded.seeds import seeds

PEOPLE = ("ann", "bob", "cy")
ROOMY = Limits(scene_objects=200)
TINY = Limits(scene_objects=12, depth=3)


def play(seed: int, limits: Limits, steps: int, history: float):
    """Gives the project, and its records before each event that was played. Odd seeds keep to the structure."""
    rng = random.Random(seed)
    project = CheckedProject(limits, seed + 10**6)
    commands = RandomCommands(project, rng)
    earlier = {}
    for step in range(steps):
        if step > 20 and rng.random() < history:
            command = commands.of_type(
                rng.choice(["undo", "undo", "undo", "redo", "redo", "revert", "set_view_settings"])
            )
        else:
            command = commands.edit(STRUCTURAL if seed % 2 else EDITS)
        before = project.snapshot()
        with suppress(Refusal):
            if seq := project.run(command, rng.choice(PEOPLE)).seq:
                earlier[seq] = before
    return project, earlier


def test_every_type_of_command_is_accepted_at_least_once():
    accepted = set()
    for seed in range(0, 60, 2):
        if accepted != TYPES:
            accepted |= {event.type for event in play(seed, ROOMY, 150, history=0.1)[0].events}
    assert accepted == TYPES


@pytest.mark.parametrize("limits", [ROOMY, TINY], ids=["roomy", "tiny"])
@pytest.mark.parametrize("seed", seeds(6))
def test_reverting_every_event_in_reverse_passes_through_every_earlier_state(seed, limits):
    project, earlier = play(seed, limits, 140, history=0.5)

    for seq, before in reversed(earlier.items()):
        assert project.run(Revert(seq), "auditor").skipped == []
        assert project.snapshot() == before


@pytest.mark.parametrize("seed", seeds(4))
def test_everybody_undoing_in_reverse_passes_through_every_earlier_state_and_redoing_returns(seed):
    project, earlier = play(seed, ROOMY, 70, history=0)
    final = project.snapshot()
    actors = {event.seq: event.actor_id for event in project.events}

    for seq, before in reversed(earlier.items()):
        assert project.undo(actors[seq]).skipped == []
        assert project.snapshot() == before
    for seq, before in earlier.items():
        assert project.snapshot() == before
        assert project.redo(actors[seq]).skipped == []
    assert project.snapshot() == final


@pytest.mark.parametrize("seed", seeds(4))
def test_whatever_is_skipped_names_the_event_in_its_way_and_who_made_it(seed):
    project, _ = play(seed, ROOMY, 140, history=0.6)

    for event in project.events:
        for skip in event.skipped:
            if skip.reason != "limit":
                assert event.compensates < skip.seq < event.seq
                assert skip.actor_id == project.events[skip.seq - 1].actor_id
