// Numbers and key combinations as people type them.

import { expect, test } from "vitest";
import { readNumber, readNumbers } from "../../src/ui/numbers";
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
