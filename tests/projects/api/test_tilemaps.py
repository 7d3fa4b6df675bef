"""Tilemaps over HTTP: their cells, their previews and their thumbnails."""

import numpy as np
import pytest

from tests.harness.images import BLUE, CLEAR, GREEN, RED, WHITE, pixels, png
from tests.harness.levels import SHEET
from tests.harness.waiting import eventually

REGION = {"x": -1, "y": 0, "width": 3, "height": 1}


class Ground:
    """A placed layer with a red tile in cell (-1, 0) and a green one in (0, 0)."""

    def __init__(self, project, scene):
        self.project = project
        self.texture = project.create("texture", "Sheet", file=project.upload(SHEET).json()["id"])
        self.tileset = project.create("tileset", "Sheet", texture=self.texture, tile_width=1, tile_height=1)
        tilemap = project.create("tilemap", "Map")
        props = {"cell_width": 1, "cell_height": 1}
        [self.layer] = project.run("create_layer", tilemap=tilemap, name="Ground", props=props)["created"]
        self.placed = project.place(scene, tilemap)
        self.seq = self.paint(self.daub(0, [-1, 0]), self.daub(1, [0, 0]))

    def daub(self, tile, *at):
        return {"at": list(at), "tiles": [{"tileset": self.tileset, "tile": tile}]}

    def paint(self, *daubs):
        return self.project.run("paint", layer=self.layer, cells=list(daubs))["seq"]


@pytest.fixture
def ground(project, scene):
    return Ground(project, scene)


def test_cells_are_read_as_they_are_painted_at_any_moment_and_in_any_rectangle(project, ground):
    first = [ground.daub(0, [-1, 0]), ground.daub(1, [0, 0])]
    ground.paint({"at": [[-1, 0]]}, ground.daub(1, [40, -40]), {"at": [[5, 5]], "value": 7})

    assert project.cells(ground.layer) == [ground.daub(1, [40, -40], [0, 0]), {"at": [[5, 5]], "value": 7}]
    assert project.cells(ground.layer, at=ground.seq) == first
    assert project.cells(ground.layer, left=0, top=0, right=4, bottom=10**30) == first[1:]
    assert project.client.get(f"{project.path}/layers/{ground.tileset}/cells").status_code == 404


def test_a_scene_lists_its_layers_and_the_document_holds_their_cells(project, scene, ground):
    shown = project.scene(scene)
    project.run("set", ids=[ground.layer], props={"enabled": False})
    hidden = project.scene(scene)

    layer_id = f"{ground.placed}/{ground.layer}"
    assert (shown["draw_order"], hidden["draw_order"]) == ([layer_id], [])
    assert [(one["id"], one["name"], one["parent"]) for one in hidden["layers"]] == [
        (layer_id, "Ground", ground.placed)
    ]
    assert project.client.json("GET", f"{project.path}/document")["cells"][ground.layer]["at"] == [-1, 0, 2]


def test_the_etag_follows_the_cells_that_are_shown(project, scene, ground):
    first = project.preview(scene, **REGION)
    asked = {"If-None-Match": first.headers["etag"]}

    ground.paint(ground.daub(2, [9, 0]))
    assert project.preview(scene, asked, **REGION).status_code == 304
    ground.paint(ground.daub(3, [1, 0]))
    assert np.array_equal(pixels(project.preview(scene, asked, **REGION).content), [[RED, GREEN, WHITE]])
    project.run("undo")
    assert project.preview(scene, asked, **REGION).status_code == 304
    assert np.array_equal(pixels(first.content), [[RED, GREEN, CLEAR]])


def test_the_thumbnail_follows_a_stroke_and_a_new_sheet(project, ground):
    def ends():
        response = project.client.get(f"{project.path}/thumbnail.png")
        return response.is_success and [tuple(pixel) for pixel in pixels(response.content)[0, [0, -1]]]

    eventually(lambda: ends() == [RED, GREEN])
    ground.paint(ground.daub(2, [0, 0]))
    eventually(lambda: ends() == [RED, BLUE])
    project.run("set", ids=[ground.texture], props={"file": project.upload(png([[WHITE] * 4])).json()["id"]})
    eventually(lambda: ends() == [WHITE, WHITE])
