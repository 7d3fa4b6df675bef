// The palette's view as the panel around it changes.

import { expect, test } from "vitest";
import { CornerView } from "../../src/viewport/cornerView";

test("the sheet stays where it is as the palette widens, gets lower, and is hidden for a while", () => {
  const view = new CornerView();
  view.aim(({ width, height }) => ({ x: width / 4, y: height / 4, zoom: 2 }));
  const origins = [
    [272, 400],
    [421, 400],
    [421, 371],
    [0, 0],
    [272, 400],
  ].map(([width = 0, height = 0]) => {
    view.resize({ width, height, ratio: 1 });
    return view.origin;
  });
  expect(origins).toEqual(Array(5).fill([0, 0]));
});
