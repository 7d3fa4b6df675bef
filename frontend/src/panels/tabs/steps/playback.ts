// The order of an animation's steps, and which of them shows at a moment.

/** A step that takes no time holds for good, as a sprite with 0 frames per second does. */
export function stepAt(durations: readonly number[], elapsed: number, loops: boolean): number {
  const lengths = durations.map((duration) => duration || Infinity);
  const total = lengths.reduce((sum, length) => sum + length, 0);
  let left = loops ? elapsed % total : elapsed;
  for (const [index, length] of lengths.entries()) {
    left -= length;
    if (left < 0) return index;
  }
  return Math.max(0, lengths.length - 1);
}

export function reordered<Step>(steps: readonly Step[], from: number, to: number): Step[] {
  return steps.toSpliced(from, 1).toSpliced(to, 0, steps[from] as Step);
}
