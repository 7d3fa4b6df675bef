// The command that gives a layer another place in the list of a tilemap's layers, which has the frontmost first.

import type * as wire from "../../generated/wire";
import { type Id, recordName } from "../document/records";
import type { Layer } from "../scene/objects";

/** The list's places keep their z values, so whatever stands between two layers still stands between two. */
export function restacking(layers: readonly Layer[], layer: Id, place: number): wire.Command | null {
  const moved = layers.find(({ record }) => record.id === layer);
  if (!moved || moved === layers[place]) return null;
  const wanted = layers.filter((other) => other !== moved).toSpliced(place, 0, moved);
  const commands = wanted.flatMap(({ record, props }, index) => {
    const z = layers[index]?.props.z;
    return z === props.z ? [] : [{ type: "set", ids: [record.id], props: { z } } as const];
  });
  // Of equal z, later ones are on top.
  if (commands.length === 0) return { type: "move_layer", layer, before: nextAtZ(wanted[place - 1], moved) };
  const order = wanted.toReversed().map(({ record }) => ({ type: "move_layer", layer: record.id }) as const);
  return { type: "batch", label: `Reorder ${recordName(moved.record)}`, commands: [...commands, ...order] };
}

function nextAtZ(inFront: Layer | undefined, { props }: Layer): Id | null {
  return inFront?.props.z === props.z ? inFront.record.id : null;
}
