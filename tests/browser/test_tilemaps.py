"""Tilemaps in the view: against the server's preview, and under the pointer."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.comparing import differing, noise
from tests.harness.images import BLUE, GREEN, RED, png, solid_png

pytestmark = pytest.mark.usefixtures("backdrop")

FLIPS = [{"flip_x": bool(bits & 1), "flip_y": bool(bits & 2), "flip_diagonal": bool(bits & 4)} for bits in range(8)]


def tileset(world, image, width, height, **props):
    texture = world.ada.create("texture", "Sheet", file=world.ada.upload(image).json()["id"])
    return world.ada.create("tileset", "Tiles", texture=texture, tile_width=width, tile_height=height, **props)


def placed_layer(world, at=(0, 0), **props):
    """The layer of a new tilemap, and the object that shows it."""
    tilemap = world.ada.create("tilemap", "Map")
    layer = world.ada.run("create_layer", tilemap=tilemap, name="Ground", props=props)["created"][0]
    return layer, world.place(tilemap, *at)


def scatter(world, layer, contents, side):
    """Fill a square of cells around the origin, each with any of `contents`."""
    chosen = np.random.default_rng(side).integers(len(contents), size=(side, side))
    cells = [{"at": (np.argwhere(chosen == index) - side // 2).tolist(), **one} for index, one in enumerate(contents)]
    world.ada.run("paint", layer=layer, cells=cells)


def laid(tileset_id, tile=0, **fields):
    return {"tiles": [{"tileset": tileset_id, "tile": tile, **fields}]}


def test_every_grid_equals_the_servers_preview(world, ada):
    plain = tileset(world, noise(28, 19, 1), 8, 8, margin=1, spacing=1)
    tall = tileset(world, noise(22, 15, 2), 11, 15, tile_offset=[-2, 3])
    fitted = tileset(world, noise(4, 2, 3), 4, 2, drawn_size="cell", fill="fit")
    keyed = tileset(world, png([[RED, GREEN] * 4] * 8), 8, 8, color_key="#00ff00")
    lost = world.ada.create("tileset", "Lost", texture=world.ada.create("texture", "Lost"), tile_width=6, tile_height=6)
    stack = [*laid(tall, level=1)["tiles"], *laid(plain, 5, shift_x=3, shift_y=-2)["tiles"]]
    contents = [laid(which, 1, **flips) for which in (plain, tall) for flips in FLIPS]
    contents += [laid(fitted), laid(keyed), laid(lost), {"tiles": stack}, {"value": 2}, {}, {}]
    grids = [
        {"grid": "orthogonal", "render_order": "left-up"},
        {"grid": "isometric", "cell_width": 15},
        {"grid": "staggered", "stagger_index": "even"},
        {"grid": "hexagonal", "stagger_axis": "x", "hex_side": 6},
    ]
    for index, grid in enumerate(grids):
        at = (index % 2 * 80 - 40, index // 2 * 80 - 60)
        layer, _ = placed_layer(world, at, **{"cell_width": 8, "cell_height": 8, "legend": plain} | grid)
        scatter(world, layer, contents, 8)
    world.place(world.ada.sprite(noise(8, 4, 4), "Fit"), -30, 65, fill="fit", width=16, height=20)
    world.place(world.ada.sprite(png([[RED, GREEN] * 4] * 8), "Keyed"), 0, 65, color_key="#ff0000")
    world.place(world.ada.sprite(noise(7, 5, 5), "Sky"), 3, 80, endless_x=True)
    world.place(world.ada.sprite(noise(3, 5, 6), "Pole"), 75, 1, endless_y=True, fill="repeat", width=8)

    for zoom in (1, 2, 3):
        expect(ada.page.get_by_title("Zoom")).to_have_text(f"{zoom}00%")
        ada.until(lambda zoom=zoom: differing(ada, world, zoom), 0)
        ada.keyboard.press("+")


def test_a_dense_layer_stays_equal_as_it_is_painted_panned_and_given_another_sheet(world, ada):
    small, large = tileset(world, noise(16, 8, 1), 8, 8), tileset(world, noise(21, 30, 2), 21, 30)
    layer, _ = placed_layer(world, (3, -5), cell_width=8, cell_height=8)
    scatter(world, layer, [laid(large), *(laid(small, 1, **flips) for flips in FLIPS), {}], 90)
    ada.until(lambda: differing(ada, world, 1), 0)

    # The large tile reaches from its own page into three others.
    world.ben.run("paint", layer=layer, cells=[{"at": [[-1, 0]], **laid(large, level=1)}, {"at": [[9, 9], [-9, 9]]}])
    ada.drag((0, 0), (-70, 45), button="middle")
    ada.mouse.move(0, 0)
    ada.until(lambda: differing(ada, world, 1, middle=(70, -45)), 0)

    sheet = world.ada.create("texture", "Other", file=world.ada.upload(noise(24, 8, 3)).json()["id"])
    world.ben.run("set", ids=[small], props={"texture": sheet})
    world.ben.run("set", ids=[layer], props={"opacity": 0.6, "tint": "#ffc080"})
    scatter(world, layer, [laid(small, alpha=0.5), laid(large)], 6)
    ada.until(lambda: differing(ada, world, 1, tolerance=4, middle=(70, -45)), 0)


def test_tiles_leave_no_seams_when_zoomed_out(world, ada):
    red = tileset(world, png([[RED] * 13 + [GREEN]] * 13 + [[GREEN] * 14]), 13, 13)
    layer, placed = placed_layer(world, (0.3, -0.6), cell_width=13, cell_height=13)
    scatter(world, layer, [laid(red, **flips) for flips in FLIPS], 240)

    def colors():
        return np.unique(ada.picture()[180:-180, 100:-100].reshape(-1, 4), axis=0).tolist()

    for zoom, turn in (("50%", 0), ("25%", 30), ("12.5%", 0)):
        world.ada.run("set", ids=[placed], props={"rotation": turn})
        ada.keyboard.press("-")
        expect(ada.page.get_by_title("Zoom")).to_have_text(zoom)
        ada.until(colors, [list(RED)])


def test_a_figure_walks_behind_a_tall_tile(world, ada):
    layer, _ = placed_layer(world, cell_width=40, cell_height=40, y_sorted=True)
    tree = tileset(world, solid_png(GREEN, 40, 120), 40, 120)
    world.ada.run("paint", layer=layer, cells=[{"at": [[0, 0]], **laid(tree)}])
    crate = world.place(world.crate, 0, 0)
    ada.sees(RED, at=[(-10, 5)], not_at=[(10, 5)])

    ada.grab((-10, 5), (-10, 35))
    ada.sees(RED, at=[(10, 25)])
    ada.mouse.up()
    ada.until(lambda: world.position(crate), (0, 30))
    ada.sees(RED, at=[(10, 25)])


def test_a_tilemap_is_moved_only_once_it_is_selected_and_its_layers_are_edited(world, ada):
    layer, placed = placed_layer(world, cell_width=20, cell_height=20)
    scatter(world, layer, [laid(tileset(world, solid_png(BLUE, 20, 20), 20, 20))], 10)
    crate = world.place(world.crate)
    ada.sees(BLUE, at=[(90, 5)], not_at=[(5, 5), (120, 5)])

    ada.drag((-60, -60), (40, 40))
    expect(ada.selected).to_have_text(["Crate"])
    ada.click(-60, -60)
    expect(ada.selected).to_have_text(["Map"])
    ada.button("Close the tilemap panel").click()
    ada.sees(ada.token_color("--accent"), at=[(100, 50)])
    ada.drag((-60, -60), (-30, -60))
    ada.until(lambda: world.position(placed), (30, 0))
    ada.click(0, 0)
    ada.drag((0, 0), (0, 30))
    ada.until(lambda: (world.position(placed), world.position(crate)), ((30, 0), (0, 30)))

    ada.click(120, 5)
    ada.button("Hide Ground").click()
    ada.sees(BLUE, not_at=[(120, 5)])
    ada.button("Show Ground").click()
    ada.button("Ground").click()
    ada.enter("Offset X", "20")
    ada.sees(BLUE, at=[(140, 5)])


def test_an_undone_stroke_says_how_many_cells_were_left(world, ada):
    layer, _ = placed_layer(world)
    red, blue = (tileset(world, solid_png(color), 16, 16) for color in (RED, BLUE))
    world.ada.run("paint", layer=layer, cells=[{"at": [[0, 0], [1, 0], [2, 0]], **laid(red)}])
    world.ben.run("paint", layer=layer, cells=[{"at": [[1, 0]], **laid(blue)}])
    ada.sees(BLUE, at=[(24, 8)])

    ada.keyboard.press("ControlOrMeta+z")

    expect(ada.notices).to_contain_text("ben painted over 1 of 3 cells of Ground")
    ada.sees(RED, not_at=[(8, 8), (40, 8)])
    ada.sees(BLUE, at=[(24, 8)])
