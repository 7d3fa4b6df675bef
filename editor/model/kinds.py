"""The table of kinds and their properties. It drives validation, the API schema, the browser's types and the inspector.

A default never changes, because stored events rely on it. A better starting value goes in `initial`.
"""

from msgspec import Struct

from editor.model.graph_nodes import EDGE_ENDS, NODE_TYPES, SPOT
from editor.model.keys import USER
from editor.model.properties import Property
from editor.model.records import Props, Record, RecordType
from editor.model.tiles import LARGEST_NUMBER


class Kind(Struct, frozen=True):
    name: str
    label: str
    record: RecordType
    """The type of record that defines one. An empty has no asset, so that is its object."""
    properties: tuple[Property, ...]
    placeable: bool = False
    holds_objects: bool = False
    turns: bool = False
    """It turns and grows with its parent. If it can be placed, it has a scale, a rotation and mirrors."""
    drawn: bool = False
    """It takes a slot in the draw order."""
    initial: Props = {}
    """Written into each new asset."""


def _number(
    key: str, label: str, default: float, minimum: float | None = None, maximum: float | None = None
) -> Property:
    return Property(key, label, "number", default, minimum, maximum)


def _choice(key: str, label: str, *choices: str) -> Property:
    return Property(key, label, "choice", choices[0], choices=choices)


def _reference(key: str, label: str) -> Property:
    return Property(key, label, "reference", None, target=key)


def _whole(key: str, label: str, default: int, minimum: int = 0, maximum: int | None = None) -> Property:
    return Property(key, label, "integer", default, minimum, maximum)


def _size(width: float, height: float) -> tuple[Property, ...]:
    return (_number("width", "Width", width, 0), _number("height", "Height", height, 0))


NAME = Property("name", "Name", "name", "", own=True)

PLACEMENT = (
    Property("x", "X", "number", 0, own=True),
    Property("y", "Y", "number", 0, own=True),
    Property("z", "Z", "number", 0, own=True),
    Property("offset_x", "Editor offset X", "number", 0, own=True),
    Property("offset_y", "Editor offset Y", "number", 0, own=True),
    Property("locked", "Locked", "bool", False, own=True),
)
"""What every object has, and no asset."""

_TURN = (
    _number("scale", "Scale", 1, 1e-6, 1e6),
    _number("rotation", "Rotation", 0),
    Property("mirror_x", "Mirror X", "bool", False),
    Property("mirror_y", "Mirror Y", "bool", False),
)
_CLASS = _reference("class", "Class")
_EVERY_PLACEABLE = (
    Property("enabled", "Enabled", "bool", True),
    _number("opacity", "Opacity", 1, 0, 1),
    Property("tint", "Tint", "color", "#ffffff"),
    _number("parallax_x", "Parallax X", 1),
    _number("parallax_y", "Parallax Y", 1),
    _CLASS,
)
_SORT_WITH_PARENT = Property("sort_with_parent", "Sort with parent", "bool", False)
_PIVOT = Property("pivot", "Pivot", "point", [0.5, 0.5])
_COLOR_KEY = Property("color_key", "Transparent colour", "color", None)
_LONGEST_SIDE = 16_384
_PICTURE = (_reference("texture", "Texture"), _reference("frame", "Frame"))


def _placeable(name: str, *own: Property, turns: bool = True, drawn: bool = False) -> Kind:
    return Kind(
        name,
        name.capitalize(),
        "object" if name == "empty" else "asset",
        (NAME, *([_SORT_WITH_PARENT] if drawn else []), *(_TURN if turns else ()), *own, *_EVERY_PLACEABLE),
        placeable=True,
        holds_objects=name == "container",
        turns=turns,
        drawn=drawn,
        initial={"sort_with_parent": True} if drawn else {},
    )


def _plain(name: str, record: RecordType, *own: Property) -> Kind:
    return Kind(name, name.replace("_", " ").capitalize(), record, (NAME, *own), holds_objects=name == "scene")


