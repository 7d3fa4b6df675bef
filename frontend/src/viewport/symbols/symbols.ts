// The icons that a scene shows, where they stand, and which objects show their names.

import { KINDS } from "../../generated/kinds";
import type { Id } from "../../model/document/records";
import { about, around, type Box, boxContains, grown } from "../../model/geometry/boxes";
import type { Point } from "../../model/geometry/matrix";
import { distance } from "../../model/geometry/points";
import type { ObjectKind, SceneObject } from "../../model/scene/objects";
import { editorOrigin } from "../../model/scene/shapes";
import { type EyeSwitch, eyeShows, type Settings, settingsOf } from "../../model/settings";
import { BoxIndex } from "../boxIndex";
import type { FlatScene } from "../flatScene";
import { isSomewhere } from "../outlines";
import { ICON_SIZE, type IconKind } from "./icons";
import { type Stand, standOnRings } from "./rings";

export interface Icon extends Stand {
  readonly id: Id;
  readonly kind: IconKind;
  /** Its object's position. */
  readonly wanted: Point;
}

/** The kinds that the eye has switches for. */
export const EYE_KINDS = Object.entries(KINDS).flatMap(([name, { placeable }]) =>
  placeable ? (name as ObjectKind) : [],
);

const known = new WeakMap<FlatScene, { key: string; settings: Settings; revision: number; symbols: Symbols }>();

/** It stays the same object until the settings change, or something that has an icon or a name does. */
export function symbolsOf(scene: FlatScene): Symbols {
  const settings = settingsOf(scene.document);
  const earlier = known.get(scene);
  if (earlier?.settings === settings && earlier.revision === scene.revision) return earlier.symbols;
  const labelled = [...kindsShowing(settings, "symbol"), ...kindsShowing(settings, "name")];
  const key = JSON.stringify([settings, labelled.map((kind) => scene.relabelled.get(kind))]);
  const symbols = earlier?.key === key ? earlier.symbols : new Symbols(scene, settings);
  known.set(scene, { key, settings, revision: scene.revision, symbols });
  return symbols;
}

function kindsShowing(settings: Settings, which: EyeSwitch): ObjectKind[] {
  return EYE_KINDS.filter((kind) => eyeShows(settings, kind, which));
}

export class Symbols {
  /** Of an icon, in the world. */
  readonly size: number;
  /** In tree order. */
  readonly icons: readonly Icon[];
  readonly namedKinds: readonly ObjectKind[];
  readonly #byId: ReadonlyMap<Id, Icon>;
  readonly #index: BoxIndex;

  constructor(
    scene: FlatScene,
    readonly settings: Settings,
  ) {
    this.size = ICON_SIZE * settings.symbol_scale;
    this.namedKinds = kindsShowing(settings, "name");
    const items = scene.enabled(kindsShowing(settings, "symbol")).filter((item) => isSomewhere(editorOrigin(item)));
    const wanted = items.map(editorOrigin);
    this.icons = standOnRings(wanted, this.size).map((stand, index) => {
      const { id, kind } = items[index] as SceneObject;
      return { ...stand, id, kind: kind as IconKind, wanted: wanted[index] as Point };
    });
    this.#byId = new Map(this.icons.map((icon) => [icon.id, icon]));
    this.#index = new BoxIndex(8 * this.size);
    this.icons.forEach(({ at, wanted }, index) => {
      this.#index.set(index, grown(around([at, wanted]), this.size));
    });
  }

  iconOf(id: Id): Icon | undefined {
    return this.#byId.get(id);
  }

  /** Those that reach into an area, or whose links do, and some beside it. */
  iconsIn(area: Box): Icon[] {
    return this.#index.within(area).map((index) => this.icons[index] as Icon);
  }

  /** The nearest first. */
  iconsAt(point: Point): Icon[] {
    return this.iconsIn(around([point]))
      .filter(({ at }) => boxContains(about(at, this.size / 2), point))
      .sort((one, other) => distance(one.at, point) - distance(other.at, point));
  }

  /** Of colliders and cameras, those whose outlines the eye shows. */
  shownGuides(guides: readonly SceneObject[]): SceneObject[] {
    return guides.filter(({ kind }) => kind === "camera" || this.settings.collider_shape);
  }
}
