// The table of kinds and their properties. Written by `npm run generate`: do not edit.

import type * as wire from "./wire";

export type KindName =
  | "empty"
  | "sprite"
  | "text"
  | "particles"
  | "collider"
  | "container"
  | "tilemap"
  | "camera"
  | "behavior"
  | "rigidbody"
  | "scene"
  | "texture"
  | "tileset"
  | "shader"
  | "menu"
  | "button"
  | "menu_image"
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
  | "join_text"
  | "edge"
  | "group"
  | "folder"
  | "file"
  | "frame"
  | "layer"
  | "tile"
  | "shape"
  | "terrain_set"
  | "terrain"
  | "enum"
  | "class"
  | "settings"
  | "view_settings";

export type PropertyType =
  | "animation"
  | "bool"
  | "choice"
  | "color"
  | "file"
  | "integer"
  | "labels"
  | "name"
  | "names"
  | "number"
  | "numbers"
  | "point"
  | "points"
  | "reference"
  | "references"
  | "text";

/** One row of a kind's table. It may be null exactly if its default is. */
export interface Property {
  readonly key: string;
  readonly label: string;
  readonly type: PropertyType;
  readonly default: unknown;
  readonly minimum: number | null;
  readonly maximum: number | null;
  readonly choices: readonly string[];
  /** The kind that a reference leads to, or a word for any of several. */
  readonly target: KindName | "graph_node" | "object" | "placeable" | null;
  /** It belongs to the record itself: it is never inherited, and is no override. */
  readonly own: boolean;
  /** It follows from other values, and cannot be written. */
  readonly derived: boolean;
}

export interface Kind {
  readonly name: KindName;
  readonly label: string;
  readonly record: wire.Record["type"];
  readonly properties: readonly Property[];
  readonly placeable: boolean;
  readonly holds_objects: boolean;
  readonly turns: boolean;
  readonly drawn: boolean;
  readonly initial: wire.Record["props"];
}

/** By kind, the effective values of an object. */
export type ObjectProps = {
  empty: {
    readonly name: string;
    readonly scale: number;
    readonly rotation: number;
    readonly mirror_x: boolean;
    readonly mirror_y: boolean;
    readonly sort_children_by_y: boolean;
    readonly enabled: boolean;
    readonly opacity: number;
    readonly tint: string;
    readonly parallax_x: number;
    readonly parallax_y: number;
    readonly class: string | null;
    readonly x: number;
    readonly y: number;
    readonly z: number;
    readonly offset_x: number;
    readonly offset_y: number;
    readonly locked: boolean;
  };
  sprite: {
    readonly name: string;
    readonly sort_with_parent: boolean;
    readonly scale: number;
    readonly rotation: number;
    readonly mirror_x: boolean;
    readonly mirror_y: boolean;
    readonly texture: string | null;
    readonly frame: string | null;
    readonly width: number;
    readonly height: number;
    readonly pivot: readonly [number, number];
    readonly fill: "stretch" | "repeat" | "fit";
    readonly endless_x: boolean;
    readonly endless_y: boolean;
    readonly color_key: string | null;
    readonly tileset: string | null;
    readonly tile: number;
    readonly frames: readonly string[];
    readonly tiles: readonly number[];
    readonly frames_per_second: number;
    readonly loop: boolean;
    readonly enabled: boolean;
    readonly opacity: number;
    readonly tint: string;
    readonly parallax_x: number;
    readonly parallax_y: number;
    readonly class: string | null;
    readonly x: number;
    readonly y: number;
    readonly z: number;
    readonly offset_x: number;
    readonly offset_y: number;
    readonly locked: boolean;
  };
  text: {
    readonly name: string;
    readonly sort_with_parent: boolean;
    readonly scale: number;
    readonly rotation: number;
    readonly mirror_x: boolean;
    readonly mirror_y: boolean;
    readonly text: string;
    readonly font_size: number;
    readonly color: string;
    readonly width: number;
    readonly height: number;
    readonly pivot: readonly [number, number];
    readonly wrap: boolean;
    readonly align: "left" | "center" | "right";
    readonly vertical_align: "top" | "middle" | "bottom";
    readonly enabled: boolean;
    readonly opacity: number;
    readonly tint: string;
    readonly parallax_x: number;
    readonly parallax_y: number;
    readonly class: string | null;
    readonly x: number;
    readonly y: number;
    readonly z: number;
    readonly offset_x: number;
    readonly offset_y: number;
    readonly locked: boolean;
  };
  particles: {
    readonly name: string;
    readonly sort_with_parent: boolean;
    readonly scale: number;
    readonly rotation: number;
    readonly mirror_x: boolean;
    readonly mirror_y: boolean;
    readonly texture: string | null;
    readonly frame: string | null;
    readonly rate: number;
    readonly lifetime: number;
    readonly speed: number;
    readonly direction: number;
    readonly spread: number;
    readonly acceleration: readonly [number, number];
    readonly start_size: number;
    readonly end_size: number;
    readonly start_color: string;
    readonly end_color: string;
    readonly enabled: boolean;
    readonly opacity: number;
    readonly tint: string;
    readonly parallax_x: number;
    readonly parallax_y: number;
    readonly class: string | null;
    readonly x: number;
    readonly y: number;
    readonly z: number;
    readonly offset_x: number;
    readonly offset_y: number;
    readonly locked: boolean;
  };
  collider: {
    readonly name: string;
    readonly scale: number;
    readonly rotation: number;
    readonly mirror_x: boolean;
    readonly mirror_y: boolean;
    readonly shape: "box" | "circle" | "ellipse" | "polygon" | "polyline" | "point" | "frame";
    readonly width: number;
    readonly height: number;
    readonly radius: number;
    readonly pivot: readonly [number, number];
    readonly points: readonly (readonly [number, number])[];
    readonly sensor: boolean;
    readonly enabled: boolean;
    readonly opacity: number;
    readonly tint: string;
    readonly parallax_x: number;
    readonly parallax_y: number;
    readonly class: string | null;
    readonly x: number;
    readonly y: number;
    readonly z: number;
    readonly offset_x: number;
    readonly offset_y: number;
    readonly locked: boolean;
  };
  container: {
    readonly name: string;
    readonly scale: number;
    readonly rotation: number;
    readonly mirror_x: boolean;
    readonly mirror_y: boolean;
    readonly sort_with_parent: boolean;
    readonly enabled: boolean;
    readonly opacity: number;
    readonly tint: string;
    readonly parallax_x: number;
    readonly parallax_y: number;
    readonly class: string | null;
    readonly x: number;
    readonly y: number;
    readonly z: number;
    readonly offset_x: number;
    readonly offset_y: number;
    readonly locked: boolean;
  };
  tilemap: {
    readonly name: string;
    readonly scale: number;
    readonly rotation: number;
    readonly mirror_x: boolean;
    readonly mirror_y: boolean;
    readonly enabled: boolean;
    readonly opacity: number;
    readonly tint: string;
    readonly parallax_x: number;
    readonly parallax_y: number;
    readonly class: string | null;
    readonly x: number;
    readonly y: number;
    readonly z: number;
    readonly offset_x: number;
    readonly offset_y: number;
    readonly locked: boolean;
  };
  camera: {
    readonly name: string;
    readonly width: number;
    readonly height: number;
    readonly shader: string | null;
    readonly enabled: boolean;
    readonly opacity: number;
    readonly tint: string;
    readonly parallax_x: number;
    readonly parallax_y: number;
    readonly class: string | null;
    readonly x: number;
    readonly y: number;
    readonly z: number;
    readonly offset_x: number;
    readonly offset_y: number;
    readonly locked: boolean;
  };
  behavior: {
    readonly name: string;
    readonly enabled: boolean;
    readonly opacity: number;
    readonly tint: string;
    readonly parallax_x: number;
    readonly parallax_y: number;
    readonly class: string | null;
    readonly x: number;
    readonly y: number;
    readonly z: number;
    readonly offset_x: number;
    readonly offset_y: number;
    readonly locked: boolean;
  };
  rigidbody: {
    readonly name: string;
    readonly motion: "dynamic" | "kinematic" | "static";
    readonly mass: number;
    readonly gravity_scale: number;
    readonly friction: number;
    readonly bounce: number;
    readonly fixed_rotation: boolean;
    readonly enabled: boolean;
    readonly opacity: number;
    readonly tint: string;
    readonly parallax_x: number;
    readonly parallax_y: number;
    readonly class: string | null;
    readonly x: number;
    readonly y: number;
    readonly z: number;
    readonly offset_x: number;
    readonly offset_y: number;
    readonly locked: boolean;
  };
};

