"""The order of ticks, draws and hits, and changing it."""

import math
import random
import tracemalloc

import pytest

from editor.runtime import Node, Scene
from tests.editor.runtime.nodes import names, telling, told


def test_siblings_go_by_priority_then_list_order_and_children_follow_their_parent(root):
    log, box = [], {"width": 5, "height": 5}
    a, b, _, _ = (root.add(telling(log, n, priority=p, **box)) for n, p in zip("abcd", (1, 0, -1, 0), strict=True))
    a.add(telling(log, "x", priority=-9, **box))
    b.add(telling(log, "y", priority=9, **box))
    scene = Scene(root)

    scene.update(1)
    scene.draw()

    assert told(log) == "c b y d a x C B Y D A X"
    assert names(root.flatten()) == "root c b y d a x"
    assert names(root.hit_all(1, 1)) == "x a d y b c"
    assert names(root.children) == "a b c d"


def test_a_disabled_subtree_stays_mounted_and_does_nothing(root):
    log = []
    parent = root.add(telling(log, "a", enabled=False))
    child = parent.add(telling(log, "b", width=5, height=5))
    scene = Scene(root)

    scene.update(1)
    scene.draw()
    assert (told(log), child.mounted, root.hit(1, 1), child.flatten()) == ("", True, None, [])
    parent.enabled = True
    scene.update(1)
    assert (told(log), root.hit(1, 1)) == ("a b", child)


def test_z_index_is_the_place_in_the_list(root):
    a, b, c = (root.add(Node(name=name)) for name in "abc")
    assert [node.z_index for node in (root, a, b, c)] == [-1, 0, 1, 2]

    for move, expected in [
        (lambda: setattr(a, "z_index", 1), "b a c"),
        (lambda: setattr(b, "z_index", 99), "a c b"),
        (lambda: setattr(c, "z_index", -1), "c a b"),
        (c.to_front, "a b c"),
        (b.to_back, "b a c"),
        (root.to_front, "b a c"),
        (a.remove, "b c"),
    ]:
        move()
        assert names(root.children) == expected
    assert [node.z_index for node in (a, b, c)] == [-1, 0, 1]


@pytest.mark.parametrize("seed", range(10))
def test_changing_the_tree_during_a_frame_skips_and_repeats_nobody(root, seed):
    rng, ticked, gone, born = random.Random(seed), [], set(), set()

    def add(parent):
        node = parent.add(Node())
        node.tick(lambda dt: (ticked.append(node), meddle()))
        born.add(node)

    def meddle():
        one, other = rng.choice(root.subtree()[1:]), rng.choice(root.subtree())
        match rng.randrange(6):
            case 0:
                add(other)
            case 1 if len(one.subtree()) < 4:
                gone.update(node for node in one.subtree() if node not in ticked)
                one.remove()
            case 2 if one not in other.lineage():
                other.add(one)
            case 3:
                one.z_index = rng.randrange(5)
            case 4:
                other.sort_children(key=lambda child: rng.random())
            case 5:
                one.priority = rng.randrange(3)

    for _ in range(60):
        add(rng.choice(root.subtree()))
    scene = Scene(root)
    for _ in range(3):
        before = root.flatten()[1:]
        ticked.clear()
        scene.update(1)
        assert ticked == [node for node in before if node not in gone]
    assert gone
    assert len(born) > 60


def test_a_node_that_removes_itself_runs_no_more_callbacks(root):
    log, node = [], root.add(Node())
    node.tick(lambda dt: node.remove())
    node.tick(log.append)

    Scene(root).update(1)

    assert (log, root.children) == ([], [])


SORTS = {
    "before": lambda layer: layer.sort_children(lambda a, b: a.y < b.y),
    "key": lambda layer: layer.sort_children(key=lambda node: node.y),
    "vectorised": Node.sort_children_by_y,
}


@pytest.mark.parametrize("way", SORTS)
def test_5000_nodes_sort_by_y_and_ties_keep_their_order(way):
    rng, layer = random.Random(1), Node()
    expected = [layer.add(Node(y=rng.randrange(-300, 300) / 2)) for _ in range(5000)]
    children = layer.children

    for _ in range(3):
        SORTS[way](layer)
        expected.sort(key=lambda node: node.y)
        assert children == expected
        for node in rng.sample(expected, 200):
            node.y += rng.choice((-0.5, 0.5))


@pytest.mark.parametrize("count", [5, 5000])
def test_a_layer_can_draw_by_y_and_leave_its_list_alone(count):
    rng, layer = random.Random(1), Node(draws_by_y=True)
    nodes = [layer.add(Node(y=rng.randrange(-300, 300), priority=rng.random() < 0.1)) for _ in range(count)]
    expected = sorted(nodes, key=lambda node: (node.priority, node.y))

    assert (layer.flatten()[1:], layer.children) == (expected, nodes)
    layer.set_culling_area(0, 0, 1, 200)
    assert layer.flatten()[1:] == [node for node in expected if 0 <= node.y <= 200]


def comparisons(ys):
    layer, asked = Node(), []
    for y in ys:
        layer.add(Node(y=y))
    layer.sort_children(lambda a, b: asked.append(a) or a.y < b.y)
    assert [node.y for node in layer.children] == sorted(ys)
    return len(asked)


def test_a_nearly_sorted_list_takes_about_a_comparison_a_node():
    rng, ys = random.Random(2), list(range(5000))
    assert comparisons(ys) == 4999

    for at in rng.sample(range(5000), 50):
        ys[at] += rng.uniform(-20, 20)
    assert comparisons(ys) <= 1.15 * 5000


def test_no_list_takes_more_than_n_log_n():
    rng, n = random.Random(3), 2000
    for ys in (range(n, 0, -1), rng.sample(range(n), n), [*range(0, n, 2), *range(1, n, 2)]):
        assert comparisons(list(ys)) <= n * (math.log2(n) + 3)


def test_a_failing_comparison_loses_no_child(root):
    nodes = [root.add(Node(y=y)) for y in (3, 2, 1, 0)]
    with pytest.raises(ZeroDivisionError):
        root.sort_children(lambda a, b: 1 / a.y > 1 / b.y)
    assert set(root.children) == set(nodes)


@pytest.mark.parametrize("way", SORTS)
def test_steady_frames_keep_no_new_memory(way):
    rng, layer = random.Random(4), Node()
    for _ in range(2000):
        layer.add(Node(y=rng.uniform(0, 2000)))
    layer.arrays["speed"] = [rng.uniform(-0.1, 0.1) for _ in range(2000)]

    def frames():
        for _ in range(5):
            layer.arrays.y += layer.arrays["speed"]
            SORTS[way](layer)

    frames()
    tracemalloc.start()
    frames()
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    one_buffer = 8 * 2000
    assert (kept if way == "key" else peak) < one_buffer / 2
