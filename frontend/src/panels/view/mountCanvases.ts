// Putting a view's canvases on the page, and repainting them when anything that they show changes.

import { fileUrl } from "../../sync/api";
import { Painter } from "../../viewport/painter";
import { watchScreen } from "../../viewport/screenSize";
import type { Workbench } from "../workbench";

/** Gives the function that takes them away again. */
export function mountCanvases(host: HTMLElement, { editor, live, project }: Workbench, failed: () => void): () => void {
  // A canvas whose context was destroyed never gets another, so each mount makes its own.
  const [content, overlay] = [document.createElement("canvas"), document.createElement("canvas")];
  host.append(content, overlay);
  const { view, stage } = editor;
  const stops = [watchScreen(host, (screen) => view.resize(screen))];
  let mounted = true;

  const start = (painter: Painter | null) => {
    if (!mounted) return painter?.destroy();
    if (!painter) return failed();
    const { owner, selection, drag, hovered, marquee, drop, grip, readout, snapping } = editor;
    const scene = [editor.changed, live.status, live.peers.present, view.viewpoint, owner, stage.draft];
    const marks = [selection, drag, hovered, marquee, drop, grip, readout, snapping.settings, snapping.landed];
    stops.push(...[...scene, ...marks].map((source) => source.subscribe(painter.request)));
    stops.push(view.screen.subscribe(painter.paint), () => painter.destroy());
    painter.request();
  };
  const subject = { stage, view, marks: () => editor.marks(), urlOf: (file: string) => fileUrl(project, file) };
  Painter.create(content, overlay, subject).then(start, failed);

  return () => {
    mounted = false;
    for (const stop of stops) stop();
    host.replaceChildren();
  };
}
