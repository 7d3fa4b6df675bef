// Painting a view's two canvases, once per frame of the display and only when something has changed.

import { sameValue } from "../model/document/props";
import { Content } from "./content";
import { Glides } from "./glides";
import { Images } from "./images";
import { LayerPages } from "./layerPages";
import type { Marks } from "./marks";
import { Overlay } from "./overlay";
import { Overscan } from "./overscan";
import { type Palette, readPalette } from "./palette";
import { Patches } from "./patches";
import { editorShading } from "./shaders/shading";
import { SpriteRenderer } from "./spriteRenderer";
import type { Stage } from "./stage";
import type { View } from "./view";

export interface Subject {
  readonly stage: Stage;
  readonly view: View;
  marks(): Marks;
  panning(): boolean;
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
  readonly #overscan: Overscan;
  #patches: Patches | null = null;
  /** Something has changed since the last frame, other than by my pan or drag. */
  #stale = true;
  #request: number | null = null;
  /** What the content was last painted from. A mere hover or selection leaves it alone. */
  #painted: unknown[] = [];
  #destroyed = false;

  /** The canvases are all that their parent holds. Null if the browser has no WebGL 2. */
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
    this.#overscan = new Overscan(overlay.parentElement as HTMLElement, subject.view);
    this.#overlay = new Overlay(overlay, this.#overscan.painted, this.#palette);
  }

  readonly request = (): void => {
    this.#stale = true;
    this.keepUp();
  };

  /** For a change of the viewpoint or of my drag, which may need less than a whole frame. */
  readonly keepUp = (): void => {
    if (!this.#destroyed) this.#request ??= requestAnimationFrame(this.#frame);
  };

  /** For a resize, where waiting for the next frame would show the old picture stretched. */
  readonly paint = (): void => {
    if (this.#request !== null) cancelAnimationFrame(this.#request);
    this.#stale = true;
    this.#frame();
  };

  readonly #frame = (): void => {
    this.#request = null;
    const subject = this.#subject;
    if (subject.view.screen.value.width === 0 || subject.view.screen.value.height === 0) return;
    if (!this.#stale && this.#overscan.slide()) return;
    const view = this.#overscan.painted;
    const onlyDragged = !this.#stale && sameValue(view.viewpoint.value, subject.view.viewpoint.value);
    this.#stale = false;
    const { scene } = subject.stage;
    const marks = subject.marks();
    const patch = onlyDragged ? this.#patches?.next(marks) : null;
    if (!patch) this.#overscan.aim(subject.panning());
    const { width, height } = view.screen.value;
    const { held, moving } = this.#glides.advance(marks.held, performance.now());
    const drags = held.flatMap(({ ids, drag }) => (drag ? [ids, ...drag] : []));
    const shading = scene && editorShading(scene, view, held);
    const from = [scene, scene?.revision, marks.wet, shading?.code, view.viewpoint.value, view.screen.value, ...drags];
    if (from.length !== this.#painted.length || from.some((part, index) => part !== this.#painted[index])) {
      this.#painted = from;
      this.#renderer.screen.pool.begin(width, height);
      if (scene) this.#content.fill(scene, view, held, this.#palette.axis, patch?.area);
      this.#renderer.draw(width, height, this.#palette.ground, patch?.onScreen);
      if (shading) this.#renderer.shade(shading);
      if (!patch) this.#images.sweep();
      this.#pages.sweep();
    }
    this.#overlay.draw(scene, { ...marks, held }, patch);
    // A shader may carry what is dragged to any pixel of its frame.
    if (shading) this.#patches = null;
    else if (!patch) this.#patches = scene && Patches.after(scene, this.#overlay.namesOf(scene), view, marks);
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
