"""Pictures that are in no tileset. Tiled shows only tiles, so they become a collection of images in the map."""

import hashlib
import io
import posixpath

import numpy as np
from PIL import Image

from editor.formats.images import upright_image
from editor.formats.output import file_name, relative
from editor.formats.tiled.syntax import schema
from editor.formats.tiled.writing.tilesets import show_image
from editor.formats.tiled.writing.values import Values
from editor.model.records import Record
from editor.scene.pictures import Picture

LOOSE = "loose"
"""Stands for the collection where the id of a tileset would."""


class LoosePictures:
    """A part of an image is written as a file of its own, which every loader and version of Tiled can read."""

    def __init__(self, values: Values) -> None:
        self._values = values
        self._tiles: dict[object, schema.TileData] = {}
        self._textures = {texture.props.get("file"): texture for texture in values.document.assets("texture")}
        self._decoded: tuple[str, Image.Image] | None = None

    def picture(self, shown: Picture, repeated_to: tuple[int, int] | None = None) -> int:
        """The number of the tile that shows it."""
        key = (shown, repeated_to)
        if key not in self._tiles:
            texture = self._textures[shown.file]
            if key == (Picture(shown.file, 0, 0, texture.props["width"], texture.props["height"]), None):
                return self.whole(texture)
            image = self._cut(shown, repeated_to)
            stem, digest = (
                posixpath.splitext(file_name(texture.name))[0],
                hashlib.sha256(repr(key).encode()).hexdigest(),
            )
            output, content = self._values.output, io.BytesIO()
            image.save(content, "PNG")
            path = output.free_path(f"images/{stem}-{digest[:8]}.png")
            output.files[path] = content.getvalue()
            tile = self._add(key)
            tile.image, tile.imagewidth, tile.imageheight = relative(path, self._values.file), *image.size
        return self._tiles[key].id

    def whole(self, texture: Record) -> int:
        if texture.id not in self._tiles:
            show_image(self._values, self._add(texture.id), texture, self._values.file)
        return self._tiles[texture.id].id

    def animation(self, pictures: list[Picture], milliseconds: int) -> int:
        key = (*pictures, milliseconds)
        if key not in self._tiles:
            numbers = [self.picture(shown) for shown in pictures]
            first = next(tile for tile in self._tiles.values() if tile.id == numbers[0])
            tile = self._add(key)
            tile.image, tile.imagewidth, tile.imageheight = first.image, first.imagewidth, first.imageheight
            tile.animation = [schema.Frame(tileid=number, duration=milliseconds) for number in numbers]
        return self._tiles[key].id

    def tileset(self) -> schema.Tileset | None:
        tiles = list(self._tiles.values())
        width, height = (max([1, *(getattr(tile, side) for tile in tiles)]) for side in ("imagewidth", "imageheight"))
        node = schema.Tileset(name="Sprites", tilewidth=width, tileheight=height, tilecount=len(tiles), tiles=tiles)
        return node if tiles else None

    def _add(self, key: object) -> schema.TileData:
        return self._tiles.setdefault(key, schema.TileData(id=len(self._tiles)))

    def _cut(self, shown: Picture, repeated_to: tuple[int, int] | None) -> Image.Image:
        if self._decoded is None or self._decoded[0] != shown.file:
            self._decoded = (shown.file, upright_image(io.BytesIO(self._values.output.read_image(shown.file))))
        pixels = np.array(self._decoded[1].crop((shown.x, shown.y, shown.x + shown.width, shown.y + shown.height)))
        if shown.color_key:
            pixels[(pixels == (*bytes.fromhex(shown.color_key[1:7]), 255)).all(axis=2)] = 0
        if repeated_to is not None:
            pixels = pixels[np.arange(repeated_to[1]) % shown.height][:, np.arange(repeated_to[0]) % shown.width]
        return Image.fromarray(pixels)