/** By kind, the effective values of an asset or another record that is no object. */
export type DefinitionProps = {
  empty: {
    readonly name: string;
    readonly scale: number;
    readonly rotation: number;
    readonly mirror_x: boolean;
    readonly mirror_y: boolean;
    readonly sort_children_by_y: boolean;
    readonly enabled: boolean;
    readonly opacity: number;
    readonly tint: string;
    readonly parallax_x: number;
    readonly parallax_y: number;
    readonly class: string | null;
  };
  sprite: {
    readonly name: string;
    readonly sort_with_parent: boolean;
    readonly scale: number;
    readonly rotation: number;
    readonly mirror_x: boolean;
    readonly mirror_y: boolean;
    readonly texture: string | null;
    readonly frame: string | null;
    readonly width: number;
    readonly height: number;
    readonly pivot: readonly [number, number];
    readonly fill: "stretch" | "repeat" | "fit";
    readonly endless_x: boolean;
    readonly endless_y: boolean;
    readonly color_key: string | null;
    readonly tileset: string | null;
    readonly tile: number;
    readonly frames: readonly string[];
    readonly tiles: readonly number[];
    readonly frames_per_second: number;
    readonly loop: boolean;
    readonly enabled: boolean;
    readonly opacity: number;
    readonly tint: string;
    readonly parallax_x: number;
    readonly parallax_y: number;
    readonly class: string | null;
  };
  text: {
    readonly name: string;
    readonly sort_with_parent: boolean;
    readonly scale: number;
    readonly rotation: number;
    readonly mirror_x: boolean;
    readonly mirror_y: boolean;
    readonly text: string;
    readonly font_size: number;
    readonly color: string;
    readonly width: number;
    readonly height: number;
    readonly pivot: readonly [number, number];
    readonly wrap: boolean;
    readonly align: "left" | "center" | "right";
    readonly vertical_align: "top" | "middle" | "bottom";
    readonly enabled: boolean;
    readonly opacity: number;
    readonly tint: string;
    readonly parallax_x: number;
    readonly parallax_y: number;
    readonly class: string | null;
  };
  particles: {
    readonly name: string;
    readonly sort_with_parent: boolean;
    readonly scale: number;
    readonly rotation: number;
    readonly mirror_x: boolean;
    readonly mirror_y: boolean;
    readonly texture: string | null;
    readonly frame: string | null;
    readonly rate: number;
    readonly lifetime: number;
    readonly speed: number;
    readonly direction: number;
    readonly spread: number;
    readonly acceleration: readonly [number, number];
    readonly start_size: number;
    readonly end_size: number;
    readonly start_color: string;
    readonly end_color: string;
    readonly enabled: boolean;
    readonly opacity: number;
    readonly tint: string;
    readonly parallax_x: number;
    readonly parallax_y: number;
    readonly class: string | null;
  };
  collider: {
    readonly name: string;
    readonly scale: number;
    readonly rotation: number;
    readonly mirror_x: boolean;
    readonly mirror_y: boolean;
    readonly shape: "box" | "circle" | "ellipse" | "polygon" | "polyline" | "point" | "frame";
    readonly width: number;
    readonly height: number;
    readonly radius: number;
    readonly pivot: readonly [number, number];
    readonly points: readonly (readonly [number, number])[];
    readonly sensor: boolean;
    readonly enabled: boolean;
    readonly opacity: number;
    readonly tint: string;
    readonly parallax_x: number;
    readonly parallax_y: number;
    readonly class: string | null;
  };
  container: {
    readonly name: string;
    readonly scale: number;
    readonly rotation: number;
    readonly mirror_x: boolean;
    readonly mirror_y: boolean;
    readonly sort_with_parent: boolean;
    readonly enabled: boolean;
    readonly opacity: number;
    readonly tint: string;
    readonly parallax_x: number;
    readonly parallax_y: number;
    readonly class: string | null;
  };
  tilemap: {
    readonly name: string;
    readonly scale: number;
    readonly rotation: number;
    readonly mirror_x: boolean;
    readonly mirror_y: boolean;
    readonly enabled: boolean;
    readonly opacity: number;
    readonly tint: string;
    readonly parallax_x: number;
    readonly parallax_y: number;
    readonly class: string | null;
  };
  camera: {
    readonly name: string;
    readonly width: number;
    readonly height: number;
    readonly shader: string | null;
    readonly enabled: boolean;
    readonly opacity: number;
    readonly tint: string;
    readonly parallax_x: number;
    readonly parallax_y: number;
    readonly class: string | null;
  };
  behavior: {
    readonly name: string;
    readonly enabled: boolean;
    readonly opacity: number;
    readonly tint: string;
    readonly parallax_x: number;
    readonly parallax_y: number;
    readonly class: string | null;
  };
  rigidbody: {
    readonly name: string;
    readonly motion: "dynamic" | "kinematic" | "static";
    readonly mass: number;
    readonly gravity_scale: number;
    readonly friction: number;
    readonly bounce: number;
    readonly fixed_rotation: boolean;
    readonly enabled: boolean;
    readonly opacity: number;
    readonly tint: string;
    readonly parallax_x: number;
    readonly parallax_y: number;
    readonly class: string | null;
  };
  scene: {
    readonly name: string;
    readonly background: string | null;
    readonly width: number;
    readonly height: number;
    readonly y_sorted_z: readonly number[];
    readonly gravity: readonly [number, number];
    readonly class: string | null;
  };
  texture: {
    readonly name: string;
    readonly file: string | null;
    readonly width: number;
    readonly height: number;
    readonly class: string | null;
  };
  tileset: {
    readonly name: string;
    readonly texture: string | null;
    readonly tile_width: number;
    readonly tile_height: number;
    readonly margin: number;
    readonly spacing: number;
    readonly columns: number;
    readonly tile_offset: readonly [number, number];
    readonly color_key: string | null;
    readonly drawn_size: "tile" | "cell";
    readonly fill: "stretch" | "fit";
    readonly class: string | null;
  };
  shader: {
    readonly name: string;
    readonly code: string;
    readonly class: string | null;
  };
  menu: {
    readonly name: string;
    readonly touch_only: boolean;
    readonly focus: string | null;
    readonly zoom: number;
    readonly class: string | null;
  };
  button: {
    readonly name: string;
    readonly label: string;
    readonly x: number;
    readonly y: number;
    readonly width: number;
    readonly height: number;
    readonly up_texture: string | null;
    readonly up_frame: string | null;
    readonly up_offset: readonly [number, number];
    readonly down_texture: string | null;
    readonly down_frame: string | null;
    readonly down_offset: readonly [number, number];
    readonly neighbours_up: readonly string[];
    readonly neighbours_down: readonly string[];
    readonly neighbours_left: readonly string[];
    readonly neighbours_right: readonly string[];
    readonly visible: boolean;
    readonly disabled: boolean;
  };
  menu_image: {
    readonly name: string;
    readonly texture: string | null;
    readonly frame: string | null;
    readonly x: number;
    readonly y: number;
    readonly width: number;
    readonly height: number;
  };
  on_start: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
  };
  on_tick: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
  };
  on_input: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly action: "confirm" | "back" | "up" | "down" | "left" | "right" | "key" | "gamepad button";
    readonly code: string;
    readonly when: "pressed" | "released" | "held";
  };
  on_tap: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly where: "this object" | "anywhere";
  };
  on_timer: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly seconds: number;
    readonly repeat: boolean;
  };
  on_collision: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly when: "begins" | "ends";
  };
  on_menu: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly button: string | null;
  };
  on_invalid_input: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
  };
  on_join: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
  };
  on_leave: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
  };
  branch: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly condition: boolean;
  };
  repeat: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly times: number;
  };
  get_position: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly object: string | null;
  };
  get_world_position: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly object: string | null;
  };
  set_position: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly object: string | null;
    readonly x: number;
    readonly y: number;
  };
  move: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly object: string | null;
    readonly x: number;
    readonly y: number;
    readonly per_second: boolean;
  };
  get_z: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly object: string | null;
  };
  set_z: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly object: string | null;
    readonly z: number;
  };
  to_front: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly object: string | null;
  };
  to_back: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly object: string | null;
  };
  get_velocity: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly object: string | null;
  };
  set_velocity: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly object: string | null;
    readonly x: number;
    readonly y: number;
  };
  this_object: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
  };
  get_parent: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly object: string | null;
  };
  find: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly named: string;
    readonly inside: string | null;
  };
  exists: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly object: string | null;
  };
  get_property: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly object: string | null;
    readonly property: string;
  };
  set_property: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly object: string | null;
    readonly property: string;
    readonly value: string;
  };
  spawn: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly asset: string | null;
    readonly under: string | null;
    readonly x: number;
    readonly y: number;
  };
  destroy: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly object: string | null;
  };
  load_scene: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly scene: string | null;
  };
  load_menu: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly menu: string | null;
  };
  set_button: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly button: string | null;
    readonly visible: boolean;
    readonly disabled: boolean;
  };
  get_variable: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly variable: string;
    readonly scope: "object" | "game";
    readonly object: string | null;
  };
  set_variable: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly variable: string;
    readonly scope: "object" | "game";
    readonly object: string | null;
    readonly value: string;
  };
  direction: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly controller: number;
    readonly length: number;
  };
  arithmetic: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly operation:
      | "add"
      | "subtract"
      | "multiply"
      | "divide"
      | "remainder"
      | "minimum"
      | "maximum"
      | "absolute"
      | "round"
      | "square root"
      | "sine"
      | "cosine";
    readonly a: number;
    readonly b: number;
  };
  compare: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly operation: "equal" | "not equal" | "less" | "at most" | "greater" | "at least";
    readonly a: string;
    readonly b: string;
  };
  logic: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly operation: "and" | "or" | "not";
    readonly a: boolean;
    readonly b: boolean;
  };
  random: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly low: number;
    readonly high: number;
    readonly whole: boolean;
  };
  join_text: {
    readonly name: string;
    readonly left: number;
    readonly top: number;
    readonly a: string;
    readonly b: string;
  };
  edge: {
    readonly name: string;
    readonly from_node: string | null;
    readonly from_port: string;
    readonly to_node: string | null;
    readonly to_port: string;
  };
  group: {
    readonly name: string;
  };
  folder: {
    readonly name: string;
  };
  file: {
    readonly name: string;
  };
  frame: {
    readonly name: string;
    readonly x: number;
    readonly y: number;
    readonly width: number;
    readonly height: number;
  };
  layer: {
    readonly name: string;
    readonly grid: "orthogonal" | "isometric" | "staggered" | "hexagonal";
    readonly cell_width: number;
    readonly cell_height: number;
    readonly hex_side: number;
    readonly stagger_axis: "y" | "x";
    readonly stagger_index: "odd" | "even";
    readonly render_order: "right-down" | "right-up" | "left-down" | "left-up";
    readonly x: number;
    readonly y: number;
    readonly z: number;
    readonly y_sorted: boolean;
    readonly locked: boolean;
    readonly legend: string | null;
    readonly enabled: boolean;
    readonly opacity: number;
    readonly tint: string;
    readonly parallax_x: number;
    readonly parallax_y: number;
    readonly class: string | null;
  };
  tile: {
    readonly name: string;
    readonly number: number;
    readonly texture: string | null;
    readonly x: number;
    readonly y: number;
    readonly width: number;
    readonly height: number;
    readonly solid: boolean;
    readonly animation: readonly (readonly [number, number])[];
    readonly probability: number;
    readonly class: string | null;
  };
  shape: {
    readonly name: string;
    readonly shape: "box" | "ellipse" | "polygon" | "polyline" | "point";
    readonly x: number;
    readonly y: number;
    readonly rotation: number;
    readonly width: number;
    readonly height: number;
    readonly points: readonly (readonly [number, number])[];
    readonly class: string | null;
  };
  terrain_set: {
    readonly name: string;
    readonly matches: "corner" | "edge" | "mixed";
    readonly tile: number | null;
    readonly class: string | null;
  };
  terrain: {
    readonly name: string;
    readonly color: string;
    readonly tile: number | null;
    readonly probability: number;
    readonly class: string | null;
  };
  enum: {
    readonly name: string;
    readonly values: readonly string[];
    readonly multiple: boolean;
  };
  class: {
    readonly name: string;
  };
  settings: {
    readonly name: string;
    readonly symbol_scale: number;
  };
  view_settings: {
    readonly name: string;
    readonly game_scale:
      | "auto"
      | "fit"
      | "0.125"
      | "0.25"
      | "0.5"
      | "1"
      | "2"
      | "3"
      | "4"
      | "5"
      | "6"
      | "8"
      | "12"
      | "16"
      | "24"
      | "32"
      | "48"
      | "64";
    readonly sprite_name: boolean;
    readonly text_name: boolean;
    readonly tilemap_name: boolean;
    readonly particles_symbol: boolean;
    readonly particles_name: boolean;
    readonly collider_symbol: boolean;
    readonly collider_name: boolean;
    readonly container_symbol: boolean;
    readonly container_name: boolean;
    readonly camera_symbol: boolean;
    readonly camera_name: boolean;
    readonly behavior_symbol: boolean;
    readonly behavior_name: boolean;
    readonly rigidbody_symbol: boolean;
    readonly rigidbody_name: boolean;
    readonly empty_symbol: boolean;
    readonly empty_name: boolean;
    readonly collider_shape: boolean;
    readonly tilemap_shape: boolean;
    readonly camera_shader: boolean;
  };
};

