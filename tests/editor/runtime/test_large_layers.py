"""A layer large enough for an index draws what a look at every child would."""

import math
import random

import numpy as np
import pytest

from editor.geometry.spatial_index import SpatialIndex
from editor.runtime import Node, Scene
from tests.editor.seeded.seeds import seeds

VALUES = {
    "x": range(-300, 300),
    "y": range(-300, 300),
    "width": (0, 4, 8) * 50 + (200,),
    "height": (0, 4, 8) * 50 + (200,),
    "scale": (1, 1, 1, 0.5, -2),
    "mirror_x": (False, True),
    "mirror_y": (False, True),
    "anchor": ((0, 0), (0.5, 1)),
    "priority": (0, 0, 0, 1),
    "enabled": (True, True, True, False),
}


def some_node(rng):
    return Node(**{key: rng.choice(choices) for key, choices in VALUES.items()})


def reaches(node, x, y, side):
    for at, size, anchor, mirrored, start in (
        (node.x, node.width, node.anchor[0], node.mirror_x, x),
        (node.y, node.height, node.anchor[1], node.mirror_y, y),
    ):
        ends = [at + (end - anchor) * size * node.scale * (-1 if mirrored else 1) for end in (0, 1)]
        if min(ends) > start + side or max(ends) < start:
            return False
    return True


@pytest.fixture
def lookups(monkeypatch):
    made, touching = [], SpatialIndex.touching
    monkeypatch.setattr(SpatialIndex, "touching", lambda index, area: made.append(index) or touching(index, area))
    return made


@pytest.mark.parametrize("seed", seeds(2))
def test_a_culled_layer_follows_every_way_of_changing_its_children(seed, lookups, monkeypatch):
    monkeypatch.setattr("editor.runtime.culling._WORTH_AN_INDEX", 10)
    monkeypatch.setattr("editor.runtime.culling._ROWS_FOR_A_MOVE", 10)
    monkeypatch.setattr("editor.runtime.culling._PASSES_FOR_PACKING", 2)
    monkeypatch.setattr("editor.runtime.culling._WORTH_A_SIEVE", 240)
    monkeypatch.setattr("editor.runtime.culling._ROWS_AT_ONCE", 64)
    rng, layer, kept = random.Random(seed), Node(), None
    for _ in range(150):
        layer.add(some_node(rng))

    for _ in range(400):
        node, key, choice = rng.choice(layer.children), rng.choice(list(VALUES)), rng.randrange(30)
        if choice < 12:
            setattr(node, key, rng.choice(VALUES[key]))
        elif choice < 18:
            layer.add(some_node(rng))
        elif choice < 22:
            node.remove()
        elif choice == 22:
            node.z_index = rng.randrange(100)
        elif choice == 23:
            layer.sort_children(key=lambda one: one.x)
        elif choice == 24:
            layer.draws_by_y = not layer.draws_by_y
        elif choice == 25:
            getattr(layer.arrays, rng.choice(["x", "y", "width", "height", "scale"]))[::3] *= -1
        elif choice == 26:
            kept = getattr(layer.arrays, rng.choice(["x", "y", "width"]))[::2]
        elif choice > 27:
            kept = None
        if kept is not None:
            kept += 1

        x, y, side = rng.randrange(-300, 200), rng.randrange(-300, 200), rng.choice([0, 100, 300])
        layer.set_culling_area(x, y, side, side)
        expected = [one for one in layer.children if one.enabled and reaches(one, x, y, side)]
        expected.sort(key=lambda one: (one.priority, one.y if layer.draws_by_y else 0))
        assert [layer.arrays.node(row) for row in layer.drawn_rows()] == expected

    assert 50 < len(lookups) < 390, "both the index and the pass were tried"


def test_a_large_layer_keeps_one_index_while_a_few_children_move_and_drops_it_for_a_crowd(lookups):
    layer = Node()
    walker, *_ = (layer.add(Node(x=10 * number, width=5, height=5)) for number in range(3000))
    layer.set_culling_area(100, 0, 20, 20)
    layer.drawn_rows()

    for x, rows in ((50, [10, 11, 12]), (105, [0, 10, 11, 12])):
        walker.x = x
        assert layer.drawn_rows().tolist() == rows
    assert (len(lookups), len(set(lookups))) == (3, 1)

    layer.arrays.x += 30
    assert (layer.drawn_rows().tolist(), len(lookups)) == ([7, 8, 9], 3)


def test_the_first_child_to_be_disabled_or_given_a_priority_is_noticed():
    layer = Node()
    first, second, _ = (layer.add(Node(width=5, height=5)) for _ in range(3))
    layer.set_culling_area(0, 0, 9, 9)
    seen = [layer.drawn_rows().tolist()]

    for node, key, value in ((first, "priority", 1), (second, "enabled", False)):
        setattr(node, key, value)
        seen.append(layer.drawn_rows().tolist())

    assert seen == [[0, 1, 2], [1, 2, 0], [2, 0]]


@pytest.mark.parametrize(
    "heights",
    [
        [0.0, -0.0, 0.0, -0.0],
        [math.nextafter(1, 2), 1, math.nextafter(1, 0), 1, -1e9],
        [5, -math.inf, math.inf, 5, -3],
        [1e308, -1e308, 0, 1e308],
        [3, math.nan, 1, math.nan, 2],
        [5e-324, 0, -5e-324],
    ],
)
def test_heights_that_barely_differ_or_are_not_finite_are_drawn_in_a_stable_order(heights):
    layer = Node(draws_by_y=True)
    for _ in heights:
        layer.add(Node())
    layer.arrays.y = heights

    assert layer.drawn_rows().tolist() == np.argsort(heights, kind="stable").tolist()


def test_children_tick_in_their_order_after_others_took_their_rows():
    rng, root, log = random.Random(3), Node(), []
    scene, ticking = Scene(root), set()
    for step in range(300):
        node = root.add(Node(priority=rng.randrange(2)))
        if rng.random() < 0.3:
            node.tick(lambda dt, node=node: log.append(node))
            ticking.add(node)
        if step == 100:
            root.arrays.x += 1
        if rng.random() < 0.4:
            rng.choice(root.children).remove()
        elif rng.random() < 0.3:
            rng.choice(root.children).to_front()

        log.clear()
        scene.update(1)
        assert log == sorted((one for one in root.children if one in ticking), key=lambda one: one.priority)
