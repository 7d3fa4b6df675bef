"""A push merges the values of tiles, and passes them on to the objects that show those tiles."""

import xml.etree.ElementTree as ET

import pytest

from editor.commands import DefineTiles
from tests.editor.formats.folder.studio import YARD

GROUND = "sets/ground.tsx"


def give_tiles(studio, *values):
    """To the first tiles, in order, the property hp. With None, a tile has no entry."""
    with studio.editing(GROUND) as tileset:
        tile = '<tile id="{}"><properties><property name="hp" type="int" value="{}"/></properties></tile>'
        tileset[1:] = [ET.fromstring(tile.format(number, hp)) for number, hp in enumerate(values) if hp is not None]


def teammate_gives_first_tile(studio, props):
    studio.project.run(DefineTiles(studio.id("Ground", "tileset"), [0], props), "bob")


def first_tile(studio, *keys):
    return studio.project.local(studio.id("Tile 0", "tile"), *keys)


def place_foes(studio):
    """Imp shows the tile of their template, the first, and Orc the second."""
    foe = '<tileset firstgid="1" source="ground.tsx"/><object gid="1" width="1" height="1"/>'
    studio.write({"sets/foe.tx": f"<template>{foe}</template>".encode()})
    studio.add('<object id="3" name="Imp" template="../sets/foe.tx" x="0" y="1"/>')
    studio.add('<object id="4" name="Orc" template="../sets/foe.tx" gid="2" x="0" y="1"/>')
    studio.pushed(), studio.pull()


def test_a_tile_whose_values_were_all_taken_away_is_given_one_without_a_conflict(studio):
    teammate_gives_first_tile(studio, {"solid": True})
    teammate_gives_first_tile(studio, {"solid": False})
    studio.pull()

    give_tiles(studio, 7)
    studio.pushed()

    assert first_tile(studio, "user.hp")["value"] == 7


def test_the_first_values_that_both_sides_give_a_tile_are_merged(studio):
    teammate_gives_first_tile(studio, {"solid": True, "probability": 0.5})

    give_tiles(studio, 7)
    studio.pushed()

    assert first_tile(studio, "solid", "probability", "user.hp") == (True, 0.5, {"type": "int", "value": 7})


def test_a_first_value_that_both_sides_give_a_tile_differently_is_a_conflict(studio):
    teammate_gives_first_tile(studio, {"user.hp": 3})

    give_tiles(studio, 7)

    assert studio.conflicts() == [f"{GROUND}: tile 0: hp is 7 here and 3 in the project"]


@pytest.mark.parametrize(
    ("before", "after"), [((7, 8), (70, 80)), ((7, 7), (70, 7)), ((7, 7), (7, 80)), ((None, None), (7, 8))]
)
def test_an_instance_that_shows_another_tile_follows_that_tiles_properties(studio, before, after):
    give_tiles(studio, *before)
    place_foes(studio)
    level = studio.read()[YARD]

    give_tiles(studio, *after)
    studio.pushed(), studio.pull()

    assert tuple(studio.project.local(studio.id(name), "user.hp")["value"] for name in ("Imp", "Orc")) == after
    assert studio.read()[YARD] == level


@pytest.mark.parametrize("before", [(7, 8), (7, 7), (None, None)])
def test_an_instance_is_not_written_with_a_property_that_only_its_templates_tile_has(studio, before):
    give_tiles(studio, *before)
    place_foes(studio)
    level = studio.read()[YARD]

    give_tiles(studio, 7, None)
    [note] = studio.push().notes
    studio.pull()

    assert (note.file, note.places, "its own tile lacks" in note.message) == (YARD, ["Orc"], True)
    assert studio.read()[YARD] == level

    studio.change("Orc", x=2)
    give_tiles(studio, 7, 9)
    studio.pushed(), studio.pull()

    assert studio.project.local(studio.id("Orc"), "x", "user.hp") == (2, {"type": "int", "value": 9})
    assert b'name="hp"' not in studio.read()[YARD]
