"""How much one command may make, set and write."""

import pytest

from editor.commands import Batch, CreateAsset, Delete, Duplicate, Place, Set, Undo
from editor.model.limits import Limits
from editor.model.refusals import Refusal
from editor.project import Project


def with_things(limits, count):
    project = Project(limits)
    [scene] = project.run(CreateAsset("scene", "Yard")).created
    return project, scene, [project.run(Place(scene)).created[0] for _ in range(count)]


def refusal_of(project, command):
    before = project.document.copy()
    with pytest.raises(Refusal) as refused:
        project.run(command)
    assert (project.document, refused.value.code) == (before, "too_large")
    return refused.value.message


def test_new_records():
    project, scene, things = with_things(Limits(edit_records=3), 4)

    assert len(project.run(Duplicate(things[:3])).created) == 3
    assert "limit of 3 new records" in refusal_of(project, Duplicate(things))
    assert "limit of 3 new records" in refusal_of(project, Batch([Place(scene)] * 4))


def test_values():
    project, _, things = with_things(Limits(edit_values=6), 7)

    assert project.run(Set(things[:3], {"x": 1, "y": 1})).seq
    assert "limit of 6 values" in refusal_of(project, Set(things, {"x": 2}))


def test_bytes_and_what_they_spare():
    project, scene, things = with_things(Limits(edit_records=1, edit_bytes=1000), 9)

    assert "limit of 1,000 bytes" in refusal_of(project, Set(things, {"name": "a" * 100}))
    project.run(Delete([scene]))
    project.run(Undo())
    assert all(thing in project.document for thing in things)
