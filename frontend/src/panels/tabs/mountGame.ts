// Putting the Game tab's canvas on the page, and repainting it while it is seen.

import { settingsOf } from "../../model/settings";
import { fileUrl } from "../../sync/api";
import { GamePainter } from "../../viewport/gamePainter";
import { gameViewpoint, mainCamera } from "../../viewport/gameView";
import { Stage } from "../../viewport/stage";
import { Surface } from "../../viewport/surface";
import type { View } from "../../viewport/view";
import type { Workbench } from "../workbench";

/** Keeps `view` on the main camera. Gives the function that takes the canvas away again. */
export function mountGame(host: HTMLElement, { editor, tabs, project }: Workbench, view: View, failed: () => void) {
  const stage = new Stage(editor.document);
  const surface: Surface<GamePainter> = new Surface(host, {
    view,
    failed,
    painterFor: (renderer) => new GamePainter(renderer, (file) => fileUrl(project, file), surface.request),
    paint: (painter) => {
      const scene = tabs.active.value === "game" ? stage.scene : null;
      const camera = scene && mainCamera(scene.objects);
      if (!camera) return;
      view.viewpoint.set(gameViewpoint(camera, settingsOf(editor.document).game_scale, view.screen.value));
      painter?.paint(scene, view);
    },
  });
  const reopen = () => {
    stage.open(editor.document, tabs.scene.value);
    surface.request();
  };
  surface.holds(
    tabs.active.subscribe(surface.paint),
    tabs.scene.subscribe(reopen),
    editor.changed.subscribe((changes) => {
      if (!changes) return reopen();
      stage.note(changes);
      surface.request();
    }),
  );
  reopen();
  return surface.unmount;
}
