// The edits that the Texture tab makes.

import type * as wire from "../../../generated/wire";
import { type DocumentRecord, recordName } from "../../../model/document/records";
import { newId } from "../../../sync/ids";
import type { Editor } from "../../../tools/editor";
import { counted } from "../../../ui/numbers";
import { freeName } from "../../edits";
import type { Workbench } from "../../workbench";
import { rectangleOf } from "../sheet/rectangles";
import type { Frame, Grid } from "./frames";

export function placeFrames(editor: Editor, verb: string, frames: readonly Frame[]): void {
  const commands = frames.map((frame) => ({ type: "set" as const, ids: [frame.id], props: rectangleOf(frame) }));
  const label = `${verb} ${frames.length === 1 ? "a frame" : counted(frames.length, "frame")}`;
  if (commands.length > 0) void editor.run({ type: "batch", commands, label });
}

/** Of the whole image, of one frame, or as an animation of several. */
export function createSprite(bench: Workbench, texture: DocumentRecord, frames: readonly Frame[]): void {
  const ids = frames.map(({ id }) => id);
  const props = { texture: texture.id, ...(ids.length > 1 ? { frames: ids } : { frame: ids[0] ?? null }) };
  const name = frames.length === 1 ? frames[0]?.name : undefined;
  void createBeside(bench, texture, { kind: "sprite", name: name ?? recordName(texture), props });
}

export function createTileset(bench: Workbench, texture: DocumentRecord, grid: Grid): void {
  const { width: tile_width, height: tile_height, margin, spacing } = grid;
  const props = { texture: texture.id, tile_width, tile_height, margin, spacing };
  void createBeside(bench, texture, { kind: "tileset", name: recordName(texture), props });
}

/** It opens, unless the person has gone to another tab while the server answered. */
async function createBeside(
  { editor, tabs }: Workbench,
  texture: DocumentRecord,
  asset: Omit<wire.CreateAsset, "type"> & { kind: "sprite" | "tileset" },
) {
  const id = newId();
  // An upload has made a sprite of the texture's name, and the frames of all sheets are named alike.
  const others = editor.document.assets(asset.kind);
  const name = others.some((other) => recordName(other) === asset.name) ? freeName(asset.name, others) : asset.name;
  const made = await editor.run({ ...asset, name, type: "create_asset", folder: texture.place.parent, new_id: id });
  if (made && tabs.active.value === texture.id) tabs.open(id);
}
