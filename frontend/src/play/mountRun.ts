// Putting a run's canvas on the page, and repainting it while something moves.

import type { Document } from "../model/document/document";
import { type GameScale, settingsOf } from "../model/settings";
import { fileUrl } from "../sync/api";
import type { Emitter } from "../sync/watched";
import { gameZoom } from "../viewport/gameView";
import { shaderCode } from "../viewport/shaders/shading";
import { readsTime } from "../viewport/shaders/source";
import { Surface } from "../viewport/surface";
import type { View } from "../viewport/view";
import type { Run } from "./run";
import { RunPainter } from "./runPainter";

export interface Showing {
  readonly project: string;
  /** The present project, from which tiles and shaders are taken. */
  readonly live: { readonly document: Document; readonly changed: Pick<Emitter<unknown>, "subscribe"> };
  readonly run: Run;
  /** It is kept on the run's camera. */
  readonly view: View;
  /** In place of the project's. */
  readonly scale?: GameScale;
  /** The browser has no WebGL 2. */
  failed(): void;
}

/** Nothing is painted while the host is inert. Gives the ways to ask for a picture, and to take the canvas away. */
export function mountRun(host: HTMLElement, { project, live, run, view, scale, failed }: Showing) {
  const surface: Surface<RunPainter> = new Surface(host, {
    view,
    failed,
    painterFor: (renderer) => new RunPainter(renderer, (file) => fileUrl(project, file), surface.request),
    paint: (painter) => {
      const picture = !host.closest("[inert]") && run.picture();
      if (!picture) return;
      const { shot, seconds, gliding } = picture;
      const [[x, y], [width, height]] = [shot.center, shot.size];
      const zoom = gameZoom(scale ?? settingsOf(live.document).game_scale, { width, height }, view.screen.value);
      view.viewpoint.set({ x, y, zoom });
      painter?.paint(shot, live.document, view, seconds);
      if (gliding || (run.playing && readsTime(shaderCode(live.document, shot.shader)))) surface.request();
    },
  });
  const { request, unmount } = surface;
  surface.holds(run.shot.subscribe(request), run.status.subscribe(request), live.changed.subscribe(request));
  return { request, unmount };
}
