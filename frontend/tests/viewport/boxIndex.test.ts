// The index must find exactly what a look at every box finds.

import { expect, test } from "vitest";
import type { Box } from "../../src/model/geometry/boxes";
import { BoxIndex } from "../../src/viewport/boxIndex";

test("boxes of every size are found, as they come, move and go", () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const anyBox = (): Box => {
    if (random() < 0.01) return { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
    // Cells that are 2 ** 15 apart share a key.
    const far = random() < 0.1 ? 16 * 2 ** 15 : 0;
    const [left, top] = [Math.round(random() * 600 - 300) + far, Math.round(random() * 600 - 300)];
    return { left, top, right: left + Math.floor(random() ** 6 * 900), bottom: top + Math.floor(random() ** 6 * 900) };
  };
  const index = new BoxIndex(16);
  const boxes: (Box | null)[] = new Array(500).fill(null);
  for (let step = 0; step < 2000; step += 1) {
    const number = Math.floor(random() * boxes.length);
    boxes[number] = random() < 0.1 ? null : anyBox();
    index.set(number, boxes[number]);
    const { left, top, right, bottom } = anyBox();
    const reaching = boxes.flatMap((box, at) =>
      box && box.left <= right && left <= box.right && box.top <= bottom && top <= box.bottom ? at : [],
    );
    expect(index.within({ left, top, right, bottom })).toEqual(reaching);
  }
});
