// The game scale.

import { expect, test } from "vitest";
import { KINDS } from "../../src/generated/kinds";
import { gameZoom } from "../../src/viewport/gameView";
import { ZOOM_STEPS } from "../../src/viewport/zoom";

const CAMERA = { width: 320, height: 180 };

test("Auto is the largest step that fits, Fit the exact fraction, and a fixed step ignores the tab", () => {
  const tab = { width: 2400, height: 1350 };
  expect([gameZoom("auto", CAMERA, tab), gameZoom("fit", CAMERA, tab), gameZoom("12", CAMERA, tab)]).toEqual([
    6, 7.5, 12,
  ]);
  expect(gameZoom("auto", CAMERA, { width: 2400, height: 179 })).toBe(0.5);
});

test("a camera without a size is shown at 100%", () => {
  expect(gameZoom("fit", { width: 0, height: 0 }, { width: 800, height: 600 })).toBe(1);
});

test("the fixed game scales are the steps of zooming", () => {
  const scales = KINDS.view_settings.properties.find(({ key }) => key === "game_scale")?.choices;
  expect(scales).toEqual(["auto", "fit", ...ZOOM_STEPS.map(String)]);
});
