// A canvas over the view for History's marks. It exists only while there are any, so plain editing pays nothing.

import { useEffect, useRef } from "react";
import { readPalette } from "../../viewport/palette";
import { Pen } from "../../viewport/pen";
import { useWorkbench } from "../workbench";

export function Sketch({ draw }: { draw(pen: Pen): void }) {
  const { view } = useWorkbench().editor;
  const canvas = useRef<HTMLCanvasElement>(null);
  const pen = useRef<Pen>(null);
  useEffect(() => {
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
    const stops = [view.viewpoint.subscribe(request), view.screen.subscribe(request)];
    request();
    return () => {
      cancelAnimationFrame(requested);
      for (const stop of stops) stop();
    };
  }, [view, draw]);
  return <canvas ref={canvas} className="sketch" />;
}
