// A WebGL canvas that fills an element of the page, with its painter, and is painted on demand.

import { watchScreen } from "./screenSize";
import { SpriteRenderer } from "./spriteRenderer";
import type { View } from "./view";

interface SurfacePainter {
  forgetPages(): void;
  destroy(): void;
}

interface Parts<Painter> {
  /** It is kept at the element's size. */
  readonly view: View;
  painterFor(renderer: SpriteRenderer): Painter;
  /** Called only while the element has a size. The painter is null until WebGL is ready. */
  paint(painter: Painter | null, now: number): void;
  /** The browser has no WebGL 2. */
  failed?(): void;
}

export class Surface<Painter extends SurfacePainter> {
  readonly #canvas = document.createElement("canvas");
  readonly #parts: Parts<Painter>;
  readonly #stops: (() => void)[];
  #painter: Painter | null = null;
  #requested = 0;
  #mounted = true;

  constructor(host: HTMLElement, parts: Parts<Painter>) {
    const { view, painterFor, failed = () => {} } = parts;
    this.#parts = parts;
    host.append(this.#canvas);
    // A resized canvas is blank, so that cannot wait for the next frame.
    this.#stops = [watchScreen(host, (screen) => view.resize(screen)), view.screen.subscribe(this.paint)];
    this.#canvas.addEventListener("webglcontextrestored", () => {
      this.#painter?.forgetPages();
      this.request();
    });
    SpriteRenderer.create(this.#canvas).then((renderer) => {
      if (!this.#mounted) return renderer?.destroy();
      if (!renderer) return failed();
      this.#painter = painterFor(renderer);
      this.request();
    }, failed);
  }

  readonly paint = (): void => {
    cancelAnimationFrame(this.#requested);
    this.#requested = 0;
    const { width, height } = this.#parts.view.screen.value;
    if (width > 0 && height > 0) this.#parts.paint(this.#painter, performance.now());
  };

  /** Paint with the next frame. */
  readonly request = (): void => {
    if (this.#mounted) this.#requested ||= requestAnimationFrame(this.paint);
  };

  /** These subscriptions end with it. */
  holds(...stops: (() => void)[]): void {
    this.#stops.push(...stops);
  }

  readonly unmount = (): void => {
    this.#mounted = false;
    for (const stop of this.#stops) stop();
    this.#painter?.destroy();
    this.#painter = null;
    cancelAnimationFrame(this.#requested);
    this.#canvas.remove();
  };
}
