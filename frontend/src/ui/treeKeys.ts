// What the arrow keys, Home and End mean in a tree that is shown as a list of rows.

interface TreeRow {
  readonly depth: number;
  /** Undefined if there is nothing under it. */
  readonly open?: boolean | undefined;
}

/** The row to go to, "fold" to open or close the one at `at`, or "stay". Null for any other key. `at` may be -1. */
export function treeStep(
  rows: readonly TreeRow[],
  at: number,
  { key }: { key: string },
): number | "fold" | "stay" | null {
  const row = rows[at];
  const to = (index: number) => (rows[index] && index !== at ? index : "stay");
  switch (key) {
    case "ArrowDown":
      return to(at + 1);
    case "ArrowUp":
      return to(row ? at - 1 : rows.length - 1);
    case "Home":
      return to(0);
    case "End":
      return to(rows.length - 1);
    case "ArrowRight":
      return row?.open === false ? "fold" : row?.open ? to(at + 1) : "stay";
    case "ArrowLeft":
      if (!row) return "stay";
      return row.open ? "fold" : to(rows.findLastIndex(({ depth }, index) => index < at && depth < row.depth));
    default:
      return null;
  }
}
