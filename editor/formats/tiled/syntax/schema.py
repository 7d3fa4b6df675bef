"""What Tiled's files hold. The fields have the names and the defaults of its JSON format."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

Real = Annotated[float, Meta(ge=-1e15, le=1e15)]
Whole = Annotated[int, Meta(ge=-(2**31), le=2**31 - 1)]
Count = Annotated[int, Meta(ge=0, le=2**31 - 1)]
TileId = Annotated[int, Meta(ge=0, le=2**28 - 1)]
Alignment = Literal[
    "unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"
]

SHAPE_FIELDS = ("ellipse", "capsule", "point", "polygon", "polyline", "text")
"""Those of an object that say what it is. With none set, it is a rectangle or a tile."""

MEMBER_TYPES = "membertypes"
"""Diorama's own key in JSON, beside the value of a class: the members' types, which Tiled's JSON leaves out."""

XML_ELEMENTS = "xmlelements"
"""The key in `extra` under which unknown elements are kept, each as XML text."""


class Node(Struct, kw_only=True, omit_defaults=True):
    extra: dict[str, Any] = {}
    """Attributes and keys that are not known here."""


class Property(Node):
    name: str = ""
    type: str = ""
    """JSON does not state it for the members of a class."""
    propertytype: str = ""
    value: str | bool | int | float | None = None
    items: "list[Property]" = []
    """The members of a class, or the entries of a list."""


def type_of(prop: Property) -> str:
    """As stated, or else as its value suggests."""
    return prop.type or {bool: "bool", int: "int", float: "float"}.get(type(prop.value), "string")


class Owner(Node):
    class_: str = field(default="", name="class")
    properties: list[Property] = []


class Pictured(Owner):
    image: str = ""
    imagewidth: Whole = 0
    imageheight: Whole = 0
    transparentcolor: str = ""
    imagedata: str = ""
    """An image that is embedded in XML, in base64."""


class Point(Node):
    x: Real = 0
    y: Real = 0


class Text(Node):
    text: str = ""
    fontfamily: str = "sans-serif"
    pixelsize: Real = 16
    wrap: bool = False
    color: str = "#000000"
    bold: bool = False
    italic: bool = False
    underline: bool = False
    strikeout: bool = False
    kerning: bool = True
    halign: Literal["left", "center", "right", "justify"] = "left"
    valign: Literal["top", "center", "bottom"] = "top"


class Object(Owner):
    """What is None follows the template, if there is one."""

    id: Count = 0
    template: str = ""
    name: str = ""
    gid: Annotated[int, Meta(ge=-(2**31), le=2**32 - 1)] = 0
    x: Real = 0
    y: Real = 0
    width: Real = 0
    height: Real = 0
    rotation: Real | None = None
    opacity: Real | None = None
    visible: bool | None = None
    ellipse: bool = False
    capsule: bool = False
    point: bool = False
    polygon: list[Point] | None = None
    polyline: list[Point] | None = None
    text: Text | None = None


class Chunk(Node):
    x: Whole = 0
    y: Whole = 0
    width: Count = 0
    height: Count = 0
    data: Any = None
    """Text in the layer's encoding, or gids."""


class Layer(Pictured):
    type: Literal["", "tilelayer", "objectgroup", "imagelayer", "group"] = ""
    id: Count = 0
    name: str = ""
    x: Real = 0
    y: Real = 0
    width: Count = 0
    height: Count = 0
    color: str = ""
    visible: bool = True
    locked: bool = False
    opacity: Real = 1
    mode: str = "normal"
    tintcolor: str = ""
    offsetx: Real = 0
    offsety: Real = 0
    parallaxx: Real = 1
    parallaxy: Real = 1
    repeatx: bool = False
    repeaty: bool = False
    draworder: Literal["topdown", "index"] = "topdown"
    encoding: Literal["csv", "base64", "xml"] = "csv"
    compression: Literal["", "gzip", "zlib", "zstd"] = ""
    data: Any = None
    chunks: list[Chunk] = []
    objects: list[Object] = []
    layers: "list[Layer]" = []


