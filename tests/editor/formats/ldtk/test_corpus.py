"""Other people's LDtk projects, against counts and pictures that were made without the editor."""

import json
from functools import cache

import numpy as np
import pytest
from PIL import Image, ImageOps

from editor.commands import Set
from editor.project import Project
from tests.editor.formats.ldtk.ldtk_files import drawn, layers
from tests.harness.corpus import CORPUS, cases
from tests.harness.images import saved

pytestmark = pytest.mark.parametrize("case", cases(ldtk=True))


@cache
def imported(file: str):
    project = Project()
    return project, project.import_levels(CORPUS / file).scenes


def counts(project, scene) -> dict:
    found = {"tiles": 0, "intgrid_cells": 0}
    for layer in layers(project, scene).values():
        cells = project.document.cells[layer.id]
        for code in cells.within().codes.tolist():
            found["tiles"] += len(cells.palette[code].tiles)
            found["intgrid_cells"] += cells.palette[code].value > 0
    entities = sum(item.parent is not None and item.parent.kind == "empty" for item in project.objects(scene))
    props = project.document[scene].props
    return found | {"entities": entities} | {key: props[key] for key in ("name", "width", "height")}


def only_tile_layers(project, scene):
    """As LDtk exports a layer: without the background, the entities and the colours of values."""
    others = [item.id for item in project.objects(scene) if item.parent is None and item.kind != "tilemap"]
    others += [layer.id for layer in layers(project, scene).values() if "legend" in layer.props]
    project.run(Set(others, {"enabled": False}))
    project.run(Set([scene], {"background": None}))
    return drawn(project, scene, *map(project.document[scene].props.get, ("width", "height")))


def painted(level: dict, sheets: dict):
    canvas = Image.new("RGBA", (level["pxWid"], level["pxHei"]))
    for layer in reversed(level["layerInstances"]):
        for tile in layer["autoLayerTiles"] + layer["gridTiles"] if layer["visible"] else ():
            (sheet, side), (x, y) = sheets[layer["__tilesetDefUid"]], tile["src"]
            part = sheet.crop((x, y, x + side, y + side))
            part = ImageOps.mirror(part) if tile["f"] & 1 else part
            part = ImageOps.flip(part) if tile["f"] & 2 else part
            if (alpha := tile.get("a", 1) * layer["__opacity"]) < 1:
                part.putalpha(Image.fromarray(np.rint(np.array(part)[..., 3] * alpha).astype(np.uint8)))
            offset = (layer["__pxTotalOffsetX"], layer["__pxTotalOffsetY"])
            canvas.alpha_composite(part, (tile["px"][0] + offset[0], tile["px"][1] + offset[1]))
    return canvas


def difference(one, other) -> int:
    """Of premultiplied pixels, since the colour of what can hardly be seen does not matter."""
    first, second = (np.array(image.convert("RGBA").convert("RGBa"), int) for image in (one, other))
    return np.abs(first - second).max()


def test_every_level_has_the_counts_of_the_manifest(case):
    project, scenes = imported(case["file"])

    found = [counts(project, scene) for scene in scenes]

    levels = [level | {"tiles": level["grid_tiles"] + level["auto_tiles"]} for level in case["level_details"]]
    assert found == [{key: level[key] for key in found[0]} for level in levels]
    assert (len(found), sum(level["tiles"] for level in found)) == (case["levels"], case["tiles"])


def test_tile_layers_look_like_the_files_tiles_painted_in_order_and_like_ldtks_own_pictures(case):
    path, (project, scenes) = CORPUS / case["file"], imported(case["file"])
    content, sheets = json.loads(path.read_text("utf-8")), {}
    for tileset in content["defs"]["tilesets"]:
        if (tileset["relPath"] or "").endswith(".png"):
            sheet = Image.open(path.parent / tileset["relPath"])
        elif tileset["relPath"]:
            # Any pixels will do for a sheet that neither side can read.
            size = (tileset["pxHei"], tileset["pxWid"], 3)
            sheet = Image.fromarray(np.random.default_rng(0).integers(0, 256, size, np.uint8))
            [texture] = [it for it in project.document.assets("texture") if tileset["relPath"].endswith(it.name)]
            project.run(Set([texture.id], {"file": project.add_image(saved(sheet), *sheet.size)}))
        else:
            continue
        sheets[tileset["uid"]] = sheet.convert("RGBA"), tileset["tileGridSize"]
    stored = {entry["level"]: CORPUS / entry["expected"] for entry in case.get("expected_layers", ())}

    levels = content["levels"] + [level for world in content["worlds"] for level in world["levels"]]
    for level, scene in zip(levels, scenes, strict=True):
        if level["layerInstances"] is None:
            level = json.loads((path.parent / level["externalRelPath"]).read_text("utf-8"))
        ours = Image.fromarray(only_tile_layers(project, scene))
        assert difference(ours, painted(level, sheets)) <= 2, level["identifier"]
        if stored:
            assert difference(ours, Image.open(stored.pop(level["identifier"]))) == 0
    assert stored == {}
