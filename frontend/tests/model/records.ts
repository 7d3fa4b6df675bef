// Builds records directly, for documents that would take too long to make through commands.

import type * as wire from "../../src/generated/wire";

export const SCENE = asset("scene", "scene");
export const SPRITE = asset("sprite", "sprite", { sort_with_parent: true });

export function asset(id: string, kind: string, props = {}): wire.Record {
  return { id, type: "asset", kind, place: { order: "V" }, props: { name: id, ...props }, stamp: 1 };
}

export function layer(id: string, tilemap: wire.Record, props = {}): wire.Record {
  return { ...asset(id, "layer", props), type: "layer", place: { order: "V", owner: tilemap.id } };
}

export function placed(id: string, of: wire.Record, place: Partial<wire.RecordPlace> = {}, props = {}): wire.Record {
  return {
    id,
    type: "object",
    kind: of.kind,
    asset: of.id,
    place: { order: "V", owner: SCENE.id, ...place },
    props: { name: id, ...props },
    stamp: 1,
  };
}
