"""A tileset asset as a Tiled tileset."""

from editor.formats.draft import foreign_name
from editor.formats.output import relative
from editor.formats.tiled import colors
from editor.formats.tiled.as_objects import as_shape
from editor.formats.tiled.kept import kept
from editor.formats.tiled.pose import pose_of
from editor.formats.tiled.space import shape_space
from editor.formats.tiled.syntax import schema
from editor.formats.tiled.writing.ids import Ids
from editor.formats.tiled.writing.values import Values
from editor.model.document import Document
from editor.model.keys import TERRAIN
from editor.model.records import Id, Record
from editor.scene.pictures import Tilesets
from editor.scene.tile_numbers import sheet_of
from editor.scene.values import values_of

_LAST_ID = 2**28 - 1


class Numbering:
    """Tiled counts tiles across the image as it is now. A tile's number here dates from when it was first cut."""

    def __init__(self, document: Document, tileset: Id) -> None:
        self._document, self._tileset = document, tileset
        self.sheet = sheet_of(document, tileset)
        self.has_sheet = document.get(document[tileset].props.get("texture")) is not None
        own = [self.id_of(tile.props["number"]) for tile in document.children(tileset, "tile")]
        stated = self.sheet.columns * self.sheet.rows or kept(document[tileset], schema.Tileset).tilecount
        self.count = max([stated, *(number + 1 for number in own if number is not None)])
        """How many gids it takes."""

    def id_of(self, number: int) -> int | None:
        """None for a tile that the Tiled tileset cannot have."""
        sheet = self.sheet
        record = self._document.tile(self._tileset, number) if self.has_sheet else None
        if record is not None and record.props.get("texture"):
            return None
        if not sheet.columns or (sheet.columns == sheet.numbered_columns and number <= _LAST_ID):
            return number if number <= _LAST_ID else None
        column, row = sheet.spot(number)
        return row * sheet.columns + column if sheet.holds(number) else None


def tileset_node(values: Values, record: Record, numbering: Numbering, beside: str) -> schema.Tileset:
    """For the file `beside`."""
    document, props = values.document, values_of(values.document, record.id).props
    node = kept(record, schema.Tileset)
    values.describe(node, record)
    node.name, node.margin, node.spacing = foreign_name(record), props["margin"], props["spacing"]
    node.tilewidth, node.tileheight = props["tile_width"], props["tile_height"]
    node.tilerendersize = "grid" if props["drawn_size"] == "cell" else "tile"
    node.fillmode = "stretch" if props["fill"] == "stretch" else "preserve-aspect-fit"
    if any(props["tile_offset"]):
        node.tileoffset = schema.Point(x=round(props["tile_offset"][0]), y=round(props["tile_offset"][1]))
    if numbering.has_sheet:
        show_image(values, node, document[props["texture"]], beside)
        node.transparentcolor = colors.to_tiled(props["color_key"] and props["color_key"][:7])
    tiles = {numbering.id_of(tile.props["number"]): tile for tile in document.children(record.id, "tile")}
    numbered = {number: tiles[number] for number in sorted(key for key in tiles if key is not None)}
    nodes = (_tile(values, node, number, tile, numbering, beside) for number, tile in numbered.items())
    node.tiles = [tile for tile in nodes if tile != schema.TileData(id=tile.id)]
    node.wangsets = [
        _wang_set(values, each, numbered, numbering) for each in document.children(record.id, "terrain_set")
    ]
    if numbering.sheet.columns:
        node.columns, node.tilecount = numbering.sheet.columns, numbering.sheet.columns * numbering.sheet.rows
    elif not numbering.has_sheet:
        node.tilecount = len(node.tiles)
    return node


def show_image(values: Values, node: schema.Pictured, texture: Record, beside: str) -> None:
    """A placeholder leaves the size that the file stated."""
    node.image = relative(values.output.image(texture), beside)
    if texture.props.get("file"):
        node.imagewidth, node.imageheight = texture.props["width"], texture.props["height"]


def _tile(
    values: Values, tileset: schema.Tileset, number: int, record: Record, numbering: Numbering, beside: str
) -> schema.TileData:
    document, props = values.document, values_of(values.document, record.id).props
    node = kept(record, schema.TileData)
    values.describe(node, record)
    node.id, node.probability = number, props["probability"]
    size = Tilesets(document).size(str(record.place.owner), props["number"]) or (0, 0)
    if texture := document.get(props["texture"]):
        show_image(values, node, texture, beside)
        if any(props[key] for key in ("x", "y", "width", "height")):
            node.x, node.y, node.width, node.height = props["x"], props["y"], props["width"], props["height"]
            node.width, node.height = node.width or size[0], node.height or size[1]
    steps = [(numbering.id_of(tile), duration) for tile, duration in props["animation"]]
    node.animation = [schema.Frame(tileid=tile, duration=duration) for tile, duration in steps if tile is not None]
    shapes, ids = _shapes(values, tileset, record, size[1]), Ids()
    if props["solid"] and not shapes:
        shapes = [(record, schema.Object(width=size[0], height=size[1]))]
    for index, (shape, thing) in enumerate(shapes, 1):
        thing.id = ids.claim(shape.id, shape) if "id" in shape.props.get("source", {}) else ids.following(index)
    if shapes or node.objectgroup:
        node.objectgroup = group = node.objectgroup or schema.Layer()
        group.type, group.draworder = "objectgroup", "index"
        group.objects = [*(thing for _, thing in shapes), *group.objects]
    return node


def _shapes(values: Values, tileset: schema.Tileset, tile: Record, height: int) -> list[tuple[Record, schema.Object]]:
    found = []
    for shape in values.document.children(tile.id, "shape"):
        thing, props = kept(shape, schema.Object), values_of(values.document, shape.id).props
        values.describe(thing, shape)
        as_shape(thing, props, pose_of(props), shape_space(tileset, height))
        thing.name = foreign_name(shape)
        found.append((shape, thing))
    return found


def _wang_set(values: Values, record: Record, tiles: dict[int, Record], numbering: Numbering) -> schema.WangSet:
    def described(node: schema.WangSet | schema.WangColor, part: Record) -> None:
        values.describe(node, part)
        icon = None if part.props.get("tile") is None else numbering.id_of(part.props["tile"])
        node.name, node.tile = foreign_name(part), -1 if icon is None else icon

    node = kept(record, schema.WangSet)
    described(node, record)
    node.type = values_of(values.document, record.id).props["matches"]
    indexes: dict[Id | None, int] = {}
    for index, terrain in enumerate(values.document.children(record.id, "terrain"), 1):
        color, props = kept(terrain, schema.WangColor), values_of(values.document, terrain.id).props
        described(color, terrain)
        color.color, color.probability = colors.to_tiled(props["color"]), props["probability"]
        node.colors.append(color)
        indexes[terrain.id] = index
    for number, tile in tiles.items():
        if any(wang_id := [indexes.get(label, 0) for label in tile.props.get(TERRAIN + record.id, ())]):
            node.wangtiles.append(schema.WangTile(tileid=number, wangid=wang_id))
    return node
