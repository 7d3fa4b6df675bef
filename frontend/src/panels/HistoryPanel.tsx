// The project's events, newest first: who did what, and when.
// biome-ignore-all lint/a11y/useSemanticElements: an <li> must stand directly in its list, and these rows do not

import { Redo2, TriangleAlert, Undo2 } from "lucide-react";
import { useCallback } from "react";
import type { Timeline, TimelineEntry } from "../sync/timeline";
import { useLoaded } from "../ui/requests";
import { briefTime, fullTime } from "../ui/times";
import { useWatched } from "../ui/useWatched";
import { VirtualList } from "../ui/VirtualList";
import { Hint } from "./Hint";
import { useWorkbench } from "./workbench";

export function HistoryPanel() {
  const timeline = useWatched(useWorkbench().live.timeline);
  const length = useWatched(timeline.length);
  const count = timeline.complete ? length : length + 1;
  const keyOf = (index: number) => timeline.at(index)?.seq ?? -(timeline.at(index - 1)?.seq ?? 0);
  return (
    <div className="panel">
      {count === 0 ? (
        <Hint title="Nothing has happened yet">Every edit will be listed here, with who made it.</Hint>
      ) : (
        <VirtualList
          role="list"
          aria-label="Events"
          tabIndex={0}
          count={count}
          rowHeight={40}
          keyOf={keyOf}
          prepended={timeline.at(0)?.seq}
        >
          {(index) => {
            const entry = timeline.at(index);
            return entry ? <EventRow {...entry} /> : <Older timeline={timeline} />;
          }}
        </VirtualList>
      )}
    </div>
  );
}

function EventRow({ seq, actor, time, label, step, skipped }: TimelineEntry) {
  return (
    <div role="listitem" className="event" title={[label, ...skipped.map((reason) => `Skipped: ${reason}`)].join("\n")}>
      <div className="line">
        <span className="grow clip">{label}</span>
        {skipped.length > 0 && <TriangleAlert className="skipped" aria-label="Some of it was skipped" />}
        {step === "undo" && <Undo2 />}
        {step === "redo" && <Redo2 />}
      </div>
      <div className="line muted">
        <span className="clip">{actor}</span>
        <time className="grow" dateTime={time} title={fullTime(time)}>
          {briefTime(time)}
        </time>
        <span>#{seq}</span>
      </div>
    </div>
  );
}

/** The last row, which loads more as soon as it comes into sight. */
function Older({ timeline }: { timeline: Timeline }) {
  const { error, reload } = useLoaded(useCallback(() => timeline.loadOlder(), [timeline]));
  return (
    <div role="listitem" className="row muted">
      <span className="grow clip">{error ? "Older events did not load" : "Loading…"}</span>
      {error && (
        <button type="button" onClick={reload}>
          Try again
        </button>
      )}
    </div>
  );
}
