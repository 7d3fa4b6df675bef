"""Re-parenting, pasting and Create container move nothing, under any turn, scale and mirror."""

import random
from contextlib import suppress

import pytest

from editor.commands import CreateContainer, Paste, Reparent, copy
from editor.geometry.matrix import shifted
from editor.model.refusals import Refusal
from editor.scene.objects import with_descendants
from tests.editor.checked_project import CheckedProject
from tests.editor.seeded.random_commands import random_transform
from tests.editor.seeded.seeds import seeds


class World:
    """A scene that shows an outer template, which shows an inner one. Placements override their content."""

    def __init__(self, seed: int, offsets: bool = False) -> None:
        self.rng = rng = random.Random(seed)
        self.project = project = CheckedProject()
        self.inner, self.outer = project.asset("container"), project.asset("container")
        assets = [project.asset("sprite", rotation=30, mirror_y=True), *map(project.asset, ["sprite", "rigidbody"])]
        for owner, shown in ((self.inner, []), (self.outer, [self.inner]), (project.scene, [self.outer, self.inner])):
            own = [None]
            for asset in [*rng.choices([*assets, assets[-1], "empty"], k=6), *shown, *shown]:
                own.append(project.place(asset, into=owner, parent=rng.choice(own[-3:] if rng.random() < 0.7 else own)))
            for item in project.objects(owner):
                if "/" not in item.id or rng.random() < 0.2:
                    shift = {"offset_x": rng.randint(-50, 50)} if offsets else {}
                    project.set(item.id, random_transform(rng, item.kind) | shift)

    def own(self, owner: str, count: int) -> list[str]:
        ids = [item.id for item in self.project.objects(owner) if "/" not in item.id]
        return self.rng.sample(ids, min(count, len(ids)))

    def looks(self, owner: str, left_out: str = "") -> dict:
        """By id, with the step through the placement `left_out` taken out of it."""
        objects = (item for item in self.project.objects(owner) if item.record.id != left_out)
        return {
            item.id.replace(f"{left_out}/", "") if left_out else item.id: (*item.matrix, item.z) for item in objects
        }


def near(looks: dict) -> dict:
    return {key: pytest.approx(look, rel=1e-7, abs=1e-5) for key, look in looks.items()}


@pytest.mark.parametrize("seed", seeds(8))
def test_reparenting_keeps_every_world_matrix_and_z(seed):
    world = World(seed)
    scene = world.project.scene
    before = world.looks(scene)

    for _ in range(15):
        parent, *moved = world.own(scene, 3)
        with suppress(Refusal):
            world.project.run(Reparent(moved, world.rng.choice([parent, parent, None])))
        assert world.looks(scene) == near(before)


@pytest.mark.parametrize("seed", seeds(8))
def test_a_paste_is_drawn_like_its_original_but_for_the_stagger(seed):
    world = World(seed, offsets=True)
    project = world.project

    for _ in range(8):
        original = world.rng.choice(project.objects(project.scene))
        paste = Paste(project.scene, copy(project.document, [original.id]), world.own(project.scene, 1))
        expected = list(with_descendants(project.document, [original]))
        pasted = list(with_descendants(project.document, [project.object(project.create(paste))]))

        assert pasted[0].editor_matrix == pytest.approx(shifted(original.editor_matrix, 100, 100), rel=1e-7, abs=1e-5)
        dx, dy = (pasted[0].matrix[axis] - original.matrix[axis] for axis in (4, 5))
        assert dict(enumerate((*item.matrix, item.z) for item in pasted)) == near(
            dict(enumerate((*shifted(item.matrix, dx, dy), item.z) for item in expected))
        )
        project.undo()


@pytest.mark.parametrize("seed", seeds(8))
def test_create_container_moves_nothing_in_any_scene_that_shows_the_objects(seed):
    world = World(seed)
    owners = [world.inner, world.outer, world.project.scene]

    for owner in world.rng.choices(owners, k=6):
        before = [world.looks(shown) for shown in owners]
        _, placement = world.project.run(CreateContainer(world.own(owner, world.rng.randint(1, 3)), "New")).created
        assert [world.looks(shown, placement) for shown in owners] == [near(looks) for looks in before]
