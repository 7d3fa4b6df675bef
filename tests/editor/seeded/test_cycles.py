"""Three people crowd around a few objects and templates, where undos keep running into cycles."""

import random
from contextlib import suppress

from editor.commands import Batch, CreateContainer, Delete, Place, Redo, Reparent, Revert, Undo
from editor.model.limits import Limits
from editor.model.refusals import Refusal
from tests.editor.checked_project import CheckedProject
from tests.editor.seeded.seeds import seeds


def crowd(seed: int) -> CheckedProject:
    """With an odd seed they only re-parent."""
    rng = random.Random(seed)
    project = CheckedProject(Limits(depth=4, scene_objects=14))
    for kind in ("sprite", "empty", "camera", "sprite"):
        project.place(kind, x=10)
    for _ in range(3):
        project.asset("container")
    start = project.state.seq

    def edit():
        objects = [record for record in project.document.records.values() if record.type == "object"]
        templates = [template.id for template in project.document.assets("container")]
        one = rng.choice(objects)
        other = rng.choice([record for record in objects if record.place.owner == one.place.owner])
        placement = rng.choice([record for record in objects if record.kind == "container"] or [None])
        edits = [Reparent([one.id], other.id), Reparent([one.id]), Place(rng.choice(templates), rng.choice(templates))]
        edits += [Delete([placement.id])] if placement and len(objects) > 4 else []
        if seed % 2:
            return rng.choice([edits[0], *edits[:2]])
        return CreateContainer([one.id], "New") if rng.random() < 0.02 else rng.choice(edits)

    for _ in range(200):
        revert = Revert(rng.randint(start, project.state.seq) + 1)
        command = rng.choices([edit(), Batch([edit(), edit()]), Undo(), Redo(), revert], [6, 1, 3, 1, 2])[0]
        with suppress(Refusal):
            project.run(command, rng.choice(["ann", "bob", "cy"]))
    return project


def test_undos_that_would_close_a_cycle_are_skipped_and_name_somebody():
    skips = [skip for seed in seeds(10) for event in crowd(seed).events for skip in event.skipped]

    assert {"cycle", "container_cycle"} <= {skip.reason for skip in skips}
    assert [skip for skip in skips if skip.actor_id is None and skip.reason != "limit"] == []
