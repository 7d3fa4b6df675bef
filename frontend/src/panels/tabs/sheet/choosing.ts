// Changing a selection that keeps the order in which it was made.

export function toggled<Item>(chosen: readonly Item[], item: Item): Item[] {
  return chosen.includes(item) ? chosen.filter((other) => other !== item) : [...chosen, item];
}

/** From one position to another, in that direction, so that a range can make an animation that runs backwards. */
export function between<Item>(all: readonly Item[], from: number, to: number): Item[] {
  return from <= to ? all.slice(from, to + 1) : all.slice(to, from + 1).reverse();
}
