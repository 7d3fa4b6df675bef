"""Small levels made for tests, as files by their relative paths."""

import io
import json
import zipfile

import numpy as np

from tests.harness.images import BLUE, CLEAR, GREEN, RED, WHITE, png

SHEET = png([[RED, GREEN, BLUE, WHITE]])
YARD_PICTURE = np.array([[RED, GREEN, CLEAR], [BLUE, WHITE, RED]])


def tmx(content, width=3, height=2, more=""):
    """A map whose tiles are one pixel each."""
    size = f'width="{width}" height="{height}" tilewidth="1" tileheight="1"'
    return f'<map version="1.10" orientation="orthogonal" {size} {more}>{content}</map>'.encode()


def layer(gids, name="Ground", width=3, height=2, more=""):
    return f'<layer name="{name}" width="{width}" height="{height}" {more}><data encoding="csv">{gids}</data></layer>'


def tileset(image, more=""):
    return (
        f'<tileset {more} name="Ground" tilewidth="1" tileheight="1" tilecount="4" columns="4">'
        f'<image source="{image}" width="4" height="1"/></tileset>'
    )


def one_map(image="sheet.png", content=None, **options):
    """With its tileset inside it."""
    return tmx(tileset(image, 'firstgid="1"') + (content or layer("1,2,0,3,4,1")), **options)


def yard():
    """A map, its tileset and its image, each in a folder of its own."""
    return {
        "maps/yard.tmx": tmx('<tileset firstgid="1" source="../sets/ground.tsx"/>' + layer("1,2,0,3,4,1")),
        "sets/ground.tsx": tileset("../art/sheet.png").encode(),
        "art/sheet.png": SHEET,
    }


def ldtk(**backgrounds):
    """A project with a level of 2 × 1 pixels for each name. Each has a tile on the left, and an entity."""
    size = {"pxWid": 2, "pxHei": 1}
    grid = {"__cWid": 2, "__cHei": 1, "__gridSize": 1}
    layers = [
        {"identifier": "Things", "uid": 3, "type": "Entities", "__type": "Entities", "gridSize": 1},
        {"identifier": "Walls", "uid": 2, "type": "IntGrid", "__type": "IntGrid", "gridSize": 1, "tilesetDefUid": 1}
        | {"intGridValues": [{"value": 1, "color": "#123456"}]},
    ]
    sheet = {"identifier": "Sheet", "uid": 1, "relPath": "sheet.png", "pxWid": 4, "pxHei": 1, "tileGridSize": 1}
    spawn = {"identifier": "Spawn", "uid": 4, "width": 1, "height": 1}
    instances = [
        {"layerDefUid": 3, "__type": "Entities", **grid}
        | {"entityInstances": [{"__identifier": "Spawn", "defUid": 4, "px": [1, 0], "width": 1, "height": 1}]},
        {"layerDefUid": 2, "__type": "IntGrid", "__tilesetDefUid": 1, "intGridCsv": [1, 1], **grid}
        | {"autoLayerTiles": [{"px": [0, 0], "src": [0, 0], "f": 0, "t": 0}]},
    ]
    levels = [
        {"identifier": name, "iid": name, "uid": uid, "bgColor": color, "layerInstances": instances, **size}
        for uid, (name, color) in enumerate(backgrounds.items(), 10)
    ]
    definitions = {"layers": layers, "tilesets": [sheet], "entities": [spawn]}
    return json.dumps({"jsonVersion": "1.5.3", "defs": definitions, "levels": levels}).encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path, file in files.items():
            archive.writestr(zipfile.ZipInfo(path), file, method)
    return content.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def written(folder, files):
    """Puts the files in a folder, and gives the path of the first."""
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return folder / next(iter(files))
