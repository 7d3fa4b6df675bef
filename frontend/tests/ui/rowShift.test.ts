import { expect, test } from "vitest";
import { rowShift } from "../../src/ui/rowShift";

// Of "abcdefgh", the rows from "d" to "g" were in sight.
test.each([
  ["nothing changes", "abcdefgh", 0],
  ["rows go above", "cdefgh", -2],
  ["rows come above", "xyzabcdefgh", 3],
  ["rows come among and below them", "abcdexfghy", 0],
  ["the top row is moved far down", "abcefghd", -1],
  ["the top row is moved far up", "dabcefgh", 0],
  ["they all go", "abch", 0],
])("the rows in sight are followed when %s", (_, now, shift) => {
  expect(rowShift([..."defg"], 3, now.length, (index) => now[index] as string)).toBe(shift);
});
