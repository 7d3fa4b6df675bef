// The plates of a scene's names at one zoom, in device pixels from the world's origin. Panning changes nothing here.

import type { Id } from "../../model/document/records";
import { about, around, type Box, center } from "../../model/geometry/boxes";
import type { Point } from "../../model/geometry/matrix";
import { objectName } from "../../model/scene/objects";
import { editorOrigin } from "../../model/scene/shapes";
import { BoxIndex } from "../boxIndex";
import type { FlatScene } from "../flatScene";
import { pointsOf } from "../outlines";
import type { Pen } from "../pen";
import { hasIcon } from "./icons";
import { layOutNames, wantedBox } from "./nameRows";
import type { Symbols } from "./symbols";

export interface Plate {
  readonly id: Id;
  readonly text: string;
  readonly box: Box;
}

const LONGEST_NAME = 32;
/** In CSS pixels. */
const BESIDE_ICON = 3;
const BETWEEN_ROWS = 1;
const CELL = 256;

export class Names {
  readonly zoom: number;
  readonly ratio: number;
  readonly #plates: Plate[];
  readonly #byId: ReadonlyMap<Id, Plate>;
  readonly #index = new BoxIndex(CELL);

  constructor(
    scene: FlatScene,
    readonly symbols: Symbols,
    pen: Pen,
  ) {
    const [zoom, ratio] = [pen.view.zoom, pen.ratio];
    this.zoom = zoom;
    this.ratio = ratio;
    const zoomed = ([x, y]: Point): Point => [x * zoom, y * zoom];
    const half = (symbols.size * zoom) / 2;
    const sizes = new Map<string, Point>();
    const wanted = scene.enabled(symbols.namedKinds).map((item): Plate => {
      const text = shortened(objectName(item));
      const size = sizes.get(text) ?? pen.plateSize(text);
      sizes.set(text, size);
      const icon = symbols.iconOf(item.id);
      const at = icon?.at ?? (hasIcon(item.kind) ? editorOrigin(item) : center(around(pointsOf(scene.document, item))));
      const reach = icon ? half + BESIDE_ICON * ratio : null;
      return { id: item.id, text, box: wantedBox(zoomed(at), size, reach, icon?.outwards ?? null) };
    });
    const laid = layOutNames(
      wanted.map(({ box }) => box),
      symbols.icons.map(({ at }) => about(zoomed(at), half)),
      pen.plateSize("")[1] + Math.round(BETWEEN_ROWS * ratio),
    );
    this.#plates = wanted.flatMap((plate, index) => (laid[index] ? { ...plate, box: laid[index] } : []));
    this.#byId = new Map(this.#plates.map((plate) => [plate.id, plate]));
    this.#plates.forEach(({ box }, index) => {
      this.#index.set(index, box);
    });
  }

  plateOf(id: Id): Plate | undefined {
    return this.#byId.get(id);
  }

  platesIn(area: Box): Plate[] {
    return this.#index.within(area).map((index) => this.#plates[index] as Plate);
  }
}

function shortened(name: string): string {
  if (name.length <= LONGEST_NAME) return name;
  return `${Array.from(name)
    .slice(0, LONGEST_NAME - 1)
    .join("")}…`;
}
