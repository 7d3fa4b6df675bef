// Putting the Game tab's canvas on the page, and repainting it while it is seen.

import { settingsOf } from "../../model/settings";
import { fileUrl } from "../../sync/api";
import { GamePainter } from "../../viewport/gamePainter";
import { gameViewpoint, mainCamera } from "../../viewport/gameView";
import { watchScreen } from "../../viewport/screenSize";
import { SpriteRenderer } from "../../viewport/spriteRenderer";
import { Stage } from "../../viewport/stage";
import type { View } from "../../viewport/view";
import type { Workbench } from "../workbench";

/** Keeps `view` on the main camera. Gives the function that takes the canvas away again. */
export function mountGame(host: HTMLElement, { editor, tabs, project }: Workbench, view: View, failed: () => void) {
  const canvas = document.createElement("canvas");
  host.append(canvas);
  const stage = new Stage(editor.document);
  let painter: GamePainter | null = null;
  let requested = 0;
  let mounted = true;

  const paint = () => {
    cancelAnimationFrame(requested);
    requested = 0;
    const screen = view.screen.value;
    const scene = tabs.active.value === "game" && screen.width > 0 && screen.height > 0 ? stage.scene : null;
    const camera = scene && mainCamera(scene.objects);
    if (!camera) return;
    view.viewpoint.set(gameViewpoint(camera, settingsOf(editor.document).game_scale, screen));
    painter?.paint(scene, view);
  };
  const request = () => {
    requested ||= requestAnimationFrame(paint);
  };
  const reopen = () => {
    stage.open(editor.document, tabs.scene.value);
    request();
  };
  const stops = [
    watchScreen(host, (screen) => view.resize(screen)),
    view.screen.subscribe(paint),
    tabs.active.subscribe(paint),
    tabs.scene.subscribe(reopen),
    editor.changed.subscribe((changes) => {
      if (!changes) return reopen();
      stage.note(changes);
      request();
    }),
  ];
  reopen();
  canvas.addEventListener("webglcontextrestored", () => {
    painter?.forgetPages();
    request();
  });
  SpriteRenderer.create(canvas).then((renderer) => {
    if (!mounted) return renderer?.destroy();
    if (!renderer) return failed();
    painter = new GamePainter(renderer, (file) => fileUrl(project, file), request);
    request();
  }, failed);

  return () => {
    mounted = false;
    for (const stop of stops) stop();
    painter?.destroy();
    painter = null;
    cancelAnimationFrame(requested);
    canvas.remove();
  };
}
