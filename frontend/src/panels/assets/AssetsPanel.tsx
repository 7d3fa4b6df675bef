// The project's assets, by folder and kind.
// biome-ignore-all lint/a11y/useFocusableInteractive: the list holds the focus and the keys for its rows

import { Eye, Folder, FolderOpen, ImageOff, LoaderCircle, Plus, Upload } from "lucide-react";
import { type DragEvent, type KeyboardEvent, useEffect, useState } from "react";
import { kindOf } from "../../model/document/kinds";
import { type DocumentRecord, recordName } from "../../model/document/records";
import { Placing } from "../../tools/placing";
import { ButtonMenu, PointerMenu } from "../../ui/Menu";
import { counted } from "../../ui/numbers";
import { useWatched } from "../../ui/useWatched";
import { VirtualList } from "../../ui/VirtualList";
import { ActionButton } from "../ActionButton";
import { Chevron } from "../Chevron";
import { Hint } from "../Hint";
import { assetMenu, newAssetMenu } from "../menus";
import { useEditing, useWorkbench } from "../workbench";
import { type AssetRow, assetRows, type FoldRow, type Folds, isPlaceholder, revealing } from "./rows";
import { Thumbnail } from "./Thumbnail";

export function AssetsPanel() {
  const bench = useEditing();
  const { editor } = bench;
  const uploading = useWatched(bench.uploading);
  const [search, setSearch] = useState("");
  const [folds, setFolds] = useState<Folds>(new Map());
  const [reveal, setReveal] = useState<{ index: number } | null>(null);
  const assets = editor.document.assets();
  const rows = assetRows(editor.document, folds, search);
  const selected = editor.document.get(editor.asset.value);

  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new selection may unfold and scroll
  useEffect(() => {
    if (!selected) return;
    const opened = revealing(editor.document, folds, selected);
    setFolds(opened);
    setReveal({ index: assetRows(editor.document, opened, search).findIndex((row) => row.asset === selected) });
  }, [selected?.id]);

  const onKeyDown = (event: KeyboardEvent) => {
    const listed = rows.flatMap((row) => row.asset ?? []);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const next = step && listed[listed.findIndex(({ id }) => id === selected?.id) + step];
    if (next) editor.selectAsset(next.id);
    if (event.key === "Enter" && selected) editor.open(selected.id);
    if (step) event.preventDefault();
  };

  return (
    <div className="panel">
      <header className="bar">
        <input
          className="grow"
          aria-label="Search assets"
          placeholder="Search"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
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
        <div className="panel-body">
          <VirtualList
            role="tree"
            aria-label="Assets"
            tabIndex={0}
            count={rows.length}
            rowHeight={28}
            keyOf={(index) => (rows[index] as AssetRow).key}
            reveal={reveal}
            onKeyDown={onKeyDown}
          >
            {(index) => {
              const row = rows[index] as AssetRow;
              if (row.asset) return <Row asset={row.asset} depth={row.depth} />;
              return <Fold row={row} toggle={() => setFolds(new Map(folds).set(row.key, !row.open))} />;
            }}
          </VirtualList>
          {search && rows.length === 0 && <Hint title="No asset has that name" />}
          {!search && editor.canEdit && assets.every(({ kind }) => kind === "scene") && (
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

function Fold({ row: { label, depth, isFolder, open, assets }, toggle }: { row: FoldRow; toggle(): void }) {
  return (
    <div
      className={isFolder ? "row" : "row heading"}
      role="treeitem"
      aria-level={depth + 1}
      aria-expanded={open}
      style={{ "--depth": depth }}
      onMouseDown={toggle}
    >
      <Chevron open={open} onToggle={toggle} />
      {isFolder && (open ? <FolderOpen /> : <Folder />)}
      <span className="grow clip">{label}</span>
      {!open && assets.some(isPlaceholder) && <Lacking label="Holds a texture without an image" />}
      <span className="count">{assets.length}</span>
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

function Row({ asset, depth }: { asset: DocumentRecord; depth: number }) {
  const bench = useWorkbench();
  const { editor } = bench;
  const placeable = kindOf(asset).placeable && editor.canEdit;
  const startDrag = (event: DragEvent<HTMLElement>) => {
    bench.placing = new Placing(editor, asset.id);
    event.dataTransfer.effectAllowed = "copy";
    event.dataTransfer.setData("application/x-diorama-asset", asset.id);
    // The whole row would cover the spot where the object lands.
    event.dataTransfer.setDragImage(event.currentTarget.firstElementChild as Element, -12, -12);
  };
  const endDrag = () => {
    bench.placing = null;
    editor.drop.set(null);
  };
  return (
    <div
      className="row asset"
      role="treeitem"
      aria-level={depth + 1}
      style={{ "--depth": depth }}
      aria-selected={asset.id === editor.asset.value}
      title={placeable ? "Drag onto the view to place it" : undefined}
      draggable={placeable}
      onDragStart={startDrag}
      onDragEnd={endDrag}
      onMouseDown={() => editor.selectAsset(asset.id)}
      onDoubleClick={() => editor.open(asset.id)}
    >
      <Thumbnail asset={asset} size={22} />
      <span className="grow clip">{recordName(asset)}</span>
      {isPlaceholder(asset) && <Lacking label="No image" />}
      {asset.id === editor.owner.value && <Eye className="shown" />}
    </div>
  );
}
