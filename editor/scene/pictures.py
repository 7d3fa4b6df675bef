"""The part of an image that a sprite or a tile shows."""

from typing import NamedTuple

from editor.model.document import Document
from editor.model.records import Id, Props
from editor.scene.tile_numbers import cut
from editor.scene.values import values_of

MISSING = "missing"
"""The source of what has nothing to show: a checkerboard of 2 × 2 texels."""
SOLID = "solid"
"""The source of plain colour: 2 × 2 white texels."""
DISC, DISC_SIDE = "disc:", 512
"""The source of a white disc, which goes on with the width and height of its hole in texels, as in `disc:0:0`."""


class Picture(NamedTuple):
    """A rectangle of an uploaded image."""

    file: str
    x: int
    y: int
    width: int
    height: int
    color_key: str | None = None
    """Pixels of this colour are transparent."""

    @property
    def source(self) -> str:
        """Names the pixels that it is cut from: the file's id, followed by any colour key with its `#`."""
        return self.file + (self.color_key or "")[:7]

    @property
    def texels(self) -> tuple[int, int, int, int]:
        return self.x, self.y, self.width, self.height

    def part(self, x: int, y: int, width: int, height: int) -> "Picture":
        """A rectangle of it, counted from its own top left."""
        if min(x, y, width - 1, height - 1, self.width - x - width, self.height - y - height) < 0:
            raise ValueError(f"{width} × {height} at {x}, {y} is no part of a picture of {self.width} × {self.height}")
        return self._replace(x=self.x + x, y=self.y + y, width=width, height=height)

    def cut(self, width: int, height: int) -> list["Picture"]:
        """The whole cells of a sheet, row by row."""
        self.part(0, 0, width, height)
        rows, columns = range(self.height // height), range(self.width // width)
        return [self.part(column * width, row * height, width, height) for row in rows for column in columns]


def shown_frame(props: Props) -> Id | None:
    """The frame that a sprite shows while it stands still: the first of its animation, if it has one."""
    frames: list[Id] | None = props.get("frames")
    return frames[0] if frames else props.get("frame")


def shown_tile(props: Props) -> tuple[Id, int] | None:
    """The tileset and the number of the tile that a sprite shows while it stands still, if it shows one."""
    if shown_frame(props) is not None or not props.get("tileset"):
        return None
    return props["tileset"], int(props["tiles"][0]) if props["tiles"] else props["tile"]


def picture(document: Document, props: Props) -> Picture | None:
    """What a sprite shows: its frame, or else its tile, or else its texture. None if that is missing."""
    if tile := shown_tile(props):
        return Tilesets(document).still(*tile)
    frame_id = shown_frame(props)
    frame = document.get(frame_id)
    if frame_id is not None and frame is None:
        return None
    whole = _whole(document, frame.place.owner if frame else props["texture"], props.get("color_key"))
    return whole if frame is None else _part(whole, values_of(document, frame.id).props)


class Tilesets:
    """Looks tiles up, remembering each tileset's values. Make a new one after the document has changed."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self._props: dict[Id, Props | None] = {}

    def props(self, tileset: Id) -> Props | None:
        if tileset not in self._props:
            self._props[tileset] = values_of(self.document, tileset).props if tileset in self.document else None
        return self._props[tileset]

    def picture(self, tileset: Id, number: int) -> Picture | None:
        """A tile's own image, or else its part of the sheet."""
        props, record = self.props(tileset), self.document.tile(tileset, number)
        if props is None:
            return None
        if record is not None and record.props.get("texture"):
            return _part(_whole(self.document, record.props["texture"], props["color_key"]), record.props)
        image = _whole(self.document, props["texture"], props["color_key"])
        if image is None or not (sheet := cut(props, image.width, image.height)).holds(number):
            return None
        column, row = sheet.spot(number)
        width, height, margin, spacing = props["tile_width"], props["tile_height"], props["margin"], props["spacing"]
        x, y = margin + column * (width + spacing), margin + row * (height + spacing)
        return Picture(image.file, x, y, width, height, image.color_key)

    def still(self, tileset: Id, number: int) -> Picture | None:
        """What a tile shows while nothing plays."""
        return self.picture(tileset, self.first_step(tileset, number))

    def first_step(self, tileset: Id, number: int) -> int:
        """The tile that its animation starts with or, if it has none, the tile itself."""
        record = self.document.tile(tileset, number)
        steps = record.props.get("animation") if record else None
        return int(steps[0][0]) if steps else number

    def size(self, tileset: Id, number: int) -> tuple[int, int] | None:
        """A tile that is missing has the size that its tileset states."""
        if shown := self.picture(tileset, number):
            return shown.width, shown.height
        props = self.props(tileset)
        return None if props is None else (props["tile_width"], props["tile_height"])


def _whole(document: Document, texture_id: Id | None, color_key: str | None) -> Picture | None:
    texture = document.get(texture_id)
    if texture is None or not texture.props.get("file"):
        return None
    return Picture(texture.props["file"], 0, 0, texture.props["width"], texture.props["height"], color_key)


def _part(whole: Picture | None, box: Props) -> Picture | None:
    """Without a width or height, it reaches to the edge."""
    if whole is None:
        return None
    x, y = box.get("x", 0), box.get("y", 0)
    width = min(box.get("width") or whole.width, whole.width - x)
    height = min(box.get("height") or whole.height, whole.height - y)
    return whole._replace(x=x, y=y, width=width, height=height) if width > 0 and height > 0 else None
