// The properties of the selected objects or asset, or with nothing selected, of the open scene.

import "./inspector.css";
import type { Property } from "../../generated/kinds";
import { kindOf } from "../../model/document/kinds";
import type { Id } from "../../model/document/records";
import { type Values, valuesOf } from "../../model/scene/values";
import { DraftField } from "../../ui/DraftField";
import { counted } from "../../ui/numbers";
import { Thumbnail } from "../assets/Thumbnail";
import { Hint } from "../Hint";
import { KindIcon } from "../KindIcon";
import { useEditing, useWorkbench } from "../workbench";
import { Lineage } from "./Lineage";
import { PropertyRow } from "./PropertyRow";
import { candidates } from "./referenceFields";
import { sectionsOf } from "./sections";
import { SPELLINGS } from "./spellings";

export function InspectorPanel() {
  const { editor } = useEditing();
  const items = editor.selected;
  const asset = valuesOf(editor.document, editor.asset.value ?? editor.owner.value ?? "");
  const targets = items.length > 0 ? items : asset ? [asset] : [];
  const ids = items.length > 0 ? items.map(({ id }) => id) : targets.map(({ record }) => record.id);
  // A menu with nothing to choose from is only in the way.
  const isUseful = ({ key, target }: Property) =>
    !target || targets.some(({ stored }) => key in stored) || candidates(editor.document, target).length > 0;
  return (
    <div className="panel">
      {/* Half-typed text must not pass on to another selection. It stays when a teammate deletes one of several. */}
      <div className="inspector" key={items.length > 0 ? editor.selectionNumber : ids[0]}>
        <Header ids={ids} targets={targets} />
        <Lineage items={items} />
        {sectionsOf(targets).map((section) => {
          const shown = section.filter(isUseful);
          return (
            shown.length > 0 && (
              <div key={section[0]?.key} className="properties">
                {shown.map((property) => (
                  <PropertyRow key={property.key} property={property} ids={ids} targets={targets} />
                ))}
              </div>
            )
          );
        })}
        {items.length === 0 && !editor.asset.value && (
          <Hint title="Nothing is selected">Click an object or an asset to see its properties.</Hint>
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
        <span className="muted">{targets.length > 1 ? counted(targets.length, "object") : single}</span>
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