export const KINDS: Readonly<Record<KindName, Kind>> = {
  empty: {
    name: "empty",
    label: "Empty",
    record: "object",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "scale",
        label: "Scale",
        type: "number",
        default: 1,
        minimum: 1e-6,
        maximum: 1000000.0,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "rotation",
        label: "Rotation",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "mirror_x",
        label: "Mirror X",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "mirror_y",
        label: "Mirror Y",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "sort_children_by_y",
        label: "Keep children sorted by Y",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "enabled",
        label: "Enabled",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "opacity",
        label: "Opacity",
        type: "number",
        default: 1,
        minimum: 0,
        maximum: 1,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "tint",
        label: "Tint",
        type: "color",
        default: "#ffffff",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "parallax_x",
        label: "Parallax X",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "parallax_y",
        label: "Parallax Y",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "class",
        label: "Class",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "class",
        own: false,
        derived: false,
      },
    ],
    placeable: true,
    holds_objects: false,
    turns: true,
    drawn: false,
    initial: {},
  },
  sprite: {
    name: "sprite",
    label: "Sprite",
    record: "asset",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "sort_with_parent",
        label: "Sort with parent",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "scale",
        label: "Scale",
        type: "number",
        default: 1,
        minimum: 1e-6,
        maximum: 1000000.0,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "rotation",
        label: "Rotation",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "mirror_x",
        label: "Mirror X",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "mirror_y",
        label: "Mirror Y",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "texture",
        label: "Texture",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "texture",
        own: false,
        derived: false,
      },
      {
        key: "frame",
        label: "Frame",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "frame",
        own: false,
        derived: false,
      },
      {
        key: "width",
        label: "Width",
        type: "number",
        default: 32,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "height",
        label: "Height",
        type: "number",
        default: 32,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "pivot",
        label: "Pivot",
        type: "point",
        default: [0.5, 0.5],
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "fill",
        label: "Fill",
        type: "choice",
        default: "stretch",
        minimum: null,
        maximum: null,
        choices: ["stretch", "repeat", "fit"],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "endless_x",
        label: "Endless across",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "endless_y",
        label: "Endless down",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "color_key",
        label: "Transparent colour",
        type: "color",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "tileset",
        label: "Tileset",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "tileset",
        own: false,
        derived: false,
      },
      {
        key: "tile",
        label: "Tile",
        type: "integer",
        default: 0,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "frames",
        label: "Animation",
        type: "references",
        default: [],
        minimum: null,
        maximum: null,
        choices: [],
        target: "frame",
        own: false,
        derived: false,
      },
      {
        key: "tiles",
        label: "Tile animation",
        type: "numbers",
        default: [],
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "frames_per_second",
        label: "Frames per second",
        type: "number",
        default: 10,
        minimum: 0,
        maximum: 1000,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "loop",
        label: "Loop",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "enabled",
        label: "Enabled",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "opacity",
        label: "Opacity",
        type: "number",
        default: 1,
        minimum: 0,
        maximum: 1,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "tint",
        label: "Tint",
        type: "color",
        default: "#ffffff",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "parallax_x",
        label: "Parallax X",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "parallax_y",
        label: "Parallax Y",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "class",
        label: "Class",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "class",
        own: false,
        derived: false,
      },
    ],
    placeable: true,
    holds_objects: false,
    turns: true,
    drawn: true,
    initial: { sort_with_parent: true },
  },
  text: {
    name: "text",
    label: "Text",
    record: "asset",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "sort_with_parent",
        label: "Sort with parent",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "scale",
        label: "Scale",
        type: "number",
        default: 1,
        minimum: 1e-6,
        maximum: 1000000.0,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "rotation",
        label: "Rotation",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "mirror_x",
        label: "Mirror X",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "mirror_y",
        label: "Mirror Y",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "text",
        label: "Text",
        type: "text",
        default: "Text",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "font_size",
        label: "Font size",
        type: "number",
        default: 16,
        minimum: 1,
        maximum: 4096,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "color",
        label: "Colour",
        type: "color",
        default: "#ffffff",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "width",
        label: "Width",
        type: "number",
        default: 0,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "height",
        label: "Height",
        type: "number",
        default: 0,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "pivot",
        label: "Pivot",
        type: "point",
        default: [0.5, 0.5],
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "wrap",
        label: "Wrap",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "align",
        label: "Align",
        type: "choice",
        default: "left",
        minimum: null,
        maximum: null,
        choices: ["left", "center", "right"],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "vertical_align",
        label: "Vertical align",
        type: "choice",
        default: "top",
        minimum: null,
        maximum: null,
        choices: ["top", "middle", "bottom"],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "enabled",
        label: "Enabled",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "opacity",
        label: "Opacity",
        type: "number",
        default: 1,
        minimum: 0,
        maximum: 1,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "tint",
        label: "Tint",
        type: "color",
        default: "#ffffff",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "parallax_x",
        label: "Parallax X",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "parallax_y",
        label: "Parallax Y",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "class",
        label: "Class",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "class",
        own: false,
        derived: false,
      },
    ],
    placeable: true,
    holds_objects: false,
    turns: true,
    drawn: true,
    initial: { sort_with_parent: true },
  },
  particles: {
    name: "particles",
    label: "Particles",
    record: "asset",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "sort_with_parent",
        label: "Sort with parent",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "scale",
        label: "Scale",
        type: "number",
        default: 1,
        minimum: 1e-6,
        maximum: 1000000.0,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "rotation",
        label: "Rotation",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "mirror_x",
        label: "Mirror X",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "mirror_y",
        label: "Mirror Y",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "texture",
        label: "Texture",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "texture",
        own: false,
        derived: false,
      },
      {
        key: "frame",
        label: "Frame",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "frame",
        own: false,
        derived: false,
      },
      {
        key: "rate",
        label: "Per second",
        type: "number",
        default: 20,
        minimum: 0,
        maximum: 10000,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "lifetime",
        label: "Lifetime",
        type: "number",
        default: 1,
        minimum: 0,
        maximum: 3600,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "speed",
        label: "Speed",
        type: "number",
        default: 60,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "direction",
        label: "Direction",
        type: "number",
        default: -90,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "spread",
        label: "Spread",
        type: "number",
        default: 30,
        minimum: 0,
        maximum: 360,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "acceleration",
        label: "Acceleration",
        type: "point",
        default: [0, 0],
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "start_size",
        label: "Start size",
        type: "number",
        default: 8,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "end_size",
        label: "End size",
        type: "number",
        default: 8,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "start_color",
        label: "Start colour",
        type: "color",
        default: "#ffffff",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "end_color",
        label: "End colour",
        type: "color",
        default: "#ffffff00",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "enabled",
        label: "Enabled",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "opacity",
        label: "Opacity",
        type: "number",
        default: 1,
        minimum: 0,
        maximum: 1,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "tint",
        label: "Tint",
        type: "color",
        default: "#ffffff",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "parallax_x",
        label: "Parallax X",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "parallax_y",
        label: "Parallax Y",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "class",
        label: "Class",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "class",
        own: false,
        derived: false,
      },
    ],
    placeable: true,
    holds_objects: false,
    turns: true,
    drawn: true,
    initial: { sort_with_parent: true },
  },
  collider: {
    name: "collider",
    label: "Collider",
    record: "asset",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "scale",
        label: "Scale",
        type: "number",
        default: 1,
        minimum: 1e-6,
        maximum: 1000000.0,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "rotation",
        label: "Rotation",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "mirror_x",
        label: "Mirror X",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "mirror_y",
        label: "Mirror Y",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "shape",
        label: "Shape",
        type: "choice",
        default: "box",
        minimum: null,
        maximum: null,
        choices: ["box", "circle", "ellipse", "polygon", "polyline", "point", "frame"],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "width",
        label: "Width",
        type: "number",
        default: 32,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "height",
        label: "Height",
        type: "number",
        default: 32,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "radius",
        label: "Radius",
        type: "number",
        default: 16,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "pivot",
        label: "Pivot",
        type: "point",
        default: [0.5, 0.5],
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "points",
        label: "Corners",
        type: "points",
        default: [
          [-16, 16],
          [0, -16],
          [16, 16],
        ],
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "sensor",
        label: "Sensor",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "enabled",
        label: "Enabled",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "opacity",
        label: "Opacity",
        type: "number",
        default: 1,
        minimum: 0,
        maximum: 1,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "tint",
        label: "Tint",
        type: "color",
        default: "#ffffff",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "parallax_x",
        label: "Parallax X",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "parallax_y",
        label: "Parallax Y",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "class",
        label: "Class",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "class",
        own: false,
        derived: false,
      },
    ],
    placeable: true,
    holds_objects: false,
    turns: true,
    drawn: false,
    initial: {},
  },
  container: {
    name: "container",
    label: "Container",
    record: "asset",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "scale",
        label: "Scale",
        type: "number",
        default: 1,
        minimum: 1e-6,
        maximum: 1000000.0,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "rotation",
        label: "Rotation",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "mirror_x",
        label: "Mirror X",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "mirror_y",
        label: "Mirror Y",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "sort_with_parent",
        label: "Sort with parent",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "enabled",
        label: "Enabled",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "opacity",
        label: "Opacity",
        type: "number",
        default: 1,
        minimum: 0,
        maximum: 1,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "tint",
        label: "Tint",
        type: "color",
        default: "#ffffff",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "parallax_x",
        label: "Parallax X",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "parallax_y",
        label: "Parallax Y",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "class",
        label: "Class",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "class",
        own: false,
        derived: false,
      },
    ],
    placeable: true,
    holds_objects: true,
    turns: true,
    drawn: false,
    initial: {},
  },
  tilemap: {
    name: "tilemap",
    label: "Tilemap",
    record: "asset",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "scale",
        label: "Scale",
        type: "number",
        default: 1,
        minimum: 1e-6,
        maximum: 1000000.0,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "rotation",
        label: "Rotation",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "mirror_x",
        label: "Mirror X",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "mirror_y",
        label: "Mirror Y",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "enabled",
        label: "Enabled",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "opacity",
        label: "Opacity",
        type: "number",
        default: 1,
        minimum: 0,
        maximum: 1,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "tint",
        label: "Tint",
        type: "color",
        default: "#ffffff",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "parallax_x",
        label: "Parallax X",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "parallax_y",
        label: "Parallax Y",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "class",
        label: "Class",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "class",
        own: false,
        derived: false,
      },
    ],
    placeable: true,
    holds_objects: false,
    turns: true,
    drawn: false,
    initial: {},
  },
  camera: {
    name: "camera",
    label: "Camera",
    record: "asset",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "width",
        label: "Width",
        type: "number",
        default: 640,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "height",
        label: "Height",
        type: "number",
        default: 360,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "shader",
        label: "Shader",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "shader",
        own: false,
        derived: false,
      },
      {
        key: "enabled",
        label: "Enabled",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "opacity",
        label: "Opacity",
        type: "number",
        default: 1,
        minimum: 0,
        maximum: 1,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "tint",
        label: "Tint",
        type: "color",
        default: "#ffffff",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "parallax_x",
        label: "Parallax X",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "parallax_y",
        label: "Parallax Y",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "class",
        label: "Class",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "class",
        own: false,
        derived: false,
      },
    ],
    placeable: true,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  behavior: {
    name: "behavior",
    label: "Behavior",
    record: "asset",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "enabled",
        label: "Enabled",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "opacity",
        label: "Opacity",
        type: "number",
        default: 1,
        minimum: 0,
        maximum: 1,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "tint",
        label: "Tint",
        type: "color",
        default: "#ffffff",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "parallax_x",
        label: "Parallax X",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "parallax_y",
        label: "Parallax Y",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "class",
        label: "Class",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "class",
        own: false,
        derived: false,
      },
    ],
    placeable: true,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  rigidbody: {
    name: "rigidbody",
    label: "Rigidbody",
    record: "asset",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "motion",
        label: "Motion",
        type: "choice",
        default: "dynamic",
        minimum: null,
        maximum: null,
        choices: ["dynamic", "kinematic", "static"],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "mass",
        label: "Mass",
        type: "number",
        default: 1,
        minimum: 1e-6,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "gravity_scale",
        label: "Gravity scale",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "friction",
        label: "Friction",
        type: "number",
        default: 0.5,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "bounce",
        label: "Bounce",
        type: "number",
        default: 0,
        minimum: 0,
        maximum: 1,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "fixed_rotation",
        label: "Fixed rotation",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "enabled",
        label: "Enabled",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "opacity",
        label: "Opacity",
        type: "number",
        default: 1,
        minimum: 0,
        maximum: 1,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "tint",
        label: "Tint",
        type: "color",
        default: "#ffffff",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "parallax_x",
        label: "Parallax X",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "parallax_y",
        label: "Parallax Y",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "class",
        label: "Class",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "class",
        own: false,
        derived: false,
      },
    ],
    placeable: true,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  scene: {
    name: "scene",
    label: "Scene",
    record: "asset",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "background",
        label: "Background",
        type: "color",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "width",
        label: "Width",
        type: "number",
        default: 0,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "height",
        label: "Height",
        type: "number",
        default: 0,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "y_sorted_z",
        label: "Sort by Y at Z",
        type: "numbers",
        default: [],
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "gravity",
        label: "Gravity",
        type: "point",
        default: [0, 980],
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "class",
        label: "Class",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "class",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: true,
    turns: false,
    drawn: false,
    initial: {},
  },
  texture: {
    name: "texture",
    label: "Texture",
    record: "asset",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "file",
        label: "Image",
        type: "file",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "width",
        label: "Width",
        type: "integer",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: true,
      },
      {
        key: "height",
        label: "Height",
        type: "integer",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: true,
      },
      {
        key: "class",
        label: "Class",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "class",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  tileset: {
    name: "tileset",
    label: "Tileset",
    record: "asset",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "texture",
        label: "Sheet",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "texture",
        own: false,
        derived: false,
      },
      {
        key: "tile_width",
        label: "Tile width",
        type: "integer",
        default: 16,
        minimum: 1,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "tile_height",
        label: "Tile height",
        type: "integer",
        default: 16,
        minimum: 1,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "margin",
        label: "Margin",
        type: "integer",
        default: 0,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "spacing",
        label: "Spacing",
        type: "integer",
        default: 0,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "columns",
        label: "Numbered columns",
        type: "integer",
        default: 0,
        minimum: 0,
        maximum: 16384,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "tile_offset",
        label: "Tile offset",
        type: "point",
        default: [0, 0],
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "color_key",
        label: "Transparent colour",
        type: "color",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "drawn_size",
        label: "Drawn size",
        type: "choice",
        default: "tile",
        minimum: null,
        maximum: null,
        choices: ["tile", "cell"],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "fill",
        label: "Fill",
        type: "choice",
        default: "stretch",
        minimum: null,
        maximum: null,
        choices: ["stretch", "fit"],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "class",
        label: "Class",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "class",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  shader: {
    name: "shader",
    label: "Shader",
    record: "asset",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "code",
        label: "GLSL",
        type: "text",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "class",
        label: "Class",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "class",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  menu: {
    name: "menu",
    label: "Menu",
    record: "asset",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "touch_only",
        label: "Touch only",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "focus",
        label: "Starting focus",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "button",
        own: false,
        derived: false,
      },
      {
        key: "zoom",
        label: "Picture zoom",
        type: "number",
        default: 1,
        minimum: 0.01,
        maximum: 64,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "class",
        label: "Class",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "class",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  button: {
    name: "button",
    label: "Button",
    record: "button",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "label",
        label: "Label",
        type: "text",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "x",
        label: "X",
        type: "number",
        default: 0,
        minimum: -10,
        maximum: 10,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "y",
        label: "Y",
        type: "number",
        default: 0,
        minimum: -10,
        maximum: 10,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "width",
        label: "Width",
        type: "number",
        default: 0.25,
        minimum: 0,
        maximum: 10,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "height",
        label: "Height",
        type: "number",
        default: 0.1,
        minimum: 0,
        maximum: 10,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "up_texture",
        label: "Texture when up",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "texture",
        own: false,
        derived: false,
      },
      {
        key: "up_frame",
        label: "Frame when up",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "frame",
        own: false,
        derived: false,
      },
      {
        key: "up_offset",
        label: "Offset when up",
        type: "point",
        default: [0, 0],
        minimum: -10,
        maximum: 10,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "down_texture",
        label: "Texture when down",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "texture",
        own: false,
        derived: false,
      },
      {
        key: "down_frame",
        label: "Frame when down",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "frame",
        own: false,
        derived: false,
      },
      {
        key: "down_offset",
        label: "Offset when down",
        type: "point",
        default: [0, 0],
        minimum: -10,
        maximum: 10,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "neighbours_up",
        label: "Neighbours up",
        type: "references",
        default: [],
        minimum: null,
        maximum: null,
        choices: [],
        target: "button",
        own: false,
        derived: false,
      },
      {
        key: "neighbours_down",
        label: "Neighbours down",
        type: "references",
        default: [],
        minimum: null,
        maximum: null,
        choices: [],
        target: "button",
        own: false,
        derived: false,
      },
      {
        key: "neighbours_left",
        label: "Neighbours left",
        type: "references",
        default: [],
        minimum: null,
        maximum: null,
        choices: [],
        target: "button",
        own: false,
        derived: false,
      },
      {
        key: "neighbours_right",
        label: "Neighbours right",
        type: "references",
        default: [],
        minimum: null,
        maximum: null,
        choices: [],
        target: "button",
        own: false,
        derived: false,
      },
      {
        key: "visible",
        label: "Visible",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "disabled",
        label: "Disabled",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  menu_image: {
    name: "menu_image",
    label: "Menu image",
    record: "menu_image",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "texture",
        label: "Texture",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "texture",
        own: false,
        derived: false,
      },
      {
        key: "frame",
        label: "Frame",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "frame",
        own: false,
        derived: false,
      },
      {
        key: "x",
        label: "X",
        type: "number",
        default: 0,
        minimum: -10,
        maximum: 10,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "y",
        label: "Y",
        type: "number",
        default: 0,
        minimum: -10,
        maximum: 10,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "width",
        label: "Width",
        type: "number",
        default: 0,
        minimum: 0,
        maximum: 10,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "height",
        label: "Height",
        type: "number",
        default: 0,
        minimum: 0,
        maximum: 10,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  on_start: {
    name: "on_start",
    label: "On start",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  on_tick: {
    name: "on_tick",
    label: "On tick",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  on_input: {
    name: "on_input",
    label: "On input",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "action",
        label: "Input",
        type: "choice",
        default: "confirm",
        minimum: null,
        maximum: null,
        choices: ["confirm", "back", "up", "down", "left", "right", "key", "gamepad button"],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "code",
        label: "Key or button",
        type: "text",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "when",
        label: "When",
        type: "choice",
        default: "pressed",
        minimum: null,
        maximum: null,
        choices: ["pressed", "released", "held"],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  on_tap: {
    name: "on_tap",
    label: "On tap",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "where",
        label: "Where",
        type: "choice",
        default: "this object",
        minimum: null,
        maximum: null,
        choices: ["this object", "anywhere"],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  on_timer: {
    name: "on_timer",
    label: "On timer",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "seconds",
        label: "Seconds",
        type: "number",
        default: 1,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "repeat",
        label: "Repeat",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  on_collision: {
    name: "on_collision",
    label: "On collision",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "when",
        label: "When",
        type: "choice",
        default: "begins",
        minimum: null,
        maximum: null,
        choices: ["begins", "ends"],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  on_menu: {
    name: "on_menu",
    label: "On menu selection",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "button",
        label: "Button",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "button",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  on_invalid_input: {
    name: "on_invalid_input",
    label: "On invalid input",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  on_join: {
    name: "on_join",
    label: "On player joins",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  on_leave: {
    name: "on_leave",
    label: "On player leaves",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  branch: {
    name: "branch",
    label: "Branch",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "condition",
        label: "Condition",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  repeat: {
    name: "repeat",
    label: "Repeat",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "times",
        label: "Times",
        type: "number",
        default: 3,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  get_position: {
    name: "get_position",
    label: "Get position",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "object",
        label: "Object",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "object",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  get_world_position: {
    name: "get_world_position",
    label: "Get world position",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "object",
        label: "Object",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "object",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  set_position: {
    name: "set_position",
    label: "Set position",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "object",
        label: "Object",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "object",
        own: false,
        derived: false,
      },
      {
        key: "x",
        label: "X",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "y",
        label: "Y",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  move: {
    name: "move",
    label: "Move",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "object",
        label: "Object",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "object",
        own: false,
        derived: false,
      },
      {
        key: "x",
        label: "X",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "y",
        label: "Y",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "per_second",
        label: "Per second",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  get_z: {
    name: "get_z",
    label: "Get Z",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "object",
        label: "Object",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "object",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  set_z: {
    name: "set_z",
    label: "Set Z",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "object",
        label: "Object",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "object",
        own: false,
        derived: false,
      },
      {
        key: "z",
        label: "Z",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  to_front: {
    name: "to_front",
    label: "To front",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "object",
        label: "Object",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "object",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  to_back: {
    name: "to_back",
    label: "To back",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "object",
        label: "Object",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "object",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  get_velocity: {
    name: "get_velocity",
    label: "Get velocity",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "object",
        label: "Object",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "object",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  set_velocity: {
    name: "set_velocity",
    label: "Set velocity",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "object",
        label: "Object",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "object",
        own: false,
        derived: false,
      },
      {
        key: "x",
        label: "X",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "y",
        label: "Y",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  this_object: {
    name: "this_object",
    label: "This object",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  get_parent: {
    name: "get_parent",
    label: "Get parent",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "object",
        label: "Object",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "object",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  find: {
    name: "find",
    label: "Find",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "named",
        label: "Name",
        type: "text",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "inside",
        label: "Inside",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "object",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  exists: {
    name: "exists",
    label: "Exists",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "object",
        label: "Object",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "object",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  get_property: {
    name: "get_property",
    label: "Get property",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "object",
        label: "Object",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "object",
        own: false,
        derived: false,
      },
      {
        key: "property",
        label: "Property",
        type: "text",
        default: "rotation",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  set_property: {
    name: "set_property",
    label: "Set property",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "object",
        label: "Object",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "object",
        own: false,
        derived: false,
      },
      {
        key: "property",
        label: "Property",
        type: "text",
        default: "rotation",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "value",
        label: "Value",
        type: "text",
        default: "0",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  spawn: {
    name: "spawn",
    label: "Spawn",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "asset",
        label: "Asset",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "placeable",
        own: false,
        derived: false,
      },
      {
        key: "under",
        label: "Under",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "object",
        own: false,
        derived: false,
      },
      {
        key: "x",
        label: "X",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "y",
        label: "Y",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  destroy: {
    name: "destroy",
    label: "Destroy",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "object",
        label: "Object",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "object",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  load_scene: {
    name: "load_scene",
    label: "Load scene",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "scene",
        label: "Scene",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "scene",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  load_menu: {
    name: "load_menu",
    label: "Load menu",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "menu",
        label: "Menu",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "menu",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  set_button: {
    name: "set_button",
    label: "Show or disable a button",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "button",
        label: "Button",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "button",
        own: false,
        derived: false,
      },
      {
        key: "visible",
        label: "Visible",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "disabled",
        label: "Disabled",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  get_variable: {
    name: "get_variable",
    label: "Get variable",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "variable",
        label: "Variable",
        type: "text",
        default: "count",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "scope",
        label: "Kept on",
        type: "choice",
        default: "object",
        minimum: null,
        maximum: null,
        choices: ["object", "game"],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "object",
        label: "Object",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "object",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  set_variable: {
    name: "set_variable",
    label: "Set variable",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "variable",
        label: "Variable",
        type: "text",
        default: "count",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "scope",
        label: "Kept on",
        type: "choice",
        default: "object",
        minimum: null,
        maximum: null,
        choices: ["object", "game"],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "object",
        label: "Object",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "object",
        own: false,
        derived: false,
      },
      {
        key: "value",
        label: "Value",
        type: "text",
        default: "0",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  direction: {
    name: "direction",
    label: "Direction",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "controller",
        label: "Controller",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "length",
        label: "Length",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  arithmetic: {
    name: "arithmetic",
    label: "Arithmetic",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "operation",
        label: "Operation",
        type: "choice",
        default: "add",
        minimum: null,
        maximum: null,
        choices: [
          "add",
          "subtract",
          "multiply",
          "divide",
          "remainder",
          "minimum",
          "maximum",
          "absolute",
          "round",
          "square root",
          "sine",
          "cosine",
        ],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "a",
        label: "A",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "b",
        label: "B",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  compare: {
    name: "compare",
    label: "Compare",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "operation",
        label: "A is",
        type: "choice",
        default: "equal",
        minimum: null,
        maximum: null,
        choices: ["equal", "not equal", "less", "at most", "greater", "at least"],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "a",
        label: "A",
        type: "text",
        default: "0",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "b",
        label: "B",
        type: "text",
        default: "0",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  logic: {
    name: "logic",
    label: "Logic",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "operation",
        label: "Operation",
        type: "choice",
        default: "and",
        minimum: null,
        maximum: null,
        choices: ["and", "or", "not"],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "a",
        label: "A",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "b",
        label: "B",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  random: {
    name: "random",
    label: "Random",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "low",
        label: "From",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "high",
        label: "To",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "whole",
        label: "Whole",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  join_text: {
    name: "join_text",
    label: "Join text",
    record: "graph_node",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "left",
        label: "Left",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "top",
        label: "Top",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "a",
        label: "A",
        type: "text",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "b",
        label: "B",
        type: "text",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  edge: {
    name: "edge",
    label: "Edge",
    record: "edge",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "from_node",
        label: "From",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "graph_node",
        own: false,
        derived: true,
      },
      {
        key: "from_port",
        label: "Output",
        type: "text",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: true,
      },
      {
        key: "to_node",
        label: "To",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "graph_node",
        own: false,
        derived: true,
      },
      {
        key: "to_port",
        label: "Input",
        type: "text",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: true,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  group: {
    name: "group",
    label: "Group",
    record: "group",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  folder: {
    name: "folder",
    label: "Folder",
    record: "folder",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  file: {
    name: "file",
    label: "File",
    record: "file",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  frame: {
    name: "frame",
    label: "Frame",
    record: "frame",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "x",
        label: "X",
        type: "integer",
        default: 0,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "y",
        label: "Y",
        type: "integer",
        default: 0,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "width",
        label: "Width",
        type: "integer",
        default: 1,
        minimum: 1,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "height",
        label: "Height",
        type: "integer",
        default: 1,
        minimum: 1,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  layer: {
    name: "layer",
    label: "Layer",
    record: "layer",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "grid",
        label: "Grid",
        type: "choice",
        default: "orthogonal",
        minimum: null,
        maximum: null,
        choices: ["orthogonal", "isometric", "staggered", "hexagonal"],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "cell_width",
        label: "Cell width",
        type: "integer",
        default: 16,
        minimum: 1,
        maximum: 16384,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "cell_height",
        label: "Cell height",
        type: "integer",
        default: 16,
        minimum: 1,
        maximum: 16384,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "hex_side",
        label: "Hexagon side",
        type: "integer",
        default: 0,
        minimum: 0,
        maximum: 16384,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "stagger_axis",
        label: "Stagger axis",
        type: "choice",
        default: "y",
        minimum: null,
        maximum: null,
        choices: ["y", "x"],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "stagger_index",
        label: "Stagger index",
        type: "choice",
        default: "odd",
        minimum: null,
        maximum: null,
        choices: ["odd", "even"],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "render_order",
        label: "Render order",
        type: "choice",
        default: "right-down",
        minimum: null,
        maximum: null,
        choices: ["right-down", "right-up", "left-down", "left-up"],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "x",
        label: "Offset X",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "y",
        label: "Offset Y",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "z",
        label: "Z",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "y_sorted",
        label: "Sorted by Y",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "locked",
        label: "Locked",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "legend",
        label: "Legend",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "tileset",
        own: false,
        derived: false,
      },
      {
        key: "enabled",
        label: "Enabled",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "opacity",
        label: "Opacity",
        type: "number",
        default: 1,
        minimum: 0,
        maximum: 1,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "tint",
        label: "Tint",
        type: "color",
        default: "#ffffff",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "parallax_x",
        label: "Parallax X",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "parallax_y",
        label: "Parallax Y",
        type: "number",
        default: 1,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "class",
        label: "Class",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "class",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: true,
    drawn: true,
    initial: {},
  },
  tile: {
    name: "tile",
    label: "Tile",
    record: "tile",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "number",
        label: "Number",
        type: "integer",
        default: 0,
        minimum: 0,
        maximum: 536870912,
        choices: [],
        target: null,
        own: false,
        derived: true,
      },
      {
        key: "texture",
        label: "Image",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "texture",
        own: false,
        derived: false,
      },
      {
        key: "x",
        label: "X",
        type: "integer",
        default: 0,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "y",
        label: "Y",
        type: "integer",
        default: 0,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "width",
        label: "Width",
        type: "integer",
        default: 0,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "height",
        label: "Height",
        type: "integer",
        default: 0,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "solid",
        label: "Solid",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "animation",
        label: "Animation",
        type: "animation",
        default: [],
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "probability",
        label: "Probability",
        type: "number",
        default: 1,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "class",
        label: "Class",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "class",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  shape: {
    name: "shape",
    label: "Shape",
    record: "shape",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "shape",
        label: "Shape",
        type: "choice",
        default: "box",
        minimum: null,
        maximum: null,
        choices: ["box", "ellipse", "polygon", "polyline", "point"],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "x",
        label: "X",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "y",
        label: "Y",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "rotation",
        label: "Rotation",
        type: "number",
        default: 0,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "width",
        label: "Width",
        type: "number",
        default: 0,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "height",
        label: "Height",
        type: "number",
        default: 0,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "points",
        label: "Corners",
        type: "points",
        default: [],
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "class",
        label: "Class",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "class",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  terrain_set: {
    name: "terrain_set",
    label: "Terrain set",
    record: "terrain_set",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "matches",
        label: "Matches",
        type: "choice",
        default: "corner",
        minimum: null,
        maximum: null,
        choices: ["corner", "edge", "mixed"],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "tile",
        label: "Icon tile",
        type: "integer",
        default: null,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "class",
        label: "Class",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "class",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  terrain: {
    name: "terrain",
    label: "Terrain",
    record: "terrain",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "color",
        label: "Colour",
        type: "color",
        default: "#ff0000",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "tile",
        label: "Icon tile",
        type: "integer",
        default: null,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "probability",
        label: "Probability",
        type: "number",
        default: 1,
        minimum: 0,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "class",
        label: "Class",
        type: "reference",
        default: null,
        minimum: null,
        maximum: null,
        choices: [],
        target: "class",
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  enum: {
    name: "enum",
    label: "Enum",
    record: "enum",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "values",
        label: "Values",
        type: "names",
        default: [],
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "multiple",
        label: "Several at once",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  class: {
    name: "class",
    label: "Class",
    record: "class",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  settings: {
    name: "settings",
    label: "Settings",
    record: "settings",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "symbol_scale",
        label: "Symbol scale",
        type: "number",
        default: 1,
        minimum: 0.1,
        maximum: 4,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
  view_settings: {
    name: "view_settings",
    label: "View settings",
    record: "settings",
    properties: [
      {
        key: "name",
        label: "Name",
        type: "name",
        default: "",
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: true,
        derived: false,
      },
      {
        key: "game_scale",
        label: "Game scale",
        type: "choice",
        default: "auto",
        minimum: null,
        maximum: null,
        choices: [
          "auto",
          "fit",
          "0.125",
          "0.25",
          "0.5",
          "1",
          "2",
          "3",
          "4",
          "5",
          "6",
          "8",
          "12",
          "16",
          "24",
          "32",
          "48",
          "64",
        ],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "sprite_name",
        label: "Sprite names",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "text_name",
        label: "Text names",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "tilemap_name",
        label: "Tilemap names",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "particles_symbol",
        label: "Particles symbols",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "particles_name",
        label: "Particles names",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "collider_symbol",
        label: "Collider symbols",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "collider_name",
        label: "Collider names",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "container_symbol",
        label: "Container symbols",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "container_name",
        label: "Container names",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "camera_symbol",
        label: "Camera symbols",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "camera_name",
        label: "Camera names",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "behavior_symbol",
        label: "Behavior symbols",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "behavior_name",
        label: "Behavior names",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "rigidbody_symbol",
        label: "Rigidbody symbols",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "rigidbody_name",
        label: "Rigidbody names",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "empty_symbol",
        label: "Empty symbols",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "empty_name",
        label: "Empty names",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "collider_shape",
        label: "Collider shapes",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "tilemap_shape",
        label: "Tilemap shapes",
        type: "bool",
        default: true,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
      {
        key: "camera_shader",
        label: "Camera shaders",
        type: "bool",
        default: false,
        minimum: null,
        maximum: null,
        choices: [],
        target: null,
        own: false,
        derived: false,
      },
    ],
    placeable: false,
    holds_objects: false,
    turns: false,
    drawn: false,
    initial: {},
  },
};

/** What every object has, and no asset. */
export const PLACEMENT: readonly Property[] = [
  {
    key: "x",
    label: "X",
    type: "number",
    default: 0,
    minimum: null,
    maximum: null,
    choices: [],
    target: null,
    own: true,
    derived: false,
  },
  {
    key: "y",
    label: "Y",
    type: "number",
    default: 0,
    minimum: null,
    maximum: null,
    choices: [],
    target: null,
    own: true,
    derived: false,
  },
  {
    key: "z",
    label: "Z",
    type: "number",
    default: 0,
    minimum: null,
    maximum: null,
    choices: [],
    target: null,
    own: true,
    derived: false,
  },
  {
    key: "offset_x",
    label: "Editor offset X",
    type: "number",
    default: 0,
    minimum: null,
    maximum: null,
    choices: [],
    target: null,
    own: true,
    derived: false,
  },
  {
    key: "offset_y",
    label: "Editor offset Y",
    type: "number",
    default: 0,
    minimum: null,
    maximum: null,
    choices: [],
    target: null,
    own: true,
    derived: false,
  },
  {
    key: "locked",
    label: "Locked",
    type: "bool",
    default: false,
    minimum: null,
    maximum: null,
    choices: [],
    target: null,
    own: true,
    derived: false,
  },
];

export const OWN_KEYS: ReadonlySet<string> = new Set(["locked", "name", "offset_x", "offset_y", "x", "y", "z"]);
