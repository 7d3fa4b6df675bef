"""An edit costs what it touches. Cost is counted in function calls, which do not depend on the machine."""

import sys
from functools import cache

import pytest

from editor import commands as c
from editor.model.events import encode_event
from editor.project import Project


class Crowd:
    """A scene of `size` placements of one container. All but the first two and the last are in a group."""

    def __init__(self, size: int) -> None:
        self.project = project = Project()
        self.scene, self.box = (project.create(c.CreateAsset(kind, "Name")) for kind in ("scene", "container"))
        self.ids = project.run(c.Batch([c.Place(self.scene, self.box)] * size)).created
        self.group = project.create(c.Group(self.ids[2:-1], "Most"))

    def cost(self, command: c.Command) -> tuple[int, int]:
        """Of the command and its undo: the calls made, and the bytes stored."""
        calls = 0

        def count(frame, event, argument):
            nonlocal calls
            calls += 1

        sys.setprofile(count)
        try:
            assert self.project.run(command).seq
            self.project.run(c.Undo())
        finally:
            sys.setprofile(None)
        return calls, sum(len(encode_event(event)) for event in self.project.events[-2:])


crowd = cache(Crowd)

ONE = {
    "move": lambda at: c.Move(at.ids[:1], 1, 1),
    "re-parent": lambda at: c.Reparent(at.ids[:1], at.ids[5]),
    "place": lambda at: c.Place(at.scene, at.box),
    "place in a template": lambda at: c.Place(at.box),
    "delete": lambda at: c.Delete(at.ids[:1]),
    "restack": lambda at: c.Restack(at.ids[:1], "front"),
    "join a group": lambda at: c.JoinGroup(at.ids[:1], at.group),
}
ALL = {
    "place": lambda at: c.Batch([c.Place(at.scene, at.box)] * len(at.ids)),
    "delete": lambda at: c.Delete(at.ids),
    "re-parent": lambda at: c.Reparent(at.ids[1:], at.ids[0]),
    "paste into a group": lambda at: c.Paste(at.scene, c.copy(at.project.document, at.ids)),
    "duplicate one again and again": lambda at: c.Batch([c.Duplicate(at.ids[:1])] * len(at.ids)),
    "create a container": lambda at: c.CreateContainer(at.ids, "All"),
}


@pytest.mark.parametrize("edit", ONE)
def test_an_edit_of_one_object_costs_the_same_in_a_scene_forty_times_as_large(edit):
    small, large = (at.cost(ONE[edit](at)) for at in (crowd(50), crowd(2000)))
    assert large == pytest.approx(small, rel=0.25)


@pytest.mark.parametrize("edit", ALL)
def test_an_edit_of_every_object_costs_in_proportion(edit):
    small, large = (at.cost(ALL[edit](at)) for at in (crowd(50), crowd(400)))
    assert large == pytest.approx([8 * part for part in small], rel=0.25)
