// The nodes that a behavior's graph is made of. Written by `npm run generate`: do not edit.

export type NodeKind =
  | "on_start"
  | "on_tick"
  | "on_input"
  | "on_tap"
  | "on_timer"
  | "on_collision"
  | "on_menu"
  | "on_invalid_input"
  | "on_join"
  | "on_leave"
  | "branch"
  | "repeat"
  | "get_position"
  | "get_world_position"
  | "set_position"
  | "move"
  | "get_z"
  | "set_z"
  | "to_front"
  | "to_back"
  | "get_velocity"
  | "set_velocity"
  | "this_object"
  | "get_parent"
  | "find"
  | "exists"
  | "get_property"
  | "set_property"
  | "spawn"
  | "destroy"
  | "load_scene"
  | "load_menu"
  | "set_button"
  | "get_variable"
  | "set_variable"
  | "direction"
  | "arithmetic"
  | "compare"
  | "logic"
  | "random"
  | "join_text";

export type PortType = "flow" | "number" | "bool" | "text" | "object" | "any";

export type Topic = "Events" | "Flow" | "Position" | "Objects" | "Scenes and menus" | "Variables" | "Values";

export interface Port {
  readonly key: string;
  readonly label: string;
  readonly type: PortType;
}

export interface NodeType {
  readonly name: NodeKind;
  readonly label: string;
  readonly topic: Topic;
  readonly hint: string;
  /** A value input without an edge takes the property of the same key. */
  readonly inputs: readonly Port[];
  readonly outputs: readonly Port[];
}

