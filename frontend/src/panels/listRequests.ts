// Asking the Assets and Scene objects panels, from anywhere, to point a row out or to rename it in place.

import type { Id } from "../model/document/records";
import { Emitter } from "../sync/watched";
import type { Workbench } from "./workbench";

class ListRequests {
  /** An asset whose row is to be shown and lit up, without being selected. */
  readonly flash = new Emitter<Id>();
  /** Each tells whether it has that row in sight, and has begun to rename it. */
  readonly renamers = new Set<(id: Id) => boolean>();
}

const BY_BENCH = new WeakMap<Workbench, ListRequests>();

export function listRequests(bench: Workbench): ListRequests {
  const requests = BY_BENCH.get(bench) ?? new ListRequests();
  BY_BENCH.set(bench, requests);
  return requests;
}
