"""Tile, auto and IntGrid layers of LDtk, and the tilesets that they use."""

import random

import numpy as np
import pytest

from editor.commands import Set
from editor.model.tiles import Cell
from tests.editor.formats.ldtk.ldtk_files import (
    SHEET,
    bring,
    drawn,
    entity,
    layers,
    level,
    things_layer,
    tile,
    tiles_layer,
    tileset,
    told,
    upload,
    walls_layer,
    world,
)
from tests.editor.seeded.seeds import seeds
from tests.harness.images import BLUE, CLEAR, RED, png


def picture_of(project, content, sheet=SHEET):
    return drawn(project, bring(project, content, sheet).scenes[0])


def laid(*parts):
    """A level that holds these pixels, each at its x and y, the later over the earlier."""
    canvas = np.zeros((64, 72, 4), np.uint8)
    for pixels, x, y in parts:
        canvas[20 + y : 20 + y + pixels.shape[0], 20 + x : 20 + x + pixels.shape[1]] = pixels
    return canvas[20:44, 20:52]


def flipped(pixels, bits):
    return pixels[:: -1 if bits & 2 else 1, :: -1 if bits & 1 else 1]


@pytest.mark.parametrize("seed", seeds(4))
def test_tiles_at_any_pixel_overlap_in_the_order_of_the_file(project, seed):
    rng = random.Random(seed)
    step = rng.choice([1, 4])
    tiles = [
        tile(rng.randrange(-8, 32, step), rng.randrange(-8, 24, step), rng.randrange(8), f=rng.randrange(4))
        for _ in range(60)
    ]

    picture = picture_of(project, world(level(tiles_layer(*tiles))))

    parts = [(SHEET[it["src"][1] :, it["src"][0] :][:8, :8], it) for it in tiles]
    assert (picture == laid(*((flipped(pixels, it["f"]), *it["px"]) for pixels, it in parts))).all()


def test_tiles_on_the_grid_are_plain_stacks_in_whatever_order_the_file_has_their_cells(project):
    [scene] = bring(project, world(level(tiles_layer(tile(8, 8, 5), tile(0, 0, 2), tile(8, 8, 6, a=0.25))))).scenes

    cells = project.document.cells[layers(project, scene)["Decor"].id]
    stacks = [[(it.tile, it.alpha, it.level, it.shift_x, it.shift_y) for it in cells[n, n].tiles] for n in (0, 1)]
    assert stacks == [[(2, 1, 0, 0, 0)], [(5, 1, 0, 0, 0), (6, 0.25, 0, 0, 0)]]


@pytest.mark.parametrize(
    ("grid", "pivot", "flips", "corner"),
    [(4, 0, 0, (16, 16)), (4, 0.5, 0, (14, 14)), (4, 1, 0, (12, 12)), (16, 0.5, 0, (20, 20)), (4, 0, 1, (12, 16))],
)
def test_a_tile_of_another_size_than_the_grid_stands_on_the_layers_pivot(project, grid, pivot, flips, corner):
    layer = {"gridSize": grid, "tilePivotX": pivot, "tilePivotY": pivot}

    picture = picture_of(project, world(level(tiles_layer(tile(16, 16, 0, f=flips))), tiles=layer))

    assert (picture == laid((flipped(SHEET[:8, :8], flips), *corner))).all()


def test_a_sheet_is_cut_with_its_padding_and_spacing(project):
    padded = tileset(tileGridSize=4, padding=1, spacing=2, __cWid=5)
    content = world(level(tiles_layer(tile(4, 0, 7, src=[13, 7]))), tilesets=[padded], tiles={"gridSize": 4})

    assert (picture_of(project, content) == laid((SHEET[7:11, 13:17], 4, 0))).all()


@pytest.mark.parametrize(("flips", "corner"), [(0, (8, 8)), (3, (11, 10))])
def test_a_tile_that_the_edge_of_the_sheet_cuts_through_shows_what_there_is_of_it(project, flips, corner):
    content = world(level(tiles_layer(tile(8, 8, 7, f=flips), tile(0, 0, 4))), tilesets=[tileset(pxWid=29, pxHei=14)])

    picture = picture_of(project, content, SHEET[:14, :29])

    assert (picture == laid((flipped(SHEET[8:14, 24:29], flips), *corner), (SHEET[8:14, :8], 0, 0))).all()


def test_tiles_stay_right_if_the_sheet_was_widened_after_the_project_was_saved(project):
    content = world(level(tiles_layer(tile(0, 0, 2, src=[0, 8]))), tilesets=[tileset(pxWid=16, __cWid=2)])

    assert (picture_of(project, content) == laid((SHEET[8:, :8], 0, 0))).all()


def test_a_layer_may_use_another_tileset_than_its_definition(project):
    layer = tiles_layer(tile(0, 0, 0), overrideTilesetUid=11, __tilesetDefUid=None)
    content = world(level(layer), tilesets=[tileset(), tileset(uid=11, relPath="ice.png")])
    files = {"world.ldtk": content, "art/cave.png": png(SHEET), "ice.png": png(SHEET[::-1])}

    [scene] = project.import_levels(upload(files)).scenes

    assert (drawn(project, scene) == laid((SHEET[::-1][:8, :8], 0, 0))).all()


