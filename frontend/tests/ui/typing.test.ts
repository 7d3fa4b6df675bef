// Numbers and key combinations as people type them.

import { expect, test } from "vitest";
import { KINDS, type Property } from "../../src/generated/kinds";
import { stepOf, steppedBy } from "../../src/panels/inspector/stepping";
import { calculate } from "../../src/ui/arithmetic";
import { readNumber, readNumbers } from "../../src/ui/numbers";
import { NO_ROWS, rekeyed } from "../../src/ui/rowKeys";
import { isShortcut, shortcutLabel } from "../../src/ui/shortcuts";

const press = (key: string, code: string, held = {}) => ({
  ...{ key, code, ctrlKey: false, metaKey: false, altKey: false, shiftKey: false },
  ...held,
});

test("a comma is a decimal point, and what is no finite number is none", () => {
  expect(["1,5", " -.5 ", "2e3"].map(readNumber)).toEqual([1.5, -0.5, 2000]);
  expect(["", "1,5,2", "0x10", "1e999", "NaN", "3px"].map(readNumber)).toEqual(Array(6).fill(undefined));
  expect(["1,5; 2, 3 4", "", "1 x"].map(readNumbers)).toEqual([[1.5, 2, 3, 4], [], undefined]);
});

test("Mod is Cmd on a Mac and Ctrl elsewhere", () => {
  const [cmd, ctrl] = [press("z", "KeyZ", { metaKey: true }), press("z", "KeyZ", { ctrlKey: true })];
  expect([isShortcut("Mod+Z", cmd, true), isShortcut("Mod+Z", ctrl, true)]).toEqual([true, false]);
  expect([isShortcut("Mod+Z", ctrl, false), isShortcut("Mod+Shift+Z", ctrl, false)]).toEqual([true, false]);
  expect([shortcutLabel("Mod+Shift+Z", true), shortcutLabel("Mod++", false)]).toEqual(["⌘⇧Z", "Ctrl++"]);
});

test("keys work on German and Russian layouts", () => {
  expect(isShortcut("Mod+Z", press("z", "KeyY", { ctrlKey: true }), false)).toBe(true);
  expect(isShortcut("Mod+Y", press("z", "KeyY", { ctrlKey: true }), false)).toBe(false);
  expect(isShortcut("Mod+Z", press("я", "KeyZ", { ctrlKey: true }), false)).toBe(true);
  expect(isShortcut("]", press("]", "Digit9", { ctrlKey: true, altKey: true }), false)).toBe(true);
  expect(isShortcut("Shift+0", press("=", "Digit0", { shiftKey: true }), false)).toBe(true);
});

test("a number's field works out sums", () => {
  const sums = ["100+16", "2 + 3*4", "(2+3) * -4", "8/2/2", "1-2-3", "1,5*2", "1e-2", "0.1+0.2", "9007199254740991"];
  expect(sums.map(calculate)).toEqual([116, 14, -20, 2, -4, 3, 0.01, 0.3, 2 ** 53 - 1]);
  const none = ["", "1+", "(1", "1)", "1 2", "1/0", "2*x", "(".repeat(50_000)];
  expect(none.map(calculate)).toEqual(none.map(() => undefined));
});

test("a scale steps by tenths and never vanishes, and a share stays within its range", () => {
  const down = (key: string, from: number, times = 1) => {
    const property = KINDS.sprite.properties.find((one) => one.key === key) as Property;
    return steppedBy(property, from, -times, stepOf(property));
  };
  expect([down("scale", 1), down("scale", 1, 10), down("scale", 0.05)]).toEqual([0.9, 0.1, 0.05]);
  expect([down("opacity", 0.05), down("opacity", 1, -1), down("rotation", 0)]).toEqual([0, 1, -1]);
});

test.each([
  ["abc", "cab", [3, 1, 2]],
  ["abc", "axc", [1, 2, 3]],
  ["abc", "xabc", [4, 1, 2, 3]],
  ["abc", "bcx", [2, 3, 4]],
  ["aab", "bab", [1, 2, 3]],
  ["ab", "aab", [1, 3, 2]],
])("half-typed text follows its entry from %s to %s", (before, after, keys) => {
  expect(rekeyed(rekeyed(NO_ROWS, [...before]), [...after]).keys).toEqual(keys);
});
