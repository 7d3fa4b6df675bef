// The Scene objects panel while the Game tab shows a run: its entities.
// biome-ignore-all lint/a11y/useFocusableInteractive: the list holds the focus and the keys for its rows
// biome-ignore-all lint/a11y/useKeyWithClickEvents: likewise

import { type KeyboardEvent, useEffect, useId, useMemo, useState } from "react";
import { type RunningRow, runningRows } from "../../play/entityRows";
import type { Run } from "../../play/run";
import { treeStep } from "../../ui/treeKeys";
import { useWatched } from "../../ui/useWatched";
import { VirtualList } from "../../ui/VirtualList";
import { Chevron, toggled } from "../Chevron";
import { Hint } from "../Hint";
import { KindIcon } from "../KindIcon";
import { useEditing } from "../workbench";

export function RunningObjects({ run }: { run: Run }) {
  const { editor } = useEditing();
  const listId = useId();
  const { rows: entities, total } = useWatched(run.hierarchy);
  const loading = useWatched(run.status) === null;
  const [unfolded, setUnfolded] = useState<ReadonlySet<string>>(new Set());
  const [cursorId, setCursorId] = useState<string | null>(null);
  const [reveal, setReveal] = useState<{ index: number } | null>(null);
  const rows = useMemo(() => runningRows(entities, unfolded), [entities, unfolded]);
  const cursor = rows.findIndex(({ id }) => id === cursorId);
  useEffect(() => {
    run.watchRows(true);
    return () => run.watchRows(false);
  }, [run]);

  const fold = ({ id }: RunningRow) => setUnfolded(toggled(unfolded, id));
  /** A spawned entity has no object of its own, and is tuned through its asset. */
  const choose = ({ id, entity }: RunningRow) => {
    setCursorId(id);
    editor.select(entity?.object ? [entity.object] : []);
    if (editor.selection.value.length === 0 && entity?.asset && editor.document.get(entity.asset)) {
      editor.selectAsset(entity.asset);
    }
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = treeStep(rows, cursor, event);
    if (step === null) return;
    event.preventDefault();
    if (step === "fold") fold(rows[cursor] as RunningRow);
    else if (step !== "stay") {
      choose(rows[step] as RunningRow);
      setReveal({ index: step });
    }
  };
  const renderRow = (row: RunningRow, index: number) => {
    const { entity } = row;
    const stands = index === cursor && (!entity?.object || editor.asset.value === entity.asset);
    const selected = stands || editor.selection.value.includes(entity?.object ?? "");
    return (
      <div
        id={`${listId}-${index}`}
        className="row"
        role="treeitem"
        aria-level={row.depth + 1}
        aria-expanded={row.open}
        aria-selected={selected}
        data-cursor={index === cursor || undefined}
        style={{ "--depth": row.depth }}
        onClick={() => choose(row)}
      >
        <Chevron open={row.open} onToggle={() => fold(row)} />
        <KindIcon kind={entity?.kind ?? "group"} />
        <span
          className={`clip grow ${entity?.enabled === false ? "muted" : ""} ${entity?.object === null ? "spawned" : ""}`}
        >
          {row.name}
        </span>
        {row.members && <span className="count">{row.members}</span>}
      </div>
    );
  };

  const listed = entities.length < total ? `The first ${entities.length.toLocaleString()} of ` : "";
  return (
    <div className="panel">
      <header className="bar muted">
        <span className="running-mark" />
        <span className="clip">{loading ? "Starting…" : `${listed}${total.toLocaleString()} running`}</span>
      </header>
      <div className="panel-body">
        {rows.length > 0 ? (
          <VirtualList
            role="tree"
            aria-label="Running objects"
            aria-activedescendant={cursor < 0 ? undefined : `${listId}-${cursor}`}
            tabIndex={0}
            count={rows.length}
            rowHeight={24}
            spare={24}
            keyOf={(index) => (rows[index] as RunningRow).id}
            reveal={reveal}
            steady
            pinned={[cursor]}
            onKeyDown={onKeyDown}
          >
            {(index) => renderRow(rows[index] as RunningRow, index)}
          </VirtualList>
        ) : (
          !loading && <Hint title="The running scene has no objects" />
        )}
      </div>
    </div>
  );
}
