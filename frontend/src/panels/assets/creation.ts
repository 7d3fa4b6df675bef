// What the New asset menu offers, and the command that makes each.

import type * as wire from "../../generated/wire";
import type { DocumentRecord, Id } from "../../model/document/records";
import { PLAIN } from "../tabs/shader/presets";

/** In the menu's sections. Textures come from uploads. */
export const CREATED = [
  ["scene", "container"],
  ["sprite", "text", "particles", "tilemap", "tileset"],
  ["collider", "rigidbody", "camera", "behavior", "shader", "menu"],
  ["folder", "enum", "class"],
] as const;

export type Creatable = (typeof CREATED)[number][number];

/** It goes in the selected folder or beside the selected asset, and shows the selected texture if it can. */
export function creation(kind: Creatable, name: string, id: Id, selected: DocumentRecord | undefined): wire.Command {
  const named = { name, new_id: id };
  if (kind === "enum") return { type: "create_enum", ...named };
  if (kind === "class") return { type: "create_class", ...named };
  const folder = selected?.type === "folder" ? selected.id : (selected?.place.parent ?? null);
  if (kind === "folder") return { type: "create_folder", ...named, folder };
  const pictured = selected?.kind === "texture" && ["sprite", "tileset", "particles"].includes(kind);
  const create = {
    type: "create_asset",
    kind,
    ...named,
    folder,
    props: pictured ? { texture: selected.id } : kind === "shader" ? { code: PLAIN } : {},
  } as const;
  if (kind !== "tilemap") return create;
  return {
    type: "batch",
    label: "Create a tilemap",
    commands: [create, { type: "create_layer", tilemap: id, name: "Layer 1" }],
  };
}
