// The timeline as a list: a click on an event shows that moment, and one on a run opens it.

import "./timeline.css";
import { type KeyboardEvent, useEffect, useId, useState } from "react";
import { sameValue } from "../../../model/document/props";
import { answer } from "../../../sync/api";
import { type MenuEntry, PointerMenu } from "../../../ui/Menu";
import { treeStep } from "../../../ui/treeKeys";
import { useWatched } from "../../../ui/useWatched";
import { VirtualList } from "../../../ui/VirtualList";
import { Hint } from "../../Hint";
import { api } from "../../server";
import { useWorkbench, type Workbench } from "../../workbench";
import { eventMenu, momentMenu } from "../momentMenu";
import { FilterChips } from "./Filters";
import { NO_FILTER, queryOf } from "./filter";
import { TimelineRow } from "./TimelineRow";
import { type PageQuery, type Row, Timeline } from "./timeline";

export function TimelinePage() {
  const { project, live, history } = useWorkbench();
  const filter = useWatched(history.filter);
  const [shown, setShown] = useState<{ timeline: Timeline; round: number } | null>(null);
  const unfiltered = sameValue(filter, NO_FILTER);
  useEffect(() => {
    let stop = () => {};
    const start = () => {
      stop();
      const page = (query: PageQuery) => {
        const params = { path: { project }, query: { ...queryOf(filter), ...query } };
        return answer(api.GET("/api/v1/projects/{project}/timeline", { params }));
      };
      // One object's events are few, and each of them is wanted.
      const timeline = new Timeline({ page, unfiltered, folded: !filter.subject }, live.clock);
      const unsubscribe = live.confirmed.subscribe((events) => timeline.take(events));
      stop = () => {
        unsubscribe();
        timeline.stop();
      };
      setShown((earlier) => ({ timeline, round: (earlier?.round ?? 0) + 1 }));
    };
    start();
    // A document that is loaded anew has skipped events, or lost some.
    const stopReloading = live.changed.subscribe((changes) => changes || start());
    return () => {
      stopReloading();
      stop();
    };
  }, [project, live, filter, unfiltered]);
  return (
    <>
      <FilterChips />
      {shown && <Rows key={shown.round} timeline={shown.timeline} unfiltered={unfiltered} />}
    </>
  );
}

function Rows({ timeline, unfiltered }: { timeline: Timeline; unfiltered: boolean }) {
  const bench = useWorkbench();
  const id = useId();
  const { rows, prepended } = useWatched(timeline.listed);
  const [cursorKey, setCursorKey] = useState("");
  const [reveal, setReveal] = useState<{ index: number } | null>(null);
  const cursor = cursorKey ? rows.findIndex(({ key }) => key === cursorKey) : -1;
  const atCursor = rows[cursor];
  const activate = (row: Row) => {
    if (row.type === "run") timeline.toggle(row.run);
    else if (row.type === "event") bench.live.past.go(row.entry.seq);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.target !== event.currentTarget) return;
    const step = event.key === "Enter" ? "fold" : treeStep(rows, cursor, event);
    if (step === null) return;
    event.preventDefault();
    if (step === "fold" && atCursor) activate(atCursor);
    if (typeof step !== "number") return;
    setCursorKey(rows[step]?.key ?? "");
    setReveal({ index: step });
  };

  if (rows.length === 0) {
    return unfiltered ? (
      <Hint title="Nothing has happened yet">Every edit will be listed here, with who made it.</Hint>
    ) : (
      <Hint title="No event matches">Remove a filter to see more.</Hint>
    );
  }
  return (
    <PointerMenu entries={() => menuOf(bench, atCursor ?? rows[0])}>
      <div className="panel-body">
        <VirtualList
          role="tree"
          aria-label="Events"
          aria-activedescendant={atCursor && `${id}${cursor}`}
          tabIndex={0}
          onKeyDown={onKeyDown}
          count={rows.length}
          rowHeight={38}
          keyOf={(index) => rows[index]?.key ?? index}
          prepended={prepended}
          reveal={reveal}
          pinned={[cursor]}
        >
          {(index) => {
            const row = rows[index] as Row;
            return (
              <TimelineRow
                id={`${id}${index}`}
                row={row}
                timeline={timeline}
                isCursor={index === cursor}
                menu={() => menuOf(bench, row)}
                onPress={() => setCursorKey(row.key)}
                onActivate={() => activate(row)}
              />
            );
          }}
        </VirtualList>
      </div>
    </PointerMenu>
  );
}

function menuOf(bench: Workbench, row: Row | undefined): MenuEntry[] {
  if (row?.type === "event") return eventMenu(bench, row.entry);
  if (row?.type !== "run") return [{ label: "Loading…", disabled: true, run() {} }];
  const { seq } = row.entry;
  const changed = { label: "What changed meanwhile", run: () => bench.history.compare(row.run.firstSeq - 1, seq) };
  return [changed, "separator", ...momentMenu(bench, seq)];
}
