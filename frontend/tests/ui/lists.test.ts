// Searching lists, and walking trees by keyboard.

import { expect, test } from "vitest";
import { bestFirst } from "../../src/ui/matching";
import { treeStep } from "../../src/ui/treeKeys";

test("a search takes words in any order, and puts the closest labels first", () => {
  const things = [
    { label: "Left", note: "Group" },
    { label: "Remove from group" },
    { label: "Grouping" },
    { label: "Group" },
    { label: "Cut" },
  ];
  const found = (typed: string) => bestFirst(things, typed).map(({ label }) => label);
  expect(found("GROUP ")).toEqual(["Group", "Grouping", "Remove from group", "Left"]);
  expect(found("group rem")).toEqual(["Remove from group"]);
});

test.each([
  [-1, "ArrowDown", 0],
  [3, "ArrowDown", "stay"],
  [0, "ArrowRight", 1],
  [3, "ArrowRight", "fold"],
  [1, "ArrowRight", "stay"],
  [0, "ArrowLeft", "fold"],
  [2, "ArrowLeft", 0],
  [3, "ArrowLeft", "stay"],
  [1, "End", 3],
  [1, "a", null],
])("from row %i, %s gives %s", (at, key, step) => {
  expect(treeStep([{ depth: 0, open: true }, { depth: 1 }, { depth: 1 }, { depth: 0, open: false }], at, { key })).toBe(
    step,
  );
});
