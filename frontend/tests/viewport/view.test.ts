// Zoom steps, the wheel, and framing.

import { expect, test } from "vitest";
import { View } from "../../src/viewport/view";
import { stepped, WheelSteps } from "../../src/viewport/zoom";

const SCREEN = { width: 801, height: 600, ratio: 1.25 };

test("zooming goes by steps and stops at the ends", () => {
  expect([stepped(6, 1), stepped(1, -1), stepped(64, 1), stepped(1 / 4, -5), stepped(7, 0)]).toEqual([
    8,
    0.5,
    64,
    1 / 8,
    6,
  ]);
});

test("from a fitted fraction, one step either way leads to its neighbours", () => {
  expect([stepped(2.5, 1), stepped(2.5, -1), stepped(0.1, 1)]).toEqual([3, 2, 1 / 8]);
});

test("a notch is one step however far it scrolls, and so are 50 pixels of a swipe", () => {
  const wheel = new WheelSteps();
  const take = (deltaY: number, wheelDeltaY = -3 * deltaY, deltaMode = 0) =>
    wheel.take({ deltaY, wheelDeltaY, deltaMode, ctrlKey: false });
  expect([take(-100, 120), take(4, -120), take(3, 0, 1)]).toEqual([1, -1, -1]);
  expect([take(-40), take(-20), take(-40), take(-100), take(-30), take(30), take(20)]).toEqual([0, 1, 1, 2, 0, 0, -1]);
});

test("framing waits for a size, and takes the largest step that shows everything", () => {
  const view = new View();
  view.frame({ left: 0, top: 0, right: 100, bottom: 85 });
  view.resize(SCREEN);
  expect(view.viewpoint.value).toEqual({ x: 50, y: 42.5, zoom: 6 });
  view.resize({ ...SCREEN, width: 100 });
  expect(view.zoom).toBe(6);
  view.frame({ left: 0, top: 0, right: 0, bottom: 0 });
  expect(view.viewpoint.value).toEqual({ x: 0, y: 0, zoom: 1 });
});

test("the point under the pointer stays, and the origin keeps to whole device pixels", () => {
  const view = new View();
  view.resize(SCREEN);
  view.pan([0.3, 7.6]);
  const [x, y] = view.toWorld([123, 456]);
  view.zoomTo(3, [123, 456]);
  const [nowX, nowY] = view.toWorld([123, 456]);
  expect(Math.max(Math.abs(nowX - x), Math.abs(nowY - y)) * 3).toBeLessThanOrEqual(2);
  expect(view.origin.every(Number.isInteger)).toBe(true);
});
