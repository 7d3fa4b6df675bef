"""Random edits, undos, redos, reverts and restores by three people. Every step goes through the checked project."""

import random
from contextlib import suppress

import pytest

from editor.commands import Revert
from editor.model.keys import BOOKKEEPING
from editor.model.limits import Limits
from editor.model.refusals import Refusal
from tests.editor.checked_project import CheckedProject
from tests.editor.seeded.random_commands import EDITS, STRUCTURAL, TYPES, RandomCommands
from tests.editor.seeded.seeds import seeds

PEOPLE = ("ann", "bob", "cy")
ROOMY = Limits(scene_objects=200)
TINY = Limits(scene_objects=12, depth=3)


def restore_something(project, rng, actor):
    seq = rng.randint(max(0, project.state.seq - 30), project.state.seq)
    return project.restore(seq, rng.choice([None, *(asset.id for asset in project.at(seq).assets())]), actor)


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
            actor = rng.choice(PEOPLE)
            restoring = history and step > 20 and rng.random() < 0.1
            if seq := (restore_something(project, rng, actor) if restoring else project.run(command, actor)).seq:
                earlier[seq] = before
    return project, earlier


def test_every_type_of_command_is_accepted_at_least_once():
    missing = set(TYPES)
    for seed in range(20):
        project, rng = CheckedProject(ROOMY), random.Random(seed)
        commands = RandomCommands(project, rng)
        for _ in range(150):
            missing -= {event.type for event in project.events}
            with suppress(Refusal):
                project.run(commands.of_type(rng.choice([*sorted(missing) * 3, "undo", rng.choice(EDITS)])))
            if not missing:
                return
    pytest.fail(f"Never accepted: {missing}")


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


@pytest.mark.parametrize("seed", seeds(4))
def test_restoring_any_moment_gives_its_content_and_a_diff_names_exactly_what_differs(seed):
    project, earlier = play(seed, ROOMY, 100, history=0.3)

    def content(document, unlisted=()):
        records = (record for record in document.records.values() if record.kind != "view_settings")
        found = {record.id: [record.place, record.props | dict.fromkeys(unlisted)] for record in records}
        for layer, cells in document.cells.items():
            xs, ys, _, _ = cells.within()
            found[layer].append({at: cells[at] for at in zip(xs.tolist(), ys.tolist(), strict=True)})
        return found

    for seq in random.Random(seed).sample(sorted(earlier), 5):
        past = project.at(seq)
        then, now = content(past, BOOKKEEPING), content(project.document, BOOKKEEPING)
        assert {entry.id for entry in project.diff(seq)} == {one for one in then | now if then.get(one) != now.get(one)}
        project.restore(seq)
        assert content(project.document) == content(past)
