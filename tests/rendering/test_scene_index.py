"""A shot through a scene's index, which has followed every edit, is the shot of the whole scene."""

import random
from contextlib import suppress

import pytest

from editor import commands as c
from editor.geometry.boxes import Box
from editor.model.kinds import properties_of
from editor.model.refusals import Refusal
from editor.model.tiles import Tile
from editor.scene import scene_index
from editor.scene.draw_order import OrderOfIds, draw_order
from editor.scene.objects import flatten
from editor.scene.scene_index import SceneIndex
from editor.scene.shapes import world_corners
from editor.scene.values import values_of
from rendering.shot import shoot
from rendering.view import Framing
from tests.editor.seeded.random_commands import HISTORY, STRUCTURAL, RandomCommands
from tests.editor.seeded.seeds import seeds
from tests.harness.images import RED
from tests.parity import tilemaps
from tests.parity.random_values import coordinate, some_values
from tests.parity.scenes import RandomProject

_COMMANDS = [*STRUCTURAL, *sorted(HISTORY), "undo", "set", "reset", "duplicate", "sort_by_y", "create_layer", "rename"]


class _Edits(RandomCommands):
    """Random edits of a random project that has every feature of drawing."""

    def __init__(self, rng):
        made = RandomProject(rng)
        self.project, self.rng, self.owner, self.scene = made.project, rng, made.scene, made.scene
        self.files = [self.project.add_image(bytes([size]), size, size) for size in (16, 200)]
        self.clipboard = c.Clipboard(None, [])
        with suppress(Refusal):
            made._add_tilemap(self._one("asset", "container"))
        camera = self.project.create(c.CreateAsset("camera", "Camera", {"width": 40, "height": 30}))
        self.project.run(c.Place(self.scene, camera))

    def one(self):
        with suppress(Refusal):
            self.project.run(self.rng.choice([self._look, self._tiles, *[lambda: self.edit(_COMMANDS)] * 2])())

    def _look(self):
        target = self.rng.choice([self._shown(1)[0], self._one("object"), self._one("asset"), self._one("layer")])
        known = properties_of(values_of(self.project.document, target).record)
        endless = {"endless_x": True} if "endless_x" in known and self.rng.random() < 0.1 else {}
        return c.Set([target], some_values(self.rng, known, 2) | endless)

    def _tiles(self):
        rng, layer, tileset = self.rng, self._one("layer"), self._one("asset", "tileset")
        far = [(rng.choice([-64, -33, 31, 95]), rng.choice([-64, -33, 31, 95]))]
        return rng.choice(
            [
                c.Paint(layer, [c.Daub(far, (Tile(tileset, rng.randrange(4)),))]),
                c.Paint(layer, [c.Daub(far, (Tile(tileset, 2),))]),
                c.Set([layer], tilemaps.layer_values(rng, [tileset])),
                c.Set([tileset], {"tile_offset": [rng.choice([-900, 0, 900]), 0]}),
                c.Set([self._one("asset", "texture")], {"file": rng.choice(self.files)}),
            ]
        )

    def framings(self):
        """Small views, mostly at a corner of something, which is where a box that is too small shows."""
        document, rng = self.project.document, self.rng
        corners = [point for item in draw_order(document, self.scene) for point in world_corners(document, item)]
        for x, y in [*rng.sample(corners, min(3, len(corners))), (coordinate(rng), coordinate(rng))]:
            yield Framing(x - 2, y - 2, *rng.choices([4, 4, 60], k=2), zoom=rng.choice([1, 1, 0.2]), colliders=True)
        yield Framing(camera=True, colliders=True)


def _outcome(*arguments, **options):
    try:
        return shoot(*arguments, **options).fingerprint()
    except Refusal as refusal:
        return refusal.message


@pytest.mark.parametrize("seed", seeds(4))
def test_an_index_that_follows_random_edits_gives_the_shots_of_the_whole_scene(seed):
    edits = _Edits(random.Random(seed))
    project, scene, document = edits.project, edits.scene, edits.project.document
    index = SceneIndex(document, scene)

    for _ in range(15):
        seen = project.state.seq
        for _ in range(edits.rng.choice([1, 2, 8])):
            edits.one()
        if scene not in document:
            break
        index.follow(document, [change for event in project.events[seen:] for change in event.changes])

        for framing in edits.framings():
            assert _outcome(document, scene, framing, index=index) == _outcome(document, scene, framing), framing
        fresh = SceneIndex(document, scene)
        assert (index.cameras, index.y_sorted) == (fresh.cameras, fresh.y_sorted)
        for reach in (0, 50, 200, 700, 1200, 2500):
            for area in (Box(reach, -1e9, 1e9, 1e9), Box(-1e9, -1e9, -reach, 1e9), Box(-1e9, reach, 1e9, 1e9)):
                assert index.near(area) == fresh.near(area)


def test_an_edit_and_a_view_cost_only_the_objects_that_they_touch(studio, monkeypatch):
    dot, row = studio.sprite([[RED]]), studio.place()
    dots = studio.run(c.Batch([c.Place(studio.scene, dot, row, {"x": 100 * x}) for x in range(200)])).created
    index, measured, excerpt = SceneIndex(studio.document, studio.scene), [], scene_index.excerpt
    monkeypatch.setattr(scene_index, "excerpt", lambda document, ids: measured.append(ids) or excerpt(document, ids))

    studio.run(c.Batch([c.Move([dots[7]], -650, 0), c.Delete([dots[1]]), c.Rename([row], "Row")]))
    index.follow(studio.document, studio.events[-1].changes)

    assert measured == [{dots[7]}]
    assert index.near(Box(0, 0, 150, 10)) == {dots[0], dots[7]}


def test_an_index_makes_room_for_new_objects_and_reuses_that_of_deleted_ones(studio):
    dot, index = studio.sprite([[RED]]), SceneIndex(studio.document, studio.scene)

    for _ in range(3):
        dots = studio.run(c.Batch([c.Place(studio.scene, dot, None, {"x": 9 * x}) for x in range(100)])).created
        index.follow(studio.document, studio.events[-1].changes)
        assert (index.near(Box(0, 0, 900, 1)), len(index)) == (set(dots), 100)
        studio.run(c.Delete(dots))
        index.follow(studio.document, studio.events[-1].changes)
        assert index.near(Box(0, 0, 900, 1)) == set()


@pytest.mark.parametrize("seed", seeds(12))
def test_the_order_of_ids_from_one_subtree_after_another_is_the_draw_order(seed):
    made = RandomProject(random.Random(seed))
    document, order, subtrees = made.project.document, OrderOfIds(made.project.document, made.scene), []
    for item in flatten(document, made.scene):
        subtrees.append([item]) if item.parent is None else subtrees[-1].append(item)

    for subtree in subtrees:
        order.add(subtree)

    assert order.ids() == [item.id for item in draw_order(document, made.scene)]
