// What the browser copies is what Python would, on projects that Python built through real commands.

import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import type * as wire from "../../src/generated/wire";
import { Document } from "../../src/model/document/document";
import { copyObjects } from "../../src/model/scene/clipboard";
import { difference, FLOAT_NOISE } from "./difference";

interface Case {
  records: wire.Record[];
  copies: { ids: string[]; clipboard: wire.Clipboard }[];
}

test("a copy of any selection equals Python's", { timeout: 120_000 }, () => {
  const options = { cwd: new URL("../../..", import.meta.url), maxBuffer: 2 ** 28, encoding: "utf8" } as const;
  const cases: Case[] = JSON.parse(execFileSync(".venv/bin/python", ["-m", "tests.parity.clipboards"], options));
  const failures = cases.flatMap(({ records, copies }, seed) => {
    const document = new Document(records);
    return copies.flatMap(({ ids, clipboard }) => {
      const found = difference(copyObjects(document, ids), clipboard, FLOAT_NOISE);
      return found ? `seed ${seed}: clipboard${found}` : [];
    });
  });
  expect(failures.slice(0, 5)).toEqual([]);
  expect(cases.filter(({ copies }) => copies.some(({ ids }) => ids.join().includes("/"))).length).toBeGreaterThan(20);
});
