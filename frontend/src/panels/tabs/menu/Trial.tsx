// Trying a menu: a private run of it alone, and the list of what it queues.

import { CircleCheck, CircleSlash } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { Id } from "../../../model/document/records";
import { Run } from "../../../play/run";
import { useWatched } from "../../../ui/useWatched";
import { Hint } from "../../Hint";
import { Ending } from "../../play/Ending";
import { RunView } from "../../play/RunView";
import { useWorkbench } from "../../workbench";
import type { Size } from "../sheet/rectangles";

const MOST_LISTED = 100;

interface Queued {
  readonly number: number;
  /** The button's. Null for invalid input. */
  readonly name: string | null;
}

interface Props {
  menu: Id;
  window: Size;
  onClose(): void;
}

const closes = (press: KeyboardEvent) => press.key === "Escape";

export function Trial({ menu, window: { width, height }, onClose }: Props) {
  const { project, live } = useWorkbench();
  const [run, setRun] = useState<Run | null>(null);
  const [queued, setQueued] = useState<readonly Queued[]>([]);
  useEffect(() => {
    const started = new Run(project, { type: "start", scene: menu, size: [width, height] });
    started.selected.subscribe(({ button }) => {
      const name = button && String(live.document.get(button)?.props.name ?? "A deleted button");
      setQueued((before) => [{ number: (before[0]?.number ?? 0) + 1, name }, ...before].slice(0, MOST_LISTED));
    });
    setRun(started);
    return () => started.leave();
  }, [project, live, menu, width, height]);
  return (
    <>
      <div className="stage">{run && <Running run={run} onClose={onClose} />}</div>
      <aside className="side menu-side" aria-label="Selections">
        <h3 className="line">Selections, latest first</h3>
        <div role="log" aria-label="Selections">
          {queued.map(({ number, name }) => (
            <div key={number} className={name === null ? "line queued muted" : "line queued"}>
              {name === null ? <CircleSlash /> : <CircleCheck />}
              <span className="grow clip">{name ?? "Invalid input"}</span>
              <span className="muted">{number}</span>
            </div>
          ))}
        </div>
        {queued.length === 0 && (
          <Hint title="Nothing selected yet">
            Use the arrows and Enter, a gamepad, the mouse or a finger. Esc ends it.
          </Hint>
        )}
      </aside>
    </>
  );
}

function Running({ run, onClose }: { run: Run; onClose(): void }) {
  const surface = useRef<HTMLDivElement>(null);
  const ending = useWatched(run.ending);
  useEffect(() => surface.current?.focus({ preventScroll: true }), []);
  return (
    <>
      <RunView ref={surface} run={run} label="Running menu" scale="fit" passes={closes} />
      {ending && (
        <Ending stopped={ending}>
          <button type="button" onClick={onClose}>
            Close
          </button>
        </Ending>
      )}
    </>
  );
}