def _area(width: float, height: float) -> tuple[Property, ...]:
    """In fractions of the window. It may reach outside, as for a menu that slides in."""
    corner = _number("x", "X", 0, -10, 10), _number("y", "Y", 0, -10, 10)
    return (*corner, _number("width", "Width", width, 0, 10), _number("height", "Height", height, 0, 10))


def _button_look(state: str) -> tuple[Property, ...]:
    """The offset counts from the corner of the button's area, so that the picture moves with it."""
    return (
        Property(f"{state}_texture", f"Texture when {state}", "reference", None, target="texture"),
        Property(f"{state}_frame", f"Frame when {state}", "reference", None, target="frame"),
        Property(f"{state}_offset", f"Offset when {state}", "point", [0, 0], -10, 10),
    )


NEIGHBOURS = {way: f"neighbours_{way}" for way in ("up", "down", "left", "right")}
"""By direction, the key of a button's neighbours."""


def _switch(kind: str, switch: str, default: bool = True) -> Property:
    return Property(f"{kind}_{switch}", f"{kind.capitalize()} {switch}s", "bool", default)


_WITH_SYMBOL = ("particles", "collider", "container", "camera", "behavior", "rigidbody", "empty")
_EYE = (
    *(_switch(kind, "name", False) for kind in ("sprite", "text", "tilemap")),
    *(_switch(kind, switch) for kind in _WITH_SYMBOL for switch in ("symbol", "name")),
    *(_switch(kind, "shape") for kind in ("collider", "tilemap")),
    _switch("camera", "shader", False),
)
_ZOOM_STEPS = (0.125, 0.25, 0.5, 1, 2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 48, 64)