export const NODE_TYPES: Readonly<Record<NodeKind, NodeType>> = {
  on_start: {
    name: "on_start",
    label: "On start",
    topic: "Events",
    hint: "Once, when the behavior first runs.",
    inputs: [],
    outputs: [{ key: "next", label: "", type: "flow" }],
  },
  on_tick: {
    name: "on_tick",
    label: "On tick",
    topic: "Events",
    hint: "60 times a second.",
    inputs: [],
    outputs: [
      { key: "next", label: "", type: "flow" },
      { key: "seconds", label: "Seconds", type: "number" },
    ],
  },
  on_input: {
    name: "on_input",
    label: "On input",
    topic: "Events",
    hint: "When a player uses an action, a key such as KeyE, or a gamepad button such as x.",
    inputs: [],
    outputs: [
      { key: "next", label: "", type: "flow" },
      { key: "controller", label: "Controller", type: "number" },
    ],
  },
  on_tap: {
    name: "on_tap",
    label: "On tap",
    topic: "Events",
    hint: "When this object, or any place, is clicked or touched. X and Y are in the world.",
    inputs: [],
    outputs: [
      { key: "next", label: "", type: "flow" },
      { key: "x", label: "X", type: "number" },
      { key: "y", label: "Y", type: "number" },
      { key: "controller", label: "Controller", type: "number" },
    ],
  },
  on_timer: {
    name: "on_timer",
    label: "On timer",
    topic: "Events",
    hint: "After some seconds, once or again and again.",
    inputs: [],
    outputs: [{ key: "next", label: "", type: "flow" }],
  },
  on_collision: {
    name: "on_collision",
    label: "On collision",
    topic: "Events",
    hint: "When a collider of this object starts or stops touching something.",
    inputs: [],
    outputs: [
      { key: "next", label: "", type: "flow" },
      { key: "other", label: "Other", type: "object" },
    ],
  },
  on_menu: {
    name: "on_menu",
    label: "On menu selection",
    topic: "Events",
    hint: "When this button of the menu is selected or, with none chosen, any.",
    inputs: [],
    outputs: [
      { key: "next", label: "", type: "flow" },
      { key: "button_name", label: "Button", type: "text" },
      { key: "controller", label: "Controller", type: "number" },
    ],
  },
  on_invalid_input: {
    name: "on_invalid_input",
    label: "On invalid input",
    topic: "Events",
    hint: "When a disabled button is selected, or the focus meets a dead end.",
    inputs: [],
    outputs: [
      { key: "next", label: "", type: "flow" },
      { key: "controller", label: "Controller", type: "number" },
    ],
  },
  on_join: {
    name: "on_join",
    label: "On player joins",
    topic: "Events",
    hint: "For each player who is there at the start, or comes later.",
    inputs: [],
    outputs: [
      { key: "next", label: "", type: "flow" },
      { key: "controller", label: "Controller", type: "number" },
    ],
  },
  on_leave: {
    name: "on_leave",
    label: "On player leaves",
    topic: "Events",
    hint: "When a player leaves the run.",
    inputs: [],
    outputs: [
      { key: "next", label: "", type: "flow" },
      { key: "controller", label: "Controller", type: "number" },
    ],
  },
  branch: {
    name: "branch",
    label: "Branch",
    topic: "Flow",
    hint: "Goes one way or the other.",
    inputs: [
      { key: "in", label: "", type: "flow" },
      { key: "condition", label: "Condition", type: "bool" },
    ],
    outputs: [
      { key: "yes", label: "Yes", type: "flow" },
      { key: "no", label: "No", type: "flow" },
    ],
  },
  repeat: {
    name: "repeat",
    label: "Repeat",
    topic: "Flow",
    hint: "Runs Each several times, counting from 0, and then Done.",
    inputs: [
      { key: "in", label: "", type: "flow" },
      { key: "times", label: "Times", type: "number" },
    ],
    outputs: [
      { key: "each", label: "Each", type: "flow" },
      { key: "done", label: "Done", type: "flow" },
      { key: "index", label: "Index", type: "number" },
    ],
  },
  get_position: {
    name: "get_position",
    label: "Get position",
    topic: "Position",
    hint: "In the parent's frame.",
    inputs: [{ key: "object", label: "Object", type: "object" }],
    outputs: [
      { key: "x", label: "X", type: "number" },
      { key: "y", label: "Y", type: "number" },
    ],
  },
  get_world_position: {
    name: "get_world_position",
    label: "Get world position",
    topic: "Position",
    hint: "In the scene.",
    inputs: [{ key: "object", label: "Object", type: "object" }],
    outputs: [
      { key: "x", label: "X", type: "number" },
      { key: "y", label: "Y", type: "number" },
    ],
  },
  set_position: {
    name: "set_position",
    label: "Set position",
    topic: "Position",
    hint: "In the parent's frame, through any wall.",
    inputs: [
      { key: "in", label: "", type: "flow" },
      { key: "object", label: "Object", type: "object" },
      { key: "x", label: "X", type: "number" },
      { key: "y", label: "Y", type: "number" },
    ],
    outputs: [{ key: "next", label: "", type: "flow" }],
  },
  move: {
    name: "move",
    label: "Move",
    topic: "Position",
    hint: "By a distance in the parent's frame. A rigidbody slides along what is solid.",
    inputs: [
      { key: "in", label: "", type: "flow" },
      { key: "object", label: "Object", type: "object" },
      { key: "x", label: "X", type: "number" },
      { key: "y", label: "Y", type: "number" },
    ],
    outputs: [{ key: "next", label: "", type: "flow" }],
  },
  get_z: {
    name: "get_z",
    label: "Get Z",
    topic: "Position",
    hint: "Its own Z, without its parent's.",
    inputs: [{ key: "object", label: "Object", type: "object" }],
    outputs: [{ key: "z", label: "Z", type: "number" }],
  },
  set_z: {
    name: "set_z",
    label: "Set Z",
    topic: "Position",
    hint: "Higher is drawn on top.",
    inputs: [
      { key: "in", label: "", type: "flow" },
      { key: "object", label: "Object", type: "object" },
      { key: "z", label: "Z", type: "number" },
    ],
    outputs: [{ key: "next", label: "", type: "flow" }],
  },
  to_front: {
    name: "to_front",
    label: "To front",
    topic: "Position",
    hint: "Makes it the last of its siblings.",
    inputs: [
      { key: "in", label: "", type: "flow" },
      { key: "object", label: "Object", type: "object" },
    ],
    outputs: [{ key: "next", label: "", type: "flow" }],
  },
  to_back: {
    name: "to_back",
    label: "To back",
    topic: "Position",
    hint: "Makes it the first of its siblings.",
    inputs: [
      { key: "in", label: "", type: "flow" },
      { key: "object", label: "Object", type: "object" },
    ],
    outputs: [{ key: "next", label: "", type: "flow" }],
  },
  get_velocity: {
    name: "get_velocity",
    label: "Get velocity",
    topic: "Position",
    hint: "Of an object with a rigidbody, in pixels a second.",
    inputs: [{ key: "object", label: "Object", type: "object" }],
    outputs: [
      { key: "x", label: "X", type: "number" },
      { key: "y", label: "Y", type: "number" },
    ],
  },
  set_velocity: {
    name: "set_velocity",
    label: "Set velocity",
    topic: "Position",
    hint: "Of an object with a rigidbody, in pixels a second.",
    inputs: [
      { key: "in", label: "", type: "flow" },
      { key: "object", label: "Object", type: "object" },
      { key: "x", label: "X", type: "number" },
      { key: "y", label: "Y", type: "number" },
    ],
    outputs: [{ key: "next", label: "", type: "flow" }],
  },
  this_object: {
    name: "this_object",
    label: "This object",
    topic: "Objects",
    hint: "The behavior's parent, which an empty Object input means too.",
    inputs: [],
    outputs: [{ key: "object", label: "Object", type: "object" }],
  },
  get_parent: {
    name: "get_parent",
    label: "Get parent",
    topic: "Objects",
    hint: "Nothing at the top level.",
    inputs: [{ key: "object", label: "Object", type: "object" }],
    outputs: [{ key: "parent", label: "Parent", type: "object" }],
  },
  find: {
    name: "find",
    label: "Find",
    topic: "Objects",
    hint: "The first object of this name in tree order: in the scene, or inside an object.",
    inputs: [
      { key: "named", label: "Name", type: "text" },
      { key: "inside", label: "Inside", type: "object" },
    ],
    outputs: [
      { key: "object", label: "Object", type: "object" },
      { key: "found", label: "Found", type: "bool" },
    ],
  },
  exists: {
    name: "exists",
    label: "Exists",
    topic: "Objects",
    hint: "Whether an object is still there.",
    inputs: [{ key: "object", label: "Object", type: "object" }],
    outputs: [{ key: "result", label: "Result", type: "bool" }],
  },
  get_property: {
    name: "get_property",
    label: "Get property",
    topic: "Objects",
    hint: "Such as name, rotation or opacity, or one of your own.",
    inputs: [
      { key: "object", label: "Object", type: "object" },
      { key: "property", label: "Property", type: "text" },
    ],
    outputs: [{ key: "value", label: "Value", type: "any" }],
  },
  set_property: {
    name: "set_property",
    label: "Set property",
    topic: "Objects",
    hint: "Such as enabled, scale or text, or one of your own.",
    inputs: [
      { key: "in", label: "", type: "flow" },
      { key: "object", label: "Object", type: "object" },
      { key: "property", label: "Property", type: "text" },
      { key: "value", label: "Value", type: "any" },
    ],
    outputs: [{ key: "next", label: "", type: "flow" }],
  },
  spawn: {
    name: "spawn",
    label: "Spawn",
    topic: "Objects",
    hint: "Places an asset: at the top level, or under a parent.",
    inputs: [
      { key: "in", label: "", type: "flow" },
      { key: "under", label: "Under", type: "object" },
      { key: "x", label: "X", type: "number" },
      { key: "y", label: "Y", type: "number" },
    ],
    outputs: [
      { key: "next", label: "", type: "flow" },
      { key: "spawned", label: "Spawned", type: "object" },
    ],
  },
  destroy: {
    name: "destroy",
    label: "Destroy",
    topic: "Objects",
    hint: "Removes an object with all that is under it.",
    inputs: [
      { key: "in", label: "", type: "flow" },
      { key: "object", label: "Object", type: "object" },
    ],
    outputs: [{ key: "next", label: "", type: "flow" }],
  },
  load_scene: {
    name: "load_scene",
    label: "Load scene",
    topic: "Scenes and menus",
    hint: "After this tick. Variables kept on the game stay.",
    inputs: [{ key: "in", label: "", type: "flow" }],
    outputs: [{ key: "next", label: "", type: "flow" }],
  },
  load_menu: {
    name: "load_menu",
    label: "Load menu",
    topic: "Scenes and menus",
    hint: "Shows a menu. With none chosen, it closes the menu.",
    inputs: [{ key: "in", label: "", type: "flow" }],
    outputs: [{ key: "next", label: "", type: "flow" }],
  },
  set_button: {
    name: "set_button",
    label: "Show or disable a button",
    topic: "Scenes and menus",
    hint: "Of the menu that is loaded.",
    inputs: [
      { key: "in", label: "", type: "flow" },
      { key: "visible", label: "Visible", type: "bool" },
      { key: "disabled", label: "Disabled", type: "bool" },
    ],
    outputs: [{ key: "next", label: "", type: "flow" }],
  },
  get_variable: {
    name: "get_variable",
    label: "Get variable",
    topic: "Variables",
    hint: "Until it is set: the object's custom property, or 0.",
    inputs: [
      { key: "variable", label: "Variable", type: "text" },
      { key: "object", label: "Object", type: "object" },
    ],
    outputs: [{ key: "value", label: "Value", type: "any" }],
  },
  set_variable: {
    name: "set_variable",
    label: "Set variable",
    topic: "Variables",
    hint: "It lasts until the run ends.",
    inputs: [
      { key: "in", label: "", type: "flow" },
      { key: "variable", label: "Variable", type: "text" },
      { key: "object", label: "Object", type: "object" },
      { key: "value", label: "Value", type: "any" },
    ],
    outputs: [{ key: "next", label: "", type: "flow" }],
  },
  direction: {
    name: "direction",
    label: "Direction",
    topic: "Values",
    hint: "Where a player's arrows, WASD or left stick point, times a length.",
    inputs: [
      { key: "controller", label: "Controller", type: "number" },
      { key: "length", label: "Length", type: "number" },
    ],
    outputs: [
      { key: "x", label: "X", type: "number" },
      { key: "y", label: "Y", type: "number" },
    ],
  },
  arithmetic: {
    name: "arithmetic",
    label: "Arithmetic",
    topic: "Values",
    hint: "Angles are degrees. From absolute on, only A counts.",
    inputs: [
      { key: "a", label: "A", type: "number" },
      { key: "b", label: "B", type: "number" },
    ],
    outputs: [{ key: "result", label: "Result", type: "number" }],
  },
  compare: {
    name: "compare",
    label: "Compare",
    topic: "Values",
    hint: "Any two values can be equal or not; only numbers are less or greater.",
    inputs: [
      { key: "a", label: "A", type: "any" },
      { key: "b", label: "B", type: "any" },
    ],
    outputs: [{ key: "result", label: "Result", type: "bool" }],
  },
  logic: {
    name: "logic",
    label: "Logic",
    topic: "Values",
    hint: "For not, only A counts.",
    inputs: [
      { key: "a", label: "A", type: "bool" },
      { key: "b", label: "B", type: "bool" },
    ],
    outputs: [{ key: "result", label: "Result", type: "bool" }],
  },
  random: {
    name: "random",
    label: "Random",
    topic: "Values",
    hint: "A new number for each action that asks, from the run's seed.",
    inputs: [
      { key: "low", label: "From", type: "number" },
      { key: "high", label: "To", type: "number" },
    ],
    outputs: [{ key: "result", label: "Result", type: "number" }],
  },
  join_text: {
    name: "join_text",
    label: "Join text",
    topic: "Values",
    hint: "A, then B.",
    inputs: [
      { key: "a", label: "A", type: "text" },
      { key: "b", label: "B", type: "text" },
    ],
    outputs: [{ key: "result", label: "Result", type: "text" }],
  },
};

/** By the type of an output, the types of the inputs that it may lead to. */
export const FITS: Readonly<Record<PortType, readonly PortType[]>> = {
  flow: ["flow"],
  number: ["number", "text", "any"],
  bool: ["bool", "text", "any"],
  text: ["text", "any"],
  object: ["text", "object", "any"],
  any: ["number", "bool", "text", "object", "any"],
};
