// A drag on a gizmo as presence: what I tell of mine, and what I show of my teammates'.

import { OUTLINE } from "../generated/constants";
import type * as wire from "../generated/wire";
import { type Props, sameValue, withKeys } from "../model/document/props";
import type { Id } from "../model/document/records";
import type { Draft } from "../viewport/stage";

/** More would not fit in a frame of presence. */
const MOST_CORNERS = 1000;
const LARGEST = 1e9;
/** What a gizmo sets besides corners, each with its least value. */
const LEAST = new Map(
  Object.entries({ x: -LARGEST, y: -LARGEST, rotation: -LARGEST, width: 0, height: 0, radius: 0, scale: 1e-6 }),
);

export function toldShape(id: Id, props: Props): wire.Shaping {
  return { id, props: drawable(props) as wire.Shaping["props"] };
}

/** It stays `earlier` while that is still true, since a new draft is laid over the scene anew. */
export function shapesOfPeers(peers: readonly wire.Peer[], earlier: Draft | null): Draft | null {
  const shapes = peers.flatMap(({ shaping }) => (shaping ? [[shaping.id, drawable(shaping.props)] as const] : []));
  if (shapes.length === 0) return null;
  return earlier && sameValue(shapes, [...earlier]) ? earlier : new Map(shapes);
}

/** The server passes presence on without knowing the object, so any client may have put anything in it. */
function drawable(props: Props): Props {
  return withKeys(props, (key) => {
    const value = props[key];
    if (key === "points" || key.startsWith(OUTLINE)) return Array.isArray(value) && value.length <= MOST_CORNERS;
    return typeof value === "number" && value >= (LEAST.get(key) ?? Infinity) && value <= LARGEST;
  });
}
