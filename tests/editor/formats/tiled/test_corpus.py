"""Other people's Tiled maps, and their LDtk levels as Tiled maps."""

import numpy as np
import pytest
from PIL import Image

from editor.commands import Delete, Reset
from editor.formats.framing import level_frame
from editor.formats.tiled.kept import kept
from editor.formats.tiled.syntax.schema import Layer
from editor.scene.pictures import picture
from editor.scene.tile_numbers import sheet_of
from tests.editor.formats.tiled.trips import (
    assert_same_project,
    drawn,
    drawn_by_tiled,
    drawn_region,
    exported,
    imported,
    share_alike,
)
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

    here, expected = drawn(project), np.array(Image.open(CORPUS / case["expected"]).convert("RGBA"))
    assert here.shape == (case["height"], case["width"], 4)
    assert share_alike(here, expected) >= (0.99 if off_the_pixel_grid(project, case) else 0.999)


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


@pytest.mark.parametrize("case", cases(ldtk=True))
def test_tiled_draws_an_exported_ldtk_level_as_it_is_drawn_here(case, tmp_path):
    project = imported(CORPUS / case["file"])
    # Tiled outlines shapes, and has a mark of its own for a missing image.
    document, items = project.document, project.objects(project.scene)
    blank = [item for item in items if item.kind == "sprite" and not picture(document, item.props)]
    project.run(Delete([item.id for item in items if item.kind == "collider" or item in blank]))
    sheets = [tileset for tileset in document.assets("tileset") if tileset.props.get("texture")]
    unseen = {tileset.id for tileset in sheets if not sheet_of(document, tileset.id).columns}
    project.run(Delete([layer for layer, cells in document.cells.items() if unseen & cells.tilesets()]))
    project.run(Reset([project.scene], ["background"]))
    level = exported(project, tmp_path)

    again = imported(level)
    left, top, right, bottom = map(int, level_frame(again.document, again.scene))
    here = drawn_region(project, left, top, right - left, bottom - top)
    assert share_alike(drawn_region(again, left, top, right - left, bottom - top), here) == 1
    assert share_alike(drawn_by_tiled(level, tmp_path), here) >= 0.99
