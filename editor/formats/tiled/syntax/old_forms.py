"""Bringing the spellings of every version of Tiled to one. What makes no sense is left for the checks to name."""

import re
from collections.abc import Callable
from typing import Any

from editor.formats.tiled.syntax import schema
from editor.formats.tiled.syntax.from_xml import Raw

_TERRAIN_COLORS = ("#ff0000", "#00ff00", "#0000ff", "#ff7700", "#00e9ff", "#ff00d8", "#ffff00", "#a000ff")
_CORNER_OF_TERRAIN = (7, 1, 5, 3)
"""Where top left, top right, bottom left and bottom right stand in a Wang id."""


def _owner(raw: Raw) -> Raw:
    """Before Tiled 1.2, JSON had properties by name, and their types beside them."""
    types = _mapping(raw.pop("propertytypes", None))
    if isinstance(by_name := raw.get("properties"), dict):
        raw["properties"] = [{"name": name, "type": types.get(name), "value": by_name[name]} for name in by_name]
    return raw


def _typed_owner(raw: Raw) -> Raw:
    """An object's or a tile's class is `class` in Tiled 1.9, and `type` before and since."""
    raw["class"] = raw.get("class") or raw.get("type")
    return _owner(raw)


def _property(raw: Raw) -> Raw:
    raw.setdefault("propertytype", raw.pop("propertyType", None))
    if isinstance(raw.get("value"), dict):
        types, values = _mapping(raw.pop(schema.MEMBER_TYPES, None)), raw.pop("value")
        members = [_mapping(types.get(name)) | {"name": name, "value": value} for name, value in values.items()]
        raw |= {"type": "class", "items": members}
    elif isinstance(raw.get("value"), list):
        entries = [entry if isinstance(entry, dict) else {"value": entry} for entry in raw.pop("value")]
        raw |= {"type": "list", "items": entries}
    return raw


def _tileset(raw: Raw) -> Raw:
    if isinstance(raw.get("tiles"), dict) or "tileproperties" in raw:
        # Before Tiled 1.2, JSON had tiles by number, and their properties beside them.
        tiles, values = _mapping(raw.get("tiles")), _mapping(raw.pop("tileproperties", None))
        types = _mapping(raw.pop("tilepropertytypes", None))
        listed = raw["tiles"] if isinstance(raw.get("tiles"), list) else []
        raw["tiles"] = listed + [
            {**_mapping(tiles.get(key)), "id": key, "properties": values.get(key), "propertytypes": types.get(key)}
            for key in tiles | values
        ]
    if terrains := _entries(raw.pop("terrains", None)):
        raw["wangsets"] = [_terrains_as_set(terrains, _entries(raw.get("tiles"))), *_entries(raw.get("wangsets"))]
    return _owner(raw)


def _terrains_as_set(terrains: list[Raw], tiles: list[Raw]) -> Raw:
    """Tiled 1.5 turns the terrains of earlier versions into a set of corners."""
    labelled = []
    for tile in tiles:
        wang_id = [0] * 8
        for corner, terrain in zip(_CORNER_OF_TERRAIN, _numbers(tile.pop("terrain", None)), strict=False):
            wang_id[corner] = terrain + 1 if isinstance(terrain, int) else 0
        if any(wang_id):
            labelled.append({"tileid": tile.get("id"), "wangid": wang_id})
    colors = [{"color": _TERRAIN_COLORS[index % 8], **terrain} for index, terrain in enumerate(terrains)]
    return {"name": "Terrains", "type": "corner", "colors": colors, "wangtiles": labelled}


def _wang_set(raw: Raw) -> Raw:
    """Before Tiled 1.5, edges and corners had colours of their own."""
    edges, corners = _entries(raw.pop("edgecolors", None)), _entries(raw.pop("cornercolors", None))
    for tile in _entries(raw.get("wangtiles")):
        tile["wangid"] = _numbers(tile.get("wangid"))
        if edges or corners:
            tile["wangid"] = [
                color + len(edges) if index % 2 and color and isinstance(color, int) else color
                for index, color in enumerate(tile["wangid"])
            ]
    if edges or corners:
        raw |= {"colors": edges + corners, "type": "mixed" if edges and corners else "edge" if edges else "corner"}
    return _owner(raw)


def _numbers(given: Any) -> list[Any]:
    if not isinstance(given, str):
        return given if isinstance(given, list) else []
    if re.fullmatch(r"0x[0-9a-fA-F]{1,8}", given):
        return [int(given, 16) >> shift & 15 for shift in range(0, 32, 4)]
    return [int(part) if re.fullmatch(r" *-?[0-9]{1,9} *", part) else part for part in given.split(",")]


def _mapping(given: Any) -> Raw:
    return given if isinstance(given, dict) else {}


def _entries(given: Any) -> list[Raw]:
    return [entry for entry in given if isinstance(entry, dict)] if isinstance(given, list) else []


UPGRADES: dict[type[schema.Node], Callable[[Raw], Raw]] = {
    schema.Map: _owner,
    schema.Layer: _owner,
    schema.WangColor: _owner,
    schema.Object: _typed_owner,
    schema.TileData: _typed_owner,
    schema.Property: _property,
    schema.Tileset: _tileset,
    schema.WangSet: _wang_set,
}
