// Keys for the rows of a list whose entries have no ids, so that a row's focus and half-typed text follow its entry.

import { useState } from "react";

export interface Keyed {
  /** Each entry as JSON. */
  readonly texts: readonly string[];
  readonly keys: readonly number[];
  readonly lastKey: number;
}

export const NO_ROWS: Keyed = { texts: [], keys: [], lastKey: 0 };

/** An entry keeps its key if it stays, if it moves, or if it is changed where it stands. */
export function rekeyed(before: Keyed, texts: readonly string[]): Keyed {
  const keys = texts.map((text, index) => (text === before.texts[index] ? before.keys[index] : undefined));
  const moved = new Map<string, number[]>();
  before.texts.forEach((text, index) => {
    if (keys[index] !== undefined) return;
    if (!moved.has(text)) moved.set(text, []);
    moved.get(text)?.push(before.keys[index] as number);
  });
  const matched = texts.map((text, index) => keys[index] ?? moved.get(text)?.shift());
  const unclaimed = new Set([...moved.values()].flat());
  let { lastKey } = before;
  const kept = (index: number) => (unclaimed.has(before.keys[index] as number) ? before.keys[index] : undefined);
  return { texts, keys: matched.map((key, index) => key ?? kept(index) ?? ++lastKey), lastKey };
}

export function useRowKeys(entries: readonly unknown[]): readonly number[] {
  const [known, setKnown] = useState(NO_ROWS);
  const texts = entries.map((entry) => JSON.stringify(entry, inKeyOrder));
  if (texts.length === known.texts.length && texts.every((text, index) => text === known.texts[index]))
    return known.keys;
  const next = rekeyed(known, texts);
  setKnown(next);
  return next.keys;
}

/** The server may spell an object's keys in another order than the page did. */
function inKeyOrder(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}
