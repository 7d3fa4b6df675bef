"""What must be true of every document, worked out from its records alone."""

from collections import defaultdict
from functools import cache

from editor.model.document import Document
from editor.model.limits import Limits
from editor.model.records import PART_TYPES


def assert_valid(document: Document, limits: Limits) -> None:
    records = document.records
    for record in records.values():
        _assert_links_agree(records, record)
    _assert_within_limits(records, limits)
    assert document.cells.keys() == {record.id for record in records.values() if record.type == "layer"}
    assert sum(len(cells.within().xs) for cells in document.cells.values()) <= limits.cells
    tiles = [(record.place.owner, record.props["number"]) for record in records.values() if record.type == "tile"]
    assert len(set(tiles)) == len(tiles)


def assert_indexes_fresh(document: Document) -> None:
    cache_left_out = {"structure_cache": None}
    assert vars(document) | cache_left_out == vars(Document(*document.content())) | cache_left_out
    assert vars(document) | cache_left_out == vars(document.copy()) | cache_left_out


def _assert_links_agree(records, record) -> None:
    place = record.place
    owner, parent, group, asset = (
        link and records[link] for link in (place.owner, place.parent, place.group, record.asset)
    )
    if record.type in ("object", "group"):
        assert (owner.type, owner.kind) in (("asset", "scene"), ("asset", "container"))
    elif record.type == "frame":
        assert owner.kind == "texture"
    elif record.type in ("button", "menu_image"):
        assert owner.kind == "menu"
    elif record.type in PART_TYPES:
        wholes = {
            "layer": "tilemap",
            "shape": "tile",
            "terrain": "terrain_set",
            "graph_node": "behavior",
            "edge": "behavior",
        }
        assert owner.kind == wholes.get(record.type, "tileset")
    else:
        assert owner is None
    if parent:
        assert (record.type, parent.type) in (("object", "object"), ("asset", "folder"), ("folder", "folder"))
        assert parent.place.owner == place.owner
    if group:
        assert (record.type, parent, group.type, group.place.owner) == ("object", None, "group", place.owner)
    if record.type == "object":
        assert (asset.type, asset.kind) == ("asset", record.kind) if asset else record.kind == "empty"


def _level(records, record) -> int:
    level = 1
    while record.place.parent is not None:
        record, level = records[record.place.parent], level + 1
        assert level <= len(records), "a record is its own ancestor"
    return level


def _assert_within_limits(records, limits: Limits) -> None:
    held = defaultdict(list)
    for record in records.values():
        level = _level(records, record)
        if record.type == "object":
            held[record.place.owner].append((level, record.asset if record.kind == "container" else None))
    entered = set()

    @cache
    def size_and_depth(owner):
        assert owner not in entered, "a container is inside itself"
        entered.add(owner)
        size = depth = 0
        for level, container in held[owner]:
            inner_size, inner_depth = size_and_depth(container) if container else (0, 0)
            size, depth = size + 1 + inner_size, max(depth, level + inner_depth)
        return size, depth

    for owner in list(held):
        size, depth = size_and_depth(owner)
        assert size <= limits.scene_objects
        assert depth <= limits.depth
