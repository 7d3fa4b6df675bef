"""The nodes that a behavior's graph is made of, with their ports. Each is also a kind, whose records are the nodes."""

from typing import Any, Literal

from msgspec import Struct

from editor.model.properties import Property

PortType = Literal["flow", "number", "bool", "text", "object", "any"]
Topic = Literal["Events", "Flow", "Position", "Objects", "Scenes and menus", "Variables", "Values"]


class Port(Struct, frozen=True):
    key: str
    label: str
    type: PortType


class NodeType(Struct, frozen=True):
    name: str
    label: str
    topic: Topic
    hint: str
    inputs: tuple[Port, ...]
    """A value input without an edge takes the property of the same key."""
    outputs: tuple[Port, ...]
    properties: tuple[Property, ...]


_Input = tuple[Port, Property]
_IN, _NEXT = Port("in", "", "flow"), Port("next", "", "flow")


def fits(output: PortType, taken: PortType) -> bool:
    """Whether an edge may lead from a port of one type to a port of the other."""
    if "flow" in (output, taken):
        return output == taken
    return output == taken or "any" in (output, taken) or taken == "text"


def _input(key: str, label: str, default: Any, *, anything: bool = False) -> _Input:
    kind: Literal["bool", "text", "number"] = (
        "bool" if isinstance(default, bool) else "text" if isinstance(default, str) else "number"
    )
    return Port(key, label, "any" if anything else kind), Property(key, label, kind, default)


def _object(key: str = "object", label: str = "Object") -> _Input:
    return Port(key, label, "object"), _reference(key, label, "object")


def _reference(key: str, label: str, target: str | None = None) -> Property:
    return Property(key, label, "reference", None, target=target or key)


def _choice(key: str, label: str, *choices: str) -> Property:
    return Property(key, label, "choice", choices[0], choices=choices)


def _out(key: str, kind: PortType = "number") -> Port:
    return Port(key, key.capitalize(), kind)


def _node(name: str, label: str, topic: Topic, hint: str, *parts: _Input | Property | Port) -> NodeType:
    """A bare port is an output, except for the one that the flow comes in by."""
    ports = [part for part in parts if isinstance(part, Port)]
    inputs = [port for port in ports if port is _IN] + [part[0] for part in parts if isinstance(part, tuple)]
    properties = [part[1] if isinstance(part, tuple) else part for part in parts if not isinstance(part, Port)]
    outputs = tuple(port for port in ports if port is not _IN)
    return NodeType(name, label, topic, hint, tuple(inputs), outputs, tuple(properties))


def _event(name: str, label: str, hint: str, *parts: Property | Port) -> NodeType:
    return _node(name, label, "Events", hint, _NEXT, *parts)


def _action(name: str, label: str, topic: Topic, hint: str, *parts: _Input | Property | Port) -> NodeType:
    return _node(name, label, topic, hint, _IN, _NEXT, *parts)


_XY = (_input("x", "X", 0), _input("y", "Y", 0))
_OUT_XY = (_out("x"), _out("y"))
_CONTROLLER = _out("controller")
_ANYTHING = _input("value", "Value", "0", anything=True)
_PROPERTY = _input("property", "Property", "rotation")
_VARIABLE = (_input("variable", "Variable", "count"), _choice("scope", "Kept on", "object", "game"), _object())
_RESULT = _out("result", "bool")

