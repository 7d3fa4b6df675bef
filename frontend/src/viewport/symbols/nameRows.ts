// Giving names rows in which they cover neither each other nor an icon. All sizes are in pixels of the screen.

import { type Box, boxesOverlap } from "../../model/geometry/boxes";
import type { Point } from "../../model/geometry/matrix";
import { BoxIndex } from "../boxIndex";

/** Every name may try this many rows each way. */
const NEAR_ROWS = 12;
/** How many tries further out all names share. In a crowd of thousands, the search would stall the page. */
const FAR_TRIES = 100_000;

/** The box that a name wants: beside an icon that reaches `reach` from `at`, facing outwards, or with none, on `at`. */
export function wantedBox(at: Point, [width, height]: Point, reach: number | null, outwards: Point | null): Box {
  const [across, down] = outwards ?? [1, 0];
  const [sideX, sideY] = Math.abs(across) < 1e-6 ? [0, Math.sign(down)] : [Math.sign(across), 0];
  const [dx, dy] = reach === null ? [0, 0] : [sideX * (reach + width / 2), sideY * (reach + height / 2)];
  const [left, top] = [Math.round(at[0] + dx - width / 2), Math.round(at[1] + dy - height / 2)];
  return { left, top, right: left + width, bottom: top + height };
}

/** Where each name goes, in the order given. Null only in a crowd that has used up the far tries. */
export function layOutNames(wanted: readonly Box[], icons: readonly Box[], rowHeight: number): (Box | null)[] {
  const taken: Box[] = [];
  const index = new BoxIndex(rowHeight * 2);
  const take = (box: Box) => index.set(taken.push(box) - 1, box);
  icons.forEach(take);

  const laid: (Box | null)[] = wanted.map(() => null);
  const fromTheTop = wanted.map((box, name) => ({ box, name })).sort((one, other) => one.box.top - other.box.top);
  let farTries = 0;
  for (const { box, name } of fromTheTop) {
    for (let row = 0; ; row = row > 0 ? -row : 1 - row) {
      if (Math.abs(row) > NEAR_ROWS) {
        if (farTries === FAR_TRIES) break;
        farTries += 1;
      }
      const tried = { ...box, top: box.top + row * rowHeight, bottom: box.bottom + row * rowHeight };
      if (index.some(tried, (other) => boxesOverlap(tried, taken[other] as Box))) continue;
      take(tried);
      laid[name] = tried;
      break;
    }
  }
  return laid;
}
