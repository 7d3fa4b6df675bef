// One person's snapping: the settings that every gesture asks, and what the gesture under way has landed on.

import { sameValue } from "../model/document/props";
import type { Id } from "../model/document/records";
import type { Point } from "../model/geometry/matrix";
import { roundToStep } from "../model/geometry/rounding";
import { type Layer, layersOf } from "../model/scene/objects";
import { flipped, layerPlane, type SnapContext, snapContext, snapsToGrid } from "../model/scene/snapContext";
import type { Landing, Snapper } from "../model/scene/snapping";
import { Watched } from "../sync/watched";
import type { Stage } from "../viewport/stage";
import type { View } from "../viewport/view";

export interface SnapSettings {
  /** Without a plane, which is looked up each time since its tilemap can move. */
  readonly context: SnapContext;
  /** The layer whose grid is the work plane, wherever the open scene has it. */
  readonly planeLayer: Id | null;
  readonly alwaysShowsGrid: boolean;
}

/** Where the total of a drag lands, and whether Ctrl is held. */
export type Lander = (delta: Point, flips: boolean) => Landing;

export class Snapping {
  readonly settings = new Watched<SnapSettings>(
    { context: snapContext(), planeLayer: null, alwaysShowsGrid: false },
    sameValue,
  );
  readonly landed = new Watched<{ context: SnapContext; landing: Landing } | null>(null);

  constructor(
    readonly stage: Stage,
    readonly view: View,
  ) {}

  /** With its work plane. */
  get context(): SnapContext {
    const { context, planeLayer } = this.settings.value;
    const layer = planeLayer && this.layers.find(({ id }) => id === planeLayer);
    const plane = layer ? layerPlane(layer) : null;
    // A chain of scales can collapse or overflow.
    return plane && plane.step > 0 && Number.isFinite(plane.step) ? { ...context, plane } : context;
  }

  /** Those that can be the work plane. */
  get layers(): Layer[] {
    const { scene } = this.stage;
    return scene?.enabled(["tilemap"]).flatMap((tilemap) => layersOf(scene.document, tilemap)) ?? [];
  }

  get shownGrid(): SnapContext | null {
    const context = this.landed.value?.context ?? this.context;
    return snapsToGrid(context) || this.settings.value.alwaysShowsGrid ? context : null;
  }

  set(values: Partial<SnapContext>): void {
    this.change({ context: { ...this.settings.value.context, ...values, plane: null } });
  }

  change(settings: Partial<SnapSettings>): void {
    this.settings.set({ ...this.settings.value, ...settings });
  }

  /** Begin a gesture, which `end` ends. Where nothing snaps it, it goes by whole pixels if `whole`. */
  begin(makeSnapper: (context: SnapContext) => Snapper, whole = true): Lander {
    const plain = this.context;
    const contexts = [plain, flipped(plain)] as const;
    // Making one reads the whole scene, so that waits until it is needed.
    const snappers = new Map<SnapContext, Snapper>();
    return (delta, flips) => {
      const context = contexts[flips ? 1 : 0];
      const snap = snappers.get(context) ?? makeSnapper(context);
      snappers.set(context, snap);
      const exact = snap(delta, this.view.zoom);
      const landing = whole ? onWholePixels(exact, delta, (rounded) => snap(rounded, this.view.zoom)) : exact;
      this.landed.set({ context, landing });
      return landing;
    };
  }

  end(): void {
    this.landed.set(null);
  }
}

/** The exact distance decides what is in reach. Along an edge or a surface, the drag still goes by whole pixels. */
function onWholePixels(exact: Landing, delta: Point, snap: (delta: Point) => Landing): Landing {
  const rounded: Point = [roundToStep(delta[0], 1), roundToStep(delta[1], 1)];
  if (!exact.element) return { ...exact, delta: rounded };
  const sliding = exact.element === "edge" || exact.element === "surface" ? snap(rounded) : null;
  return sliding?.element === exact.element ? sliding : exact;
}
