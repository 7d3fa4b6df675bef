// Adding a layer that lines up with its neighbour, and giving one another place among the others.

import type * as wire from "../../generated/wire";
import type { Document } from "../../model/document/document";
import { type Props, withKeys } from "../../model/document/props";
import type { Id } from "../../model/document/records";
import { restacking } from "../../model/painting/layerOrder";
import { definition } from "../../model/scene/values";
import { newId } from "../../sync/ids";
import { GRID_KEYS } from "../../tools/painting/easel";
import type { Painting } from "../../tools/painting/painting";
import { freeName } from "../edits";
import type { Workbench } from "../workbench";
import { shownTileset } from "./tilesets";

const LIKE_ITS_NEIGHBOUR = [...GRID_KEYS, "render_order", "x", "y", "z"];

/** In front of the layer that is painted. Until the tilemap has cells to line up with, the tileset gives the size. */
export async function addLayer({ editor, toolbox: { painting } }: Workbench, tilemap: Id): Promise<void> {
  const { document } = editor;
  const stored = document.children(tilemap, "layer");
  const neighbour = painting.layer?.record;
  const sized = isBlank(document, tilemap) ? cellSizeOf(document, shownTileset(painting)) : {};
  const props = { ...withKeys(neighbour?.props ?? {}, (key) => LIKE_ITS_NEIGHBOUR.includes(key)), ...sized };
  const [id, name] = [newId(), freeName("Layer", stored)];
  const create = { type: "create_layer", tilemap, name, props, new_id: id } as const;
  const before = neighbour && stored[stored.indexOf(neighbour) + 1]?.id;
  const commands = [create, { type: "move_layer", layer: id, before } as const];
  const command: wire.Command = before ? { type: "batch", label: `Add the layer ${name}`, commands } : create;
  if (await editor.run(command)) painting.chooseLayer(id);
}

export function isBlank(document: Document, tilemap: Id): boolean {
  return document.entries(tilemap, "layer").every(({ id }) => document.cells(id).filled === 0);
}

/** Nothing for a collection of images, whose tiles have no one size. */
export function cellSizeOf(document: Document, tileset: Id | null): Props {
  const props = definition(document, tileset, "tileset");
  return props?.texture ? { cell_width: props.tile_width, cell_height: props.tile_height } : {};
}

/** `place` counts from the front. */
export function restackLayer({ editor, layers }: Painting, layer: Id, place: number): void {
  const command = restacking(layers, layer, place);
  if (command) void editor.run(command);
}
