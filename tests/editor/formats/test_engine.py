"""JSON for engines, read as a game would read it: with the manual, and with none of the editor's code."""

import io
import json
import math
import posixpath
import random

import numpy as np
import pytest
from PIL import Image

from editor.commands import (
    CreateClass,
    CreateContainer,
    CreateEnum,
    CreateFrame,
    CreateLayer,
    CreateShape,
    CreateTerrain,
    CreateTerrainSet,
    Daub,
    DefineTiles,
    Delete,
    Paint,
)
from editor.model.refusals import Refusal
from editor.model.tiles import Tile
from rendering.raster import rasterise
from rendering.shot import shoot
from rendering.textures import Textures
from rendering.view import Framing
from tests.editor.checked_project import CheckedProject
from tests.harness.images import pixels, png

SIDE = 160


def exported(project, **options) -> dict:
    result = project.export(project.scene, "json", **options)
    return json.loads(result.files[result.main])


def by_name(content: dict) -> dict:
    return {item["name"]: item for item in content["objects"]}


def noise(project, name, width, height) -> str:
    """No two tiles look alike, and none looks like itself when it is flipped."""
    rows = np.random.default_rng(width).integers(0, 256, (height, width, 4))
    rows[..., 3] = np.where(rows[..., 3] < 60, 0, 255)
    return project.asset("texture", name, file=project.add_image(png(rows), width, height))


def tileset(project, **props) -> str:
    """Two columns and two rows."""
    return project.asset("tileset", texture=noise(project, "Sheet", 16, 24), tile_width=8, tile_height=12, **props)


def layer(project, tilemap, cells: dict, **props) -> str:
    made = project.create(CreateLayer(tilemap, props.pop("name", "Ground"), props))
    project.run(Paint(made, [Daub([at], tiles) for at, tiles in cells.items()]))
    return made


def matrix(numbers):
    return np.vstack([np.reshape(numbers, (3, 2)).T, [0, 0, 1]])


def tile_quads(data: dict):
    grid, found = data["grid"], []
    for first, y, *cells in data["runs"]:
        for x, cell in enumerate(cells, first):
            steps = [grid[key] for key in ("origin", "column_step", "row_step", "odd_column_shift", "odd_row_shift")]
            left, top = np.dot([1, x, y, x & 1, y & 1], steps)
            for tile in data["palette"][cell]["tiles"]:
                quad = matrix([1, 0, 0, 1, left, top]) @ matrix(tile["matrix"])
                found.append(((tile["level"], top * grid["order"][1], left * grid["order"][0]), quad, tile))
    return [(quad, tile["picture"], tile["alpha"]) for _, quad, tile in sorted(found, key=lambda entry: entry[0])]


def drawn_by_a_game(files: dict, main: str):
    content = json.loads(files[main])
    objects, quads = {item["id"]: item for item in content["objects"]}, []
    for entry in content["draw_order"]:
        item, (z, feet, position) = objects[entry["id"]], entry["sort"]
        if item["kind"] == "layer":
            own = tile_quads(content["layers"][item["layer"]])
        else:
            left, top, width, height = item["sprite"]["box"]
            own = [(matrix([width, 0, 0, height, left, top]), item["sprite"]["picture"], 1)]
        for quad, picture, alpha in own:
            world = matrix(item["matrix"]) @ quad
            bottom = max((world @ (x, y, 1))[1] for x in (0, 1) for y in (0, 1))
            quads.append(((z, bottom if feet is None else feet, position), world, picture, [*item["color"], alpha]))
    canvas = Image.new("RGBA", (SIDE, SIDE), content["scene"]["background"])
    for _, world, picture, (red, green, blue, opacity, alpha) in sorted(quads, key=lambda quad: quad[0]):
        x, y, width, height = picture["rect"]
        image = pixels(files[posixpath.normpath(posixpath.join(posixpath.dirname(main), picture["image"]))])
        part = np.rint(image[y : y + height, x : x + width] * (red, green, blue, opacity * alpha)).astype(np.uint8)
        inward = np.diag([width, height, 1]) @ np.linalg.inv(world)
        canvas.alpha_composite(Image.fromarray(part).transform(canvas.size, Image.AFFINE, inward[:2].ravel()))
    return np.array(canvas)


