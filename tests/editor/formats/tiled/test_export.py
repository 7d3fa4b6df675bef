"""Scenes that were made or changed here, as Tiled maps."""

import json
import random
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import ExifTags, Image

from editor import commands as c
from editor.model.tiles import Tile
from tests.editor.checked_project import CheckedProject
from tests.editor.formats.tiled.folder import layer, named, noise, objects, record, thing
from tests.editor.formats.tiled.trips import drawn_by_tiled, drawn_region, exported, imported, share_alike
from tests.harness.images import png, saved


class Made(CheckedProject):
    """Has a scene of 48 × 48, a texture of 16 × 8 and a tileset of it."""

    def __init__(self) -> None:
        super().__init__()
        self.set(self.scene, width=48, height=48)
        self.art = self.asset("texture", "Art", file=self.add_image(png(noise(16, 8)), 16, 8))
        self.tileset = self.asset("tileset", texture=self.art, tile_width=4, tile_height=4)

    def layer(self, *daubs, placed=None, **props) -> str:
        tilemap = self.document[self.place("tilemap", **placed or {})].asset
        made = self.create(c.CreateLayer(tilemap, "Floor", {"cell_width": 4, "cell_height": 4} | props))
        self.run(c.Paint(made, list(daubs)))
        return made

    def daub(self, *at, number=1, **laid) -> c.Daub:
        return c.Daub(list(at), (Tile(self.tileset, number, **laid),))


@pytest.fixture
def made():
    return Made()


def assert_looks_the_same(project, tmp_path):
    """In Tiled, and here once it is imported again."""
    expected = drawn_region(project, 0, 0, 48, 48)
    assert expected.any()
    for file_format in ("tmx", "tmj"):
        level = exported(project, tmp_path / file_format, file_format)
        assert share_alike(drawn_region(imported(level), 0, 0, 48, 48), expected) == 1
        assert share_alike(drawn_by_tiled(level, tmp_path)[:48, :48], expected) == 1


def written(project, tmp_path):
    root = ElementTree.parse(exported(project, tmp_path / "out")).getroot()
    return {found.get("name"): found for found in root.iter() if found.tag in ("object", "objectgroup", "layer")}


def test_sprites_of_every_sort_look_the_same(made, tmp_path):
    frame = made.create(c.CreateFrame(made.art, "Part", 2, 2, 6, 4))
    cart = made.place("container", x=30, y=30, rotation=90, scale=2, mirror_x=True)
    made.place(made.asset("sprite", texture=made.art), x=10, y=6, z=1, opacity=0.5, tint="#ff80ff")
    made.place(made.asset("sprite", frame=frame), parent=cart, x=2, pivot=[0, 1], mirror_y=True)
    made.place(made.asset("sprite", tileset=made.tileset, tile=5), x=8, y=8, rotation=180, width=12)
    made.place(made.asset("sprite", frame=frame, fill="repeat", width=14, height=10), x=10, y=30)
    made.place(made.asset("sprite", frame=frame, fill="fit", width=12, height=20), x=38, y=10)
    made.place(made.asset("sprite", texture=made.art), x=20, y=20, enabled=False)

    assert_looks_the_same(made, tmp_path)
    assert made.notes == []


def test_z_and_sorting_by_y_decide_the_order(made, tmp_path):
    made.set(made.scene, y_sorted_z=[2])
    sprite = made.asset("sprite", texture=made.art)
    for x, y, z in ((10, 10, 3), (12, 14, 2), (14, 12, 2), (16, 9, 0)):
        made.place(sprite, x=x, y=y, z=z)
    made.layer(made.daub((3, 1), (4, 1), (5, 2)), z=1)

    assert_looks_the_same(made, tmp_path)


