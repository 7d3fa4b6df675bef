// Outlines that enclose no area.

import { expect, test } from "vitest";
import { outlineContains } from "../../src/model/geometry/outlines";

test("a closed outline of two points does not contain what lies beside it", () => {
  const points = [[0, 0] as const, [0, 10] as const];

  expect(outlineContains({ points, closed: true, curved: false }, [-500, 5])).toBe(false);
});
