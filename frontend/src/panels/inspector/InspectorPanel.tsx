// The properties of the selected objects or asset, or with nothing selected, of the open scene.

import "./inspector.css";
import { kindOf } from "../../model/document/kinds";
import type { Id } from "../../model/document/records";
import { type Values, valuesOf } from "../../model/scene/values";
import { DraftField } from "../../ui/DraftField";
import { counted } from "../../ui/numbers";
import { Thumbnail } from "../assets/Thumbnail";
import { Hint } from "../Hint";
import { Blame } from "../history/blame/Blame";
import { KindIcon } from "../KindIcon";
import { useEditing, useWorkbench } from "../workbench";
import { Layers } from "./Layers";
import { Lineage } from "./Lineage";
import { Placeholder } from "./Placeholder";
import { Properties } from "./Properties";
import { SelectionTools } from "./SelectionTools";
import { SPELLINGS } from "./spellings";
import { TerrainSets } from "./TerrainSets";
import { Tiles } from "./Tiles";

export function InspectorPanel() {
  const { editor } = useEditing();
  const items = editor.selected;
  const assets = editor.asset.value ? editor.assets.value : [editor.owner.value ?? ""];
  const targets = items.length > 0 ? items : assets.flatMap((id) => valuesOf(editor.document, id) ?? []);
  const ids = items.length > 0 ? items.map(({ id }) => id) : targets.map(({ record }) => record.id);
  const only = targets.length === 1 ? targets[0] : undefined;
  // Assets of different kinds mean different things by one key, and enums have nothing in common.
  const areAlike =
    only ||
    items.length > 0 ||
    targets.every(({ record }) => record.type === "asset" && record.kind === targets[0]?.record.kind);
  // Half-typed text must not pass on to another selection. It stays when a teammate deletes one of several.
  const key =
    items.length > 0
      ? editor.selectionNumber
      : editor.asset.value
        ? `assets ${editor.assetsNumber}`
        : editor.owner.value;
  return (
    <div className="panel">
      <div className="inspector" key={key}>
        <Header ids={ids} targets={targets} />
        {only && <Placeholder target={only} />}
        <SelectionTools />
        {ids[0] && <Blame id={ids[0]} record={only?.record} />}
        <Lineage items={items} />
        <Properties ids={ids} targets={areAlike ? targets : []}>
          {only?.record.kind === "tilemap" && <Layers tilemap={only.record.asset ?? only.record.id} />}
        </Properties>
        {only?.record.kind === "tileset" && <TerrainSets tileset={only.record.id} />}
        {only?.record.kind === "tileset" && <Tiles tileset={only.record.id} />}
        {!areAlike && <Hint title="Nothing in common">Select assets of one kind to edit them together.</Hint>}
        {items.length === 0 && !editor.asset.value && (
          <Hint title="Nothing is selected">
            {only && `These are the ${only.record.kind}'s properties. `}Click an object or an asset to see its own.
          </Hint>
        )}
      </div>
    </div>
  );
}

function Header({ ids, targets }: { ids: readonly Id[]; targets: readonly Values[] }) {
  const { editor } = useWorkbench();
  const [first] = targets;
  if (!first) return null;
  const { record, props } = first;
  const sameName = targets.every((target) => target.props.name === props.name);
  const asset = record.type === "asset" ? record : editor.document.get(record.asset);
  const { label } = kindOf(record);
  const single = record.type === "asset" ? `${label} asset` : first.layers ? `${label} in a container` : label;
  return (
    <header className="line">
      {asset && targets.length === 1 ? (
        <Thumbnail asset={asset} size={40} />
      ) : (
        <span className="thumbnail">
          <KindIcon kind={targets.length > 1 ? "group" : record.kind} />
        </span>
      )}
      <div className="labelled grow">
        <span className="muted">
          {targets.length > 1 ? counted(targets.length, record.type === "object" ? "object" : "asset") : single}
        </span>
        <div className="line">
          <DraftField
            label="Name"
            text={sameName ? String(props.name) : ""}
            placeholder="Mixed"
            disabled={!editor.canEdit}
            read={SPELLINGS.name.read}
            onInvalid={() => editor.notices.tell({ tone: "error", title: "A name cannot be empty" })}
            onCommit={(name) => editor.run({ type: "rename", ids, name })}
          />
        </div>
      </div>
    </header>
  );
}