def test_stacks_shifts_and_alpha_take_further_layers(made, tmp_path):
    stack = (Tile(made.tileset, 0), Tile(made.tileset, 2, flip_diagonal=True, alpha=0.5))
    made.layer(c.Daub([(1, 1), (2, 1)], stack), made.daub((0, 0), shift_x=2, shift_y=1, level=1))

    assert_looks_the_same(made, tmp_path)
    assert made.notes == ["Level.tmj: Tiles that are stacked, shifted or faded take further layers (Floor)"]


@pytest.mark.parametrize("seed", range(3))
def test_tiles_that_overlap_keep_their_order_across_those_layers(made, tmp_path, seed):
    rng = random.Random(seed)

    def tile():
        return Tile(made.tileset, rng.randrange(8), shift_x=rng.choice([0, 0, 2]), level=rng.choice([0, 0, 1]))

    stacks = {(x, y): tuple(tile() for _ in range(rng.randint(0, 3))) for x in range(6) for y in range(6)}
    made.layer(
        *(c.Daub([at], stack) for at, stack in stacks.items()), render_order=rng.choice(["right-down", "left-up"])
    )

    assert_looks_the_same(made, tmp_path)
    assert "take further layers" in made.notes[0]


def test_a_coarser_layer_is_spread_over_the_grid_and_values_are_written_as_their_legend(made, tmp_path):
    made.layer(made.daub((0, 0), (1, 2)), cell_width=8, cell_height=12)
    made.layer(c.Daub([(5, 5)], value=3), legend=made.tileset)

    assert_looks_the_same(made, tmp_path)
    assert made.notes == []


def test_a_layer_that_does_not_fit_the_grid_is_written_as_objects(made, tmp_path):
    made.layer(made.daub((0, 0)))
    made.layer(made.daub((1, 1), (2, 1), flip_diagonal=True, flip_y=True), cell_width=6, cell_height=6)
    made.layer(made.daub((1, 1), (2, 1), flip_x=True), placed={"x": 40, "y": 20, "rotation": 90, "scale": 2})

    assert_looks_the_same(made, tmp_path)
    assert made.notes == [
        "Level.tmj: A layer whose tiles do not fit the map's grid is written as tile objects (Floor and 1 more)"
    ]


def test_an_endless_sprite_is_an_image_layer(made, tmp_path):
    made.place(made.asset("sprite", texture=made.art, endless_x=True), x=11, y=10)

    found = ElementTree.parse(exported(made, tmp_path)).find("imagelayer")

    assert [found.get(key) for key in ("repeatx", "offsetx", "offsety")] == ["1", "3", "6"]


def test_an_animated_sprite_is_an_animated_tile(made, tmp_path):
    made.place(made.asset("sprite", tileset=made.tileset, tiles=[1, 2, 1], frames_per_second=4))

    frames = ElementTree.parse(exported(made, tmp_path)).findall(".//frame")

    assert [(frame.get("tileid"), frame.get("duration")) for frame in frames] == [
        ("0", "250"),
        ("1", "250"),
        ("0", "250"),
    ]


@pytest.mark.parametrize(
    ("at", "infinite", "size"), [((5, 1), "0", ("6", "4")), ((-1, 0), "1", ("4", "4")), ((9**8, 0), "1", ("4", "4"))]
)
def test_a_map_grows_for_cells_past_its_edge_or_becomes_infinite(folder, tmp_path, at, infinite, size):
    project = folder.level(folder.tileset(), layer([[1] * 4] * 4))
    tile = Tile(record(project, "tileset").id, 3)
    project.run(c.Paint(record(project, "layer").id, [c.Daub([at], (tile,))]))

    level = exported(project, tmp_path / "out")

    root, again = ElementTree.parse(level).getroot(), imported(level)
    assert (root.get("infinite"), (root.get("width"), root.get("height"))) == (infinite, size)
    cells = again.document.cells[record(again, "layer").id]
    assert (cells.filled, cells[at].tiles[0].tile) == (17, 3)


