// One row of the timeline: an event, a run of one person's events, or the row that loads more.
// biome-ignore-all lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list takes the focus and the keys

import { Ellipsis, Redo2, Tag, TriangleAlert, Undo2 } from "lucide-react";
import { useCallback } from "react";
import { ButtonMenu, type Entries } from "../../../ui/Menu";
import { counted } from "../../../ui/numbers";
import { dayAndTime } from "../../../ui/times";
import { useWatched } from "../../../ui/useWatched";
import { Chevron } from "../../Chevron";
import { useWorkbench } from "../../workbench";
import { useLoadedLive } from "../reconnecting";
import { When } from "../When";
import type { Row, Run, Timeline } from "./timeline";

interface Props {
  id: string;
  row: Row;
  timeline: Timeline;
  isCursor: boolean;
  menu: Entries;
  onPress(): void;
  onActivate(): void;
}

export function TimelineRow({ id, row, timeline, isCursor, menu, onPress, onActivate }: Props) {
  const { past } = useWorkbench().live;
  const shown = useWatched(past.wanted) ?? -1;
  const [first, last] = spanOf(row);
  return (
    <div
      id={id}
      role="treeitem"
      className="row event"
      style={{ "--depth": row.depth }}
      aria-level={row.depth + 1}
      aria-expanded={row.open}
      aria-selected={first <= shown && shown <= last}
      data-cursor={isCursor ? "" : undefined}
      onPointerDown={onPress}
      // A click in the row's menu comes by here too.
      onClick={({ target }) => (target as Element).closest("button, [role=menu]") || onActivate()}
    >
      {row.type === "more" ? (
        <More timeline={timeline} run={row.run} />
      ) : (
        <>
          {row.type === "run" && <Chevron open={row.open} onToggle={onActivate} />}
          <Summary row={row} />
          <ButtonMenu entries={menu}>
            <button type="button" className="icon" aria-label="Actions" tabIndex={isCursor ? 0 : -1}>
              <Ellipsis />
            </button>
          </ButtonMenu>
        </>
      )}
    </div>
  );
}

/** The events that it stands for. An open run leaves that to its rows. */
function spanOf(row: Row): [first: number, last: number] {
  if (row.type === "more" || row.open) return [1, 0];
  return [row.type === "run" ? row.run.firstSeq : row.entry.seq, row.entry.seq];
}

function Summary({ row }: { row: Exclude<Row, { type: "more" }> }) {
  const { seq, actor, time, label, step, skipped } = row.entry;
  const [first, last] = spanOf(row);
  const all = useWatched(useWorkbench().history.versions.listed).versions ?? [];
  const versions = all
    .flatMap((version) => (first <= version.seq && version.seq <= last ? version.name : []))
    .join(", ");
  const isRun = row.type === "run";
  return (
    <div className="grow" title={[label, ...skipped.map(({ message }) => `Skipped: ${message}`)].join("\n")}>
      <div className="line">
        {isRun && <strong className="clip">{actor}</strong>}
        <span className={isRun ? "grow whole" : "grow clip"}>{isRun ? counted(row.run.count, "edit") : label}</span>
        {!isRun && skipped.length > 0 && <TriangleAlert className="skipped" aria-label="Some of it was skipped" />}
        {!isRun && step === "undo" && <Undo2 />}
        {!isRun && step === "redo" && <Redo2 />}
        {versions && (
          <span className="version-tag" title={`Version: ${versions}`}>
            <Tag />
            <span className="clip">{versions}</span>
          </span>
        )}
      </div>
      <div className="line muted detail">
        {!isRun && <span className="clip">{actor}</span>}
        <When time={isRun && row.open ? row.run.firstTime : time} />
        {isRun ? (
          <span className="grow clip">{row.open ? until(row.run.firstTime, time) : label}</span>
        ) : (
          <span className="seq">#{seq}</span>
        )}
      </div>
    </div>
  );
}

function until(first: string, last: string): string {
  return dayAndTime(first) === dayAndTime(last) ? "" : `to ${dayAndTime(last)}`;
}

/** It loads as soon as it comes into sight. */
function More({ timeline, run }: { timeline: Timeline; run: Run | null }) {
  const { error, reload } = useLoadedLive(useCallback(() => timeline.loadMore(run), [timeline, run]));
  return (
    <>
      <span className="grow clip muted" title={error?.message}>
        {error ? error.message : "Loading…"}
      </span>
      {error && (
        <button type="button" onClick={reload}>
          Try again
        </button>
      )}
    </>
  );
}
