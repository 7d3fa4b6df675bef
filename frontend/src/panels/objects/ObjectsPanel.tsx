// The tree of the open scene's objects.
// biome-ignore-all lint/a11y/useFocusableInteractive: the list holds the focus and the keys for its rows

import { Ellipsis } from "lucide-react";
import { useEffect, useId, useMemo, useRef, useState } from "react";
import { type Id, recordName } from "../../model/document/records";
import { deviating, objectName } from "../../model/scene/objects";
import { ButtonMenu, PointerMenu } from "../../ui/Menu";
import { SearchField } from "../../ui/SearchField";
import { useWatched } from "../../ui/useWatched";
import { VirtualList } from "../../ui/VirtualList";
import { Chevron } from "../Chevron";
import { Hint } from "../Hint";
import { KindIcon } from "../KindIcon";
import { groupMenu, rowMenu, treeMenu } from "../menus";
import { RunningObjects } from "../play/RunningObjects";
import { usePlaying } from "../play/usePlaying";
import { useRenaming } from "../useRenaming";
import { useEditing } from "../workbench";
import { RowPeers } from "./RowPeers";
import { RowSwitches } from "./RowSwitches";
import { foundRows, idsOf, type Row, treeRows, unfoldedTo } from "./rows";
import { useReveal } from "./useReveal";
import { useRowDrag } from "./useRowDrag";
import { useRowSelection } from "./useRowSelection";

export function ObjectsPanel() {
  const { playing, tabs, editor } = usePlaying();
  const run = useWatched(tabs.active) === "game" && !editor.inPast && playing.active;
  return run ? <RunningObjects run={run} /> : <SceneObjects />;
}

function SceneObjects() {
  const bench = useEditing();
  const { editor } = bench;
  const { scene } = editor.stage;
  const listId = useId();
  const list = useRef<HTMLDivElement>(null);
  const unfolded = useWatched(bench.unfolded);
  const [search, setSearch] = useState("");
  const searching = search.trim() !== "";
  const show = (id: Id): boolean => {
    scrollTo(indexOf(id));
    return indexOf(id) >= 0;
  };
  const { renamed, nameOf } = useRenaming(list, show, (id) => bench.unfolded.set(unfoldedTo(scene?.get(id), unfolded)));
  // The row that I am typing in stays, wherever a teammate puts it and whatever they call it.
  // biome-ignore lint/correctness/useExhaustiveDependencies: names change in place, which matters only to a search
  const rows = useMemo((): Row[] => {
    if (!scene) return [];
    if (searching) return foundRows(scene, search, renamed);
    return treeRows(scene.objects, scene.depths, unfoldedTo(scene.get(renamed ?? ""), unfolded));
  }, [scene, unfolded, search, renamed, searching && bench.revision.value]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the scene changes in place, and counts these changes
  const gold = useMemo(() => deviating(scene?.objects ?? []), [scene, scene?.deviations]);
  const { reveal, scrollTo } = useReveal(bench, rows);
  const selecting = useRowSelection(bench, rows, scrollTo);
  const atCursor = rows[selecting.cursor];
  const dragging = useRowDrag(editor, rows);
  const indexOf = (id: Id | null) => (id ? rows.findIndex((row) => row.id === id) : -1);
  // A row that goes away under the pointer is never told that the pointer has left it.
  const pointedAt = useRef<Id | null>(null);
  const point = (id: Id | null) => {
    pointedAt.current = id;
    editor.hovered.set(id);
  };
  useEffect(() => {
    if (pointedAt.current && indexOf(pointedAt.current) < 0) point(null);
  });

  const renderRow = (row: Row, index: number) => {
    const item = scene?.get(row.id);
    const group = editor.document.get(row.id);
    const dimmed = row.leads || row.id.includes("/") || item?.enabled === false;
    const tone = idsOf(row).some((id) => gold.has(id)) ? "gold" : dimmed ? "muted" : "";
    const name = item ? objectName(item) : group ? recordName(group) : "";
    return (
      <div
        id={`${listId}-${index}`}
        className="row"
        role="treeitem"
        aria-level={row.depth + 1}
        aria-expanded={row.open}
        aria-selected={selecting.isSelected(row)}
        data-cursor={index === selecting.cursor || undefined}
        style={{ "--depth": row.depth, "--line-depth": dragging.lineDepth }}
        onPointerOver={() => point(item?.id ?? null)}
        onPointerLeave={() => point(null)}
        {...selecting.handlers(row)}
        {...(row.id !== renamed && dragging.source(row))}
        {...dragging.target(row.id)}
      >
        <Chevron open={searching ? undefined : row.open} onToggle={() => selecting.fold(row)} />
        <KindIcon kind={item?.kind ?? "group"} />
        {nameOf(row.id, name, tone)}
        <RowPeers ids={idsOf(row)} />
        {row.members && <span className="count">{row.members.length}</span>}
        {item && row.id !== renamed && <RowSwitches item={item} />}
      </div>
    );
  };
  const enterList = () => {
    const first = rows.find((row) => !row.leads);
    if (first && (searching || selecting.cursor < 0)) selecting.only(first);
    list.current?.focus();
  };

  return (
    <div className="panel">
      <header className="bar">
        <SearchField label="Search objects" text={search} onChange={setSearch} onLeave={enterList} />
        <ButtonMenu entries={() => treeMenu(bench)}>
          <button type="button" className="icon" aria-label="More for the tree" title="More">
            <Ellipsis />
          </button>
        </ButtonMenu>
      </header>
      <PointerMenu entries={() => (atCursor?.members ? groupMenu(bench, atCursor.id) : rowMenu(bench))}>
        <div className="panel-body">
          {rows.length > 0 ? (
            <VirtualList
              ref={list}
              role="tree"
              aria-label="Scene objects"
              aria-multiselectable
              aria-activedescendant={selecting.cursor < 0 ? undefined : `${listId}-${selecting.cursor}`}
              tabIndex={0}
              count={rows.length}
              rowHeight={24}
              spare={24}
              keyOf={(index) => (rows[index] as Row).id}
              reveal={reveal}
              steady={!searching}
              pinned={[selecting.cursor, indexOf(renamed)]}
              onKeyDown={selecting.onKeyDown}
              onPressBelow={() => editor.select([])}
              {...dragging.target(null)}
            >
              {(index) => renderRow(rows[index] as Row, index)}
            </VirtualList>
          ) : searching ? (
            <Hint title="No object has that name" />
          ) : (
            <Hint title="No objects yet">{editor.canEdit && "Drag an asset onto the view to place it."}</Hint>
          )}
        </div>
      </PointerMenu>
    </div>
  );
}