@pytest.mark.parametrize(
    "grid",
    [
        {},
        {"render_order": "left-up"},
        {"y_sorted": True},
        {"grid": "isometric", "x": 40},
        {"grid": "staggered", "stagger_index": "even"},
        {"grid": "hexagonal", "stagger_axis": "x", "hex_side": 4},
    ],
    ids=str,
)
def test_a_scene_drawn_from_the_file_alone_is_what_the_editor_draws(project, grid):
    rng, sheet, tilemap = random.Random(1), tileset(project, tile_offset=[1, -2]), project.asset("tilemap")
    project.set(project.scene, background="#203040")
    project.run(DefineTiles(sheet, [0], {"animation": [[3, 100], [1, 100]]}))

    def any_tile():
        flips = (rng.random() < 0.5 for _ in range(3))
        return Tile(sheet, rng.randrange(4), *flips, shift_x=rng.choice([0, 3]), level=rng.choice([0, 0, 1]))

    cells = {(x, y): (any_tile(), any_tile()) for x in range(-2, 5) for y in range(-2, 5) if rng.random() < 0.8}
    layer(project, tilemap, cells, cell_width=8, cell_height=8, **grid)
    layer(project, tilemap, {(1, 1): (Tile(sheet, 2, alpha=0.5),)}, z=2, tint="#ff8000")
    layer(project, tilemap, {(0, 0): (Tile(sheet, 1),)}, z=3, enabled=False)
    texture = noise(project, "Hero", 10, 14)
    frame = project.create(CreateFrame(texture, "Head", 2, 2, 6, 4))
    hero = project.place(project.asset("sprite", texture=texture), x=44, y=40, mirror_x=True)
    project.place(project.asset("sprite", frame=frame), parent=hero, y=-6, z=-1, rotation=90, scale=2)
    project.place(project.asset("sprite", tileset=sheet, tile=2), x=30, y=30, opacity=0.5)
    tiles = project.place(tilemap, x=24, y=24)
    room = project.create(CreateContainer([hero, tiles], "Room"))
    project.place(room, x=110, y=110, rotation=180)

    result = project.export(project.scene, "json", name="levels/one.json")

    shot = shoot(project.document, project.scene, Framing(0, 0, SIDE, SIDE))
    ours = rasterise(shot, Textures(lambda file: io.BytesIO(project.files[file])))
    assert len(np.unique(ours.reshape(-1, 4), axis=0)) > 200
    assert np.abs(drawn_by_a_game(result.files, result.main).astype(int) - ours).max() <= 2
    assert sorted(result.files) == ["images/Hero.png", "images/Sheet.png", "levels/one.json"]
    assert len(json.loads(result.files[result.main])["layers"]) == 3, "both placements share the cells"


def test_objects_have_their_place_in_the_world_and_in_the_tree(project):
    project.set(project.scene, width=320, height=200)
    cart = project.place("empty", name="Cart", x=100, rotation=90, z=1, opacity=0.5, offset_x=500)
    project.place("camera", name="Eye", parent=cart, x=10, z=2, enabled=False, width=64)

    content = exported(project)

    assert (content["format"], content["version"]) == ("diorama-scene", 1)
    assert (content["scene"]["width"], content["scene"]["height"]) == (320, 200)
    assert by_name(content)["Cart"]["matrix"] == [0, 1, -1, 0, 100, 0]
    eye = by_name(content)["Eye"]
    assert (eye["parent"], eye["matrix"], eye["z"], eye["enabled"]) == (cart, [1, 0, 0, 1, 100, 10], 3, False)
    assert (eye["color"], eye["local"]) == ([1, 1, 1, 0.5], {"x": 10, "y": 0, "z": 2})
    assert eye["camera"] == {"width": 64, "height": 360, "shader": None}


