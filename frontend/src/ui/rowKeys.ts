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
  if (isSame(texts, known.texts)) return known.keys;
  const next = rekeyed(known, texts);
  setKnown(next);
  return next.keys;
}

/** For entries that have names. One that comes as another of its value goes has been renamed, and keeps that key. */
export function useNamedRowKeys(entries: readonly (readonly [name: string, value: unknown])[]): readonly number[] {
  const [known, setKnown] = useState({ ...NO_ROWS, names: [] as readonly string[] });
  const names = entries.map(([name]) => name);
  const texts = entries.map(([, value]) => JSON.stringify(value, inKeyOrder));
  if (isSame(names, known.names) && isSame(texts, known.texts)) return known.keys;
  const gone = known.names.flatMap((name, index) => (names.includes(name) ? [] : index));
  let { lastKey } = known;
  const keys = names.map((name, index) => {
    if (known.names.includes(name)) return known.keys[known.names.indexOf(name)] as number;
    const renamed = gone.findIndex((was) => known.texts[was] === texts[index]);
    return renamed < 0 ? ++lastKey : (known.keys[gone.splice(renamed, 1)[0] as number] as number);
  });
  setKnown({ names, texts, keys, lastKey });
  return keys;
}

function isSame(one: readonly string[], other: readonly string[]): boolean {
  return one.length === other.length && one.every((text, index) => text === other[index]);
}

/** The server may spell an object's keys in another order than the page did. */
function inKeyOrder(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}
