"""Teammates who paint one layer, and undo around layers, tilesets and tiles."""

import random

import pytest

from editor.commands import CreateAsset, CreateLayer, CreateShape, DefineTiles, Delete, Revert
from editor.model.limits import Limits
from editor.model.tiles import Tile
from editor.scene.pictures import Tilesets
from editor.scene.uses import uses
from tests.editor.checked_project import CheckedProject
from tests.editor.seeded.seeds import seeds
from tests.editor.tilemaps import content, layer, paint, row, tileset


def left(result) -> list[tuple]:
    return [(skip.reason, skip.actor_id) for skip in result.skipped]


def test_an_undo_takes_back_the_cells_that_nobody_painted_over_and_counts_the_others(project):
    ground = layer(project)
    paint(project, ground, row(1), 9)
    paint(project, ground, row(40), 1, actor="ann")
    paint(project, ground, [(5, 0), (5, 1)], 2, actor="bob")
    paint(project, ground, [(38, 0), (39, 0)], actor="cy")

    skipped = project.undo("ann").skipped

    assert content(project, ground) == {(0, 0): 9, (5, 0): 2, (5, 1): 2}
    assert [(skip.actor_id, skip.cells, skip.of_cells) for skip in skipped] == [("bob", 1, 40), ("cy", 2, 40)]
    assert skipped[1].cause == "painted over 2 of 40 cells of Ground"


def test_a_stroke_that_is_all_painted_over_still_uses_up_its_step(project):
    ground = layer(project)
    paint(project, ground, row(1, y=1), 1, actor="ann")
    paint(project, ground, row(1), 1, actor="ann")
    paint(project, ground, row(1), 2, actor="bob")
    paint(project, ground, row(1), 1, actor="bob")

    result = project.undo("ann")

    assert (result.seq is not None, left(result)) == (True, [("changed", "bob")])
    assert content(project, ground) == {(0, 0): 1, (0, 1): 1}


def test_a_cell_that_a_teammate_painted_and_undid_is_taken_back(project):
    ground = layer(project)
    stroke = paint(project, ground, row(2), 1, actor="ann")
    paint(project, ground, row(1), 2, actor="bob")
    project.undo("bob")

    assert (project.run(Revert(stroke.seq), "cy").skipped, content(project, ground)) == ([], {})


@pytest.mark.parametrize("seed", seeds(4))
def test_three_people_paint_undo_and_redo_cell_by_cell(project, seed):
    rng, ground = random.Random(seed), layer(project)
    held: dict = {}
    """By cell, its value and the stroke that it is from."""
    undos, redos = ({name: [] for name in "abc"} for _ in range(2))

    def reverse(step: dict) -> dict:
        taken = {at: (after, before) for at, (before, after) in step.items() if held[at] == after}
        held.update({at: now for at, (_, now) in taken.items()})
        return taken

    for number in range(1, 70):
        who, way = rng.choice("abc"), rng.random()
        if way < 0.3 and undos[who]:
            step = undos[who].pop()
            redos[who].append(reverse(step))
            assert sum(skip.cells for skip in project.undo(who).skipped) == len(step) - len(redos[who][-1])
        elif way < 0.5 and redos[who]:
            undos[who].append(reverse(redos[who].pop()))
            project.redo(who)
        else:
            value, cells = rng.randrange(3), row(rng.randint(1, 5), rng.choice([-1, 0]), rng.randint(-4, 1))
            paint(project, ground, cells, value, actor=who)
            olds = {at: held.get(at, (0, 0)) for at in cells}
            if step := {at: (old, (value, number)) for at, old in olds.items() if old[0] != value}:
                held.update(dict.fromkeys(step, (value, number)))
                undos[who], redos[who] = [*undos[who], step], []
        assert content(project, ground) == {at: value for at, (value, _) in held.items() if value}


