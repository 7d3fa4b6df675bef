// The project's assets, by folder and kind, and its enums and classes.
// biome-ignore-all lint/a11y/useFocusableInteractive: the list holds the focus for its rows
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the list holds the keys for its rows

import { Eye, Folder, FolderOpen, ImageOff, LoaderCircle, Plus, Upload } from "lucide-react";
import { type KeyboardEvent, useId, useRef } from "react";
import { kindOf } from "../../model/document/kinds";
import { recordName } from "../../model/document/records";
import { ButtonMenu, PointerMenu } from "../../ui/Menu";
import { counted } from "../../ui/numbers";
import { SearchField } from "../../ui/SearchField";
import { isShortcut } from "../../ui/shortcuts";
import { treeStep } from "../../ui/treeKeys";
import { useWatched } from "../../ui/useWatched";
import { VirtualList } from "../../ui/VirtualList";
import { ActionButton } from "../ActionButton";
import { openAsset } from "../actions/tabActions";
import { Chevron } from "../Chevron";
import { Hint } from "../Hint";
import { assetMenu, newAssetMenu } from "../menus";
import { useEditing } from "../workbench";
import { type AssetRow, isPlaceholder } from "./rows";
import { Thumbnail } from "./Thumbnail";
import { useAssetDrag } from "./useAssetDrag";
import { useAssetRows } from "./useAssetRows";
import { useAssetSelection } from "./useAssetSelection";

export function AssetsPanel() {
  const bench = useEditing();
  const { editor } = bench;
  const uploading = useWatched(bench.uploading);
  const listId = useId();
  const list = useRef<HTMLDivElement>(null);
  const { rows, search, flash, renamed, nameOf, ...listing } = useAssetRows(bench, list);
  const dragging = useAssetDrag(bench);
  const { cursor, selected, only: goTo, extend, all: selectAll } = useAssetSelection(editor, rows);

  const deselect = () => editor.asset.set(null);
  const fold = (row: AssetRow) => row.asset || listing.setOpen(row.key, !row.open);
  const open = ({ asset }: AssetRow) => asset?.type === "asset" && openAsset(bench, asset.id);
  const onKeyDown = (event: KeyboardEvent) => {
    const row = rows[cursor];
    const step = treeStep(rows, cursor, event);
    if (isShortcut("Mod+A", event)) selectAll();
    else if (typeof step === "number" && event.shiftKey && row) {
      // A range passes over headings.
      const onward = step > cursor ? rows.slice(step) : rows.slice(0, step + 1).reverse();
      const next = onward.find(({ key }) => editor.document.get(key));
      if (next) extend(next, { range: true, toggle: false });
    } else if (typeof step === "number") {
      goTo(rows[step] as AssetRow);
      listing.scrollTo(step);
    } else if (row && (step === "fold" || event.key === "Enter")) (row.asset ? open : fold)(row);
    else if (!step) return;
    event.preventDefault();
  };
  const enterList = () => {
    const first = rows.find(({ asset }) => asset);
    if (first && (search || cursor < 0)) goTo(first);
    list.current?.focus();
  };

  const renderRow = (row: AssetRow, index: number) => {
    const record = editor.document.get(row.key);
    const { asset } = row;
    return (
      <div
        id={`${listId}-${index}`}
        className={asset ? "row asset" : record ? "row" : "row heading"}
        role="treeitem"
        aria-level={row.depth + 1}
        aria-expanded={row.open}
        aria-selected={record && selected.has(record.id)}
        data-cursor={index === cursor || undefined}
        data-asset={asset?.id}
        data-drop={dragging.aimed === row.key ? "inside" : undefined}
        style={{ "--depth": row.depth }}
        title={asset && kindOf(asset).placeable && editor.canEdit ? "Drag onto the view to place it" : undefined}
        // A press may be the start of a drag, which must not switch the tab that it is meant for.
        onClick={({ shiftKey: range, ctrlKey, metaKey }) => {
          if (record && (range || ctrlKey || metaKey)) return extend(row, { range, toggle: ctrlKey || metaKey });
          if (record) goTo(row);
          fold(row);
        }}
        onContextMenu={() => selected.has(row.key) || goTo(row)}
        onDoubleClick={({ shiftKey, ctrlKey, metaKey }) => shiftKey || ctrlKey || metaKey || open(row)}
        {...(record && record.id !== renamed && dragging.source(record))}
        {...dragging.target(row.folder)}
      >
        {row.asset ? (
          <>
            <Thumbnail asset={row.asset} size={22} />
            {nameOf(row.key, recordName(row.asset))}
            {isPlaceholder(row.asset) && <Lacking label="No image" />}
            {row.key === editor.owner.value && <Eye className="shown" />}
          </>
        ) : (
          <>
            <Chevron open={row.open} onToggle={() => fold(row)} />
            {record && <span className="thumbnail">{row.open ? <FolderOpen /> : <Folder />}</span>}
            {nameOf(row.key, row.label)}
            {!row.open && row.assets.some(isPlaceholder) && <Lacking label="Holds a texture without an image" />}
            <span className="count">{row.assets.length}</span>
          </>
        )}
        {flash?.id === row.key && <span key={flash.count} className="flash" onAnimationEnd={listing.endFlash} />}
      </div>
    );
  };

  return (
    <div className="panel">
      <header className="bar">
        <SearchField label="Search assets" text={search} onChange={listing.setSearch} onLeave={enterList} />
        <ActionButton action="upload" look="icon">
          <Upload />
        </ActionButton>
        <ButtonMenu entries={() => newAssetMenu(bench)}>
          <button type="button" className="icon" aria-label="New asset" title="New asset" disabled={!editor.canEdit}>
            <Plus />
          </button>
        </ButtonMenu>
      </header>
      <PointerMenu entries={() => assetMenu(bench)}>
        <div
          className="panel-body"
          data-drop={dragging.aimed === null ? "inside" : undefined}
          {...dragging.target(null)}
        >
          <VirtualList
            ref={list}
            role="tree"
            aria-label="Assets"
            aria-multiselectable
            aria-activedescendant={cursor < 0 ? undefined : `${listId}-${cursor}`}
            tabIndex={0}
            count={rows.length}
            rowHeight={28}
            spare={16}
            keyOf={(index) => (rows[index] as AssetRow).key}
            reveal={listing.reveal}
            steady={!search}
            pinned={[cursor]}
            onKeyDown={onKeyDown}
            onPressBelow={deselect}
          >
            {(index) => renderRow(rows[index] as AssetRow, index)}
          </VirtualList>
          {search && rows.length === 0 && <Hint title="No asset has that name" />}
          {!search && editor.canEdit && editor.document.assets().every(({ kind }) => kind === "scene") && (
            <Hint title="No sprites yet">
              Drop image files here, or
              <ActionButton action="upload">Choose images…</ActionButton>
            </Hint>
          )}
        </div>
      </PointerMenu>
      {uploading > 0 && (
        <footer className="bar muted">
          <LoaderCircle className="spin" /> Uploading {counted(uploading, "file")}…
        </footer>
      )}
    </div>
  );
}

function Lacking({ label }: { label: string }) {
  return (
    <span className="lacking" title={label}>
      <ImageOff />
    </span>
  );
}
