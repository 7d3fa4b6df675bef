"""Each limit can be reached, and one step past it is refused with a message that names it."""

import inspect
import sys
import uuid
from itertools import pairwise

import pytest

from editor import commands as c
from editor.model.limits import Limits
from editor.project import Project
from tests.editor.checked_project import CheckedProject


def lists(levels: int):
    return {"type": "list", "value": [lists(levels - 1)] if levels > 1 else []}


def dictionaries(levels: int):
    return {"a": dictionaries(levels - 1)} if levels > 1 else {}


def chain(project, levels: int, into=None) -> list[str]:
    ids = [uuid.uuid4() for _ in range(levels)]
    links = zip(ids, [None, *map(str, ids)], strict=False)
    return project.run(c.Batch([c.Place(into or project.scene, None, up, new_id=new) for new, up in links])).created


@pytest.mark.parametrize(
    ("kind", "key", "value", "limit", "code"),
    [
        ("sprite", "x", lambda size: size, 10**9, "too_large"),
        ("sprite", "y", lambda size: -size, 10**9, "too_large"),
        ("sprite", "name", lambda size: "n" * size, 255, "too_large"),
        ("text", "text", lambda size: "t" * size, 65_536, "too_large"),
        ("collider", "points", lambda size: [[0, 0]] * size, 10_000, "too_large"),
        ("sprite", "user.deep", lists, 16, "too_deep"),
        ("sprite", "source", dictionaries, 16, "too_deep"),
    ],
)
def test_limits_on_values(project, kind, key, value, limit, code):
    item = project.place(kind, **{key: value(limit)})
    assert f"{limit:,}" in project.refused(c.Set([item], {key: value(limit + 1)}), code)


def test_no_edit_takes_a_coordinate_past_its_limit(project):
    far, opposite = project.place(x=10**9), project.place(x=-1)

    project.refused(c.Move([far], 1, 0), "too_large")
    project.refused(c.Reparent([far], opposite), "too_large")
    project.refused(c.Duplicate([far], dx=1), "too_large")
    project.refused(c.Paste(project.scene, c.copy(project.document, [far])), "too_large")


def test_names_that_a_command_makes_up_stay_within_the_limit(project):
    asset = project.asset("sprite", "n" * 255)

    made = [project.create(c.Duplicate([asset])), project.create(c.AddCollider(project.place(asset)))]

    assert [len(project.document[item].name) for item in made] == [255, 255]


def test_limits_on_the_frames_of_a_grid_and_the_values_of_a_record():
    project = CheckedProject(Limits(list_length=6))
    crate = project.place(**{f"user.{number}": number for number in range(5)})

    assert len(project.run(c.CutFrames(project.texture(3, 2), 1, 1)).created) == 6
    assert "limit is 6" in project.refused(c.CutFrames(project.texture(7, 1), 1, 1), "too_large")
    assert "limit is 6" in project.refused(c.Set([crate], {"user.more": 1}), "too_large")
    project.set(crate, {"user.0": 9})


@pytest.fixture
def tens(project):
    """Six containers. Each but the first holds ten of the one before, so the last shows 111,110 objects."""
    levels = [project.asset("container")]
    for _ in range(5):
        levels.append(project.asset("container"))
        project.run(c.Batch([c.Place(levels[-1], levels[-2])] * 10))
    return levels


def test_ten_containers_that_each_hold_ten_of_the_previous_are_refused(project):
    ids = [uuid.uuid4() for _ in range(10)]
    commands = [c.CreateAsset("container", "Ten", new_id=new) for new in ids]
    commands += [c.Place(str(outer), str(inner)) for inner, outer in pairwise(ids) for _ in range(10)]

    assert "1,000,000" in project.refused(c.Batch(commands), "too_large")


def test_a_scene_holds_a_million_objects_with_containers_expanded_and_not_one_more(project, tens):
    project.run(c.Batch([c.Place(project.scene, tens[-1])] * 9))
    last = project.place("empty")

    assert "1,000,001" in project.refused(c.Place(project.scene), "too_large")
    project.refused(c.Duplicate([last]), "too_large")
    project.refused(c.Paste(project.scene, c.copy(project.document, [last])), "too_large")
    project.refused(c.CreateContainer([last], "One more"), "too_large")


