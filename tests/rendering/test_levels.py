"""Pictures of imported levels."""

import io
import json
import os
import subprocess

import numpy as np
import pytest
from PIL import Image

from editor.model.refusals import Refusal
from editor.project import Project
from rendering.level import Shown, shoot_level
from rendering.raster import rasterise
from rendering.textures import Textures
from tests.harness.corpus import CORPUS, needs_corpus
from tests.harness.images import BLUE, CLEAR, GREEN, RED, WHITE, pixels, solid_png
from tests.harness.levels import SHEET, layer, ldtk, one_map, written
from tests.harness.programs import tiled


def drawn(path, scene=0, zoom=None, size=None, **shown):
    project = Project()
    scenes = project.import_levels(path).scenes
    chosen = (
        scenes[scene] if isinstance(scene, int) else next(one for one in scenes if project.document[one].name == scene)
    )
    shot = shoot_level(project.document, chosen, Shown(**shown), zoom, size)
    return rasterise(shot, Textures(lambda file: io.BytesIO(project.files[file])))


@pytest.mark.parametrize(
    ("names", "row"),
    [
        ([], [RED, GREEN, CLEAR, WHITE]),
        (["Ground"], [RED, CLEAR, CLEAR, CLEAR]),
        (["Things", "Sky"], [CLEAR, GREEN, CLEAR, WHITE]),
        (["Upstairs"], [CLEAR, CLEAR, CLEAR, WHITE]),
        (["Secret"], [CLEAR, CLEAR, BLUE, CLEAR]),
    ],
)
def test_only_the_named_layers_are_drawn_even_hidden_ones(tmp_path, names, row):
    content = (
        layer("1,0,0,0", "Ground", 4, 1)
        + '<objectgroup name="Things"><object name="Ground" gid="2" x="1" y="1" width="1" height="1"/></objectgroup>'
        + '<group name="Upstairs"><imagelayer name="Sky" offsetx="3"><image source="sky.png"/></imagelayer>'
        + layer("0,0,3,0", "Secret", 4, 1, 'visible="0"')
        + "</group>"
    )
    level = one_map(content=content, width=4, height=1, more='backgroundcolor="#123456"')
    path = written(tmp_path, {"map.tmx": level, "sheet.png": SHEET, "sky.png": solid_png(WHITE, 1, 1)})

    assert np.array_equal(drawn(path, layers=names), [row])
    with pytest.raises(Refusal, match="the level has Ground, Things, Upstairs, Sky, Secret"):
        drawn(path, layers=[*names, "Cellar"])


def test_an_ldtk_level_has_its_colour_and_no_colliders_unless_told_otherwise(tmp_path):
    path = written(tmp_path, {"world.ldtk": ldtk(Cave="#0000ff"), "sheet.png": SHEET})

    assert np.array_equal(drawn(path), [[RED, BLUE]])
    assert np.array_equal(drawn(path, background=False), [[RED, CLEAR]])
    assert np.array_equal(drawn(path, layers=["Walls"], background=True), [[RED, BLUE]])
    assert not np.array_equal(drawn(path, zoom=8, shapes=True), drawn(path, zoom=8))


@pytest.mark.skipif(not tiled("tmxrasterizer"), reason="needs Tiled")
@pytest.mark.parametrize(("option", "value"), [("zoom", 0.333), ("zoom", 1.7), ("size", 100), ("size", 64)])
def test_a_scaled_picture_is_as_large_as_tileds(tmp_path, option, value):
    path = written(tmp_path, {"map.tmx": one_map(content="<objectgroup/>", width=520, height=211), "sheet.png": SHEET})
    arguments = [tiled("tmxrasterizer"), {"zoom": "--scale", "size": "--size"}[option], str(value), path, "theirs.png"]

    subprocess.run(arguments, cwd=tmp_path, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, check=True)

    assert drawn(path, **{option: value}).shape[1::-1] == Image.open(tmp_path / "theirs.png").size


@needs_corpus
def test_a_layer_of_an_ldtk_level_is_the_picture_that_ldtk_stores():
    entries = json.loads((CORPUS / "manifest.json").read_text("utf-8"))
    stored = [(entry["file"], layer) for entry in entries for layer in entry.get("expected_layers", ())]

    assert stored
    for file, one in stored:
        ours = drawn(CORPUS / file, one["level"], layers=[one["layer"]])
        assert np.array_equal(ours, pixels((CORPUS / one["expected"]).read_bytes())), one