def test_an_embedded_map_is_finite_with_an_offset_in_place_of_negative_cells(made, tmp_path):
    made.layer(made.daub((-2, -1), (3, 3)))

    level = exported(made, tmp_path, embed=True)

    assert ElementTree.parse(level).getroot().get("infinite") == "0"
    assert np.array_equal(drawn_region(imported(level), -8, -8, 32, 32), drawn_region(made, -8, -8, 32, 32))


@pytest.mark.parametrize("file_format", ["tmx", "tmj"])
def test_one_painted_cell_changes_one_line(folder, file_format):
    project = folder.level(folder.tileset(), layer([[1] * 4] * 4))
    before = project.export(project.scene, file_format)
    project.run(c.Paint(record(project, "layer").id, [c.Daub([(1, 2)])]))

    after = project.export(project.scene, file_format)

    lines = zip(before.files.pop(before.main).split(b"\n"), after.files.pop(after.main).split(b"\n"), strict=True)
    assert [new.replace(b" ", b"") for old, new in lines if old != new] == [b"1,0,1,1,"]
    assert after.files == before.files


def test_an_object_made_here_goes_in_the_layer_of_its_nearest_imported_ancestor_or_a_new_one(folder, tmp_path):
    project = folder.level(objects(thing(name="Cart", x=10), name="Props", offsetx=100))
    enemy = project.create(c.CreateClass("Enemy", {"hp": 3}))
    project.place("collider", parent=named(project, "Cart").id, name="Wheel", x=5, pivot=[0, 0])
    project.place("empty", name="Spawn", z=9, **{"class": enemy, "user.wave": 2})

    found = written(project, tmp_path)

    assert [each.get("name") for each in found["Props"]] == ["Cart", "Wheel"]
    assert found["Wheel"].get("x") == "15"
    assert [each.get("name") for each in found["Objects at z 9"]] == ["Spawn"]
    assert found["Spawn"].get("type") == "Enemy"
    assert {each.get("name"): each.get("value") for each in found["Spawn"].iter("property")} == {"hp": "3", "wave": "2"}
    [defined] = json.loads((tmp_path / "out/map.tiled-project").read_text())["propertyTypes"]
    assert (defined["name"], defined["members"]) == ("Enemy", [{"name": "hp", "type": "int", "value": 3}])
    assert {"object", "property"} <= set(defined["useAs"])


def test_a_list_that_was_made_here_is_reported_with_the_tiled_that_it_needs(made, tmp_path):
    made.place("empty", name="Chest", **{"user.loot": {"type": "list", "value": [{"type": "int", "value": 1}]}})

    exported(made, tmp_path)

    assert ["Lists need Tiled 1.12" in note for note in made.notes] == [True]


def test_a_new_layer_takes_a_name_that_its_neighbours_do_not_have(folder, tmp_path):
    project = folder.level(objects(thing(name="Cart"), name="Objects"))
    project.place("empty", name="Spawn")

    found = written(project, tmp_path)

    assert [[each.get("name") for each in found[name]] for name in ("Objects", "Objects (2)")] == [["Cart"], ["Spawn"]]


def test_ids_stay_the_same_from_export_to_export_whatever_comes_and_goes(made, tmp_path):
    first, _ = made.row("AB")
    before = written(made, tmp_path)
    made.run(c.Delete([first]))
    made.run(c.Restack(made.row("CD"), "back"))

    after = written(made, tmp_path)

    assert [after[name].get("id") for name in ("B", "Objects")] == [before[name].get("id") for name in ("B", "Objects")]
    assert len({found.get("id") for found in (before | after).values()}) == 5


def test_an_object_keeps_its_id_when_containers_are_made_of_it(made, tmp_path):
    door = made.place("collider", name="Door")
    before = written(made, tmp_path)["Door"].get("id")
    _, placement = made.run(c.CreateContainer([door], "Room")).created
    house, _ = made.run(c.CreateContainer([placement], "House")).created
    made.set(f"{made.place(house)}/{placement}/{door}", name="Other door")

    after = written(made, tmp_path)

    assert after["Door"].get("id") == before != after["Other door"].get("id")