def test_properties_are_plain_with_the_defaults_of_their_classes(project):
    mood = project.create(CreateEnum("Mood", ["calm", "wild"]))
    stats = project.create(CreateClass("Stats", {"hp": 3, "speed": 1.5}))
    members = {"boss": False, "stats": {"type": "class", "of": stats, "value": {}}}
    enemy, sheet = project.create(CreateClass("Enemy", members)), tileset(project)
    bat = project.place(project.asset("sprite", "Bat", **{"class": enemy, "user.tame": True}))
    project.set(
        bat,
        {
            "user.stats": {"hp": 9},
            "user.moods": {"type": "list", "value": [{"type": "enum", "of": mood, "value": "wild"}]},
            "user.icon": {"type": "tile", "value": {"tileset": sheet, "tile": 2}},
        },
    )

    content = exported(project)

    assert by_name(content)["Bat"]["class"] == "Enemy"
    assert by_name(content)["Bat"]["properties"] == {
        "boss": False,
        "icon": {"tileset": 0, "tile": 2},
        "moods": ["wild"],
        "stats": {"$class": "Stats", "hp": 9, "speed": 1.5},
        "tame": True,
    }
    assert content["tilesets"][0]["image"] == "images/Sheet.png"


def test_in_each_placed_room_a_lever_leads_to_its_own_door(project):
    door, gone = project.place(name="Door"), project.place()
    lever = project.place(name="Lever")
    project.set(lever, {f"user.{key}": {"type": "object", "value": to} for key, to in (("opens", door), ("was", gone))})
    project.place(project.create(CreateContainer([door, lever], "Room")))
    project.run(Delete([gone]))

    objects = {item["id"]: item for item in exported(project)["objects"]}

    levers = [item for item in objects.values() if item["name"] == "Lever"]
    doors = [objects[item["properties"]["opens"]] for item in levers]
    assert [item["name"] for item in doors] == ["Door", "Door"]
    assert [item["parent"] for item in doors] == [item["parent"] for item in levers]
    assert [item["properties"]["was"] for item in levers] == [None, None]


def test_a_class_that_holds_itself_ends(project):
    node = project.create(CreateClass("Node", {"size": 1}))
    project.set(node, {"user.next": {"type": "class", "of": node, "value": {}}})
    project.set(project.scene, {"class": node})

    inner = {"$class": "Node", "next": {"$class": "Node"}, "size": 1}
    assert exported(project)["scene"]["properties"] == {"next": inner, "size": 1}


def test_classes_that_spell_out_too_much_are_refused(project, monkeypatch):
    monkeypatch.setattr("editor.formats.engine.values._MOST_MEMBERS", 1000)
    inner = project.create(CreateClass("Leaf", {"n": 1}))
    for _ in range(12):
        inner = project.create(
            CreateClass("Twig", {key: {"type": "class", "of": inner, "value": {}} for key in "abcd"})
        )
    project.set(project.scene, {"class": inner})

    with pytest.raises(Refusal, match="limit of 1,000 members"):
        exported(project)


def test_a_sprite_lists_its_frames_and_a_collider_its_outline_for_each(project):
    texture = noise(project, "Hero", 10, 14)
    frames = [project.create(CreateFrame(texture, "Step", x, 0, 5, 14)) for x in (0, 5)]
    hero = project.place(name="Hero", frames=frames, frames_per_second=4, color_key="#ff00ff")
    project.place(name="Flag", tileset=tileset(project), tiles=[3, 0])
    project.place("collider", name="Feet", width=10, height=4, pivot=[0.5, 1], sensor=True)
    triangle, other = [[0, 0], [1, 0], [0, 1]], [[0, 0], [2, 0], [0, 2]]
    body = project.place("collider", name="Body", parent=hero, shape="frame", points=triangle)
    project.set(body, {f"outline.{frames[1]}": other})

    objects = by_name(exported(project))

    sprite, feet = objects["Hero"]["sprite"], objects["Feet"]["collider"]
    assert sprite["frames"][1] == {"image": "images/Hero.png", "rect": [5, 0, 5, 14], "color_key": "#ff00ff"}
    assert (sprite["picture"], sprite["frames_per_second"]) == (sprite["frames"][0], 4)
    assert [frame["rect"] for frame in objects["Flag"]["sprite"]["frames"]] == [[8, 12, 8, 12], [0, 0, 8, 12]]
    assert (feet["points"], feet["closed"], feet["sensor"]) == ([[-5, -4], [5, -4], [5, 0], [-5, 0]], True, True)
    assert objects["Body"]["collider"]["frames"] == [triangle, other]


