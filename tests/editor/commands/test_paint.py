"""Painting cells, and the layers that hold them."""

import tracemalloc

import pytest

from editor.commands import Batch, CreateLayer, Daub, DefineTiles, Delete, Duplicate, MoveLayer, Paint, Set
from editor.model.events import encode_event
from editor.model.limits import Limits
from editor.model.tiles import Cell, Tile
from editor.project import Project
from tests.editor.checked_project import CheckedProject
from tests.editor.tilemaps import content, layer, paint, placed, row, tileset


def test_a_stroke_is_one_event_and_reaches_cells_of_either_sign(project):
    ground, sheet, events = layer(project), tileset(project), len(project.events)
    stack = (Tile(sheet, 1, flip_diagonal=True), Tile(sheet, 7, shift_x=-3, alpha=0.5))

    project.run(Paint(ground, [Daub([(-1, -33), (10**9, -(10**9))], stack), Daub([(0, 0)], value=4)]))

    cells = project.document.cells[ground]
    assert (cells[-1, -33], cells[10**9, -(10**9)], cells[0, 0]) == (Cell(stack), Cell(stack), Cell(value=4))
    assert (cells.filled, [event.label for event in project.events[events:]]) == (3, ["Paint 3 cells of Ground"])


def test_a_cell_that_is_listed_twice_gets_the_later_content(project):
    ground = layer(project)

    project.run(Paint(ground, [Daub(row(3), value=1), Daub([(1, 0)], value=2), Daub([(2, 0)])]))

    assert content(project, ground) == {(0, 0): 1, (1, 0): 2}


def test_an_event_holds_only_the_cells_that_changed(project):
    ground = layer(project)
    paint(project, ground, row(10), 1)

    paint(project, ground, row(12), 1)

    [change] = project.events[-1].changes
    assert (change.before.at, change.before.palette) == ([10, 0, 2], [Cell()])
    assert (change.after.at, change.after.palette) == ([10, 0, 2], [Cell(value=1)])


def test_a_stroke_that_changes_nothing_writes_no_event(project):
    ground = layer(project)
    paint(project, ground, row(2), 1)

    assert paint(project, ground, row(2), 1).seq is None
    assert paint(project, ground, row(2, y=5)).seq is None
    assert paint(project, ground, [], 2).seq is None
    assert project.run(Batch([Paint(ground, [Daub(row(2), value=value)]) for value in (2, 1)])).seq is None


def test_a_strokes_event_is_as_small_on_a_huge_layer_as_on_a_small_one():
    def event_bytes(side: int) -> int:
        project = Project()
        ground = project.create(
            CreateLayer(project.create({"type": "create_asset", "kind": "tilemap", "name": "M"}), "L")
        )
        project.run(Paint(ground, [Daub(row(side, y), value=y + 1) for y in range(side)]))
        paint(project, ground, row(3, y=2), 9999)
        return len(encode_event(project.events[-1]))

    assert event_bytes(450) == event_bytes(4) < 1000


def test_scattered_cells_take_little_memory_on_their_way(project):
    ground = layer(project)
    tracemalloc.start()
    try:
        paint(project, ground, [(32 * x, 0) for x in range(10_000)])
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()

    assert peak < 20 * 2**20, "all their chunks at once would take 80 MB"


def test_a_refused_stroke_leaves_nothing_for_every_later_picture_to_look_at(project):
    ground = layer(project)
    strokes = [Paint(ground, [Daub([(n, 0)], value=n) for n in range(1, 50)]), Delete(["nothing"])]

    project.refused(Batch(strokes), "not_found")

    assert project.document.cells[ground].palette == [Cell()]


def test_a_locked_layer_cannot_be_painted(project):
    ground = layer(project, locked=True)

    assert project.refused(Paint(ground, [Daub(row(1), value=1)]), "locked") == "The layer Ground is locked"
    project.set(ground, locked=False)
    assert paint(project, ground, row(1), 1).seq is not None