_TABLE = (
    _placeable("empty", Property("sort_children_by_y", "Keep children sorted by Y", "bool", False)),
    _placeable(
        "sprite",
        *_PICTURE,
        *_size(32, 32),
        _PIVOT,
        _choice("fill", "Fill", "stretch", "repeat", "fit"),
        Property("endless_x", "Endless across", "bool", False),
        Property("endless_y", "Endless down", "bool", False),
        _COLOR_KEY,
        _reference("tileset", "Tileset"),
        Property("tile", "Tile", "integer", 0, 0),
        Property("frames", "Animation", "references", [], target="frame"),
        Property("tiles", "Tile animation", "numbers", [], 0),
        _number("frames_per_second", "Frames per second", 10, 0, 1000),
        Property("loop", "Loop", "bool", True),
        drawn=True,
    ),
    _placeable(
        "text",
        Property("text", "Text", "text", "Text"),
        _number("font_size", "Font size", 16, 1, 4096),
        Property("color", "Colour", "color", "#ffffff"),
        *_size(0, 0),
        _PIVOT,
        Property("wrap", "Wrap", "bool", True),
        _choice("align", "Align", "left", "center", "right"),
        _choice("vertical_align", "Vertical align", "top", "middle", "bottom"),
        drawn=True,
    ),
    _placeable(
        "particles",
        *_PICTURE,
        _number("rate", "Per second", 20, 0, 10_000),
        _number("lifetime", "Lifetime", 1, 0, 3600),
        _number("speed", "Speed", 60),
        _number("direction", "Direction", -90),
        _number("spread", "Spread", 30, 0, 360),
        Property("acceleration", "Acceleration", "point", [0, 0]),
        _number("start_size", "Start size", 8, 0),
        _number("end_size", "End size", 8, 0),
        Property("start_color", "Start colour", "color", "#ffffff"),
        Property("end_color", "End colour", "color", "#ffffff00"),
        drawn=True,
    ),
    _placeable(
        "collider",
        _choice("shape", "Shape", "box", "circle", "ellipse", "polygon", "polyline", "point", "frame"),
        *_size(32, 32),
        _number("radius", "Radius", 16, 0),
        _PIVOT,
        Property("points", "Corners", "points", [[-16, 16], [0, -16], [16, 16]]),
        Property("sensor", "Sensor", "bool", False),
    ),
    _placeable("container", _SORT_WITH_PARENT),
    _placeable("tilemap"),
    _placeable("camera", *_size(640, 360), _reference("shader", "Shader"), turns=False),
    _placeable("behavior", turns=False),
    _placeable(
        "rigidbody",
        _choice("motion", "Motion", "dynamic", "kinematic", "static"),
        _number("mass", "Mass", 1, 1e-6),
        _number("gravity_scale", "Gravity scale", 1),
        _number("friction", "Friction", 0.5, 0),
        _number("bounce", "Bounce", 0, 0, 1),
        Property("fixed_rotation", "Fixed rotation", "bool", True),
        turns=False,
    ),
    _plain(
        "scene",
        "asset",
        Property("background", "Background", "color", None),
        *_size(0, 0),
        Property("y_sorted_z", "Sort by Y at Z", "numbers", []),
        Property("gravity", "Gravity", "point", [0, 980]),
        _CLASS,
    ),
    _plain(
        "texture",
        "asset",
        Property("file", "Image", "file", None),
        Property("width", "Width", "integer", 0, derived=True),
        Property("height", "Height", "integer", 0, derived=True),
        _CLASS,
    ),
    _plain(
        "tileset",
        "asset",
        _reference("texture", "Sheet"),
        Property("tile_width", "Tile width", "integer", 16, 1),
        Property("tile_height", "Tile height", "integer", 16, 1),
        Property("margin", "Margin", "integer", 0, 0),
        Property("spacing", "Spacing", "integer", 0, 0),
        _whole("columns", "Numbered columns", 0, 0, _LONGEST_SIDE),
        Property("tile_offset", "Tile offset", "point", [0, 0]),
        _COLOR_KEY,
        _choice("drawn_size", "Drawn size", "tile", "cell"),
        _choice("fill", "Fill", "stretch", "fit"),
        _CLASS,
    ),
    _plain("shader", "asset", Property("code", "GLSL", "text", ""), _CLASS),
    _plain(
        "menu",
        "asset",
        Property("touch_only", "Touch only", "bool", False),
        Property("focus", "Starting focus", "reference", None, target="button"),
        _number("zoom", "Picture zoom", 1, 0.01, 64),
        _CLASS,
    ),
    _plain(
        "button",
        "button",
        Property("label", "Label", "text", ""),
        *_area(0.25, 0.1),
        *_button_look("up"),
        *_button_look("down"),
        *(Property(key, f"Neighbours {way}", "references", [], target="button") for way, key in NEIGHBOURS.items()),
        Property("visible", "Visible", "bool", True),
        Property("disabled", "Disabled", "bool", False),
    ),
    _plain("menu_image", "menu_image", *_PICTURE, *_area(0, 0)),
    *(Kind(node.name, node.label, "graph_node", (NAME, *SPOT, *node.properties)) for node in NODE_TYPES.values()),
    _plain("edge", "edge", *EDGE_ENDS),
    _plain("group", "group"),
    _plain("folder", "folder"),
    _plain("file", "file"),
    _plain(
        "frame",
        "frame",
        Property("x", "X", "integer", 0, 0),
        Property("y", "Y", "integer", 0, 0),
        Property("width", "Width", "integer", 1, 1),
        Property("height", "Height", "integer", 1, 1),
    ),
    Kind(
        "layer",
        "Layer",
        "layer",
        (
            NAME,
            _choice("grid", "Grid", "orthogonal", "isometric", "staggered", "hexagonal"),
            _whole("cell_width", "Cell width", 16, 1, _LONGEST_SIDE),
            _whole("cell_height", "Cell height", 16, 1, _LONGEST_SIDE),
            _whole("hex_side", "Hexagon side", 0, 0, _LONGEST_SIDE),
            _choice("stagger_axis", "Stagger axis", "y", "x"),
            _choice("stagger_index", "Stagger index", "odd", "even"),
            _choice("render_order", "Render order", "right-down", "right-up", "left-down", "left-up"),
            _number("x", "Offset X", 0),
            _number("y", "Offset Y", 0),
            _number("z", "Z", 0),
            Property("y_sorted", "Sorted by Y", "bool", False),
            Property("locked", "Locked", "bool", False),
            Property("legend", "Legend", "reference", None, target="tileset"),
            *_EVERY_PLACEABLE,
        ),
        turns=True,
        drawn=True,
    ),
    _plain(
        "tile",
        "tile",
        Property("number", "Number", "integer", 0, 0, LARGEST_NUMBER, derived=True),
        _reference("texture", "Image"),
        *(_whole(key, key.capitalize(), 0) for key in ("x", "y", "width", "height")),
        Property("solid", "Solid", "bool", False),
        Property("animation", "Animation", "animation", [], 0),
        _number("probability", "Probability", 1, 0),
        _CLASS,
    ),
    _plain(
        "shape",
        "shape",
        _choice("shape", "Shape", "box", "ellipse", "polygon", "polyline", "point"),
        _number("x", "X", 0),
        _number("y", "Y", 0),
        _number("rotation", "Rotation", 0),
        *_size(0, 0),
        Property("points", "Corners", "points", []),
        _CLASS,
    ),
    _plain(
        "terrain_set",
        "terrain_set",
        _choice("matches", "Matches", "corner", "edge", "mixed"),
        Property("tile", "Icon tile", "integer", None, 0),
        _CLASS,
    ),
    _plain(
        "terrain",
        "terrain",
        Property("color", "Colour", "color", "#ff0000"),
        Property("tile", "Icon tile", "integer", None, 0),
        _number("probability", "Probability", 1, 0),
        _CLASS,
    ),
    _plain(
        "enum",
        "enum",
        Property("values", "Values", "names", []),
        Property("multiple", "Several at once", "bool", False),
    ),
    _plain("class", "class"),
    _plain("settings", "settings", _number("symbol_scale", "Symbol scale", 1, 0.1, 4)),
    _plain(
        "view_settings", "settings", _choice("game_scale", "Game scale", "auto", "fit", *map(str, _ZOOM_STEPS)), *_EYE
    ),
)

