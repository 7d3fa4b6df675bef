"""A game's own names beside the library's."""

import pytest

from editor.runtime import Node, Picture, Scene, Sprite
from tests.editor.runtime.nodes import told


def test_everyday_names_are_free_for_a_game(root):
    log = []

    class Hero(Sprite):
        def build(self):
            self._ticks = self._draws = self._trash = self._age = self._row = self._slot = self._stride = 3
            self._numbers = self._building = self._leaving = self._frames = self._started = self._still = 3
            self.hits = 0
            self.tick(self.walk)
            self.trash(lambda: log.append("gone"))

        def walk(self, dt):
            self.x += dt

        def hit(self, damage):
            self.hits += damage

    hero = root.add(Hero(Picture("hero.png", 0, 0, 4, 4), y=10))
    scene = Scene(root)
    hero.rebuild()
    scene.update(5)
    scene.size = (99, 99)
    assert (hero.position, scene.hit(6, 11), len(scene.draw())) == ((5, 10), hero, 1)
    hero.remove()
    assert Scene(hero).hit(6, 11) is hero
    assert told(log) == "gone gone"


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("width", "set it in __init__ or build"),
        ("priority", "set it in __init__ or build"),
        ("tick", r"call self.tick\(fn\) in build"),
        ("draw", r"call self.draw\(fn\) in build"),
        ("on_mount", r"call self.on_mount.watch\(fn\) in build"),
        ("active", "choose another name"),
        ("_leave", "choose another name"),
        ("_paint", "choose another name"),
    ],
)
def test_a_class_that_would_hide_part_of_a_node_is_refused(name, advice):
    with pytest.raises(TypeError, match=f"Hero.{name} would hide .*; {advice}"):
        type("Hero", (Sprite,), {name: 16})


def test_a_game_may_override_its_own_private_names():
    class Animal(Node):
        opacity = 0.5

        def _speak(self):
            return "?"

    class Dog(Animal):
        def _speak(self):
            return "woof"

    assert (Dog()._speak(), Dog().opacity) == ("woof", 0.5)


def test_a_forgotten_init_or_a_class_for_a_node_is_named(root):
    class Forgetful(Node):
        def __init__(self):
            self.lives = 3

    for mistake in (root.add, Scene, lambda node: setattr(node, "x", 1)):
        with pytest.raises(TypeError, match=r"Forgetful must call super\(\).__init__\(\) first"):
            mistake(Forgetful())
    with pytest.raises(TypeError, match="Only a Node"):
        Scene(Forgetful)
    assert root.children == []
