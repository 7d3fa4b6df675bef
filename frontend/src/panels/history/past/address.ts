// The part of the editor's address that names the open scene, the moment and the comparison.

import type { Id } from "../../../model/document/records";

/** `end` is null for now. */
export interface Span {
  readonly start: number;
  readonly end: number | null;
}

export function addressOf(scene: Id | null, at: number | null, compared: Span | null = null): string {
  const query = new URLSearchParams();
  if (scene) query.set("scene", scene);
  if (compared) query.set("from", String(compared.start));
  if (compared && compared.end !== null) query.set("to", String(compared.end));
  if (at !== null) query.set("at", String(at));
  return `?${query}`;
}

/** Null if it names none, and NaN if what it names is no event's number. */
export function momentIn(search: string, part: "at" | "from" | "to"): number | null {
  const text = new URLSearchParams(search).get(part);
  if (text === null) return null;
  return /^\d{1,15}$/.test(text) ? Number(text) : Number.NaN;
}
