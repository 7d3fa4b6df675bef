// Putting a view's canvases on the page, and repainting them when anything that they show changes.

import { fileUrl } from "../../sync/api";
import { marksOf } from "../../tools/marksOf";
import { Painter } from "../../viewport/painter";
import { watchScreen } from "../../viewport/screenSize";
import type { Workbench } from "../workbench";

/** Gives the function that takes them away again. */
export function mountCanvases(host: HTMLElement, bench: Workbench, failed: () => void): () => void {
  const { editor, live, project, toolbox } = bench;
  // A canvas whose context was destroyed never gets another, so each mount makes its own.
  const [content, overlay] = [document.createElement("canvas"), document.createElement("canvas")];
  host.appendChild(Object.assign(document.createElement("div"), { className: "canvases" })).append(content, overlay);
  const { view, stage } = editor;
  const { painting } = toolbox;
  const stops = [watchScreen(host, (screen) => view.resize(screen))];
  let mounted = true;

  const start = (painter: Painter | null) => {
    if (!mounted) return painter?.destroy();
    if (!painter) return failed();
    const { owner, selection, drag, hovered, marquee, drop, grip, readout, snapping } = editor;
    const scene = [editor.changed, live.status, live.peers.present, toolbox.state, owner, stage.draft];
    const marks = [selection, hovered, marquee, drop, grip, readout, snapping.settings];
    const strokes = [painting.changed, painting.aim, painting.wet.revision];
    stops.push(...[...scene, ...marks, ...strokes].map((source) => source.subscribe(painter.request)));
    stops.push(...[view.viewpoint, drag, snapping.landed].map((source) => source.subscribe(painter.keepUp)));
    stops.push(view.screen.subscribe(painter.paint), () => painter.destroy());
    painter.request();
  };
  const subject = {
    stage,
    view,
    marks: () => painting.over(marksOf(editor)),
    panning: () => toolbox.state.value.name === "panning",
    urlOf: (file: string) => fileUrl(project, file),
  };
  Painter.create(content, overlay, subject).then(start, failed);

  return () => {
    mounted = false;
    for (const stop of stops) stop();
    host.replaceChildren();
  };
}
