// The part of the editor's address that names the open scene and the moment.

import type { Id } from "../../../model/document/records";

export function addressOf(scene: Id | null, at: number | null): string {
  const query = new URLSearchParams();
  if (scene) query.set("scene", scene);
  if (at !== null) query.set("at", String(at));
  return `?${query}`;
}

/** Null if it names none, and NaN if what it names is no event's number. */
export function momentIn(search: string): number | null {
  const text = new URLSearchParams(search).get("at");
  if (text === null) return null;
  return /^\d{1,15}$/.test(text) ? Number(text) : Number.NaN;
}