def test_custom_data_and_enum_tags_are_values_of_tiles(project):
    tags = [{"enumValueId": "Hot", "tileIds": [5, 6]}, {"enumValueId": "Wet", "tileIds": [5]}]
    sheet = tileset(customData=[{"tileId": 5, "data": "a\nb"}], enumTags=tags, tagsSourceEnumUid=30)
    enum = {"uid": 30, "identifier": "Feel", "values": [{"id": "Hot"}, {"id": "Wet"}]}

    bring(project, world(tilesets=[sheet], enums=[enum]))

    [made], [feel] = project.document.assets("tileset"), project.document.children(None, "enum")
    props = project.document.tile(made.id, 5).props
    assert props["user.data"] == {"type": "string", "value": "a\nb"}
    assert props["user.tags"]["value"] == [{"type": "enum", "of": feel.id, "value": name} for name in ("Hot", "Wet")]


def test_each_layer_has_its_own_z_from_the_bottom_up_with_its_offset_opacity_and_parallax(project):
    decor = {"pxOffsetX": 3, "displayOpacity": 0.5, "parallaxFactorX": 0.3, "parallaxFactorY": -1}
    top = tiles_layer(pxOffsetX=1, pxOffsetY=-2, visible=False)

    imported = bring(project, world(level(top, things_layer(entity(), pxOffsetY=5), walls_layer([1])), tiles=decor))

    found = layers(project, imported.scenes[0])
    keys = ("z", "x", "y", "opacity", "enabled", "parallax_x", "parallax_y")
    assert project.local(found["Decor"].id, *keys) == (3, 4, -2, 0.5, False, 0.7, 2)
    assert project.local(found["Walls"].id, "z") == 1
    chest = project.objects(imported.scenes[0])[-1]
    assert (chest.parent.name, chest.z, chest.matrix[4:]) == ("Things", 2, (0, 5))
    assert "is not scaled by it (Decor)" in told(imported)


def test_int_grid_values_are_kept_and_show_in_their_colours(project):
    values = [
        {"value": 1_000_000, "color": "#0000FF"},
        {"value": 1, "identifier": "rock", "color": "#FF0000", "groupUid": 4},
    ]
    walls = {"intGridValues": values, "intGridValuesGroups": [{"uid": 4, "identifier": "solid"}]}

    [scene] = bring(project, world(level(walls_layer([0, 1], [1_000_000, 0])), walls=walls)).scenes

    layer = layers(project, scene)["Walls"]
    cells = project.document.cells[layer.id]
    assert (cells.filled, cells[1, 0], cells[0, 1]) == (2, Cell(value=1), Cell(value=1_000_000))
    assert [tuple(pixel) for pixel in drawn(project, scene)[[7, 7, 8], [7, 8, 7]]] == [CLEAR, RED, BLUE]
    rock = project.document.tile(layer.props["legend"], 1).props
    assert (rock["name"], rock["user.identifier"]["value"], rock["user.group"]["value"]) == ("rock", "rock", "solid")


def test_auto_tiles_are_a_layer_of_their_own_that_shows_in_place_of_the_values(project):
    walls = walls_layer([1, 1], autoLayerTiles=[tile(0, 0, 3)], __tilesetDefUid=10)

    imported = bring(project, world(level(walls), walls={"autoRuleGroups": [{"rules": [{"uid": 1}]}]}))

    found = layers(project, imported.scenes[0])
    assert {name: project.document.cells[it.id].filled for name, it in found.items()} == {"Walls": 2, "Walls tiles": 1}
    assert (drawn(project, imported.scenes[0]) == laid((SHEET[:8, 24:], 0, 0))).all()
    assert "Auto-layer rules are not kept; the tiles that they made are (Walls)" in told(imported)


def test_values_from_before_0_8_count_from_zero_and_are_listed_by_cell(project):
    old = {"layerDefUid": 2, "__type": "IntGrid", "__cWid": 4, "intGrid": [{"coordId": 6, "v": 1}]}
    walls = {"intGridValues": [{"identifier": None, "color": "#FF0000"}, {"identifier": "water", "color": "#0000FF"}]}

    [scene] = bring(project, world(level(old), walls=walls)).scenes

    assert project.document.cells[layers(project, scene)["Walls"].id][2, 1] == Cell(value=2)
    assert tuple(drawn(project, scene)[8, 16]) == BLUE


def test_an_aseprite_sheet_gives_a_placeholder_and_its_tiles_show_once_that_has_an_image(project):
    content = world(level(tiles_layer(tile(0, 0, 5))), tilesets=[tileset(relPath="cave.aseprite")])

    imported = project.import_levels(upload({"world.ldtk": content, "cave.aseprite": b"\0\0\0\0\xe0\xa5"}))

    assert "The texture cave.aseprite stands in for it" in told(imported)
    [texture] = project.document.assets("texture")
    project.run(Set([texture.id], {"file": project.add_image(png(SHEET), 32, 16)}))
    assert (drawn(project, imported.scenes[0]) == laid((SHEET[8:, 8:16], 0, 0))).all()


def test_what_cannot_be_laid_is_reported(project):
    lost = level(tiles_layer(tile(0, 0, 0), __tilesetDefUid=99), {"layerDefUid": 1, "__type": "Splines"}, name="Lost")
    odd = level(tiles_layer(tile(0, 0, 12), tile(8, 0, 0, src=[3, 0])))

    report = told(bring(project, world(lost, odd)))

    assert "Tiles were left out, because their layer has no tileset (Decor)" in report
    assert "its type Splines is unknown here (Decor)" in report
    assert "A tile lies outside its image, and shows as missing (12 of Cave)" in report
    assert "A tile is cut from between the tiles of its sheet" in report
