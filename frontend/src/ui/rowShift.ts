// How far the rows in sight have moved in a list that changed, so that it can scroll along and seem to hold still.

export type RowKey = string | number;

/**
 * In rows. `seen` are the keys that stood from `first` on. It goes by the first two that are still neighbours, since
 * a single row may itself be what was moved.
 */
export function rowShift(seen: readonly RowKey[], first: number, count: number, keyOf: (index: number) => RowKey) {
  const places = new Map(seen.map((key, offset) => [key, first + offset]));
  const shiftAt = (index: number) => {
    const was = index + 1 < count ? places.get(keyOf(index)) : undefined;
    return was !== undefined && places.get(keyOf(index + 1)) === was + 1 ? { was, by: index - was } : null;
  };
  // Most renders change nothing, and must not read a long list.
  if (seen.length < 2 || shiftAt(first)?.by === 0) return 0;
  let topmost = { was: Infinity, by: 0 };
  for (let index = 0; index < count; index += 1) {
    const pair = shiftAt(index);
    if (pair && pair.was < topmost.was) topmost = pair;
  }
  return topmost.by;
}
