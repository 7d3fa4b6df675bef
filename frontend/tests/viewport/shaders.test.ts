// What is compiled for a shader's code, and how the compiler's log is read.

import { expect, test } from "vitest";
import { fragmentSource, MOST_TURNS, problemsIn, readsTime } from "../../src/viewport/shaders/source";

const compiled = (code: string) => fragmentSource(code).split("#line 1\n")[1]?.trimEnd();
const GUARD = `diorama_turns++ < ${MOST_TURNS}`;

test.each([
  ["for (int i = 0; i < f(2, 3); i++) x++;", `for (int i = 0;( i < f(2, 3)) && ${GUARD}; i++) x++;`],
  ["for (;;) while (a || b) {}", `for (;${GUARD};) while ((a || b) && ${GUARD}) {}`],
  ["do {} while /* ) */ (true);", `do {} while         ((true) && ${GUARD});`],
  ["before(x); for (int i = 0; i < 3", "before(x); for (int i = 0; i < 3"],
])("every loop gets an end: %s", (code, expected) => {
  expect(compiled(code)).toBe(expected);
});

test("lines keep their numbers", () => {
  const lines = compiled("#version 300 es\n/* for (;;)\n*/ for (;\n;) {}\nlast")?.split("\n");
  expect([lines?.[0], lines?.[4]]).toEqual(["", "last"]);
});

test("errors go to their lines, and warnings are left out", () => {
  const log = "WARNING: 0:1: odd\nERROR: 0:2: 'x' : undeclared identifier\nERROR: 0:9: '' : syntax error\n";
  expect(problemsIn(`${log}ERROR: -1:-1: '' : Missing main()\n\0`, "a\nb\nc")).toEqual([
    { line: 2, message: "'x' : undeclared identifier" },
    { line: 3, message: "syntax error" },
    { line: null, message: "Missing main()" },
  ]);
  expect(problemsIn("Too many uniforms\n\0", "")).toEqual([{ line: null, message: "Too many uniforms" }]);
});

test("a shader moves by itself only if its code, and not just a comment, names the time", () => {
  const codes = ["x = sin(time);", "// time\nx = 1.0;", "/* the\n time */ x = lifetime;"];
  expect(codes.map(readsTime)).toEqual([true, false, false]);
});