def test_a_tileset_tells_what_is_said_about_its_tiles(project):
    sheet, tilemap = tileset(project), project.asset("tilemap")
    ground = project.create(CreateTerrainSet(sheet, "Ground"))
    _, sand = (project.create(CreateTerrain(ground, name)) for name in ("Grass", "Sand"))
    project.run(CreateShape(sheet, 1, {"x": 1, "y": 2, "width": 3, "height": 4}))
    said = {"animation": [[1, 80], [2, 40]], "user.damage": 2, f"terrain.{ground}": [sand] + [None] * 7}
    project.run(DefineTiles(sheet, [1], said))
    layer(project, tilemap, {(0, 0): (Tile(sheet, 1, flip_x=True),)}, cell_width=8, cell_height=12)
    project.place(tilemap)

    content = exported(project)

    [cut] = content["tilesets"]
    assert (cut["tile_width"], cut["tile_height"], cut["columns"]) == (8, 12, 2)
    assert [terrain["name"] for terrain in cut["terrain_sets"][0]["terrains"]] == ["Grass", "Sand"]
    [tile] = cut["tiles"]
    assert (tile["tile"], tile["solid"], tile["properties"]) == (1, True, {"damage": 2})
    assert tile["terrains"] == [[1] + [None] * 7]
    steps = [(step["milliseconds"], step["picture"]["rect"]) for step in tile["animation"]]
    assert steps == [(80, [8, 0, 8, 12]), (40, [0, 12, 8, 12])]
    assert tile["shapes"][0]["points"] == [[1, 2], [4, 2], [4, 6], [1, 6]]
    [flipped] = content["layers"][0]["palette"][0]["tiles"][0]["outlines"]
    assert flipped["points"] == [[7, 2], [4, 2], [4, 6], [7, 6]]


def test_cells_are_runs_along_rows_however_they_were_painted():
    def painted(*strokes):
        project = CheckedProject()
        tilemap = project.asset("tilemap")
        made = project.create(CreateLayer(tilemap, "Walls"))
        project.place(tilemap)
        for at, value in strokes:
            project.run(Paint(made, [Daub(at, value=value)]))
        return project.export(project.scene, "json").files["Level.json"]

    one = painted(([(31, -1), (32, -1)], 7), ([(33, -1), (-5, 2)], 4))
    other = painted(([(9, 9), (31, -1)], 1), ([(-5, 2), (33, -1)], 4), ([(32, -1), (31, -1)], 7), ([(9, 9)], 0))

    assert one == other
    [data] = json.loads(one)["layers"]
    assert data["runs"] == [[31, -1, 0, 0, 1], [-5, 2, 1]]
    assert [cell["value"] for cell in data["palette"]] == [7, 4]


def test_what_has_no_picture_is_null_and_is_reported(project):
    sheet, tilemap = tileset(project), project.asset("tilemap")
    layer(project, tilemap, {(0, 0): (Tile(sheet, 1),)})
    project.place(tilemap)
    project.place(name="Ghost")
    project.run(Delete([sheet]))

    content = exported(project)

    assert by_name(content)["Ghost"]["sprite"]["picture"] is None
    [tile] = content["layers"][0]["palette"][0]["tiles"]
    assert (tile["tileset"], tile["picture"]) == (None, None)
    assert [note.places for note in project.export(project.scene, "json").notes] == [["Ghost", "Ground"]]


def test_a_text_comes_in_lines(project):
    project.place("text", name="Sign", text="Go\nwest", font_size=20, pivot=[0, 0])

    text = by_name(exported(project))["Sign"]["text"]

    assert [line[0] for line in text["lines"]] == ["Go", "west"]
    assert 0 < text["lines"][0][2] < text["lines"][1][2] < math.ceil(text["box"][3])
