// Placing an asset by dragging it from its row onto the view.

import type { Props } from "../model/document/props";
import type { Id } from "../model/document/records";
import { about } from "../model/geometry/boxes";
import { IDENTITY, invert, multiply, type Point } from "../model/geometry/matrix";
import { boxOutline, mapOutline, type Outline } from "../model/geometry/outlines";
import { wouldContainItself } from "../model/scene/containers";
import { editorMatrix, ifPlaced, ifSet, type SceneObject } from "../model/scene/objects";
import { editorOrigin } from "../model/scene/shapes";
import { withoutSelfSnapping } from "../model/scene/snapContext";
import { dragSnapper } from "../model/scene/snapping";
import { settingsOf } from "../model/settings";
import { newId } from "../sync/ids";
import { footprint } from "../viewport/outlines";
import { ICON_SIZE } from "../viewport/symbols/icons";
import { dropHeight } from "./dropHeight";
import type { Editor } from "./editor";
import { turnedOnto } from "./slopes";
import type { Lander } from "./snapping";
import type { Pointer } from "./states/state";

/** Place an asset, or an empty for null, on a whole pixel, and select it. */
export function place(editor: Editor, asset: Id | null, [x, y]: Point, parent: Id | null = null): void {
  placeWith(editor, asset, { x: Math.round(x), y: Math.round(y) }, parent);
}

function placeWith(editor: Editor, asset: Id | null, props: Props, parent: Id | null): void {
  const into = editor.owner.value;
  if (!into) return;
  const id = newId();
  void editor.run({ type: "place", new_id: id, into, asset, parent, props });
  if (editor.document.get(id)) editor.select([id]);
}

export class Placing {
  /** The asset as an object at the origin, from where it is in effect dragged. */
  readonly #item: SceneObject;
  readonly #footprint: Outline;
  readonly #land: Lander;

  constructor(
    readonly editor: Editor,
    readonly asset: Id,
  ) {
    const { document, stage } = editor;
    const record = document.require(asset);
    const iconSize = ICON_SIZE * settingsOf(document).symbol_scale;
    this.#item = ifPlaced(document, record);
    this.#footprint = footprint(document, record) ?? boxOutline(about([0, 0], iconSize / 2));
    this.#land = editor.snapping.begin((context) =>
      dragSnapper(document, withoutSelfSnapping(context), stage.scene?.objects ?? [], [this.#item], [0, 0]),
    );
  }

  /** Null when the pointer has left the view. */
  hover(pointer: Pointer | null): void {
    const { editor } = this;
    const owner = editor.owner.value;
    editor.live.presence.update({ pointer: pointer?.world ?? null });
    if (!pointer || !owner) {
      editor.drop.set(null);
      return;
    }
    const placed = ifSet(this.#item, this.#poseAt(pointer));
    const carried = multiply(editorMatrix(placed), invert(editorMatrix(this.#item)) ?? IDENTITY);
    const refused = wouldContainItself(editor.document, this.asset, owner);
    editor.drop.set({ at: editorOrigin(placed), footprint: mapOutline(carried, this.#footprint), refused });
  }

  /** One that shows red is sent too, since the server's refusal says why. */
  drop(pointer: Pointer): void {
    const { editor } = this;
    const { scene } = editor.stage;
    const pose = this.#poseAt(pointer);
    const z = scene && this.#item.kind !== "tilemap" ? dropHeight(editor.document, scene.owner, scene.objects) : 0;
    editor.drop.set(null);
    editor.snapping.end();
    placeWith(editor, this.asset, z === 0 ? pose : { ...pose, z }, null);
  }

  #poseAt({ world, flips }: Pointer): Props {
    const landing = this.#land(world, flips);
    return turnedOnto([this.#item], landing)?.get(this.#item.id) ?? { x: landing.delta[0], y: landing.delta[1] };
  }
}
