"""The tilesets of an LDtk project. A tile keeps its LDtk id as its number."""

from collections import defaultdict
from typing import NamedTuple

from editor.formats.draft import digest_of
from editor.formats.ldtk.enums import Enum
from editor.formats.ldtk.origin import Origin, Pixels
from editor.formats.ldtk.schema import TilesetDef
from editor.formats.report import at, broken
from editor.model.records import Id, Props, Record
from editor.model.tiles import LARGEST_NUMBER
from editor.scene.tile_numbers import Sheet


class CutTile(NamedTuple):
    number: int
    width: int
    height: int
    """Both are less than the tile size where the image ends inside the tile."""


class Tileset:
    def __init__(self, origin: Origin, definition: TilesetDef, tag_enum: Enum | None) -> None:
        self._origin, self._definition = origin, definition
        self.name, self.side = definition.identifier, definition.tile_grid_size
        self._step = self.side + definition.spacing
        self.texture = self._texture()
        size = self.texture.props if self.texture else {}
        self._width, self._height = size.get("width") or definition.px_wid, size.get("height") or definition.px_hei
        # LDtk counts a column that the image's edge cuts through.
        inner_width = (definition.px_wid or self._width) - 2 * definition.padding
        self._numbers = Sheet(0, 0, definition.columns or max(-(-inner_width // self._step), 1))
        digest = digest_of(definition, tag_enum and tag_enum.digest)
        known = origin.known("tileset", definition.uid, digest)
        self.id: Id = (known or self._add(digest)).id
        if known is None:
            self._describe_tiles(tag_enum)

    def box(self, number: int) -> Pixels:
        column, row = self._numbers.spot(number)
        padding = self._definition.padding
        return padding + column * self._step, padding + row * self._step, self.side, self.side

    def is_one_tile(self, box: Pixels) -> bool:
        x, y, width, height = box
        inside = x + width <= (self._width or x + width) and y + height <= (self._height or y + height)
        return inside and self.box(self.number_at(x, y)) == box

    def number_at(self, x: int, y: int) -> int:
        """Of the tile that holds a pixel."""
        column, row = (max(side - self._definition.padding, 0) // self._step for side in (x, y))
        if (number := self._numbers.number(column, row)) > LARGEST_NUMBER:
            raise broken(f"{x:,}, {y:,} lies far outside the image of the tileset {self.name}")
        return number

    def cut(self, number: int) -> CutTile:
        """A sheet here has only whole tiles, so one that reaches past the edge is given its rectangle."""
        x, y, _, _ = self.box(number)
        width, height = min(self.side, self._width - x), min(self.side, self._height - y)
        if self.texture is None or not self._width or not self._height or width == height == self.side:
            return CutTile(number, self.side, self.side)
        if min(width, height) < 1:
            self._origin.note("A tile lies outside its image, and shows as missing", f"{number} of {self.name}")
            return CutTile(number, self.side, self.side)
        draft, props = self._origin.draft, {"texture": self.texture.id, "x": x, "y": y}
        record = draft.document.tile(self.id, number) or draft.tile(self.id, number, {})
        if not record.props.get("texture"):
            draft.update(record.id, props | {"width": width, "height": height})
        return CutTile(number, width, height)

    def _texture(self) -> Record | None:
        origin, definition = self._origin, self._definition
        if definition.embed_atlas:
            name = origin.name_beside(f"{definition.embed_atlas}.png")
            return origin.textures.placeholder(name, "It is built into LDtk, and is not among a project's files")
        return origin.texture(definition.rel_path) if definition.rel_path else None

    def _add(self, digest: str) -> Record:
        definition = self._definition
        props = {
            "texture": self.texture and self.texture.id,
            "tile_width": self.side,
            "tile_height": self.side,
            "margin": definition.padding,
            "spacing": definition.spacing,
            "columns": self._numbers.numbered_columns,
        }
        source = self._origin.kept(definition.rest, f"tileset {self.name}")
        return self._origin.add("tileset", self.name, definition.uid, digest, props, source)

    def _describe_tiles(self, enum: Enum | None) -> None:
        by_number: dict[int, Props] = defaultdict(dict)
        for entry in self._definition.custom_data:
            by_number[entry.tile_id]["user.data"] = entry.data
        for tag in self._definition.enum_tags:
            name = tag.enum_value_id
            typed = enum.typed(name) if enum and name in enum.values else {"type": "string", "value": name}
            for number in tag.tile_ids:
                by_number[number].setdefault("user.tags", {"type": "list", "value": []})["value"].append(typed)
        for number, props in by_number.items():
            with at(f"tile {number}"):
                self._origin.draft.tile(self.id, number, props)


class Tilesets:
    """Nearly every project lists LDtk's own icons, so those are added only once something shows them."""

    def __init__(self, origin: Origin, enums: dict[int, Enum]) -> None:
        self._origin, self._enums = origin, enums
        self._definitions = {definition.uid: definition for definition in origin.defs.tilesets}
        self._added: dict[int, Tileset] = {}
        for uid, definition in self._definitions.items():
            if not definition.embed_atlas:
                self.get(uid)

    def get(self, uid: int | None) -> Tileset | None:
        if uid is None or uid not in self._definitions:
            return None
        if uid not in self._added:
            definition = self._definitions[uid]
            enum = None if definition.tags_source_enum_uid is None else self._enums.get(definition.tags_source_enum_uid)
            with at(f"tileset {definition.identifier}"):
                self._added[uid] = Tileset(self._origin, definition, enum)
        return self._added[uid]
