"""Other people's Tiled maps."""

import numpy as np
import pytest
from PIL import Image

from editor.formats.tiled.kept import kept
from editor.formats.tiled.syntax.schema import Layer
from tests.editor.formats.tiled.trips import assert_same_project, drawn, drawn_by_tiled, exported, imported, share_alike
from tests.harness.corpus import CORPUS, cases

each_map = pytest.mark.parametrize("case", cases(ldtk=False))


def off_the_pixel_grid(project, case) -> bool:
    """Something is turned by other than quarters, stretched, or between pixels."""
    for item in project.objects(project.scene):
        if item.kind == "sprite" and item.props["tileset"]:
            size = project.document[item.record.asset].props
            stretched = any(item.props[side] != size.get(side, 32) for side in ("width", "height"))
            if stretched or any(part % 1 for part in item.matrix):
                return True
    return "rot-hex120" in case["features"]


@each_map
def test_a_map_comes_in_with_all_its_tiles_and_objects_and_looks_as_in_tiled(case):
    project = imported(CORPUS / case["file"])

    objects = [
        item
        for item in project.objects(project.scene)
        if item.parent and kept(item.parent.record, Layer).type == "objectgroup"
    ]
    assert sum(cells.filled for cells in project.document.cells.values()) == case["tiles"]
    assert len(objects) == case["objects"]
    assert sum(item.kind == "sprite" for item in objects) == case["tile_objects"]

    picture, expected = drawn(project), np.array(Image.open(CORPUS / case["expected"]).convert("RGBA"))
    assert picture.shape == (case["height"], case["width"], 4)
    assert share_alike(picture, expected) >= (0.99 if off_the_pixel_grid(project, case) else 0.999)


@each_map
def test_a_map_goes_out_and_comes_in_as_the_same_project_and_tiled_draws_it_as_before(case, tmp_path):
    project = imported(CORPUS / case["file"])
    at_most = ("--size", "2048")
    before = drawn_by_tiled(CORPUS / case["file"], tmp_path, *at_most)

    for file_format in ("tmx", "tmj"):
        level = exported(project, tmp_path / file_format, file_format)

        assert project.notes == []
        assert_same_project(imported(level), project)
        after = drawn_by_tiled(level, tmp_path, *at_most)
        # Tiled 1.8 repeats an image layer only if it reads it from XML.
        if "image-repeat" not in case["features"] or (file_format == "tmx") == (case["format"] == "tmx"):
            assert share_alike(after, before, levels=0) == 1