# fmt: off
_TABLE = (
    _event("on_start", "On start", "Once, when the behavior first runs."),
    _event("on_tick", "On tick", "60 times a second.", _out("seconds")),
    _event("on_input", "On input", "When a player uses an action, a key such as KeyE, or a gamepad button such as x.",
           _choice("action", "Input", "confirm", "back", "up", "down", "left", "right", "key", "gamepad button"),
           Property("code", "Key or button", "text", ""), _choice("when", "When", "pressed", "released", "held"),
           _CONTROLLER),
    _event("on_tap", "On tap", "When this object, or any place, is clicked or touched. X and Y are in the world.",
           _choice("where", "Where", "this object", "anywhere"), *_OUT_XY, _CONTROLLER),
    _event("on_timer", "On timer", "After some seconds, once or again and again.",
           Property("seconds", "Seconds", "number", 1, 0), Property("repeat", "Repeat", "bool", True)),
    _event("on_collision", "On collision", "When a collider of this object starts or stops touching something.",
           _choice("when", "When", "begins", "ends"), _out("other", "object")),
    _event("on_menu", "On menu selection", "When this button of the menu is selected or, with none chosen, any.",
           _reference("button", "Button"), Port("button_name", "Button", "text"), _CONTROLLER),
    _event("on_invalid_input", "On invalid input", "When a disabled button is selected, or the focus meets a dead end.",
           _CONTROLLER),
    _event("on_join", "On player joins", "For each player who is there at the start, or comes later.", _CONTROLLER),
    _event("on_leave", "On player leaves", "When a player leaves the run.", _CONTROLLER),

    _node("branch", "Branch", "Flow", "Goes one way or the other.",
          _IN, _input("condition", "Condition", True), _out("yes", "flow"), _out("no", "flow")),
    _node("repeat", "Repeat", "Flow", "Runs Each several times, counting from 0, and then Done.",
          _IN, _input("times", "Times", 3), _out("each", "flow"), _out("done", "flow"), _out("index")),

    _node("get_position", "Get position", "Position", "In the parent's frame.", _object(), *_OUT_XY),
    _node("get_world_position", "Get world position", "Position", "In the scene.", _object(), *_OUT_XY),
    _action("set_position", "Set position", "Position", "In the parent's frame, through any wall.", _object(), *_XY),
    _action("move", "Move", "Position", "By a distance in the parent's frame. A rigidbody slides along what is solid.",
            _object(), *_XY, Property("per_second", "Per second", "bool", False)),
    _node("get_z", "Get Z", "Position", "Its own Z, without its parent's.", _object(), _out("z")),
    _action("set_z", "Set Z", "Position", "Higher is drawn on top.", _object(), _input("z", "Z", 0)),
    _action("to_front", "To front", "Position", "Makes it the last of its siblings.", _object()),
    _action("to_back", "To back", "Position", "Makes it the first of its siblings.", _object()),
    _node("get_velocity", "Get velocity", "Position", "Of an object with a rigidbody, in pixels a second.",
          _object(), *_OUT_XY),
    _action("set_velocity", "Set velocity", "Position", "Of an object with a rigidbody, in pixels a second.",
            _object(), *_XY),

    _node("this_object", "This object", "Objects", "The behavior's parent, which an empty Object input means too.",
          _out("object", "object")),
    _node("get_parent", "Get parent", "Objects", "Nothing at the top level.", _object(), _out("parent", "object")),
    _node("find", "Find", "Objects", "The first object of this name in tree order: in the scene, or inside an object.",
          _input("named", "Name", ""), _object("inside", "Inside"), _out("object", "object"), _out("found", "bool")),
    _node("exists", "Exists", "Objects", "Whether an object is still there.", _object(), _RESULT),
    _node("get_property", "Get property", "Objects", "Such as name, rotation or opacity, or one of your own.",
          _object(), _PROPERTY, _out("value", "any")),
    _action("set_property", "Set property", "Objects", "Such as enabled, scale or text, or one of your own.",
            _object(), _PROPERTY, _ANYTHING),
    _action("spawn", "Spawn", "Objects", "Places an asset: at the top level, or under a parent.",
            _reference("asset", "Asset", "placeable"), _object("under", "Under"), *_XY, _out("spawned", "object")),
    _action("destroy", "Destroy", "Objects", "Removes an object with all that is under it.", _object()),

    _action("load_scene", "Load scene", "Scenes and menus", "After this tick. Variables kept on the game stay.",
            _reference("scene", "Scene")),
    _action("load_menu", "Load menu", "Scenes and menus", "Shows a menu. With none chosen, it closes the menu.",
            _reference("menu", "Menu")),
    _action("set_button", "Show or disable a button", "Scenes and menus", "Of the menu that is loaded.",
            _reference("button", "Button"), _input("visible", "Visible", True), _input("disabled", "Disabled", False)),

    _node("get_variable", "Get variable", "Variables", "Until it is set: the object's custom property, or 0.",
          *_VARIABLE, _out("value", "any")),
    _action("set_variable", "Set variable", "Variables", "It lasts until the run ends.", *_VARIABLE, _ANYTHING),

    _node("direction", "Direction", "Values", "Where a player's arrows, WASD or left stick point, times a length.",
          _input("controller", "Controller", 0), _input("length", "Length", 1), *_OUT_XY),
    _node("arithmetic", "Arithmetic", "Values", "Angles are degrees. From absolute on, only A counts.",
          _choice("operation", "Operation", "add", "subtract", "multiply", "divide", "remainder", "minimum", "maximum",
                  "absolute", "round", "square root", "sine", "cosine"),
          _input("a", "A", 0), _input("b", "B", 0), _out("result")),
    _node("compare", "Compare", "Values", "Any two values can be equal or not; only numbers are less or greater.",
          _choice("operation", "A is", "equal", "not equal", "less", "at most", "greater", "at least"),
          _input("a", "A", "0", anything=True), _input("b", "B", "0", anything=True), _RESULT),
    _node("logic", "Logic", "Values", "For not, only A counts.", _choice("operation", "Operation", "and", "or", "not"),
          _input("a", "A", False), _input("b", "B", False), _RESULT),
    _node("random", "Random", "Values", "A new number for each action that asks, from the run's seed.",
          _input("low", "From", 0), _input("high", "To", 1), Property("whole", "Whole", "bool", False), _out("result")),
    _node("join_text", "Join text", "Values", "A, then B.",
          _input("a", "A", ""), _input("b", "B", ""), _out("result", "text")),
)
# fmt: on

NODE_TYPES = {node.name: node for node in _TABLE}

SPOT = (Property("left", "Left", "number", 0), Property("top", "Top", "number", 0))
"""Where a node lies in the graph's tab. It means nothing to the game."""

EDGE_ENDS = (
    Property("from_node", "From", "reference", None, target="graph_node", derived=True),
    Property("from_port", "Output", "text", "", derived=True),
    Property("to_node", "To", "reference", None, target="graph_node", derived=True),
    Property("to_port", "Input", "text", "", derived=True),
)