def test_growing_a_template_later_does_not_get_around_the_limit(project, tens):
    project.run(c.Batch([c.Place(project.scene, tens[-1])] * 4))
    seed = project.place("empty", into=tens[0])

    for command in (
        c.Place(tens[0]),
        c.Duplicate([seed]),
        c.Paste(tens[0], c.copy(project.document, [seed])),
        c.CreateContainer([seed], "Wrapped"),
        c.Batch([c.Delete([seed]), c.Place(tens[0]), c.Place(tens[0])]),
    ):
        assert "Level would hold 1,244,444" in project.refused(command, "too_large")


@pytest.mark.parametrize("way_back", ["undo", "redo", "revert"])
def test_nor_does_bringing_an_object_back(project, tens, way_back):
    seed = project.place("empty", into=tens[0])
    gone = project.undo() if way_back == "redo" else project.run(c.Delete([seed]))
    project.run(c.Batch([c.Place(project.scene, tens[-1])] * 9), "bob")

    result = project.run({"undo": c.Undo(), "redo": c.Redo(), "revert": c.Revert(gone.seq)}[way_back])

    assert [(skip.id, skip.reason) for skip in result.skipped] == [(seed, "limit")]


def test_parents_nest_256_deep_and_no_deeper(project):
    *_, above, deepest = chain(project, 256)
    pair = chain(project, 2)

    assert "257 levels" in project.refused(c.Place(project.scene, parent=deepest), "too_deep")
    project.refused(c.Reparent(pair[:1], above), "too_deep")
    project.refused(c.Paste(project.scene, c.copy(project.document, pair[:1]), [above]), "too_deep")
    project.refused(c.CreateContainer([deepest], "Deeper"), "too_deep")
    project.refused(c.AddCollider(deepest), "too_deep")


def test_parents_and_containers_count_together_also_when_a_template_grows_later():
    project = CheckedProject(Limits(depth=5))
    inner, outer = project.asset("container"), project.asset("container")
    leaf, loose = project.place(into=inner), project.place(into=inner)
    project.place(inner, parent=chain(project, 1, outer)[0])
    top, second = chain(project, 2)
    project.place(outer)
    placement = project.place(outer, parent=top)

    project.refused(c.Place(project.scene, outer, second), "too_deep")
    project.refused(c.Reparent([placement], second), "too_deep")
    project.refused(c.Place(inner, parent=leaf), "too_deep")
    project.refused(c.Reparent([loose], leaf), "too_deep")
    project.refused(c.CreateContainer([leaf], "Deeper"), "too_deep")


@pytest.mark.parametrize("edit", [c.Delete, c.Reparent])
def test_an_undo_that_would_nest_too_deeply_is_skipped(edit):
    project = CheckedProject(Limits(depth=3))
    parent, child = chain(project, 2)
    _, lower = chain(project, 2)
    project.run(edit([child]))
    project.run(c.Reparent([parent], lower), "bob")

    assert {(skip.id, skip.reason) for skip in project.undo().skipped} == {(child, "limit")}


@pytest.fixture
def shallow_stack():
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(len(inspect.stack(0)) + 60)
    yield
    sys.setrecursionlimit(usual)


@pytest.mark.parametrize("through_containers", [False, True])
def test_a_tree_at_the_full_depth_works_without_recursion(through_containers, shallow_stack):
    project = Project()
    scene = project.create(c.CreateAsset("scene", "Level"))
    into, parent = scene, None
    for _ in range(254):
        container = project.create(c.CreateAsset("container", "Box")) if through_containers else None
        placed = project.create(c.Place(into, container, parent, {"x": 1}))
        into, parent = (container, None) if through_containers else (scene, placed)
    project.run(c.Place(into, project.create(c.CreateAsset("sprite", "Leaf")), parent))
    top, *_, leaf = (item.id for item in project.objects(scene))

    project.run(c.Move([leaf], 46, 0))
    project.run(c.Align([top, project.create(c.Duplicate([top], dy=99))], "top"))
    project.run(c.Paste(scene, c.copy(project.document, [top])))
    project.run(c.Reparent([top], project.create(c.Place(scene))))
    project.run(c.Undo())
    project.run(c.CreateContainer([top], "All"))
    project.run(c.Delete([scene]))
    project.run(c.Undo())

    assert max(len(list(item.lineage())) for item in project.objects(scene)) == 256
    assert project.pick(scene, (300, 0)).name == "Leaf"
