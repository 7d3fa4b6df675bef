"""Painting tilemaps: from an uploaded image to a painted map, two people on one layer, terrains and values."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import Art, tab
from tests.browser.test_tilemaps import placed_layer, tileset
from tests.harness.images import BLUE, GREEN, RED, png

SIDE = 20
YELLOW, WHITE = (255, 255, 0, 255), (255, 255, 255, 255)
WINDOW = {"width": 1200, "height": 720}


def sheet(*rows):
    """A tile of one colour for each entry."""
    return png([[color for color in row for _ in range(SIDE)] for row in rows for _ in range(SIDE)])


class Painter:
    """Cells are found from where the origin was before the panel opened, since that must not move the scene."""

    def __init__(self, person, world):
        self.person, self.world = person.open(world.url), world
        person.zoom_to_actual_size()
        self.origin = person.spot(0, 0)
        self.panel = person.panel("Tilemap")

    def button(self, name):
        return self.panel.get_by_role("button", name=name, exact=True)

    def point(self, x, y):
        self.person.mouse.move(self.origin[0] + (x + 0.5) * SIDE, self.origin[1] + (y + 0.5) * SIDE)

    def hold(self, *cells, button="left"):
        self.point(*cells[0])
        self.person.mouse.down(button=button)
        for cell in cells[1:]:
            self.point(*cell)

    def drag(self, *cells, button="left"):
        self.hold(*cells, button=button)
        self.person.mouse.up(button=button)

    def take(self, first, last=None):
        """Columns and rows of the palette, which shows these tiles at twice their size."""
        expect(self.panel).to_contain_text("200%")
        box = self.panel.get_by_role("application", name="Palette").bounding_box()
        for step, (column, row) in (("down", first), ("up", last or first)):
            self.person.mouse.move(box["x"] + (2 * column + 1) * SIDE, box["y"] + (2 * row + 1) * SIDE)
            getattr(self.person.mouse, step)()

    def sees(self, color, at=(), not_at=()):
        left, top = (int(was - now) for was, now in zip(self.origin, self.person.spot(0, 0), strict=True))
        pixels = [[(left + x * SIDE + 6, top + y * SIDE + 6) for x, y in cells] for cells in (at, not_at)]
        self.person.sees(color, *pixels)

    def has_painted(self, layer, wanted, read=lambda cell: cell["tiles"][0]["tile"]):
        self.person.until(lambda: {at: read(cell) for at, cell in stored(self.world, layer).items()}, wanted)


def stored(world, layer):
    packed = world.ada.client.json("GET", f"{world.ada.path}/document")["cells"].get(layer, {"at": [], "cells": []})
    at, counts = packed["at"], packed["cells"]
    spots = [(x + along, y) for x, y, n in zip(at[::3], at[1::3], at[2::3], strict=True) for along in range(n)]
    cells = [packed["palette"][index] for n, index in zip(counts[::2], counts[1::2], strict=True) for _ in range(n)]
    return {spot: cell for spot, cell in zip(spots, cells, strict=True) if cell}


def block(left, top, right, bottom, tile):
    return {(x, y): tile for x in range(left, right + 1) for y in range(top, bottom + 1)}


@pytest.fixture
def ada(visit, accounts):
    return visit(accounts["ada"], viewport=WINDOW)


def test_an_uploaded_image_becomes_a_map_that_is_painted_with_every_tool(world, ada, tmp_path):
    painter = Painter(ada, world)
    ada.upload(Land=sheet([RED, GREEN], [BLUE, YELLOW]))
    expect(ada.asset("Land")).to_be_visible()
    ada.create("Tilemap", "Map")
    painter.button("Place it here").click()
    painter.button("New tileset…").click()
    for field in ("Tile width", "Tile height"):
        ada.dialog.get_by_label(field).fill(str(SIDE))
    expect(ada.dialog).to_contain_text("40 × 40 pixels give 4 tiles")
    ada.press("Enter")
    layer = world.record("Layer 1")["id"]

    painter.take((0, 0))
    painter.point(-9, -8)
    painter.sees(RED, at=[(-9, -8)])
    painter.drag((-9, -8), (-3, -8))
    painter.has_painted(layer, cells := block(-9, -8, -3, -8, 0))
    painter.hold((-9, -7), (-3, -7))
    painter.sees(RED, at=[(-6, -7)])
    ada.press("Escape")
    ada.mouse.up()
    painter.sees(RED, at=[(-6, -8)], not_at=[(-6, -7)])

    painter.take((0, 0), (1, 1))
    ada.press("x")
    painter.drag((-8, -5))
    painter.has_painted(layer, cells := cells | {(-9, -6): 1, (-8, -6): 0, (-9, -5): 3, (-8, -5): 2})
    assert stored(world, layer)[-9, -6]["tiles"][0]["flip_x"]

    painter.drag((-9, -6), button="right")
    ada.press("p")
    painter.drag((-6, -3), (-4, -6))
    ada.press("e")
    painter.drag((-5, -5), (-5, -4))
    ada.press("i")
    painter.drag((-8, -5))
    ada.press("f")
    painter.drag((-5, -5))
    ada.press("l")
    painter.drag((-3, -3), (-1, -1))
    ringed = block(-6, -6, -4, -3, 1) | block(-5, -5, -5, -4, 2)
    painter.has_painted(layer, cells := cells | ringed | {(-3, -3): 2, (-2, -2): 2, (-1, -1): 2})

    # With a tool in hand, these do not go to the tilemap as an object.
    ada.press("Delete", "ControlOrMeta+d", "r")
    painter.drag((-9, -8), (-8, -8))
    painter.drag((-9, -8), (-9, 2))
    del cells[-9, -8], cells[-8, -8]
    painter.has_painted(layer, cells | block(-9, 2, -8, 2, 0))
    ada.press("ControlOrMeta+x", "ControlOrMeta+v", "z")
    painter.drag((-5, 3))
    painter.has_painted(layer, cells | block(-5, 2, -5, 3, 0))
    ada.press("ControlOrMeta+z")
    painter.has_painted(layer, cells)
    ada.press("d")
    painter.drag((-5, 3))
    painter.has_painted(layer, cells | {(-5, 3): 0})
    assert ada.serious_violations(".tilemap-panel") == []

    # The sheet grows a column, and the tiles that are painted stay the ones that they were.
    (wider := tmp_path / "wider.png").write_bytes(sheet([RED, GREEN, WHITE], [BLUE, YELLOW, WHITE]))
    ada.panel("Assets").get_by_label("Search assets").fill("Land")
    row = ada.panel("Assets").locator(f"[data-asset='{world.record('Land', 'tileset')['id']}']").bounding_box()
    ada.drop(wider, at=(row["x"] + 60, row["y"] + 10))
    expect(ada.notices).to_contain_text("The image of Land has been replaced")
    painter.take((2, 1))
    painter.drag((-7, 0))
    painter.point(-7, 4)
    painter.sees(WHITE, at=[(-7, 0)])
    painter.sees(BLUE, at=[(-8, -5), (-2, -2)])


def test_two_people_paint_one_layer_and_see_each_others_strokes(world, ada, visit, accounts):
    tiles = tileset(world, sheet([RED, GREEN]), SIDE, SIDE)
    painter, other = Painter(ada, world), Painter(visit(accounts["ben"], viewport=WINDOW), world)
    layer, _ = placed_layer(world, cell_width=SIDE, cell_height=SIDE)
    for one, column in ((painter, 0), (other, 1)):
        one.person.row("Map").click()
        one.take((column, 0))

    painter.hold((-8, -4), (-2, -4))
    other.sees(RED, at=[(-8, -4), (-5, -4)])
    other.drag((-5, -6), (-5, -2))
    painter.sees(GREEN, at=[(-5, -6)], not_at=[(-5, -4)])
    ada.mouse.up()
    painter.has_painted(layer, cells := block(-5, -6, -5, -2, 1) | block(-8, -4, -2, -4, 0))

    painter.hold((-8, 0), (-2, 0))
    other.sees(RED, at=[(-6, 0)])
    ada.press("Escape")
    ada.mouse.up()
    other.sees(RED, not_at=[(-6, 0)])
    other.hold((-8, 2), (-2, 2))
    painter.sees(GREEN, at=[(-6, 2)])
    other.person.page.close()
    painter.sees(GREEN, not_at=[(-6, 2)])

    painter.button("Lock Ground").click()
    painter.drag((-8, 4))
    expect(ada.notices).to_contain_text("The layer Ground is locked")
    painter.button("New layer").click()
    expect(painter.button("Layer 1")).to_have_attribute("aria-current", "true")
    painter.button("Layer 1").dblclick()
    ada.give_name("Roofs")
    painter.take((1, 0))
    painter.drag((-8, -4), (-9, -4))
    painter.sees(GREEN, at=[(-8, -4)])
    painter.button("Lower the layer").click()
    painter.sees(RED, at=[(-8, -4)])
    painter.has_painted(world.record("Roofs")["id"], block(-9, -4, -8, -4, 1))
    painter.has_painted(layer, cells)

    # Tile 0 is all of one terrain, which is all that a brush on an empty layer needs.
    ground, lava = str(uuid4()), str(uuid4())
    terrains = [
        {"type": "create_terrain_set", "tileset": tiles, "name": "Ground", "new_id": ground},
        {"type": "create_terrain", "terrain_set": ground, "name": "Lava", "new_id": lava},
        {"type": "set", "ids": [ground], "props": {"matches": "corner"}},
        {"type": "define_tiles", "tileset": tiles, "tiles": [0], "props": {f"terrain.{ground}": [None, lava] * 4}},
    ]
    world.ada.run("batch", commands=terrains)
    painter.button("Lava").click()
    painter.drag((-5.4, 4.6))
    roofs = world.record("Roofs")["id"]
    painter.has_painted(roofs, block(-9, -4, -8, -4, 1) | block(-6, 4, -5, 5, 0))

    world.ada.run("paint", layer=roofs, cells=[{"at": list(stored(world, roofs))}])
    world.ada.run("set", ids=[roofs], props={"legend": tiles})
    painter.button("1").click()
    painter.drag((-3, 6), (-2, 6))
    painter.has_painted(roofs, block(-3, 6, -2, 6, 1), read=lambda cell: cell.get("value"))

    ada.press("s")
    painter.button("Roofs").press("Delete")
    expect(painter.button("Roofs")).to_be_hidden()
    expect(painter.button("Ground")).to_be_focused()

    ada.press(",")
    expect(painter.panel).to_contain_text("The past cannot be painted")
    expect(painter.button("Brush")).to_be_hidden()


def test_terrains_are_made_in_the_editor_and_paint(world, ada):
    tileset(world, sheet([RED, GREEN]), SIDE, SIDE)
    painter = Painter(ada, world)
    layer, _ = placed_layer(world, cell_width=SIDE, cell_height=SIDE)
    ada.rows.first.click()
    ada.press("t")
    ada.button("Open the tileset").click()

    ada.button("Add a set of terrains").click()
    ada.give_name("Lava")
    Art(ada, "Tileset", 2 * SIDE).click(SIDE + 5, 5)
    for corner in ("top left", "top right", "bottom left", "bottom right"):
        field = ada.page.get_by_label(f"Terrains 1, {corner}").first
        field.select_option(label="Lava")
        expect(field).to_have_attribute("title", "Lava")
    tab(ada, "Scene").click()
    ada.rows.first.click()
    painter.button("Lava").click()
    painter.drag((-5.4, 4.6))

    painter.has_painted(layer, block(-6, 4, -5, 5, 1))
    painter.button("Ground").click(button="right")
    ada.choose("Rename…")
    ada.give_name("Crater")
    expect(painter.button("Crater")).to_be_visible()
