// Painting a view's two canvases, once per frame of the display and only when something has changed.

import { Content } from "./content";
import { Glides } from "./glides";
import { Images } from "./images";
import { LayerPages } from "./layerPages";
import type { Marks } from "./marks";
import { Overlay } from "./overlay";
import { type Palette, readPalette } from "./palette";
import { SpriteRenderer } from "./spriteRenderer";
import type { Stage } from "./stage";
import type { View } from "./view";

export interface Subject {
  readonly stage: Stage;
  readonly view: View;
  marks(): Marks;
  urlOf(file: string): string;
}

export class Painter {
  readonly #subject: Subject;
  readonly #renderer: SpriteRenderer;
  readonly #palette: Palette;
  readonly #images: Images;
  readonly #pages: LayerPages;
  readonly #content: Content;
  readonly #overlay: Overlay;
  readonly #glides = new Glides();
  #request: number | null = null;
  /** What the content was last painted from. A mere hover or selection leaves it alone. */
  #painted: unknown[] = [];
  #destroyed = false;

  /** Null if the browser has no WebGL 2. */
  static async create(content: HTMLCanvasElement, overlay: HTMLCanvasElement, subject: Subject) {
    const renderer = await SpriteRenderer.create(content);
    if (!renderer) return null;
    const painter = new Painter(renderer, overlay, subject);
    content.addEventListener("webglcontextrestored", () => {
      painter.#pages.clear();
      painter.#repaintContent();
    });
    return painter;
  }

  private constructor(renderer: SpriteRenderer, overlay: HTMLCanvasElement, subject: Subject) {
    this.#subject = subject;
    this.#renderer = renderer;
    this.#palette = readPalette(overlay);
    this.#images = new Images(subject.urlOf, renderer.longestSide, () => this.#repaintContent());
    this.#pages = new LayerPages(renderer, this.#images, () => this.#repaintContent());
    this.#content = new Content(renderer.screen.pool, this.#images, this.#pages);
    this.#overlay = new Overlay(overlay, subject.view, this.#palette);
  }

  readonly request = (): void => {
    if (!this.#destroyed) this.#request ??= requestAnimationFrame(this.paint);
  };

  /** For a resize, where waiting for the next frame would show the old picture stretched. */
  readonly paint = (): void => {
    if (this.#request !== null) cancelAnimationFrame(this.#request);
    this.#request = null;
    const { stage, view } = this.#subject;
    const { width, height } = view.screen.value;
    if (width === 0 || height === 0) return;
    const { scene } = stage;
    const marks = this.#subject.marks();
    const { held, moving } = this.#glides.advance(marks.held, performance.now());
    const drags = held.flatMap(({ ids, drag }) => (drag ? [ids, ...drag] : []));
    const from = [scene, scene?.revision, view.viewpoint.value, view.screen.value, ...drags];
    if (from.length !== this.#painted.length || from.some((part, index) => part !== this.#painted[index])) {
      this.#painted = from;
      this.#renderer.screen.pool.begin(width, height);
      if (scene) this.#content.fill(scene, view, held, this.#palette.axis);
      this.#renderer.draw(width, height, this.#palette.ground);
      this.#images.sweep();
      this.#pages.sweep();
    }
    this.#overlay.draw(scene, { ...marks, held });
    if (moving) this.request();
  };

  destroy(): void {
    this.#destroyed = true;
    if (this.#request !== null) cancelAnimationFrame(this.#request);
    this.#pages.clear();
    this.#images.destroy();
    this.#renderer.destroy();
  }

  #repaintContent(): void {
    this.#painted = [];
    this.request();
  }
}