def test_an_image_layer_that_is_shifted_only_downwards_states_both_offsets(folder, tmp_path):
    folder.tileset()
    project = folder.level('<imagelayer name="Sky" offsetx="0" offsety="7"><image source="sheet.png"/></imagelayer>')

    sky = ElementTree.parse(exported(project, tmp_path / "out")).find("imagelayer")

    assert (sky.get("offsetx"), sky.get("offsety")) == ("0", "7")


def test_tiles_on_a_z_that_the_scene_sorts_by_y_are_reported(folder, tmp_path):
    project = folder.level(folder.tileset(), layer([[1]]))
    project.set(project.scene, y_sorted_z=[0])

    exported(project, tmp_path / "out")

    assert ["does not sort tiles among objects" in note for note in project.notes] == [True]


def test_containers_are_flattened_with_their_properties_and_references(made, tmp_path):
    room = made.asset("container", "Room")
    door = made.place("collider", into=room, name="Door", x=4, pivot=[0, 0])
    made.place("empty", into=room, name="Lever", **{"user.opens": {"type": "object", "value": door}, "user.pulls": 1})
    rooms = [made.place(room, x=x) for x in (100, 200)]
    made.set(f"{rooms[1]}/{door}", {"user.locked": True})
    made.set(rooms[1], {"user.dark": True})

    again = imported(exported(made, tmp_path))

    items = again.objects(again.scene)
    levers, doors = ([item for item in items if item.name == name] for name in ("Lever", "Door"))
    assert [item.name for item in items] == ["Objects", "Door", "Lever", "Room", "Door", "Lever"]
    assert [lever.props["user.opens"]["value"] for lever in levers] == [door.id for door in doors]
    assert [(door.matrix[4], "user.locked" in door.props) for door in doors] == [(104, False), (204, True)]
    assert named(again, "Room").props["user.dark"]["value"] is True


def test_what_tiled_cannot_hold_is_reported(made, tmp_path):
    made.place("camera", name="View", **{"user.aim": {"type": "point", "value": [1, 2]}})
    made.place(name="Ghost")
    made.layer(c.Daub([(0, 0)], value=1), y_sorted=True, z=1)

    exported(made, tmp_path)

    assert [note.removeprefix("Level.tmx: ") for note in made.notes] == [
        "Tiled does not sort tiles among objects, so the tiles are behind them (Floor)",
        "Tiled has no camera, so a point marks its place (View)",
        "Tiled has no properties of the types point and tile, so they are written as text (View)",
        "A sprite without an image is written as a rectangle (Ghost)",
        "Values were left out, because their layer has no legend to write them as tiles (Floor)",
    ]


def test_no_name_or_source_leads_a_file_out_of_the_folder_or_breaks_the_xml(made, tmp_path):
    made.set(made.scene, name='../"<Level>"&', source={"tiled": {"extra": {"a b": 1, "xmlelements": ["<open"]}}})
    made.set(made.art, source={"path": "../../outside.png"})
    made.set(made.tileset, name="/etc/set")
    made.layer(made.daub((0, 0)))

    result = made.export(made.scene, "tmx")

    assert sorted(result.files) == [".._" + "__Level__&.tmx", "outside.png", "tilesets/_etc_set.tsx"]
    assert np.array_equal(drawn_by_tiled(exported(made, tmp_path), tmp_path)[:4, :4], noise(16, 8)[:4, 4:8])
    assert len(made.notes) == 2


def test_a_photo_that_its_exif_data_turns_is_written_upright(made, tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    photo = made.add_image(saved(Image.fromarray(noise(16, 8)[..., :3]), "JPEG", exif=exif), 8, 16)
    made.place(made.asset("sprite", texture=made.asset("texture", file=photo)), x=20, y=20)

    assert_looks_the_same(made, tmp_path)