@pytest.mark.parametrize("whole_tilemap", [False, True])
def test_a_deleted_layer_returns_with_its_cells_and_their_strokes_can_still_be_undone(project, whole_tilemap):
    ground = layer(project)
    paint(project, ground, row(2), 1, actor="ann")
    paint(project, ground, row(1), 2, actor="cy")
    project.run(Delete([project.document[ground].place.owner if whole_tilemap else ground]), "bob")

    project.undo("bob")
    assert content(project, ground) == {(0, 0): 2, (1, 0): 1}
    assert left(project.undo("ann")) == [("changed", "cy")]
    assert content(project, ground) == {(0, 0): 2}


def test_undoing_a_stroke_never_revives_its_layer(project):
    ground = layer(project)
    paint(project, ground, row(2), 1, actor="ann")
    project.run(Delete([ground]), "bob")

    assert (left(project.undo("ann")), ground in project.document) == ([("deleted", "bob")], False)


@pytest.mark.parametrize("undone", [False, True])
def test_a_layer_stays_if_somebody_elses_stroke_is_on_it(project, undone):
    ground = project.create(CreateLayer(project.asset("tilemap"), "Ground"), "ann")
    paint(project, ground, row(2), 1, actor="bob")
    if undone:
        project.undo("bob")

    assert (left(project.undo("ann")), ground in project.document) == (
        ([], False) if undone else ([("changed", "bob")], True)
    )


def test_a_tileset_stays_if_somebody_painted_with_it(project):
    sheet = project.create(CreateAsset("tileset", "Cave", {"texture": project.texture(32, 32)}), "ann")
    paint(project, layer(project), row(1), Tile(sheet, 1), actor="bob")

    [skip] = project.undo("ann").skipped

    assert (skip.reason, skip.actor_id, skip.cause) == ("in_use", "bob", "painted Ground with Cave")
    assert sheet in project.document


def test_the_image_of_a_tile_stays_if_somebody_painted_that_tile(project):
    collection = project.asset("tileset")
    project.run(DefineTiles(collection, [0, 1], {"texture": project.texture(8, 8)}), "ann")
    paint(project, layer(project), row(1), Tile(collection, 1), actor="bob")

    assert left(project.undo("ann")) == [("in_use", "bob")]
    assert [tile.props["number"] for tile in project.document.children(collection, "tile")] == [1]


def test_my_shape_goes_and_its_tile_stays_for_a_teammates_shape(project):
    sheet = tileset(project)
    project.run(CreateShape(sheet, 0, {"width": 1}), "ann")
    theirs = project.create(CreateShape(sheet, 0, {"width": 2}), "bob")

    project.undo("ann")

    tile = project.document.tile(sheet, 0)
    assert (tile.props["solid"], [shape.id for shape in project.document.children(tile.id, "shape")]) == (
        True,
        [theirs],
    )


def test_a_tile_that_was_defined_anew_does_not_return_a_second_time(project):
    sheet = tileset(project)
    project.run(Delete(project.run(DefineTiles(sheet, [0], {"solid": True})).created), "ann")
    project.run(DefineTiles(sheet, [0], {"probability": 2}), "bob")

    assert left(project.undo("ann")) == [("changed", "bob")]


def test_cells_outlast_their_tileset_and_show_again_when_it_returns(project):
    ground, sheet = layer(project), tileset(project)
    paint(project, ground, row(1), Tile(sheet, 5))
    assert [user.id for user in uses(project.document, sheet).referrers] == [ground]

    project.run(Delete([sheet]))
    assert (content(project, ground), Tilesets(project.document).still(sheet, 5)) == ({(0, 0): 5}, None)
    project.undo()
    assert Tilesets(project.document).still(sheet, 5).texels == (16, 16, 16, 16)


@pytest.mark.parametrize("deleting", [False, True])
def test_cells_do_not_return_past_the_limit(deleting):
    project = CheckedProject(Limits(cells=3))
    ground, sky = layer(project), layer(project)
    paint(project, ground, row(2), 1)
    if deleting:
        project.run(Delete([ground]), "ann")
    else:
        paint(project, ground, row(2), actor="ann")
    paint(project, sky, row(2), 1, actor="bob")

    assert left(project.undo("ann")) == [("limit", None)]
