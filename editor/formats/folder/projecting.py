"""An imported version in the project's own terms: with its ids, its tile numbers and its maps' origins."""

import re

import msgspec
import numpy as np
from msgspec.structs import replace

from editor.formats.folder.identities import Matched
from editor.formats.folder.origins import goes_with_grid, origin_of
from editor.model.cells import Cells
from editor.model.document import Document
from editor.model.records import Id, Place, Props, Record
from editor.model.tiles import tile_order

_ID = re.compile(rb"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


class Projected:
    """Its records may have paths for ids, which a `Document` holds, but cannot look up as content."""

    def __init__(self, matched: Matched, project: Document) -> None:
        self._matched, self._read = matched, matched.reading.document
        self._ids = {old.encode(): new.encode() for old, new in matched.ids.items()}
        scenes = ((one, project.get(matched.ids[one.id])) for one in self._read.assets("scene"))
        self._shifts = {read.id: origin_of(live) - origin_of(read) for read, live in scenes if live is not None}
        self.document = Document(map(self._record, self._read.records.values()))
        self._layers = {matched.ids[layer]: layer for layer in self._read.cells}

    def cells(self, layer: Id) -> Cells:
        """Empty for a layer that it lacks."""
        cells = Cells()
        if layer in self._layers:
            read, ids, number = self._read.cells[self._layers[layer]], self._matched.ids, self._matched.number
            palette = [
                replace(
                    cell,
                    tiles=tuple(
                        replace(one, tileset=ids[one.tileset], tile=number(one.tileset, one.tile)) for one in cell.tiles
                    ),
                )
                for cell in read.palette
            ]
            found = read.within()
            cells.write(found._replace(codes=cells.codes_of(palette)[found.codes], stamps=np.ones_like(found.xs)))
        return cells

    def _record(self, record: Record) -> Record:
        ids, place, props = self._matched.ids, record.place, self._renumbered(record)
        if (shift := self._shifts.get(place.owner or "")) and goes_with_grid(record, None):
            props = props | {"x": round(props.get("x", 0) + shift, 9)}
        text = _ID.sub(lambda found: self._ids.get(found[0], found[0]), msgspec.json.encode(props))
        order = tile_order(props["number"]) if record.type == "tile" else place.order
        place = Place(order, place.owner and ids[place.owner], place.parent and ids[place.parent])
        asset = record.asset and ids[record.asset]
        return replace(record, id=ids[record.id], asset=asset, place=place, props=msgspec.json.decode(text))

    def _renumbered(self, record: Record) -> Props:
        props, tileset = record.props, self._tileset_of(record)
        translate = self._matched.translations.get(tileset or "")
        if translate is None:
            return props
        if record.type == "tile":
            number, steps = (
                translate(props["number"]),
                [[translate(tile), time] for tile, time in props.get("animation", ())],
            )
            return props | {"number": number, "name": f"Tile {number}"} | ({"animation": steps} if steps else {})
        if record.type == "object" and "tileset" in props and "tile" not in props:
            props = props | {"tile": self._read[str(record.asset)].props.get("tile", 0)}
        return props | ({"tile": translate(props["tile"])} if props.get("tile") is not None else {})

    def _tileset_of(self, record: Record) -> Id | None:
        if record.kind == "sprite":
            asset = self._read.get(record.asset)
            return record.props.get("tileset") or (asset.props.get("tileset") if asset else None)
        if record.type == "terrain":
            return self._read[str(record.place.owner)].place.owner
        return record.place.owner if record.type in ("tile", "terrain_set") else None
