"""What differs between two moments, as a list and in a scene."""

from msgspec import UNSET

from editor.commands import Delete, Move, Reparent, Reset, SetViewSettings
from editor.history.diff import CellCounts, FieldDifference
from editor.history.scene_diff import scene_diff
from tests.editor import tilemaps


def test_it_lists_what_was_added_removed_and_changed(project):
    sprite = project.asset("sprite", width=10)
    cart, crate, _ = (project.place(sprite, name=name, x=1, width=20) for name in ("Cart", "Crate", "Still"))
    then = project.state.seq
    project.set(cart, x=5, y=6)
    project.run(Reset([cart], ["width"]))
    project.run(Delete([crate]))
    barn = project.place(sprite, name="Barn")

    found = {entry.name: entry for entry in project.diff(then)}

    assert {name: (entry.id, entry.status, entry.scene) for name, entry in found.items()} == {
        "Cart": (cart, "changed", project.scene),
        "Crate": (crate, "removed", project.scene),
        "Barn": (barn, "added", project.scene),
    }
    assert set(found["Cart"].fields) == {
        FieldDifference("x", 1, 5),
        FieldDifference("y", UNSET, 6, inherited=0),
        FieldDifference("width", 20, UNSET, inherited=10),
    }
    assert {entry.name: entry.status for entry in project.diff(project.state.seq, then)}["Crate"] == "added"


def test_what_came_back_to_where_it_was_is_no_difference_and_nor_is_the_eye(project):
    cart, ground = project.place(x=1), tilemaps.layer(project)
    then = project.state.seq
    project.set(cart, x=2), project.set(cart, x=1)
    tilemaps.paint(project, ground, [(0, 0)], 4), tilemaps.paint(project, ground, [(0, 0)])
    project.run(Delete([project.place("empty")]))
    project.run(SetViewSettings({"sprite_name": True}))

    assert project.diff(then) == []


def test_cells_are_counted_and_marked_by_what_happened_to_them(project):
    ground = tilemaps.layer(project)
    tilemap = tilemaps.placed(project, ground, x=100)
    then = tilemaps.paint(project, ground, tilemaps.row(4), 1).seq
    tilemaps.paint(project, ground, [(0, 0)])
    tilemaps.paint(project, ground, [(2, 0), (3, 0), (-40, 2), (-39, 2), (-38, 2)], 2)

    [entry] = project.diff(then)
    marks = scene_diff(project.at(then), project.document, project.scene)

    assert (entry.cells, entry.scene) == (CellCounts(added=3, removed=1, changed=2), project.scene)
    [layer] = marks.layers
    assert (layer.id, layer.added, layer.removed, layer.changed) == (
        f"{tilemap}/{ground}",
        [-40, 2, 3],
        [0, 0, 1],
        [2, 0, 2],
    )
    assert (marks.objects, marks.box) == ([], (100 - 40 * 16, 0, 100 + 4 * 16, 3 * 16))


def test_a_scene_marks_what_changed_through_its_parent_its_asset_or_its_template(project):
    sprite, hut = project.asset("sprite", width=2, height=2), project.asset("container")
    cart = project.place("empty", name="Cart")
    project.place("camera", name="Wheel", parent=cart)
    project.place(sprite, name="Crate", x=10)
    door = project.place("empty", into=hut, name="Door")
    project.place(hut, name="Hut")
    loose = project.place("empty", name="Loose")
    then = project.state.seq
    project.run(Move([cart], 3, 4))
    project.set(sprite, width=4)
    project.run(Delete([door]))
    project.run(Reparent([loose], cart))

    marks = scene_diff(project.at(then), project.document, project.scene)

    assert {mark.name: (mark.status, mark.before, mark.after) for mark in marks.objects} == {
        "Cart": ("changed", [(0, 0)], [(3, 4)]),
        "Wheel": ("changed", [(0, 0)], [(3, 4)]),
        "Crate": ("changed", [(9, -1), (11, -1), (11, 1), (9, 1)], [(8, -1), (12, -1), (12, 1), (8, 1)]),
        "Door": ("removed", [(0, 0)], None),
        "Loose": ("changed", [(0, 0)], [(0, 0)]),
    }
    cut = scene_diff(project.at(0), project.document, project.scene, most=2)
    assert ([mark.status for mark in cut.objects], cut.more) == (["added", "added"], 3)


def test_the_mark_of_a_polyline_is_not_closed(project):
    path = project.place("collider", shape="polyline", points=[[0, 0], [10, 0], [10, 10]])
    then = project.state.seq
    project.set(path, shape="polygon")

    [mark] = scene_diff(project.at(then), project.document, project.scene).objects

    assert mark.closed == (False, True)
