// A canvas over the view for History's marks. It exists only while there are any, so plain editing pays nothing.

import { useEffect, useRef } from "react";
import { readPalette } from "../../viewport/palette";
import { Pen } from "../../viewport/pen";
import { useWorkbench } from "../workbench";

/** With `moves`, it is drawn again for each edit and each step of anybody's drag. */
export function Sketch({ draw, moves = false }: { draw(pen: Pen): void; moves?: boolean }) {
  const { editor } = useWorkbench();
  const canvas = useRef<HTMLCanvasElement>(null);
  const pen = useRef<Pen>(null);
  useEffect(() => {
    const { view } = editor;
    const element = canvas.current as HTMLCanvasElement;
    pen.current ??= new Pen(element, view, readPalette(element));
    const held = pen.current;
    let requested = 0;
    const request = () => {
      requested ||= requestAnimationFrame(() => {
        requested = 0;
        held.clear();
        draw(held);
      });
    };
    const motions = moves ? [editor.changed, editor.drag, editor.stage.draft, editor.live.peers.present] : [];
    const stops = [view.viewpoint, view.screen, ...motions].map((source) => source.subscribe(request));
    request();
    return () => {
      cancelAnimationFrame(requested);
      for (const stop of stops) stop();
    };
  }, [editor, draw, moves]);
  return <canvas ref={canvas} className="sketch" />;
}
