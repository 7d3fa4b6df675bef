"""A broken file gets a message with the file, the place and the cause, and changes nothing."""

import base64
import json
import zlib

import pytest
import zstandard

from editor.model.refusals import Refusal
from tests.editor.checked_project import CheckedProject
from tests.editor.formats.tiled.folder import layer, objects, thing, tmx, upload

TILESET = '<tileset firstgid="5" name="Cave" tilewidth="4" tileheight="4"/>'


def packed(content: bytes, compression: str, size=2) -> str:
    data = f'<data encoding="base64" compression="{compression}">{base64.b64encode(content).decode()}</data>'
    return tmx(TILESET, f'<layer name="Floor" width="{size}" height="{size}">{data}</layer>')


def in_json(**values) -> str:
    return json.dumps({"type": "map", "width": 1, "height": 1, "tilewidth": 4, "tileheight": 4} | values, indent=1)


BROKEN = {
    "it is empty": "",
    "line 3, column 13: it is not well-formed XML (mismatched tag)": tmx("<layer><b></layer>"),
    "line 3, column 2: it is not well-formed XML (it holds an unresolved merge conflict)": tmx("<<<<<<< HEAD"),
    "line 3: it is not valid JSON (expected ':')": in_json().replace('"width":', '"width"'),
    "it declares XML entities, which are never expanded": '<!DOCTYPE map [<!ENTITY a "b">]><map>&a;</map>',
    "it is no Tiled map, tileset or template": "<html/>",
    "a map needs a tilewidth and a tileheight of at least 1": tmx(tilewidth=0),
    "width must be a number of at least 0, not '-1'": tmx(width=-1),
    "orientation must be one of orthogonal, isometric, staggered, hexagonal, not 'oblique'": tmx(orientation="oblique"),
    "layer 'Things': object 7: x must be a number, not 'left'": tmx(objects(thing(id=7, x="left"))),
    "layer 'Things': object 7: x is 2000000000.0; the limit is ±1,000,000,000": tmx(objects(thing(id=7, x=2e9))),
    "layer 'Things': object 7: polygon: y must be a number, not 'b'": tmx(
        objects(thing('<polygon points="1,b"/>', id=7))
    ),
    "layer 'Things': object 7: the template none.tx is missing": tmx(objects(thing(id=7, template="none.tx"))),
    "layer 'Ground': the tile 2 is in none of the file's tilesets": tmx(TILESET, layer([[2]])),
    "layer 'Ground': data: cell 2 of its data is 'x', which is no tile number": tmx(TILESET, layer([[5, "x"]])),
    "layer 'Ground': data: its data has 3 cells, but its width and height make 4": tmx(TILESET, layer([[5, 5], [5]])),
    "layer 'Floor': data: its zlib data is cut short": packed(zlib.compress(bytes(16))[:-5], "zlib"),
    "layer 'Floor': compression must be one of gzip, zlib, zstd, not 'lz4'": packed(bytes(16), "lz4"),
    "layer 'Floor': data: its data unpacks to more than the 4 cells of its width and height": packed(
        zstandard.compress(bytes(10**6)), "zstd"
    ),
    "layer 'Floor': it has 10,000,000,000 cells; the limit is 50,000,000": packed(b"x", "zlib", 100_000),
    "layer 'A': it does not say its type": in_json(layers=[{"name": "A"}]),
    "layers: 7 stands where an object with named values should be": in_json(layers=[7]),
    "tileset 'Cave': tile 1: animation: duration must be a whole number, not 'long'": tmx(
        TILESET.replace("/>", '><tile id="1"><animation><frame duration="long"/></animation></tile></tileset>')
    ),
    "map.tmx is a map, not a tileset": tmx('<tileset firstgid="1" source="map.tmx"/>'),
}


@pytest.mark.parametrize("message", BROKEN)
def test_a_broken_map_is_refused_with_its_cause_and_takes_a_good_one_along(message):
    project = CheckedProject()
    before = project.snapshot()

    with pytest.raises(Refusal) as caught:
        project.import_levels(upload({"good.tmx": tmx(), "map.tmx": BROKEN[message]}))

    assert caught.value.message == f"map.tmx: {message}"
    assert caught.value.code == ("too_large" if "the limit" in message else "bad_file")
    assert project.snapshot() == before


def test_the_file_that_is_named_is_the_broken_one_and_not_the_map_that_uses_it():
    files = {"a.tmx": tmx('<tileset firstgid="1" source="b.tsx"/>'), "b.tsx": '<tileset tilewidth="wide"/>'}

    with pytest.raises(Refusal, match=r"^b\.tsx: tilewidth must be a whole number, not 'wide'$"):
        CheckedProject().import_levels(upload(files))


@pytest.mark.parametrize("depth", [150, 100_000])
def test_groups_nested_without_end_are_refused(depth):
    with pytest.raises(Refusal, match=r"^map\.tmx: .*nest") as caught:
        CheckedProject().import_levels(upload({"map.tmx": tmx("<group>" * depth + "</group>" * depth)}))

    assert caught.value.code == "too_deep"


@pytest.mark.parametrize(
    ("limit", "body", "message"),
    [
        ({"cells": 5}, layer([[5] * 4]) * 2, "8 filled cells; the limit is 5"),
        ({"cells": 5}, layer([[0] * 5]) * 11, "more than the limit of 50 cells"),
        ({"scene_objects": 3}, objects(thing() * 3), "4 objects .* the limit is 3"),
        ({"file_parts": 5}, objects(thing() * 3), "more than the limit of 5 elements"),
    ],
)
def test_a_map_past_a_limit_is_refused_with_that_limit(limit, body, message):
    with pytest.raises(Refusal, match=f"^map.tmx: .*{message}") as caught:
        CheckedProject().import_levels(upload({"map.tmx": tmx(TILESET, body)}, **limit))

    assert caught.value.code == "too_large"
