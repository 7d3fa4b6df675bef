"""However a map was encoded and saved, it gives the same project."""

import base64
import json
import unicodedata

import numpy as np
import pytest
from PIL import Image

from tests.editor.formats.tiled.folder import (
    layer,
    named,
    noise,
    objects,
    prop,
    properties,
    record,
    thing,
    tmx,
    upload,
)
from tests.editor.formats.tiled.samples import DATA, GIDS
from tests.editor.formats.tiled.trips import assert_same_project, drawn, exported, imported, saved_by_tiled, share_alike
from tests.harness.images import png, saved


def cells(project, left=0, top=0):
    found = project.document.cells[record(project, "layer").id]
    return [[(tile.tile, tile.flip_x) for tile in found[left + x, top + y].tiles] for y in (0, 1) for x in (0, 1)]


EXPECTED = [[(0, False)], [], [(1, True)], [(7, False)]]


@pytest.mark.parametrize("infinite", [0, 1])
@pytest.mark.parametrize("encoding", DATA)
def test_every_encoding_is_read_finite_or_not_and_kept_on_the_way_out(folder, tmp_path, encoding, infinite):
    stated, data = DATA[encoding]
    data = f'<chunk x="-2" y="-34" width="2" height="2">{data}</chunk>' if infinite else data
    body = f'<layer width="2" height="2"><data {stated}>{data}</data></layer>'
    project = folder.level(folder.tileset(), body, width=2, height=2, infinite=infinite)

    corner = (-2, -34) if infinite else (0, 0)
    assert cells(project, *corner) == EXPECTED
    for file_format in ("tmx", "tmj"):
        level = exported(project, tmp_path / file_format, file_format)
        assert encoding in level.read_text() or encoding in ("xml", "csv")
        assert_same_project(imported(level), imported(folder.map))


def test_the_json_that_tiled_writes_gives_the_same_project_as_its_xml(folder, tmp_path):
    shapes = [
        thing("<ellipse/>", width=3, height=2),
        thing('<polygon points="0,0 1.5,2 3,0"/>', x=1),
        thing("<point/>"),
    ]
    words = thing('<text wrap="1" halign="right" color="#ff0000">Hi</text>', name="Sign", width=9, height=9)
    values = properties(prop("hp", 3, "int"), prop("tint", "#80ff0000", "color"), prop("note", inner="two\nlines"))
    tileset = folder.tileset(f'<tile id="1" type="wall">{values}{objects(*shapes)}</tile>')
    folder.level(values, tileset, f"<group>{layer([[1, 2]])}{objects(words, *shapes)}</group>", width=2, height=1)
    as_xml, as_json = (saved_by_tiled(folder.map, folder.root / f"saved.{ending}") for ending in ("tmx", "json"))

    assert_same_project(imported(as_json), imported(as_xml))


def test_json_from_before_version_one_is_read(folder):
    folder.tileset()
    tileset = {"firstgid": 1, "image": "sheet.png", "tilewidth": 4, "tileheight": 4, "terrains": [{"name": "Sand"}]}
    tileset |= {"tiles": {"1": {"terrain": [0, -1, -1, 0]}}, "tileproperties": {"1": {"hp": "3"}}}
    tileset |= {"tilepropertytypes": {"1": {"hp": "int"}}}
    ground = {"type": "tilelayer", "width": 2, "height": 2, "data": GIDS, "properties": {"music": "cave"}}
    level = {"version": 1, "width": 2, "height": 2, "tilewidth": 4, "tileheight": 4, "layers": [ground]}

    project = imported(folder.write("old.json", json.dumps(level | {"tilesets": [tileset]})))

    sand, tile = record(project, "terrain", "Sand").id, record(project, "tile")
    assert cells(project) == EXPECTED
    assert record(project, "layer").props["user.music"] == {"type": "string", "value": "cave"}
    assert tile.props["user.hp"] == {"type": "int", "value": 3}
    assert tile.props[f"terrain.{record(project, 'terrain_set').id}"] == [
        None,
        None,
        None,
        sand,
        None,
        None,
        None,
        sand,
    ]


SHEET = png(noise(16, 8))
TILESET = '<tileset name="Forêt" tilewidth="4" tileheight="4"><image source="../art/été 1.png"/></tileset>'
MAP = tmx(
    '<tileset firstgid="1" source="../tile sets/forêt.tsx"/>',
    layer([[1, 2], [3, 4]]),
    objects(thing(properties(prop("line", inner="Ça\nva")), name="Café")),
    width=2,
    height=2,
)
CLEAN = {"maps/début.tmx": MAP, "tile sets/forêt.tsx": TILESET, "art/été 1.png": SHEET}


