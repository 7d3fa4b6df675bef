// Keeping a person's snap settings in their browser, from one visit to the next.

import { SNAP_DEFAULTS } from "../../generated/constants";
import type { SnapContext } from "../../model/scene/snapContext";
import type { Snapping } from "../../tools/snapping";

/** Reads them, and stores each change until the function that it gives is called. */
export function keepSnapSettings(snapping: Snapping, storage: Storage, account: string): () => void {
  const key = `diorama.snapping.${account}`;
  try {
    const { context, planeLayer, alwaysShowsGrid } = JSON.parse(storage.getItem(key) ?? "");
    snapping.set(usable(context));
    snapping.change({ planeLayer: planeLayer ?? null, alwaysShowsGrid: alwaysShowsGrid === true });
  } catch {
    // Nothing is stored, or nothing that can be read. The defaults will do.
  }
  return snapping.settings.subscribe((settings) => {
    try {
      storage.setItem(key, JSON.stringify(settings));
    } catch {
      // The storage is full. The settings still hold for this visit.
    }
  });
}

/** A step of zero, or a set that is no list, would break every drag. */
function usable(stored: Record<string, unknown>): Partial<SnapContext> {
  const fits = (value: unknown, model: unknown) =>
    Array.isArray(model)
      ? Array.isArray(value)
      : typeof value === typeof model && !(Number(model) > 1e-9 && Number(value) <= 0);
  return Object.fromEntries(
    Object.entries(SNAP_DEFAULTS).map(([key, model]) => [key, fits(stored[key], model) ? stored[key] : model]),
  );
}
