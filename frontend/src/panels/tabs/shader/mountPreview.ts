// Putting the Shader tab's preview on the page: the active scene through its main camera, or else a test card.

import { fileUrl } from "../../../sync/api";
import type { Watched } from "../../../sync/watched";
import { GamePainter } from "../../../viewport/gamePainter";
import { gameViewpoint, gameZoom, mainCamera } from "../../../viewport/gameView";
import { watchScreen } from "../../../viewport/screenSize";
import { shadingIn } from "../../../viewport/shaders/shading";
import { SpriteRenderer } from "../../../viewport/spriteRenderer";
import { Stage } from "../../../viewport/stage";
import { View } from "../../../viewport/view";
import type { Workbench } from "../../workbench";
import { windowOf } from "../activeCamera";

const TEST_CARD = `void main() {
  int bar = 7 - int(uv.x * 7.0);
  vec3 bars = 0.15 + 0.7 * vec3((bar >> 1) & 1, (bar >> 2) & 1, bar & 1);
  vec2 cell = floor(uv * resolution / 20.0);
  color = vec4(uv.y < 0.66 ? bars : vec3(uv.x * (0.6 + 0.4 * mod(cell.x + cell.y, 2.0))), 1.0);
}`;

export interface Previewed {
  readonly code: string;
  /** Whether time passes. */
  readonly running: boolean;
}

/** The host has the camera's proportions. Gives the function that takes the canvas away again. */
export function mountPreview(host: HTMLElement, { editor, tabs, project }: Workbench, shown: Watched<Previewed>) {
  const canvas = host.appendChild(document.createElement("canvas"));
  const [view, stage] = [new View(), new Stage(editor.document)];
  const clock = { seconds: 0, last: null as number | null };
  let drawing: { renderer: SpriteRenderer; painter: GamePainter } | null = null;
  let requested = 0;

  const paint = (now: number) => {
    requested = 0;
    const [screen, { code, running }, { scene }] = [view.screen.value, shown.value, stage];
    if (!drawing || screen.width === 0 || screen.height === 0) return;
    clock.seconds += (now - (clock.last ?? now)) / 1000;
    clock.last = running ? now : null;
    const camera = scene ? mainCamera(scene.enabled(["camera"])) : undefined;
    const size = windowOf(camera);
    view.viewpoint.set(
      camera ? gameViewpoint(camera, "fit", screen) : { x: 0, y: 0, zoom: gameZoom("fit", size, screen) },
    );
    const shading = shadingIn(view, code, [size.width, size.height], clock.seconds);
    if (scene && camera) drawing.painter.paint(scene, view, false);
    else {
      drawing.renderer.screen.pool.begin(screen.width, screen.height);
      drawing.renderer.draw(screen.width, screen.height, [0, 0, 0, 1]);
      drawing.renderer.shade({ ...shading, code: TEST_CARD });
    }
    drawing.renderer.shade(shading);
    if (running) request();
  };
  const request = () => {
    requested ||= requestAnimationFrame(paint);
  };
  const changed: Parameters<typeof editor.changed.subscribe>[0] = (changes) => {
    if (changes) stage.note(changes);
    else stage.open(editor.document, editor.document.get(tabs.scene.value)?.id ?? null);
    request();
  };
  const stops = [
    watchScreen(host, (screen) => view.resize(screen)),
    ...[view.screen, shown].map((source) => source.subscribe(request)),
    ...[tabs.scene, editor.live.past.changed].map((source) => source.subscribe(() => changed(null))),
    editor.changed.subscribe(changed),
  ];
  changed(null);
  void SpriteRenderer.create(canvas).then((renderer) => {
    if (!renderer || !canvas.isConnected) return renderer?.destroy();
    drawing = { renderer, painter: new GamePainter(renderer, (file) => fileUrl(project, file), request) };
    request();
  });
  canvas.addEventListener("webglcontextrestored", () => {
    drawing?.painter.forgetPages();
    request();
  });

  return () => {
    canvas.remove();
    cancelAnimationFrame(requested);
    for (const stop of stops) stop();
    drawing?.painter.destroy();
    drawing = null;
  };
}
