// The tree of the open scene's objects.
// biome-ignore-all lint/a11y/useFocusableInteractive: the list holds the focus and the keys for its rows

import { EyeOff, Lock } from "lucide-react";
import { type MouseEvent, useEffect, useMemo, useState } from "react";
import { recordName } from "../../model/document/records";
import { deviating, objectName } from "../../model/scene/objects";
import { PointerMenu } from "../../ui/Menu";
import { useWatched } from "../../ui/useWatched";
import { VirtualList } from "../../ui/VirtualList";
import { Chevron } from "../Chevron";
import { Hint } from "../Hint";
import { KindIcon } from "../KindIcon";
import { objectMenu } from "../menus";
import { useEditing, type Workbench } from "../workbench";
import { idsOf, type Row, treeRows, wayTo } from "./rows";
import { useRowDrag } from "./useRowDrag";
import { useRowSelection } from "./useRowSelection";

export function ObjectsPanel() {
  const bench = useEditing();
  const { editor } = bench;
  const { scene } = editor.stage;
  const unfolded = useWatched(bench.unfolded);
  const rows = useMemo(() => (scene ? treeRows(scene.objects, scene.depths, unfolded) : []), [scene, unfolded]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the scene changes in place, and counts these changes
  const gold = useMemo(() => deviating(scene?.objects ?? []), [scene, scene?.deviations]);
  const selecting = useRowSelection(bench, rows);
  const dragging = useRowDrag(editor);
  const reveal = useReveal(bench);

  const renderRow = (row: Row) => {
    const item = scene?.get(row.id);
    const group = editor.document.get(row.id);
    const dimmed = row.id.includes("/") || item?.enabled === false;
    const tone = idsOf(row).some((id) => gold.has(id)) ? "gold" : dimmed ? "muted" : "";
    return (
      <div
        className="row"
        role="treeitem"
        aria-level={row.depth + 1}
        aria-expanded={row.open}
        aria-selected={selecting.isSelected(row)}
        style={{ "--depth": row.depth }}
        {...selecting.handlers(row)}
        {...dragging.source(row)}
        {...dragging.target(row.id)}
      >
        <Chevron open={row.open} onToggle={() => selecting.fold(row)} />
        <KindIcon kind={item?.kind ?? "group"} />
        <span className={`grow clip ${tone}`}>{item ? objectName(item) : group && recordName(group)}</span>
        {row.members && <span className="muted">{row.members.length}</span>}
        {item?.props.locked && <Lock aria-label="Locked" />}
        {item?.props.enabled === false && <EyeOff aria-label="Disabled" />}
      </div>
    );
  };
  const deselect = (event: MouseEvent<HTMLElement>) => {
    const besideScrollbar = event.nativeEvent.offsetX < event.currentTarget.clientWidth;
    if (event.target === event.currentTarget && besideScrollbar) editor.select([]);
  };

  return (
    <div className="panel">
      <PointerMenu entries={() => objectMenu(bench, ["expandAll", "collapseAll"])}>
        <div className="panel-body">
          {rows.length === 0 ? (
            <Hint title="No objects yet">{editor.canEdit && "Drag an asset onto the view to place it."}</Hint>
          ) : (
            <VirtualList
              role="tree"
              aria-label="Scene objects"
              aria-multiselectable
              tabIndex={0}
              count={rows.length}
              rowHeight={24}
              keyOf={(index) => (rows[index] as Row).id}
              reveal={reveal}
              onKeyDown={selecting.onKeyDown}
              onMouseDown={deselect}
              {...dragging.target(null)}
            >
              {(index) => renderRow(rows[index] as Row)}
            </VirtualList>
          )}
        </div>
      </PointerMenu>
    </div>
  );
}

/** Unfolds the way to what I select or rearrange, and gives the row to scroll to. Teammates' edits do neither. */
function useReveal({ editor, unfolded, live }: Workbench) {
  const [reveal, setReveal] = useState<{ index: number } | null>(null);
  useEffect(() => {
    const show = () => {
      const { scene } = editor.stage;
      const last = editor.selection.value.at(-1);
      if (!scene || !last) return;
      const way = [...wayTo(editor.selected, (group) => editor.document.members(group))];
      if (way.some((id) => !unfolded.value.has(id))) unfolded.set(new Set([...unfolded.value, ...way]));
      const rows = treeRows(scene.objects, scene.depths, unfolded.value);
      setReveal({ index: rows.findLastIndex((row) => idsOf(row).includes(last)) });
    };
    const stops = [
      editor.selection.subscribe(show),
      live.accepted.subscribe(({ event }) => event?.changes.some(({ op }) => op === "place") && show()),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [editor, unfolded, live]);
  return reveal;
}
