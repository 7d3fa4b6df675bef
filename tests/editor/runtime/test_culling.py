"""Transforms, boxes, culling and the arrays behind it."""

import random

import pytest
from pytest import approx  # noqa: PT013

from editor.runtime import Node, Picture, Scene, Sprite
from tests.editor.runtime.nodes import names, telling, told


def test_a_child_lives_in_its_parents_transform(root):
    cart = root.add(Node(x=100, rotation=90, scale=2))
    crate = cart.add(Node(x=10, width=4, height=2))

    assert crate.to_world(4, 2) == (96, 28)
    assert crate.to_local(96, 28) == approx((4, 2))
    assert [root.hit(97, y) for y in (19, 21, 27, 29)] == [None, crate, crate, None]
    crate.anchor, crate.mirror_x = (0.25, 0), True
    assert [root.hit(97, y) for y in (13, 15, 21, 23)] == [None, crate, crate, None]


def test_a_culled_child_is_not_drawn_flattened_or_hit_but_ticks(root):
    log = []
    near = root.add(telling(log, "near", width=10, height=10))
    near.add(telling(log, "kite", x=500, width=10, height=10))
    far = root.add(telling(log, "far", x=200, width=10, height=10))
    far.add(telling(log, "arm", x=-200, width=10, height=10))
    scene = Scene(root)

    root.set_culling_area(0, 0, 100, 100)
    scene.update(1)
    scene.draw()
    assert told(log) == "near kite far arm NEAR KITE"
    assert (names(root.flatten()), root.hit(205, 5), root.hit(5, 5)) == ("root near kite", None, near)

    root.clear_culling_area()
    assert (names(root.flatten()), root.hit(205, 5)) == ("root near kite far arm", far)


@pytest.mark.parametrize(
    ("values", "kept"),
    [
        ({"x": -25}, False),
        ({"x": -25, "scale": 3}, True),
        ({"x": -8, "scale": 0.5}, False),
        ({"x": -10}, True),
        ({"y": -25, "scale": 3}, True),
        ({"y": 101}, False),
        ({"x": 104, "anchor": (0.5, 0.5)}, True),
        ({"x": 106, "anchor": (0.5, 0.5)}, False),
        ({"x": 105, "mirror_x": True}, True),
        ({"y": -5, "mirror_y": True}, False),
        ({"x": 105, "rotation": 180}, False),
        ({"x": 50, "y": 50, "width": 0, "height": 0}, True),
        ({"x": -1000, "width": 5000}, True),
    ],
)
def test_a_child_is_kept_if_its_scaled_unturned_box_reaches_the_area(values, kept):
    layer = Node(x=1000, scale=7, rotation=30)
    child = layer.add(Node(**{"width": 10, "height": 10} | values))

    layer.set_culling_area(0, 0, 100, 100)

    assert (child in layer.flatten()) == kept


def test_an_area_that_is_nowhere_is_refused(root):
    for area in ((0, 0, -1, 5), (float("nan"), 0, 1, 1)):
        with pytest.raises(ValueError, match="culling area must be finite"):
            root.set_culling_area(*area)


def test_arrays_and_nodes_are_the_same_numbers_through_any_change():
    rng, layers = random.Random(5), [Node(), Node()]
    lists, values = [[], []], {}
    for step in range(1500):
        which = rng.randrange(2)
        layer, expected = layers[which], lists[which]
        node = rng.choice(expected) if expected and rng.random() < 0.6 else None
        if node is None:
            expected.append(node := layer.add(Node(x=step, y=rng.randrange(50))))
            layer.arrays["mark"][layer.arrays.row(node)] += step
            values[node] = [step, step]
        elif (choice := rng.randrange(5)) == 0:
            expected.remove(node)
            node.remove()
        elif choice == 1:
            expected.remove(node)
            lists[1 - which].append(layers[1 - which].add(node))
            values[node][1] = 0
        elif choice == 2:
            layer.arrays.x += 1
            for one in expected:
                values[one][0] += 1
        elif choice == 3:
            node.z_index = place = rng.randrange(len(expected))
            expected.insert(place, expected.pop(expected.index(node)))
        else:
            layer.sort_children_by_y()
            expected.sort(key=lambda one: one.y)

    assert [node.x for node in values] == [x for x, _ in values.values()]
    for layer, expected in zip(layers, lists, strict=True):
        arrays = layer.arrays
        assert layer.children == expected
        assert [node.z_index for node in expected] == list(range(len(expected)))
        rows = {arrays.node(row): [arrays.x[row], arrays["mark"][row]] for row in range(len(arrays))}
        assert rows == {node: values[node] for node in expected}


def test_a_large_layer_remembers_its_still_pictures_until_a_sprite_changes(monkeypatch):
    class Blinking(Sprite):
        shown = red = Picture("red", 0, 0, 1, 1)
        picture = property(lambda self: self.shown)

    red, blue, layer, other = Blinking.red, Picture("blue", 0, 0, 1, 1), Node(), Node()
    faded, tinted, changed, parent, drawing, moved, *_ = (layer.add(Sprite(red, x=at)) for at in range(40))
    blinking, animated = layer.add(Blinking(red, x=40)), layer.add(Sprite([red, blue], 1, x=41))
    for _ in range(40):
        other.add(Sprite(blue, y=9))
    root = Node()
    root.add(layer)
    root.add(other)
    scene, asked, ask = Scene(root), [], Sprite._just_a_picture
    scene.draw()
    monkeypatch.setattr(Sprite, "_just_a_picture", lambda sprite: asked.append(sprite) or ask(sprite))
    scene.draw()
    assert asked == [blinking, animated]

    faded.opacity, tinted.tint, blinking.shown = 0.5, "#000000", blue
    changed.play(blue)
    parent.add(Sprite(blue))
    drawing.draw(lambda canvas: canvas.picture(blue))
    other.add(moved)
    scene.update(1)

    shown = scene.draw()
    sources = "".join(shown.sources[at][0] for at in shown.source[shown.look])
    assert sources == "rrbrbrb" + "r" * 34 + "bb" + "b" * 40 + "r"
    assert shown.color[shown.look[:2]].tolist() == [[1, 1, 1, 0.5], [0, 0, 0, 1]]