SETTINGS_IDS = {
    "settings": "00000000-0000-4000-8000-000000000001",
    "view_settings": "00000000-0000-4000-8000-000000000002",
}
"""By kind. The ids are fixed, so that no order of edits and undos can leave a project with two of a kind."""

KINDS = {kind.name: kind for kind in _TABLE}

DEFINITION_PROPERTIES = {kind.name: {prop.key: prop for prop in kind.properties} for kind in _TABLE}
"""By kind, what an asset or another record that is no object can hold."""

OBJECT_PROPERTIES = {
    kind.name: {prop.key: prop for prop in (*kind.properties, *PLACEMENT)} for kind in _TABLE if kind.placeable
}

OWN_KEYS = frozenset(prop.key for prop in (NAME, *PLACEMENT))

EDITOR_OFFSET = ("offset_x", "offset_y")

LOCAL_TRANSFORM = ("x", "y", "z", *EDITOR_OFFSET, *(prop.key for prop in _TURN))
"""The values that mean something only in the frame of one parent."""


def properties_of(record: Record) -> dict[str, Property]:
    return (OBJECT_PROPERTIES if record.type == "object" else DEFINITION_PROPERTIES)[record.kind]


def spoken(record: Record, key: str) -> str:
    """A property as the inspector names it, for the middle of a sentence."""
    prop = properties_of(record).get(key)
    return prop.label.lower() if prop else key.removeprefix(USER)