@pytest.mark.parametrize(
    ("daub", "code"),
    [
        ({"at": [[0.5, 0]]}, "malformed"),
        ({"at": [[0]]}, "malformed"),
        ({"at": [[0, 10**9 + 1]]}, "too_large"),
        ({"at": [[-(2**70), 0]]}, "too_large"),
        ({"value": -1}, "malformed"),
        ({"value": 1, "tiles": [{}]}, "invalid_value"),
        ({"tiles": [{"tile": 8}]}, "invalid_value"),
        ({"tiles": [{"tileset": "nothing"}]}, "not_found"),
        ({"tiles": [{"gid": 1}]}, "malformed"),
        ({"tiles": [{"alpha": float("nan")}]}, "malformed"),
        ({"tiles": [{"turn": 6}]}, "malformed"),
        ({"tiles": [{}] * 257}, "too_large"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_stroke_with_one_bad_entry_is_refused_whole(project, daub, code):
    ground, tile = layer(project), {"tileset": tileset(project), "tile": 7}
    bad = {"at": [[1, 1]]} | daub | {"tiles": [tile | given for given in daub.get("tiles", ())]}

    project.refused({"type": "paint", "layer": ground, "cells": [{"at": [[0, 0]], "tiles": [tile]}, bad]}, code)


def test_only_a_layer_is_painted_and_only_with_a_tileset(project):
    ground, tilemap = layer(project), project.asset("tilemap")

    project.refused(Paint(tilemap, []), "wrong_kind")
    project.refused(Paint(ground, [Daub(row(1), (Tile(tilemap, 0),))]), "wrong_kind")
    project.refused(CreateLayer(project.scene, "Sky"), "wrong_kind")


def test_a_collection_has_the_tiles_that_have_images_and_a_missing_sheet_has_any(project):
    ground, collection = layer(project), project.asset("tileset")
    waiting = project.asset("tileset", texture=project.asset("texture"))
    project.run(DefineTiles(collection, [40], {"texture": project.texture(5, 9)}))

    project.run(Paint(ground, [Daub(row(1), (Tile(collection, 40), Tile(waiting, 999)))]))
    project.refused(Paint(ground, [Daub(row(1), (Tile(collection, 0),))]), "invalid_value")


def test_the_limit_on_cells_counts_every_layer_and_what_a_stroke_erases():
    project = CheckedProject(Limits(cells=5))
    ground, sky = layer(project), layer(project)
    paint(project, ground, row(3), 1)
    paint(project, sky, row(2), 1)

    assert "the limit is 5" in project.refused(Paint(sky, [Daub(row(3), value=2)]), "too_large")
    project.refused(Duplicate([project.document[sky].place.owner]), "too_large")
    project.run(Paint(sky, [Daub([(0, 0)]), Daub([(9, 9)], value=2)]))


def test_the_limit_on_chunks_stops_scattered_cells():
    project = CheckedProject(Limits(chunks=2))
    ground = layer(project)
    paint(project, ground, [(0, 0), (-1, 0)], 1)

    project.refused(Paint(ground, [Daub([(0, 32)], value=1)]), "too_large")
    assert paint(project, ground, [(31, 31), (-32, 31)], 1).seq is not None


def test_a_copy_of_a_tilemap_has_cells_of_its_own(project):
    ground = layer(project)
    paint(project, ground, row(2), 1)

    [copy] = project.document.children(project.create(Duplicate([project.document[ground].place.owner])), "layer")
    paint(project, copy.id, row(1), 2)

    assert (content(project, ground), content(project, copy.id)) == ({(0, 0): 1, (1, 0): 1}, {(0, 0): 2, (1, 0): 1})


def test_layers_are_reordered_within_their_tilemap(project):
    tilemap = project.asset("tilemap")
    a, b, c = (layer(project, tilemap, name=name) for name in "abc")
    placed(project, a)

    project.run(MoveLayer(c, before=a))
    assert project.drawn() == "cab"
    project.run(MoveLayer(a))
    assert project.drawn() == "cba"
    assert project.run(MoveLayer(b, before=a)).seq is None
    project.refused(MoveLayer(a, before=layer(project)), "invalid_value")
    project.refused(Set([a], {"cell_width": 0}), "invalid_value")
