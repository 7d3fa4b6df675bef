import { expect, test } from "vitest";
import { sizesIn } from "../../src/pages/benchmarks/wording";

test.each([
  ["", []],
  [" 5k 20K;1M ", [5000, 20_000, 1_000_000]],
  ["5,000, 1,000,000", [5000, 1_000_000]],
  ["5000,200", [5000, 200]],
  ["50,100k,1.5k", [50, 100_000, 1500]],
])("sizes are read from %j", (text, sizes) => {
  expect(sizesIn(text)).toEqual(sizes);
});

test.each(["0", "-5", "5.000", "5x", "1e3"])("%j is named as no size", (text) => {
  expect(() => sizesIn(`10 ${text}`)).toThrow(`“${text}” is not a number of nodes`);
});
