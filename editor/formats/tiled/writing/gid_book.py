"""The tilesets of a map that is being written, and the gid of each of their tiles."""

import posixpath
from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from editor.formats.output import file_name, relative, source_path
from editor.formats.tiled.gids import NUMBER, flags
from editor.formats.tiled.kept import BUILT_IN, TILED, TILESETS, from_source
from editor.formats.tiled.syntax.schema import Tileset
from editor.formats.tiled.writing.companions import Companions
from editor.formats.tiled.writing.loose_pictures import LOOSE, LoosePictures
from editor.formats.tiled.writing.tilesets import Numbering, tileset_node
from editor.formats.tiled.writing.values import Values
from editor.model.keys import SOURCE
from editor.model.records import Id, Record
from editor.model.refusals import Refusal
from editor.model.tiles import Tile
from editor.scene.pictures import Tilesets


def is_embedded(tileset: Record) -> bool:
    return "id" in tileset.props.get(SOURCE, {})


def tileset_path(tileset: Record) -> str:
    imported = source_path(tileset) if TILED in tileset.props.get(SOURCE, {}) else None
    return imported or posixpath.join("tilesets", f"{file_name(tileset.name)}.tsx")


class GidBook:
    """An imported map keeps its first gids unless a tileset has outgrown its room.

    It also keeps the tilesets that it does not use, unless they would be embedded.
    """

    def __init__(
        self, values: Values, companions: Companions, scene: Record, used: Iterable[tuple[Id, int]], hexagonal: bool
    ) -> None:
        self._values, self._companions, self._hexagonal = values, companions, hexagonal
        self.tilesets, self.loose = Tilesets(values.document), LoosePictures(values)
        document = values.document
        wanted = {tileset: first for first, tileset in from_source(scene, TILESETS, list[tuple[int, Id]], [])[::-1]}
        tiles = sorted(set(used))
        named = [*(() if companions.embed else wanted), *(at for at, _ in tiles)]
        known = {at for at in named if at in document and document[at].kind == "tileset"}
        self._numberings = {tileset: Numbering(document, tileset) for tileset in known}
        counts = {tileset: numbering.count for tileset, numbering in self._numberings.items()}
        for tileset, number in tiles:
            if tileset in known:
                counts[tileset] = max(counts[tileset], (self._numberings[tileset].id_of(number) or 0) + 1)
        self._firsts: dict[Id, int] = {}
        free = 1
        for tileset in sorted(known, key=lambda at: (wanted.get(at, NUMBER), document[at].name, at)):
            self._firsts[tileset] = max(free, wanted.get(tileset, 0))
            free = self._firsts[tileset] + counts[tileset]
        self._firsts[LOOSE] = free
        if free > NUMBER:
            raise Refusal("too_large", f"The tilesets of {scene.name} number more tiles than a Tiled map can")
        self._paths: dict[Id, str] = {}

    @property
    def named(self) -> list[Id]:
        """The project's tilesets that the map names, in its order."""
        return [tileset for tileset in self._firsts if tileset != LOOSE]

    def gid(self, tile: Tile, place: str) -> int:
        """0 for a tile that cannot be written."""
        tile, turned = self.in_map(tile), flags(tile, self._hexagonal)
        if tile.tileset not in self._firsts:
            self._values.note("Tiles that no longer exist were left out", place)
            return 0
        if turned is None:
            self._values.note("A gid cannot say how some tiles are turned on this grid, so they are upright", place)
        return self._firsts[tile.tileset] + tile.tile | (turned or 0)

    def in_map(self, tile: Tile) -> Tile:
        """With its id in Tiled, and in the collection of loose pictures if its tileset cannot have it."""
        numbering = self._numberings.get(tile.tileset)
        if numbering is None:
            return tile
        if (number := numbering.id_of(tile.tile)) is not None:
            return replace(tile, tile=number)
        shown = self.tilesets.picture(tile.tileset, tile.tile)
        return replace(tile, tileset=LOOSE, tile=self.loose.picture(shown)) if shown else replace(tile, tileset="")

    def file_of(self, tileset: Id) -> str | None:
        """Write a tileset's own file. None for one that stands in the map."""
        record = self._values.document.get(tileset)
        if record is None or tileset not in self._numberings or self._companions.embed or is_embedded(record):
            return None
        if tileset not in self._paths:
            make = partial(tileset_node, self._values, record, self._numberings[tileset])
            self._paths[tileset] = self._companions.file(record, tileset_path(record), Tileset, make)
        return self._paths[tileset]

    def nodes(self) -> list[Tileset]:
        """Ask when every gid has been given out."""
        values, found = self._values, []
        for tileset, first in self._firsts.items():
            if tileset == LOOSE:
                node = self.loose.tileset()
            elif built_in := from_source(values.document[tileset], BUILT_IN, str, ""):
                node = Tileset(source=built_in)
            elif path := self.file_of(tileset):
                node = Tileset(source=relative(path, values.file))
            else:
                record = values.document[tileset]
                with values.moved_from(record):
                    node = tileset_node(values, record, self._numberings[tileset], values.file)
            found += [replace(node, firstgid=first)] if node else []
        return found
