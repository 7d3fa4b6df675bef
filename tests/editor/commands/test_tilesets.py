"""What is said about tiles, and sheets that are replaced."""

import pytest

from editor.commands import (
    CreateFrame,
    CreateShape,
    CreateTerrain,
    CreateTerrainSet,
    DefineTiles,
    Delete,
    Duplicate,
    Reset,
)
from editor.model.tiles import Tile
from editor.scene.pictures import Tilesets, picture
from editor.scene.tile_numbers import sheet_of
from tests.editor.tilemaps import layer, paint, row, tileset


def spot(project, sheet, number):
    """Where in its image a tile is cut from."""
    shown = Tilesets(project.document).still(sheet, number)
    return shown and (shown.x, shown.y)


def resize(project, sheet, width, height, actor="me"):
    project.set(project.local(sheet, "texture"), file=project.add_image(b"%d" % width, width, height), actor=actor)


def test_a_sheet_is_cut_row_by_row_within_its_margin_and_spacing(project):
    sheet = project.asset("tileset", texture=project.texture(30, 30), tile_width=8, tile_height=10, margin=2, spacing=1)

    assert [spot(project, sheet, number) for number in (0, 2, 3, 5, 6)] == [(2, 2), (20, 2), (2, 13), (20, 13), None]


@pytest.mark.parametrize("width", [32, 96])
def test_all_that_uses_a_sheet_keeps_its_picture_when_that_gets_another_width(project, width):
    sheet = tileset(project)
    project.run(DefineTiles(sheet, [0], {"animation": [[4, 100], [5, 100]]}))
    frame = project.create(CreateFrame(project.local(sheet, "texture"), "Door", 16, 16, 8, 8))
    sprites = [
        project.place(tileset=sheet, tile=5),
        project.place(tileset=sheet, tiles=[4, 5]),
        project.place(frame=frame),
    ]

    resize(project, sheet, width, 48)

    shown = [picture(project.document, project.object(sprite).props).texels for sprite in sprites]
    assert shown == [(16, 16, 16, 16), (0, 16, 16, 16), (16, 16, 8, 8)]
    assert (spot(project, sheet, 0), spot(project, sheet, 5)) == ((0, 16), (16, 16))


def test_the_new_columns_of_a_wider_sheet_keep_their_numbers_too(project):
    sheet = tileset(project)
    resize(project, sheet, 96, 32)
    number = sheet_of(project.document, sheet).number(5, 1)
    paint(project, layer(project), row(1), Tile(sheet, number))

    resize(project, sheet, 160, 320)

    assert (number, spot(project, sheet, number)) == (2**28 + 2**14 + 5, (80, 16))


def test_tiles_that_a_narrower_sheet_lacks_are_missing_until_it_grows_again(project):
    sheet = tileset(project)

    resize(project, sheet, 32, 32)
    assert spot(project, sheet, 7) is None
    resize(project, sheet, 128, 32)
    assert spot(project, sheet, 7) == (48, 16)


@pytest.mark.parametrize("first", ["nothing", "delete the texture", "reset the sheet", "reset the image"])
def test_numbers_are_kept_when_a_tileset_gets_another_texture(project, first):
    sheet = tileset(project)
    old = project.local(sheet, "texture")
    steps = {
        "delete the texture": Delete([old]),
        "reset the sheet": Reset([sheet], ["texture"]),
        "reset the image": Reset([old], ["file"]),
    }
    if first in steps:
        project.run(steps[first])

    project.set(sheet, texture=project.texture(160, 32))

    assert spot(project, sheet, 5) == (16, 16)


def test_my_undo_of_a_wider_image_does_not_renumber_the_tileset_that_somebody_made_of_it(project):
    mine = tileset(project)
    resize(project, mine, 96, 32, actor="ann")
    theirs = project.asset("tileset", texture=project.local(mine, "texture"))

    project.undo("ann")

    assert (spot(project, mine, 5), spot(project, theirs, 7)) == ((16, 16), (16, 16))


def test_only_another_cut_numbers_a_sheet_anew(project):
    sheet = tileset(project)
    resize(project, sheet, 96, 32)

    project.run(Reset([sheet], ["margin"]))
    assert spot(project, sheet, 4) == (0, 16)
    project.set(sheet, tile_width=8)
    assert (spot(project, sheet, 11), spot(project, sheet, 12)) == ((88, 0), (0, 16))


def test_a_tile_has_a_record_once_something_is_said_about_it(project):
    sheet = tileset(project)

    assert project.run(DefineTiles(sheet, [3], {"solid": False})).seq is None
    project.run(DefineTiles(sheet, [3, 1, 3], {"solid": True}))
    project.run(DefineTiles(sheet, [3], {"user.damage": 2}))
    project.run(CreateShape(sheet, 2, {"width": 4, "height": 4}))

    tiles = project.document.children(sheet, "tile")
    assert [(tile.props["number"], tile.props["solid"]) for tile in tiles] == [(1, True), (2, True), (3, True)]
    assert tiles[2].props["user.damage"] == {"type": "int", "value": 2}


@pytest.mark.parametrize(
    ("numbers", "props", "code"),
    [
        ([], {}, "malformed"),
        ([-1], {}, "malformed"),
        ([0], {"number": 4}, "invalid_value"),
        ([0], {"animation": [[1]]}, "invalid_value"),
        ([0], {"animation": [[1, -5]]}, "invalid_value"),
        ([0], {"rotation": 4}, "unknown_property"),
        (list(range(10_001)), {"solid": True}, "too_large"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_what_cannot_be_said_about_a_tile_is_refused(project, numbers, props, code):
    project.refused(DefineTiles(tileset(project), numbers, props), code)


def test_a_tile_is_labelled_only_with_terrains_of_one_set_of_its_tileset(project):
    sheet, other = tileset(project), tileset(project)
    ground, walls = (project.create(CreateTerrainSet(sheet, name)) for name in ("Ground", "Walls"))
    grass = project.create(CreateTerrain(ground, "Grass"))

    project.refused(DefineTiles(sheet, [0], {f"terrain.{ground}": [grass]}), "invalid_value")
    project.refused(DefineTiles(sheet, [0], {f"terrain.{walls}": [grass] * 8}), "invalid_value")
    project.refused(DefineTiles(other, [0], {f"terrain.{ground}": [grass] * 8}), "invalid_value")


def test_a_copy_of_a_tileset_has_its_own_tiles_shapes_and_terrains(project):
    sheet = tileset(project)
    ground = project.create(CreateTerrainSet(sheet, "Ground"))
    project.run(DefineTiles(sheet, [6], {f"terrain.{ground}": [project.create(CreateTerrain(ground, "Grass"))] * 8}))
    project.run(CreateShape(sheet, 6, {"width": 4}))

    copy, document = project.create(Duplicate([sheet])), project.document

    [its_ground] = document.children(copy, "terrain_set")
    [its_grass] = document.children(its_ground.id, "terrain")
    assert document.tile(copy, 6).props[f"terrain.{its_ground.id}"] == [its_grass.id] * 8
    assert [shape.props["width"] for shape in document.children(document.tile(copy, 6).id, "shape")] == [4]
