// Drawing a pool of sprites with PixiJS. Its own sprites can neither repeat a frame nor match the server's pixels.

import "pixi.js/unsafe-eval";
import {
  Buffer,
  BufferUsage,
  Geometry,
  GlProgram,
  getBatchSamplersUniformGroup,
  RenderContainer,
  Shader,
  State,
  Ticker,
  WebGLRenderer,
} from "pixi.js";
import type { Box } from "../model/geometry/boxes";
import type { Color } from "../model/scene/colors";
import type { Image } from "./images";
import { ShaderPass, type Shading } from "./shaders/pass";
import { Sampling, SLOTS, SpritePool, VERTEX } from "./spritePool";

const vertex = `#version 300 es
in vec4 aCorner;
in vec4 aRectangle;
in vec4 aColor;
in vec4 aImage;
out vec2 vTexel;
flat out vec4 vRectangle;
flat out vec4 vColor;
flat out vec4 vImage;
void main() {
  gl_Position = vec4(aCorner.xy, 0.0, 1.0);
  vTexel = aCorner.zw;
  vRectangle = aRectangle;
  vColor = aColor;
  vImage = aImage;
}`;

const readSlot = (slot: number) => `if (slot == ${slot}) color = textureLod(uTextures[${slot}], at, 0.0);`;

const fragment = `#version 300 es
precision highp float;
in vec2 vTexel;
flat in vec4 vRectangle;
flat in vec4 vColor;
flat in vec4 vImage;
uniform sampler2D uTextures[${SLOTS}];
out vec4 color;
void main() {
  int slot = int(vImage.z);
  int mode = int(vImage.w);
  vec2 texel = mode == ${Sampling.smooth} ? vTexel : floor(vTexel) + 0.5;
  if (mode == ${Sampling.repeat}) texel = mod(texel, vRectangle.zw);
  vec2 at = (vRectangle.xy + clamp(texel, vec2(0.5), vRectangle.zw - 0.5)) / vImage.xy;
  color = vec4(0.0);
  ${Array.from({ length: SLOTS }, (_, slot) => readSlot(slot)).join("\n  else ")}
  color *= vColor;
}`;

/** A pool, and its copy on the graphics card. */
class Batch {
  readonly pool = new SpritePool();
  readonly #vertices = new Buffer({ data: this.pool.vertices, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
  readonly #indices = new Buffer({ data: indicesFor(this.pool), usage: BufferUsage.INDEX | BufferUsage.COPY_DST });
  readonly geometry = new Geometry({
    attributes: Object.fromEntries(
      ["aCorner", "aRectangle", "aColor", "aImage"].map((name, index) => [
        name,
        { buffer: this.#vertices, format: "float32x4", stride: VERTEX * 4, offset: index * 16 } as const,
      ]),
    ),
    indexBuffer: this.#indices,
  });

  upload(): void {
    const { pool } = this;
    if (this.#vertices.data !== pool.vertices) this.#indices.data = indicesFor(pool);
    if (pool.count > 0) this.#vertices.setDataWithSize(pool.vertices, pool.count * 4 * VERTEX, true);
  }
}

export class SpriteRenderer {
  readonly screen = new Batch();
  /** For what is drawn on an image while the pool of the screen is being filled. */
  readonly page = new Batch();
  readonly #pixi: WebGLRenderer;
  readonly #state = State.for2d();
  readonly #root = new RenderContainer({ render: () => this.#drawRuns() });
  #current = this.screen;
  #pass: ShaderPass | null = null;
  readonly #shader = new Shader({
    glProgram: GlProgram.from({ name: "sprites", vertex, fragment, preferredFragmentPrecision: "highp" }),
    resources: { samplers: getBatchSamplersUniformGroup(SLOTS) },
  });

  /** Null if the browser has no WebGL 2. */
  static async create(canvas: HTMLCanvasElement): Promise<SpriteRenderer | null> {
    const wanted: WebGLContextAttributes = {
      alpha: false,
      antialias: false,
      depth: false,
      stencil: true,
      preserveDrawingBuffer: true,
    };
    const context = canvas.getContext("webgl2", wanted);
    if (!context) return null;
    // Pixi's housekeeping would wake the page for every frame of the display, for ever.
    Ticker.system.autoStart = false;
    const pixi = new WebGLRenderer();
    await pixi.init({ canvas, context, resolution: 1, skipExtensionImports: true });
    return new SpriteRenderer(pixi);
  }

  private constructor(pixi: WebGLRenderer) {
    this.#pixi = pixi;
    pixi.canvas.addEventListener("webglcontextlost", () => {
      this.#pass = null;
    });
  }

  /** The largest image that the graphics card takes. */
  get longestSide(): number {
    return this.#pixi.gl.getParameter(this.#pixi.gl.MAX_TEXTURE_SIZE);
  }

  /** With `only`, the other pixels stay as they are. */
  draw(width: number, height: number, ground: Color, only?: Box): void {
    if (this.#pixi.context.isLost) return;
    if (this.#pixi.width !== width || this.#pixi.height !== height) this.#pixi.resize(width, height);
    this.#current = this.screen;
    const { gl } = this.#pixi;
    if (only) {
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(only.left, height - only.bottom, only.right - only.left, only.bottom - only.top);
    }
    this.#pixi.render({ container: this.#root, clearColor: [...ground] });
    if (only) gl.disable(gl.SCISSOR_TEST);
  }

  /** After `draw`. Code that is blank or does not compile leaves the picture as it is. */
  shade(shading: Shading): void {
    if (this.#pixi.context.isLost || !shading.code.trim()) return;
    this.#pass ??= new ShaderPass(this.#pixi.gl);
    this.#pass.draw(shading);
    this.#pixi.resetState();
    // Pixi now takes this for granted, and pages would be cleared to the ground's colour.
    this.#pixi.gl.clearColor(0, 0, 0, 0);
  }

  drawPage(onto: Image): void {
    if (this.#pixi.context.isLost) return;
    // Whatever is still bound may be this very image, and WebGL refuses to draw from an image onto itself.
    this.#pixi.texture.unbind(onto.source);
    this.#current = this.page;
    this.#pixi.render({ container: this.#root, target: onto.source, clear: true, clearColor: [0, 0, 0, 0] });
  }

  destroy(): void {
    for (const batch of [this.screen, this.page]) batch.geometry.destroy(true);
    this.#pixi.destroy();
  }

  #drawRuns(): void {
    const { pool, geometry } = this.#current;
    this.#current.upload();
    for (const { images, start, count } of pool.runs) {
      for (const [slot, image] of images.entries()) this.#pixi.texture.bind(image.source, slot);
      this.#pixi.encoder.draw({
        geometry,
        shader: this.#shader,
        state: this.#state,
        start: start * 6,
        size: count * 6,
      });
    }
  }
}

function indicesFor(pool: SpritePool): Uint32Array {
  const triangles = [0, 1, 2, 2, 1, 3];
  const length = (pool.vertices.length / VERTEX / 4) * 6;
  return Uint32Array.from({ length }, (_, at) => Math.floor(at / 6) * 4 + (triangles[at % 6] as number));
}
