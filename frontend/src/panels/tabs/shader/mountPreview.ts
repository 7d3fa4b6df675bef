// Putting the Shader tab's preview on the page: the active scene through its main camera, or else a test card.

import { fileUrl } from "../../../sync/api";
import type { Watched } from "../../../sync/watched";
import { GamePainter } from "../../../viewport/gamePainter";
import { gameViewpoint, gameZoom, mainCamera } from "../../../viewport/gameView";
import { shadingIn } from "../../../viewport/shaders/shading";
import { Stage } from "../../../viewport/stage";
import { Surface } from "../../../viewport/surface";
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
  const [view, stage] = [new View(), new Stage(editor.document)];
  const clock = { seconds: 0, last: null as number | null };
  const paint = (painter: GamePainter | null, now: number) => {
    if (!painter) return;
    const [screen, { code, running }, { scene }, { renderer }] = [view.screen.value, shown.value, stage, painter];
    clock.seconds += (now - (clock.last ?? now)) / 1000;
    clock.last = running ? now : null;
    const camera = scene ? mainCamera(scene.enabled(["camera"])) : undefined;
    const size = windowOf(camera);
    view.viewpoint.set(
      camera ? gameViewpoint(camera, "fit", screen) : { x: 0, y: 0, zoom: gameZoom("fit", size, screen) },
    );
    const shading = shadingIn(view, code, [size.width, size.height], clock.seconds);
    if (scene && camera) painter.paint(scene, view, false);
    else {
      renderer.screen.pool.begin(screen.width, screen.height);
      renderer.draw(screen.width, screen.height, [0, 0, 0, 1]);
      renderer.shade({ ...shading, code: TEST_CARD });
    }
    renderer.shade(shading);
    if (running) surface.request();
  };
  const surface: Surface<GamePainter> = new Surface(host, {
    view,
    paint,
    painterFor: (renderer) => new GamePainter(renderer, (file) => fileUrl(project, file), surface.request),
  });
  const changed: Parameters<typeof editor.changed.subscribe>[0] = (changes) => {
    if (changes) stage.note(changes);
    else stage.open(editor.document, editor.document.get(tabs.scene.value)?.id ?? null);
    surface.request();
  };
  surface.holds(
    shown.subscribe(surface.request),
    ...[tabs.scene, editor.live.past.changed].map((source) => source.subscribe(() => changed(null))),
    editor.changed.subscribe(changed),
  );
  changed(null);
  return surface.unmount;
}
