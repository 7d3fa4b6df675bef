// A canvas that shows a run and sends it my input. It fills a `.stage`.
// biome-ignore-all lint/a11y/noNoninteractiveTabindex: an application takes the focus

import "./play.css";
import { type RefObject, useEffect, useRef, useState, useSyncExternalStore } from "react";
import type { Point } from "../../model/geometry/matrix";
import type { GameScale } from "../../model/settings";
import { sendInput } from "../../play/input";
import { mountRun } from "../../play/mountRun";
import type { Run } from "../../play/run";
import { screenIn } from "../../play/runPainter";
import { useWatched } from "../../ui/useWatched";
import { View } from "../../viewport/view";
import { Hint } from "../Hint";
import { useWorkbench } from "../workbench";

interface Props {
  run: Run;
  /** For screen readers. */
  label: string;
  /** Of the element that takes the focus. */
  ref?: RefObject<HTMLDivElement | null>;
  /** Give one to learn the zoom. */
  view?: View;
  /** In place of the project's. */
  scale?: GameScale;
  /** The key presses that the editor still gets while the game has the focus. */
  passes?(press: KeyboardEvent): boolean;
}

const NONE = () => false;

export function RunView({ run, label, ref, view: given, scale, passes = NONE }: Props) {
  const { project, live, tabs } = useWorkbench();
  const [view] = useState(() => given ?? new View());
  const [failed, setFailed] = useState(false);
  const own = useRef<HTMLDivElement>(null);
  const host = ref ?? own;
  useEffect(() => {
    const showing = { project, live, run, view, scale, failed: () => setFailed(true) };
    const shown = mountRun(host.current as HTMLElement, showing);
    const stop = tabs.active.subscribe(shown.request);
    return () => {
      stop();
      shown.unmount();
    };
  }, [project, live, tabs, run, view, scale, host]);
  useEffect(() => sendInput(host.current as HTMLElement, run, view, passes), [run, view, passes, host]);
  // As text, so that neither a shot nor a move of the camera renders anything.
  const size = useSyncExternalStore(run.shot.subscribe, () => run.shot.value?.size.join());
  const ending = useWatched(run.ending);
  return (
    <div className="run-view">
      <div
        ref={host}
        className="surface"
        role="application"
        aria-label={label}
        aria-description="Keys go to the game. Tab leaves it."
        aria-busy={!size && !ending}
        tabIndex={0}
      />
      {size && <Letterbox view={view} size={run.shot.value?.size as Point} />}
      {(failed || !(size || ending)) && (
        <div className="advice">{failed ? <NoWebGl /> : <Hint title="Starting…" />}</div>
      )}
    </div>
  );
}

export function NoWebGl() {
  return (
    <Hint title="The game cannot be drawn">Diorama needs WebGL 2, which this browser lacks or has turned off.</Hint>
  );
}

export function useZoom(view: View): number {
  return useSyncExternalStore(view.viewpoint.subscribe, () => view.zoom);
}

function Letterbox({ view, size }: { view: View; size: Point }) {
  const { ratio } = useWatched(view.screen);
  useZoom(view);
  const { left, top, right, bottom } = screenIn(view, size);
  const style = { left: left / ratio, top: top / ratio, width: (right - left) / ratio, height: (bottom - top) / ratio };
  return <div className="letterbox" style={style} />;
}
