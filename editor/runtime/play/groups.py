"""Groups of top-level entities. Members follow each other in the world's list, so a group is drawn as one block."""

from operator import index
from typing import TYPE_CHECKING

from editor.runtime.node import Node

if TYPE_CHECKING:
    from editor.runtime.play.entity import Entity


class Group:
    def __init__(self, key: str, name: str) -> None:
        self.key, self.name = key, name
        self.members: list[Entity] = []

    def take(self, entity: "Entity") -> None:
        """As its last member. The first one stays where it is."""
        if self.members:
            put_after(entity, self.members[-1])
        self.members.append(entity)
        entity.group = self

    def take_first(self, entity: "Entity") -> None:
        """The other members come to follow it."""
        for member in reversed(self.members):
            put_after(member, entity)
        self.members.insert(0, entity)
        entity.group = self

    def move(self, member: "Entity", place: int) -> None:
        place = min(max(index(place), 0), len(self.members) - 1)
        put(member, position(self.members[place]))
        self.members.remove(member)
        self.members.insert(place, member)


def position(node: Node) -> int:
    """In its parent's whole list."""
    return node._parent._children._place_of(node._sibling_row) if node._parent else -1


def put(node: Node, place: int) -> None:
    if node._parent is not None:
        node._parent._children._move(node, place)


def put_after(node: Node, sibling: Node) -> None:
    place = position(sibling)
    put(node, place + (place < position(node)))


def top_level_index(node: Node, place: int) -> int:
    """The nearest place beyond `place` that splits no group."""
    assert node._parent is not None
    siblings = node._parent._children
    place = min(max(index(place), 0), len(siblings) - 1)
    group: Group | None = getattr(siblings[place], "group", None)
    return place if group is None else position(group.members[-1 if place > position(node) else 0])
