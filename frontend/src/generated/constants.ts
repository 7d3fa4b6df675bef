// Spellings of keys, and defaults. Written by `npm run generate`: do not edit.

import type * as wire from "./wire";

export const USER = "user.";
export const OUTLINE = "outline.";
export const TERRAIN = "terrain.";
export const CONTENT = "content:";
export const SOURCE = "source";
export const COPY_OF = "copy_of";
export const BOOKKEEPING: readonly string[] = ["source", "copy_of"];

/** The key under which the stamp of a record's place is kept. */
export const PLACE = "place";

/** By kind, the id of a project's one record of settings. */
export const SETTINGS_IDS = {
  settings: "00000000-0000-4000-8000-000000000001",
  view_settings: "00000000-0000-4000-8000-000000000002",
} as const;

export const USER_TYPES = [
  "string",
  "int",
  "float",
  "bool",
  "color",
  "file",
  "point",
  "tile",
  "object",
  "enum",
  "list",
  "class",
] as const;

/** A server may be set up with others. */
export const DEFAULT_LIMITS = {
  scene_objects: 1000000,
  depth: 256,
  cells: 50000000,
  chunks: 200000,
  stack: 256,
  coordinate: 1000000000,
  name_length: 255,
  text_length: 65536,
  list_length: 10000,
  value_depth: 16,
  graph_nodes: 1000,
  graph_edges: 3000,
  edit_records: 250000,
  edit_values: 2000000,
  edit_bytes: 268435456,
} as const;

export const MENU_LOOK = {
  plate: "#2f3b52",
  plate_down: "#4f79c7",
  plate_disabled: "#2b2d31",
  edge: "#566178",
  edge_focused: "#ffd866",
  edge_width: 2,
  label: "#ffffff",
  greyed: "#808080",
  label_width: 0.9,
  label_height: 0.5,
  missing_share: 0.1,
} as const;

export const SNAP_DEFAULTS: Required<wire.SnapContext> = {
  angle_step: 15.0,
  base: "origin",
  elements: [],
  grid_step: 16.0,
  modifiers: ["align_rotation", "around_pointer", "ignore_dragged"],
  plane: null,
  scale_step: 0.1,
  snap_rotation: false,
  snap_scale: false,
  vertex_radius: 12.0,
};