def texts(change):
    return {path: change(content) if isinstance(content, str) else content for path, content in CLEAN.items()}


SAVED_AS = {
    "byte-order mark": texts(lambda text: text.encode("utf-8-sig")),
    "CRLF": texts(lambda text: text.replace("\n", "\r\n")),
    "UTF-16": texts(lambda text: text.replace("UTF-8", "UTF-16").encode("utf-16")),
    "UTF-16 that says UTF-8": texts(lambda text: text.encode("utf-16")),
    "UTF-16 without a mark": texts(lambda text: text.encode("utf-16-be")),
    "Latin-1": texts(lambda text: text.replace("UTF-8", "ISO-8859-1").encode("latin-1")),
    "blank lines first": texts(lambda text: f"\n\n{text}"),
    "a DOCTYPE": texts(lambda text: text.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd">\n<map')),
    "backslashes": texts(lambda text: text.replace("../art/", "..\\art\\").replace("../tile sets/", "..\\tile sets\\")),
    "another letter case": texts(lambda text: text.replace("art/été", "ART/Été").replace(".tsx", ".TSX")),
    "decomposed accents": {unicodedata.normalize("NFD", path): content for path, content in CLEAN.items()},
    "a wrapping folder": {f"My game/{path}": content for path, content in CLEAN.items()},
    "__MACOSX": CLEAN
    | {f"__MACOSX/maps/._{path}": b"\0\5\26\7" for path in ("début.tmx", "a.png")}
    | {".DS_Store": ""},
    "defaults spelled out": texts(
        lambda text: text.replace("<layer", '<layer opacity="1" visible="1" offsetx="0.0"').replace(
            "<map", '<map renderorder="right-down" infinite="0" version="1.4"'
        )
    ),
    "optional attributes left out": texts(
        lambda text: text.replace(' orientation="orthogonal"', "").replace('"Ground" width="2" height="2"', '"Ground"')
    ),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_files_as_people_save_them_give_the_same_project_as_clean_ones(form):
    clean, project = imported(upload(CLEAN)), imported(upload(SAVED_AS[form]))

    assert SAVED_AS[form] != CLEAN
    assert_same_project(project, clean)
    assert named(project, "Café").props["user.line"]["value"] == "Ça\nva"
    assert record(project, "texture").props["source"]["path"] == "art/été 1.png"
    assert project.notes == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_may_have_a_byte_order_mark_too(tmp_path, encoding):
    clean = imported(upload(CLEAN))
    level = exported(clean, tmp_path, "tmj")
    for file in (level, *tmp_path.rglob("*.tsj")):
        file.write_bytes(file.read_text("utf-8").replace("\n", "\r\n").encode(encoding))

    assert_same_project(imported(level), clean)


def blocks():
    """Two greys side by side, which every kind of image can hold."""
    return Image.fromarray(np.array([[0] * 8 + [255] * 8] * 8, np.uint8))


def turned_jpeg():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(blocks().transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif, quality=100)


IMAGES = {
    **{f"PNG {mode}": saved(blocks().convert(mode)) for mode in ("1", "L", "LA", "P", "RGB", "RGBA")},
    "PNG 16 bits": saved(Image.fromarray(np.array(blocks(), np.uint16) * 257)),
    "JPEG with an EXIF turn": turned_jpeg(),
    "GIF": saved(blocks(), "GIF"),
    "WebP": saved(blocks(), "WEBP", lossless=True),
    "BMP": saved(blocks(), "BMP"),
}


@pytest.mark.parametrize("kind", IMAGES)
def test_a_sheet_may_be_any_kind_of_image(folder, kind):
    tileset = folder.tileset()
    folder.write("sheet.png", IMAGES[kind])

    picture = drawn(folder.level(tileset, layer([[1, 2, 3, 4], [5, 6, 7, 8]]), height=2))

    assert share_alike(picture, np.array(blocks().convert("RGBA"))) == 1


def test_an_image_may_be_embedded_in_the_map(folder):
    pixels = noise(4, 4)
    image = f'<image format="png"><data encoding="base64">{base64.b64encode(png(pixels)).decode()}</data></image>'
    tileset = f'<tileset firstgid="1" tilewidth="4" tileheight="4">{image}</tileset>'

    assert np.array_equal(drawn(folder.level(tileset, layer([[1]]), width=1, height=1)), pixels)
