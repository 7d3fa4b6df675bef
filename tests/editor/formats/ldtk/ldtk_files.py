"""Small LDtk projects, written as LDtk's documentation describes them, and short ways to import and draw them."""

import io
import json

import numpy as np

from editor.formats.limits import FileLimits
from editor.formats.upload import Upload
from rendering.raster import rasterise
from rendering.shot import shoot
from rendering.textures import Textures
from rendering.view import Framing
from tests.harness.images import png

SHEET = np.dstack([np.random.default_rng(0).integers(0, 256, (16, 32, 3)), np.full((16, 32), 255)]).astype(np.uint8)
"""Four columns and two rows of opaque tiles of 8 × 8, no two alike."""
TILES, WALLS, THINGS = 1, 2, 3
"""The uids of the layers that every project here defines."""


def tileset(**more) -> dict:
    size = {"pxWid": 32, "pxHei": 16, "__cWid": 4, "tileGridSize": 8}
    return {"uid": 10, "identifier": "Cave", "relPath": "art/cave.png", **size, **more}


def rect(x, y, w=8, h=8) -> dict:
    return {"tilesetUid": 10, "x": x, "y": y, "w": w, "h": h}


def tile(x, y, number, **more) -> dict:
    return {"px": [x, y], "src": [number % 4 * 8, number // 4 * 8], "t": number, "f": 0, "a": 1, **more}


def field(name, field_type, value) -> dict:
    return {"__identifier": name, "__type": field_type, "__value": value}


def field_def(name, field_type, default=None, **more) -> dict:
    override = None if default is None else {"id": "V_Any", "params": [default]}
    return {"identifier": name, "__type": field_type, "canBeNull": True, "defaultOverride": override, **more}


def entity_def(**more) -> dict:
    return {"uid": 20, "identifier": "Chest", "width": 8, "height": 8, "renderMode": "Rectangle", **more}


def entity(x=0, y=0, *fields, **more) -> dict:
    return {"defUid": 20, "px": [x, y], "fieldInstances": list(fields), **more}


def tiles_layer(*tiles, **more) -> dict:
    return {"layerDefUid": TILES, "__type": "Tiles", "__tilesetDefUid": 10, "gridTiles": list(tiles), **more}


def walls_layer(*rows, **more) -> dict:
    size = {"__cWid": len(rows[0]), "__cHei": len(rows)}
    return {"layerDefUid": WALLS, "__type": "IntGrid", **size, "intGridCsv": [n for row in rows for n in row], **more}


def things_layer(*entities, **more) -> dict:
    return {"layerDefUid": THINGS, "__type": "Entities", "entityInstances": list(entities), **more}


def level(*layers, name="Start", **more) -> dict:
    """Layers are listed from the top down."""
    return {"identifier": name, "iid": f"iid-{name}", "pxWid": 32, "pxHei": 24, "layerInstances": list(layers), **more}


def world(*levels, tiles=None, walls=None, **defs) -> dict:
    """`tiles` and `walls` add to the definitions of those layers."""
    values = [{"value": 1, "identifier": "rock", "color": "#FF0000"}, {"value": 2, "color": "#0000FF"}]
    layers = [
        {"uid": THINGS, "identifier": "Things", "__type": "Entities", "gridSize": 8},
        {"uid": WALLS, "identifier": "Walls", "__type": "IntGrid", "gridSize": 8, "intGridValues": values},
        {"uid": TILES, "identifier": "Decor", "__type": "Tiles", "gridSize": 8, "tilesetDefUid": 10},
    ]
    layers[1] |= walls or {}
    layers[2] |= tiles or {}
    defs = {"layers": layers, "tilesets": [tileset()], "entities": [entity_def()]} | defs
    return {"jsonVersion": "1.5.3", "defs": defs, "levels": list(levels)}


def everything() -> dict:
    """The files of a project with some of each feature, and with one level in a file of its own."""
    types = {"hp": "Int", "tint": "Color", "loot": "Array<LocalEnum.Item>", "to": "EntityRef", "icon": "Tile"}
    values = {"hp": 5, "tint": "#102030", "loot": ["Key", None], "to": {"entityIid": "b"}, "icon": rect(8, 8)}
    fields = [field(name, types[name], value) for name, value in values.items()]
    fields += [field("path", "Array<Point>", [{"cx": 1, "cy": 2}]), field("note", "String", "Crème\nbrûlée")]
    chest = entity_def(renderMode="Tile", tileRect=rect(0, 0, 16), tileRenderMode="Cover", pivotX=0.5, tags=["loot"])
    chest["fieldDefs"] = [field_def("hp", "Int", 3), field_def("tint", "Color", 255), field_def("to", "EntityRef")]
    place = {"topLeftPx": [0, 0], "scale": [1.5, 1.5], "cropRect": [5, 0, 21.3, 16]}
    start = level(
        things_layer(entity(8, 8, *fields, iid="a", width=12, height=8, __tile=rect(8, 0))),
        walls_layer([1, 0], [0, 2], autoLayerTiles=[tile(0, 0, 1, a=0.5), tile(3, 2, 2, f=3)], __tilesetDefUid=10),
        tiles_layer(tile(16, 8, 5), pxOffsetX=2, visible=True),
        bgRelPath="art/cave.png",
        bgPos="Cover",
        bgPivotX=0.5,
        __bgPos=place,
        bgColor="#334455",
        fieldInstances=[field("music", "FilePath", "sound/cave.ogg")],
    )
    far = level(things_layer(entity(iid="b")), walls_layer([2]), name="Far", bgRelPath="art/cave.png", bgPos="Repeat")
    tags = {"tagsSourceEnumUid": 30, "enumTags": [{"enumValueId": "Key", "tileIds": [1]}]}
    project = world(
        start,
        far | {"layerInstances": None, "externalRelPath": "world/Far.ldtkl"},
        tiles={"parallaxFactorX": 0.5, "tilePivotX": 0.5, "displayOpacity": 0.5},
        entities=[chest],
        tilesets=[tileset(customData=[{"tileId": 1, "data": "lava"}], padding=0, spacing=0, **tags)],
        enums=[{"uid": 30, "identifier": "Item", "values": [{"id": "Key", "color": 255}]}],
        levelFields=[field_def("music", "FilePath")],
    )
    return {"world.ldtk": project, "world/Far.ldtkl": far, "art/cave.png": png(SHEET)}


def upload(files: dict, limits: FileLimits | None = None) -> Upload:
    sent = {path: json.dumps(given).encode() if isinstance(given, dict) else given for path, given in files.items()}
    return Upload([(path, io.BytesIO(content)) for path, content in sent.items()], limits or FileLimits())


def bring(project, content: dict, sheet=SHEET):
    """Import a project file with its sheet."""
    return project.import_levels(upload({"world.ldtk": content, "art/cave.png": png(sheet)}))


def told(imported) -> str:
    return "\n".join(map(str, imported.notes))


def drawn(project, scene, width=32, height=24):
    shot = shoot(project.document, scene, Framing(0, 0, width, height))
    return rasterise(shot, Textures(lambda file: io.BytesIO(project.files[file])))


def layers(project, scene) -> dict:
    """The records of a scene's layers, by name."""
    [tilemap] = [item for item in project.objects(scene) if item.kind == "tilemap"]
    return {layer.name: layer for layer in project.document.children(tilemap.record.asset, "layer")}
