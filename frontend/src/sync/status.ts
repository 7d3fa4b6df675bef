// How an open project stands, for the person to see.

import type * as wire from "../generated/wire";
import type { Link } from "./connection";

export interface Status {
  readonly link: Link;
  readonly role: wire.Role;
  /** Commands that the server has not acknowledged. All is saved only at 0. */
  readonly waiting: number;
  /** The server's database is not taking edits just now. */
  readonly stalled: boolean;
  /** The browser's storage is full or off, so some waiting commands would go with the page. */
  readonly fragile: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** Why a project cannot be shown any longer. Its queue stays stored. */
export type Ending = "not_signed_in" | "not_found" | "damaged" | "outdated";

/** What the stacks will allow once the waiting commands are in. Where that is unknown, the server gets to say. */
export function stepsOffered(tops: wire.Tops, waiting: readonly wire.Command[]): Pick<Status, "canUndo" | "canRedo"> {
  let canUndo = Boolean(tops.undo);
  let canRedo = Boolean(tops.redo);
  for (const { type } of waiting) {
    if (type === "undo") canRedo = true;
    else canUndo = true;
    if (type !== "undo" && type !== "redo") canRedo = false;
  }
  return { canUndo, canRedo };
}
