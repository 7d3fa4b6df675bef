// Painting a scene as its main camera sees it: without editor offsets, and with parallax.

import type { Point } from "../model/geometry/matrix";
import type { Color } from "../model/scene/colors";
import { Content } from "./content";
import type { FlatScene } from "./flatScene";
import { mainCamera } from "./gameView";
import { Images } from "./images";
import { LayerPages } from "./layerPages";
import { shaderCode, shadingIn } from "./shaders/shading";
import type { SpriteRenderer } from "./spriteRenderer";
import type { View } from "./view";

const BLACK: Color = [0, 0, 0, 1];
const NO_AXES: Color = [0, 0, 0, 0];

/** What painting a game takes, whether it stands still or runs. */
export class ContentPainter {
  protected readonly images: Images;
  protected readonly pages: LayerPages;

  /** `arrived` is called when an image that was lacking can be drawn. */
  constructor(
    readonly renderer: SpriteRenderer,
    urlOf: (file: string) => string,
    arrived: () => void,
  ) {
    this.images = new Images(urlOf, renderer.longestSide, arrived);
    this.pages = new LayerPages(renderer, this.images, arrived);
  }

  /** What was drawn on the graphics card went with its context. */
  forgetPages(): void {
    this.pages.clear();
  }

  destroy(): void {
    this.pages.clear();
    this.images.destroy();
    this.renderer.destroy();
  }

  /** After each picture. */
  protected sweep(): void {
    this.images.sweep();
    this.pages.sweep();
  }
}

export class GamePainter extends ContentPainter {
  readonly #content = new Content(this.renderer.screen.pool, this.images, this.pages);

  /** The view is centred on the camera. The scene's rows are shifted, so it cannot be the one that the editor shows. */
  paint(scene: FlatScene, view: View, shaded = true): void {
    const { width, height } = view.screen.value;
    const { x, y } = view.viewpoint.value;
    const misplaced = scene.table.items.flatMap((item) => {
      const shift: Point = [(1 - item.parallax[0]) * x, (1 - item.parallax[1]) * y];
      return shift[0] === item.shift[0] && shift[1] === item.shift[1] ? [] : { ...item, shift };
    });
    scene.table.update(scene.document, misplaced);
    this.renderer.screen.pool.begin(width, height);
    this.#content.fill(scene, view, [], NO_AXES);
    this.renderer.draw(width, height, BLACK);
    const camera = shaded ? mainCamera(scene.enabled(["camera"]))?.props : undefined;
    const code = shaderCode(scene.document, camera?.shader);
    if (camera) this.renderer.shade(shadingIn(view, code, [camera.width, camera.height]));
    this.sweep();
  }
}
