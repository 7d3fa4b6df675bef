// Compiling the code of a shader asset.

import { fragmentSource, type Problem, problemsIn } from "./source";

/** One triangle that covers the viewport, which is the part of the frame that is seen. */
const VERTEX = `#version 300 es
uniform vec4 diorama_seen;
out vec2 uv;
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  uv = diorama_seen.xy + corner * diorama_seen.zw;
  gl_Position = vec4(corner.x * 2.0 - 1.0, 1.0 - corner.y * 2.0, 0.0, 1.0);
}`;

const MOST_REMEMBERED = 16;

export interface Compiled {
  /** Null if there are problems. */
  readonly program: WebGLProgram | null;
  readonly problems: readonly Problem[];
}

export function compile(gl: WebGL2RenderingContext, code: string): Compiled {
  const program = gl.createProgram();
  let log = "";
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX],
    [gl.FRAGMENT_SHADER, fragmentSource(code)],
  ] as const) {
    const shader = gl.createShader(type) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) log += gl.getShaderInfoLog(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
  }
  gl.linkProgram(program);
  if (gl.getProgramParameter(program, gl.LINK_STATUS)) return { program, problems: [] };
  const problems = problemsIn(log || (gl.getProgramInfoLog(program) ?? ""), code);
  gl.deleteProgram(program);
  return { program: null, problems };
}

const checked = new Map<string, readonly Problem[]>();
let checker: WebGL2RenderingContext | null = null;

/** Why some code does not compile here. Blank code is no shader, and without WebGL 2 nothing is known. */
export function shaderProblems(code: string): readonly Problem[] {
  const known = code.trim() ? checked.get(code) : [];
  if (known) return known;
  if (!checker || checker.isContextLost()) checker = document.createElement("canvas").getContext("webgl2");
  if (!checker) return [];
  const { program, problems } = compile(checker, code);
  checker.deleteProgram(program);
  if (checked.size >= MOST_REMEMBERED) checked.clear();
  checked.set(code, problems);
  return problems;
}
