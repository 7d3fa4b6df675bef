"""Checking that an archive's event leaves every record in a place where it can be."""

import re

from editor.formats.report import broken
from editor.model.changes import AddRecord, Change, RemoveRecord, SetPlace, SetValue
from editor.model.document import Document
from editor.model.limits import Limits
from editor.model.records import Id, Record, RecordType
from editor.model.tiles import tile_order
from editor.scene.containers import refuse_container_cycle, refuse_too_deep, refuse_too_many
from editor.scene.graphs import refuse_too_large_graph

_ORDER = re.compile(r"[0-9A-Za-z]+(?<!0)")
_SCENES = (("asset", "scene"), ("asset", "container"))
_OWNERS: dict[RecordType, tuple[tuple[str, str], ...]] = {
    "object": _SCENES,
    "group": _SCENES,
    "frame": (("asset", "texture"),),
    "layer": (("asset", "tilemap"),),
    "tile": (("asset", "tileset"),),
    "terrain_set": (("asset", "tileset"),),
    "terrain": (("terrain_set", "terrain_set"),),
    "button": (("asset", "menu"),),
    "menu_image": (("asset", "menu"),),
    "shape": (("tile", "tile"),),
    "graph_node": (("asset", "behavior"),),
    "edge": (("asset", "behavior"),),
}
_PARENTS: dict[RecordType, RecordType] = {"object": "object", "asset": "folder", "folder": "folder"}


def refuse_broken_links(document: Document, changes: list[Change], limits: Limits) -> None:
    """`document` was valid before the changes, and has them applied. Each check relies on those before it."""
    placed: dict[Id, Record] = {}
    for change in changes:
        if isinstance(change, RemoveRecord):
            if (left := next(document.dependants(change.id), None)) is not None:
                raise broken(f"it removes {change.record.name}, and leaves {document[left].name} behind")
        elif isinstance(change, AddRecord | SetPlace) or (isinstance(change, SetValue) and change.key == "number"):
            placed[change.id] = document[change.id]
        if isinstance(change, SetPlace) and change.before.owner != change.after.owner:
            for dependant in document.dependants(change.id):
                _check_links(document, document[dependant])
    if not placed:
        return
    for record in placed.values():
        _check_links(document, record)
    _refuse_cycles(document, placed)
    for behavior in {str(record.place.owner) for record in placed.values() if record.type in ("graph_node", "edge")}:
        refuse_too_large_graph(document, behavior, limits)
    objects = [record for record in placed.values() if record.type == "object"]
    for asset, owner in {(str(one.asset), str(one.place.owner)) for one in objects if one.kind == "container"}:
        refuse_container_cycle(document, document[asset], document[owner])
    for owner in {str(record.place.owner) for record in objects}:
        refuse_too_many(document, owner, limits)
    refuse_too_deep(document, [record for record in objects if record.place.parent not in placed], limits)


def _check_links(document: Document, record: Record) -> None:
    place = record.place
    links = {"owner": place.owner, "parent": place.parent, "group": place.group, "asset": record.asset}
    for role, link in links.items():
        if link is not None and link not in document:
            raise broken(f"the {role} of {record.name} is not there")
    owner, parent, group, asset = map(document.get, links.values())
    fits = {
        "owner": (owner.type, owner.kind) in _OWNERS.get(record.type, ()) if owner else record.type not in _OWNERS,
        "parent": not parent or (parent.type, parent.place.owner) == (_PARENTS.get(record.type), place.owner),
        "group": not group
        or (record.type, parent, group.type, group.place.owner) == ("object", None, "group", place.owner),
        "asset": (record.type, asset.type, asset.kind) == ("object", "asset", record.kind)
        if asset
        else record.type != "object" or record.kind == "empty",
        "order key": bool(_ORDER.fullmatch(place.order)),
        "number": record.type != "tile" or _is_only_tile(document, record),
    }
    for role, fitting in fits.items():
        if not fitting:
            raise broken(f"{record.name} cannot have that {role}")


def _is_only_tile(document: Document, tile: Record) -> bool:
    order = tile.place.order
    namesakes = document.entries(tile.place.owner, "tile").irange((order, ""), (order, "~"))
    return "number" in tile.props and order == tile_order(tile.props["number"]) and len(list(namesakes)) == 1


def _refuse_cycles(document: Document, placed: dict[Id, Record]) -> None:
    rooted: set[Id] = set()
    for start in placed.values():
        line: set[Id] = set()
        record: Record | None = start
        while record is not None and record.id not in rooted:
            if record.id in line:
                raise broken(f"it puts {record.name} inside itself")
            line.add(record.id)
            record = document.get(record.place.parent)
        rooted |= line
