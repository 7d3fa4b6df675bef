// The actions for painting tilemaps, with Tiled's keys, and those that painting takes over while a tool is in hand.

import type { Change } from "../../model/painting/lattice";
import { type Tool, usesStamp } from "../../tools/painting/kit";
import type { Painting } from "../../tools/painting/painting";
import { changeStamp, copyCells, deleteCells, pasteCells, selectAllCells } from "../../tools/painting/regionEdits";
import { addLayer, restackLayer } from "../tilemap/layerEdits";
import { shownTileset } from "../tilemap/tilesets";
import type { Workbench } from "../workbench";
import type { Action, Layout } from "./action";
import { GRAPH_ACTIONS } from "./graphActions";

const canPaint = ({ toolbox }: Workbench) => toolbox.painting.easel !== null;
const isPainting = ({ toolbox }: Workbench) => toolbox.painting.active;
const hasTilemap = ({ toolbox: { painting } }: Workbench) => painting.seen.value && painting.subject.value !== null;
const hasRegion = ({ kit }: Painting) => kit.region.value !== null;

export const PAINT_ACTIONS = {
  tilemapPanel: {
    label: "Tilemap panel",
    checked: ({ showsTilemap }) => showsTilemap.value,
    run: ({ showsTilemap }) => showsTilemap.set(!showsTilemap.value),
  },
  pointerTool: tool("Select objects", "S", null),
  brush: tool("Brush", "B", "brush"),
  terrainBrush: tool("Terrain brush", "T", "terrain"),
  eraser: tool("Eraser", "E", "eraser"),
  rectangleTool: { ...tool("Rectangle", "P", "rectangle"), keysWhen: isPainting },
  lineTool: tool("Line", "L", "line"),
  fillTool: { ...tool("Fill", "F", "fill"), keysWhen: isPainting },
  picker: tool("Picker", "I", "picker"),
  regionTool: tool("Select a region", "R", "region"),
  randomMode: {
    label: "Random mode",
    keys: ["D"],
    when: canPaint,
    checked: ({ toolbox }) => toolbox.painting.kit.random.value,
    run: ({ toolbox: { painting } }) => painting.kit.random.set(!painting.kit.random.value),
  },
  flipStampX: stampChange("Flip the stamp across", "X", "flipX"),
  flipStampY: stampChange("Flip the stamp upside down", "Y", "flipY"),
  turnStamp: stampChange("Turn the stamp right", "Z", "turn"),
  turnStampBack: stampChange("Turn the stamp left", "Shift+Z", "turnBack"),
  nextTileset: otherTileset("Next tileset", "]", 1),
  previousTileset: otherTileset("Previous tileset", "[", -1),
  addLayer: {
    label: "New layer",
    edits: true,
    when: hasTilemap,
    run: (bench) => void addLayer(bench, bench.toolbox.painting.subject.value?.tilemap ?? ""),
  },
  layerAbove: otherLayer("Go to the layer above", "PageUp", -1),
  layerBelow: otherLayer("Go to the layer below", "PageDown", 1),
  raiseLayer: layerMove("Raise the layer", "Mod+Shift+ArrowUp", -1),
  lowerLayer: layerMove("Lower the layer", "Mod+Shift+ArrowDown", 1),

  cut: onCells(GRAPH_ACTIONS.cut, hasRegion, (painting) => {
    copyCells(painting);
    deleteCells(painting);
  }),
  copy: onCells(GRAPH_ACTIONS.copy, hasRegion, copyCells),
  paste: onCells(GRAPH_ACTIONS.paste, ({ kit }) => kit.clipboard.length > 0, pasteCells),
  delete: onCells(GRAPH_ACTIONS.delete, hasRegion, deleteCells),
  duplicate: onCells(
    GRAPH_ACTIONS.duplicate,
    () => false,
    () => {},
  ),
  selectAll: onCells(GRAPH_ACTIONS.selectAll, () => true, selectAllCells),
  deselect: onCells(
    GRAPH_ACTIONS.deselect,
    () => true,
    ({ kit }) => (kit.region.value ? kit.region : kit.tool).set(null),
  ),
} satisfies Record<string, Action>;

type Name = keyof typeof PAINT_ACTIONS;

export const TOOLS = [
  ...(["pointerTool", "brush", "terrainBrush", "eraser", "rectangleTool"] as const),
  ...(["lineTool", "fillTool", "picker", "regionTool"] as const),
] satisfies Name[];
export const STAMP_OPTIONS = ["randomMode", "flipStampX", "flipStampY", "turnStampBack", "turnStamp"] as const;

/** These stand in the menu bar, under their keys here. */
export const PAINT_MENUS: Record<string, Layout<Name>> = {
  Paint: [
    ...TOOLS,
    "-",
    ...STAMP_OPTIONS,
    ...(["-", "nextTileset", "previousTileset"] as const),
    { label: "Layers", layout: ["addLayer", "layerAbove", "layerBelow", "raiseLayer", "lowerLayer"] },
    ...(["-", "tilemapPanel"] as const),
  ],
};

function tool(label: string, key: string, which: Tool | null): Action {
  return {
    label,
    keys: [key],
    when: canPaint,
    checked: ({ toolbox: { painting } }) => painting.easel !== null && painting.kit.tool.value === which,
    run: ({ toolbox, showsTilemap, comments }) => {
      toolbox.painting.kit.tool.set(which);
      if (!which) return;
      showsTilemap.set(true);
      comments.placing.set(false);
    },
  };
}

function stampChange(label: string, key: string, change: Change | "turnBack"): Action {
  return {
    label,
    keys: [key],
    when: ({ toolbox: { painting } }) =>
      painting.active && usesStamp(painting.kit.tool.value) && painting.kit.stamp.value.length > 0,
    run: ({ toolbox }) => changeStamp(toolbox.painting, change),
  };
}

function otherTileset(label: string, key: string, by: number): Action {
  const run = ({ editor, toolbox: { painting } }: Workbench) => {
    const all = editor.document.assets("tileset").map(({ id }) => id);
    painting.kit.tileset.set(all.at((all.indexOf(shownTileset(painting) ?? "") + by) % all.length) ?? null);
  };
  return { label, keys: [key], when: hasTilemap, keysWhen: isPainting, run };
}

/** Where the layer that is painted stands in the list, plus `by`, if there is one at that place. */
function placeBeside({ layers, layer }: Painting, by: number): number | null {
  const place = layers.findIndex(({ id }) => id === layer?.id) + by;
  return layers[place] ? place : null;
}

function otherLayer(label: string, key: string, by: number): Action {
  return {
    label,
    keys: [key],
    yields: true,
    when: (bench) => hasTilemap(bench) && placeBeside(bench.toolbox.painting, by) !== null,
    run: ({ toolbox: { painting } }) =>
      painting.chooseLayer(painting.layers[placeBeside(painting, by) ?? 0]?.record.id ?? ""),
  };
}

function layerMove(label: string, key: string, by: number): Action {
  return {
    ...otherLayer(label, key, by),
    edits: true,
    run: ({ toolbox: { painting } }) =>
      restackLayer(painting, painting.layer?.record.id ?? "", placeBeside(painting, by) ?? 0),
  };
}

/** With a tool in hand it is about cells alone, so that a stray key does not take the whole tilemap. */
function onCells(action: Action, applies: (painting: Painting) => boolean, run: (painting: Painting) => void): Action {
  return {
    ...action,
    when: (bench) => (isPainting(bench) ? applies(bench.toolbox.painting) : (action.when?.(bench) ?? true)),
    run: (bench) => (isPainting(bench) ? run(bench.toolbox.painting) : action.run(bench)),
  };
}
