// Drawing a part of a canvas again, through a shader.

import type { Box } from "../../model/geometry/boxes";
import type { Point } from "../../model/geometry/matrix";
import { compile } from "./programs";

export interface Shading {
  readonly code: string;
  /** The camera's, in whole pixels of the canvas. It may reach outside. */
  readonly frame: Box;
  /** The frame's size in the world. */
  readonly resolution: Point;
  readonly seconds: number;
}

/** It leaves the context's state changed. Make a new one when the context has been lost. */
export class ShaderPass {
  readonly #gl: WebGL2RenderingContext;
  readonly #copy: WebGLTexture;
  #size: Point = [0, 0];
  #latest: { code: string; program: WebGLProgram | null } | null = null;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#copy = gl.createTexture();
  }

  draw({ code, frame, resolution, seconds }: Shading): void {
    const gl = this.#gl;
    const [left, top] = [Math.max(frame.left, 0), Math.max(frame.top, 0)];
    const width = Math.min(frame.right, gl.drawingBufferWidth) - left;
    const height = Math.min(frame.bottom, gl.drawingBufferHeight) - top;
    const program = width > 0 && height > 0 && this.#programOf(code);
    if (!program) return;
    const fromBelow = gl.drawingBufferHeight - top - height;
    this.#copyFromCanvas(left, fromBelow, width, height);

    const [across, down] = [frame.right - frame.left, frame.bottom - frame.top];
    const seen = [(left - frame.left) / across, (top - frame.top) / down, width / across, height / down];
    // biome-ignore lint/correctness/useHookAtTopLevel: it is WebGL's, and no hook
    gl.useProgram(program);
    gl.uniform4fv(gl.getUniformLocation(program, "diorama_seen"), seen);
    gl.uniform2f(gl.getUniformLocation(program, "resolution"), ...resolution);
    gl.uniform1f(gl.getUniformLocation(program, "time"), seconds);
    gl.bindVertexArray(null);
    gl.disable(gl.BLEND);
    gl.viewport(left, fromBelow, width, height);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
  }

  #programOf(code: string): WebGLProgram | null {
    if (this.#latest?.code !== code) {
      this.#gl.deleteProgram(this.#latest?.program ?? null);
      this.#latest = { code, program: compile(this.#gl, code).program };
    }
    return this.#latest.program;
  }

  #copyFromCanvas(x: number, y: number, width: number, height: number): void {
    const gl = this.#gl;
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, this.#copy);
    if (this.#size[0] !== width || this.#size[1] !== height) {
      this.#size = [width, height];
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGB8, width, height, 0, gl.RGB, gl.UNSIGNED_BYTE, null);
      for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
        gl.texParameteri(gl.TEXTURE_2D, name, gl.NEAREST);
      for (const name of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
        gl.texParameteri(gl.TEXTURE_2D, name, gl.CLAMP_TO_EDGE);
    }
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, x, y, width, height);
  }
}
