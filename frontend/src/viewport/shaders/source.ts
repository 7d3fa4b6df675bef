// From the code of a shader asset to what is compiled, and from the compiler's log back to the code's lines.

/** For each pixel, of all loops together. A loop that never ends would hang everybody's graphics card. */
export const MOST_TURNS = 1024;

export interface Problem {
  /** From 1. Null if it is about the whole code. */
  readonly line: number | null;
  readonly message: string;
}

const PRELUDE = `#version 300 es
precision highp float;
precision highp int;
in vec2 uv;
out vec4 color;
uniform vec2 resolution;
uniform float time;
uniform sampler2D diorama_picture;
uniform vec4 diorama_seen;
int diorama_turns = 0;
vec4 picture(vec2 at) {
  vec2 within = (at - diorama_seen.xy) / diorama_seen.zw;
  return textureLod(diorama_picture, vec2(within.x, 1.0 - within.y), 0.0);
}
#line 1
`;

const GUARD = `diorama_turns++ < ${MOST_TURNS}`;

export function fragmentSource(code: string): string {
  return `${PRELUDE}${withLoopsGuarded(withoutComments(code).replace(/^[ \t]*#[ \t]*version\b.*/m, ""))}\n`;
}

/** Only then does a picture that stands still have to be shaded again and again. */
export function readsTime(code: string): boolean {
  return /\btime\b/.test(withoutComments(code));
}

function withoutComments(code: string): string {
  return code.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, (comment) => comment.replace(/[^\n]/g, " "));
}

/** Every line keeps its number. A loop whose head is malformed is left for the compiler to refuse. */
function withLoopsGuarded(code: string): string {
  let guarded = "";
  let done = 0;
  for (const { 0: head, 1: keyword, index } of code.matchAll(/\b(for|while)\s*\(/g)) {
    const marks = index < done ? [] : marksOfHead(code, index + head.length - 1);
    if (marks.length !== (keyword === "for" ? 4 : 2)) continue;
    const [before, end] = (keyword === "for" ? marks.slice(1) : marks) as [number, number];
    const condition = code.slice(before + 1, end);
    guarded += code.slice(done, before + 1) + (condition.trim() ? `(${condition}) && ${GUARD}` : GUARD + condition);
    done = end;
  }
  return guarded + code.slice(done);
}

/** Where its two brackets are, and the semicolons between them. Empty if it is not closed. */
function marksOfHead(code: string, opening: number): number[] {
  const marks = [opening];
  for (let at = opening + 1, depth = 1; at < code.length; at += 1) {
    if (code[at] === "(") depth += 1;
    else if (code[at] === ";") marks.push(at);
    else if (code[at] === ")" && --depth === 0) return [...marks, at];
  }
  return [];
}

/** For a shader that has failed, so there is at least one. */
export function problemsIn(log: string, code: string): Problem[] {
  const last = code.split("\n").length;
  const problems = [...log.matchAll(/^ERROR: (?:-?\d+:(-?\d+): )?(.*)/gm)].map(([, line, message]) => ({
    line: Number(line) > 0 ? Math.min(Number(line), last) : null,
    message: String(message).replace(/^'' : /, ""),
  }));
  return problems.length > 0 ? problems : [{ line: null, message: log.replaceAll("\0", "").trim() || "It has errors" }];
}
