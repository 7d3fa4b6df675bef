// What Fit and Zoom to selection show.

import type { Id } from "../model/document/records";
import { about, around, type Box, grown, joined } from "../model/geometry/boxes";
import { settingsOf } from "../model/settings";
import type { FlatScene } from "./flatScene";
import { gameViewpoint, mainCamera } from "./gameView";
import { contentBox, isSomewhere, pointsOf } from "./outlines";
import { symbolsOf } from "./symbols/symbols";
import type { View } from "./view";

/** As a share of the selection's longer side, so that its gizmo is in the view too. */
const MARGIN = 0.25;

/** In a scene with a camera, what the Game tab shows. Otherwise, and in a container, all content. */
export function fitScene(view: View, scene: FlatScene): void {
  const { document, owner } = scene;
  const camera = document.get(owner)?.kind === "scene" && mainCamera(scene.enabled(["camera"]));
  if (camera) {
    view.aim((screen) => gameViewpoint(camera, settingsOf(document).game_scale, screen, camera.shift));
    return;
  }
  const { icons, size } = symbolsOf(scene);
  const boxes = icons.map(({ at }) => about(at, size / 2));
  view.frame(contentBox(scene, boxes));
}

export function frameObjects(view: View, scene: FlatScene, ids: readonly Id[]): void {
  const symbols = symbolsOf(scene);
  const boxes = ids
    .flatMap((id) => scene.subtree(id))
    .flatMap((item): Box[] => {
      const icon = symbols.iconOf(item.id);
      const own = around(pointsOf(scene.document, item).filter(isSomewhere));
      return icon ? [own, about(icon.at, symbols.size / 2)] : [own];
    });
  const box = boxes.reduce(joined, around([]));
  if (box.left <= box.right) view.frame(grown(box, MARGIN * Math.max(box.right - box.left, box.bottom - box.top)));
}
