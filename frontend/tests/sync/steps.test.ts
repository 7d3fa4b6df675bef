// Which waiting command an undo or redo is aimed at.

import { expect, test } from "vitest";
import type { SentCommand } from "../../src/sync/queue";
import { aimed } from "../../src/sync/steps";

const queued = (...types: string[]) => types.map((type, index) => ({ type, id: `${index}` }) as SentCommand);

test.each([
  ["undo", [], undefined],
  ["undo", ["move", "set"], "1"],
  ["undo", ["move", "set", "undo"], "0"],
  ["undo", ["move", "undo"], undefined],
  ["undo", ["move", "undo", "redo"], "2"],
  ["redo", ["move", "undo", "undo", "redo"], "1"],
  ["redo", ["undo", "move"], undefined],
] as const)("%s after %j is aimed at %s", (type, waiting, of) => {
  expect(aimed({ type }, queued(...waiting))).toEqual({ type, of });
});