class Frame(Node):
    tileid: TileId = 0
    duration: Count = 0


class TileData(Pictured):
    id: TileId = 0
    x: Count = 0
    y: Count = 0
    width: Count = 0
    height: Count = 0
    probability: Real = 1
    objectgroup: Layer | None = None
    animation: list[Frame] = []


class WangColor(Owner):
    name: str = ""
    color: str = "#ff0000"
    tile: Whole = -1
    probability: Real = 1


class WangTile(Node):
    tileid: TileId = 0
    wangid: Annotated[list[Count], Meta(min_length=8, max_length=8)] = []


class WangSet(Owner):
    name: str = ""
    type: Literal["corner", "edge", "mixed"] = "mixed"
    tile: Whole = -1
    colors: list[WangColor] = []
    wangtiles: list[WangTile] = []


class TileGrid(Node):
    orientation: str = "orthogonal"
    width: Whole = 0
    height: Whole = 0


class Transformations(Node):
    hflip: bool = False
    vflip: bool = False
    rotate: bool = False
    preferuntransformed: bool = False


class ChunkSize(Node):
    width: Whole = 16
    height: Whole = 16


class ExportSettings(Node):
    target: str = ""
    format: str = ""


class EditorSettings(Node):
    chunksize: ChunkSize | None = None
    export: ExportSettings | None = None


class Tileset(Pictured):
    firstgid: Annotated[int, Meta(ge=0, le=2**28 - 1)] = 0
    source: str = ""
    name: str = ""
    tilewidth: Count = 0
    tileheight: Count = 0
    spacing: Count = 0
    margin: Count = 0
    tilecount: Count = 0
    columns: Count = 0
    backgroundcolor: str = ""
    objectalignment: Alignment = "unspecified"
    tilerendersize: Literal["tile", "grid"] = "tile"
    fillmode: Literal["stretch", "preserve-aspect-fit"] = "stretch"
    editorsettings: EditorSettings | None = None
    tileoffset: Point | None = None
    grid: TileGrid | None = None
    transformations: Transformations | None = None
    tiles: list[TileData] = []
    wangsets: list[WangSet] = []


class Template(Node):
    tileset: Tileset | None = None
    object: Object = field(default_factory=Object)


class Map(Owner):
    orientation: Literal["orthogonal", "isometric", "staggered", "hexagonal"] = "orthogonal"
    renderorder: Literal["right-down", "right-up", "left-down", "left-up"] = "right-down"
    compressionlevel: Whole = -1
    width: Count = 0
    height: Count = 0
    tilewidth: Count = 0
    tileheight: Count = 0
    infinite: bool = False
    hexsidelength: Count = 0
    staggeraxis: Literal["x", "y"] = "y"
    staggerindex: Literal["odd", "even"] = "odd"
    parallaxoriginx: Real = 0
    parallaxoriginy: Real = 0
    backgroundcolor: str = ""
    nextlayerid: Count = 0
    nextobjectid: Count = 0
    editorsettings: EditorSettings | None = None
    tilesets: list[Tileset] = []
    layers: list[Layer] = []


class PropertyType(Node):
    """A class or an enum of a project."""

    type: Literal["class", "enum"] = "enum"
    id: Count = 0
    name: str = ""
    members: list[Property] = []
    color: str = "#ffa0a0a4"
    draw_fill: bool = field(default=True, name="drawFill")
    use_as: list[str] | None = field(default=None, name="useAs")
    values: list[str] = []
    storage_type: Literal["string", "int"] = field(default="string", name="storageType")
    values_as_flags: bool = field(default=False, name="valuesAsFlags")


class TiledProject(Node):
    property_types: list[PropertyType] = field(default_factory=list, name="propertyTypes")


def all_layers(layers: list[Layer]) -> list[Layer]:
    """From the bottom up, each group before what it holds."""
    found, pending = [], layers[::-1]
    while pending:
        found.append(pending.pop())
        pending += found[-1].layers[::-1]
    return found
