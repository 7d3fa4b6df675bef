"""Pieces of Tiled files that several tests use."""

import base64
import gzip
import zlib

import numpy as np
import zstandard

from tests.editor.formats.tiled.folder import H, objects, prop, properties, thing

GIDS = [1, 0, 2 | H, 8]

PACKERS = {"": bytes, "gzip": gzip.compress, "zlib": zlib.compress, "zstd": zstandard.compress}


def packed(compression: str) -> str:
    return base64.b64encode(PACKERS[compression](np.array(GIDS, "<u4").tobytes())).decode()


DATA = {
    "xml": ("", f'<tile gid="1"/><tile/><tile gid="{2 | H}"/><tile gid="8"/>'),
    "csv": ('encoding="csv"', f"\r\n 1, 0,\r\n{2 | H},08,\r\n"),
    **{name or "base64": (f'encoding="base64" compression="{name}"', f"\n  {packed(name)}\n ") for name in PACKERS},
}

SHAPES = [
    thing(id=1, name="Box", x=10, y=20, width=4, height=2, rotation=90),
    thing("<ellipse/>", id=2, name="Oval", x=1, y=2, width=8, height=4),
    thing("<point/>", id=3, name="Spot", x=8, y=4, visible=0),
    thing('<polygon points="0,0 4,0 0,8"/>', id=4, name="Roof", x=4, y=4),
    thing('<polyline points="0,0 4,4"/>', id=5, name="Path", x=0, y=4),
    thing(
        '<text pixelsize="9" wrap="1" color="#80112233" valign="center">Hi</text>',
        id=6,
        name="Sign",
        x=4,
        width=30,
        height=12,
    ),
]

PROJECT = {
    "propertyTypes": [
        {"id": 1, "type": "class", "name": "Enemy", "color": "#ff102030", "useAs": ["object", "property"], "members": [
            {"name": "hp", "type": "int", "value": 10},
            {"name": "gear", "type": "class", "propertyType": "Gear", "value": {"glow": "#ff00ff00"}},
            {"name": "mood", "type": "string", "propertyType": "Mood", "value": "calm"},
        ]},
        {"id": 2, "type": "enum", "name": "Mood", "storageType": "string", "values": ["calm", "angry"]},
        {"id": 3, "type": "enum", "name": "Sides", "storageType": "int", "values": ["N", "E", "S"],
         "valuesAsFlags": True},
        {"id": 5, "type": "class", "name": "Gear", "members": [
            {"name": "glow", "type": "color", "value": "#ff000000"}, {"name": "weight", "type": "float", "value": 1},
        ]},
    ]
}  # fmt: skip

EVERY_TYPE = [
    prop("text", "a &lt;b&gt; &amp; c"),
    prop("lines", inner="one\ntwo"),
    prop("int", -3, "int"),
    prop("float", 2, "float"),
    prop("bool", "true", "bool"),
    prop("color", "#80ff0000", "color"),
    prop("file", "../music/cave.ogg", "file"),
    prop("object", 2, "object"),
    prop("nobody", 0, "object"),
    prop("list", None, "list", '<item type="int" value="1"/><item type="object" value="2"/>'),
    prop("class", None, "class", properties(prop("target", 2, "object")), propertytype="Link"),
]

WANG = """<wangsets><wangset name="Ground" type="edge" tile="1">
<wangcolor name="Grass" color="#00ff00" tile="-1" probability="0.5"/><wangcolor name="Road" color="#888888" tile="2"/>
<wangtile tileid="3" wangid="1,0,2,0,1,0,2,0"/></wangset></wangsets>"""

OLD_WANG = """<wangsets><wangset name="Ground" tile="-1">
<wangedgecolor name="Road" color="#888888"/><wangcornercolor name="Grass" color="#00ff00"/>
<wangtile tileid="3" wangid="0x10000001"/></wangset></wangsets>"""

TILES = f"""<tile id="1" probability="0.25">{objects(thing(id=4, x=1, y=2, width=3, height=2))}
<animation><frame tileid="2" duration="100"/><frame tileid="1" duration="50"/></animation></tile>"""
