// One node of a graph: its title, its ports, and the fields of its settings and unconnected inputs.

import { Handle, type NodeProps, Position, useConnection } from "@xyflow/react";
import { X } from "lucide-react";
import { FITS, type Port } from "../../../generated/graphNodes";
import type { Property } from "../../../generated/kinds";
import { type Id, recordName } from "../../../model/document/records";
import { typeOf } from "../../../model/scene/graphs";
import { flatten, objectName } from "../../../model/scene/objects";
import { DraftField } from "../../../ui/DraftField";
import { type Choice, Picker } from "../../../ui/Picker";
import { choicesOf } from "../../inspector/referenceFields";
import { KindIcon } from "../../KindIcon";
import { useWorkbench, type Workbench } from "../../workbench";
import { ValueField } from "../ValueRow";
import { labelled, ROW_HEIGHT, type Row } from "./cards";
import type { Card } from "./flowItems";
import { graphOf } from "./graphEditing";
import type { LooseEnd } from "./offers";

export function NodeCard({ id, data, isConnectable: editable }: NodeProps<Card>) {
  const bench = useWorkbench();
  const { behavior, type, title, rows, wired, fault } = data;
  const socket = (side: LooseEnd["side"], port: Port | undefined) =>
    port && <Socket side={side} port={port} wired={wired.includes(`${side} ${port.key}`)} editable={editable} />;
  const unlabelled = ({ label }: Port) => !label;
  const graph = graphOf(bench, behavior);
  return (
    <div className="node-card" data-topic={type.topic} style={{ "--control": `${ROW_HEIGHT}px` }}>
      <div className="node-row node-title" title={type.hint}>
        {socket("input", type.inputs.find(unlabelled))}
        <span className="clip">{title}</span>
        {socket("output", type.outputs.find(unlabelled))}
      </div>
      {rows.map((row) => (
        <div key={row.property.key} className="node-row">
          {socket("input", row.port)}
          <span className="node-label clip">{row.property.label}</span>
          {!wired.includes(`input ${row.property.key}`) && (
            <div className="node-field nodrag nopan nokey">
              <RowField
                card={data}
                row={row}
                editable={editable}
                onChange={(value) => graph.set(id, row.property.key, value)}
              />
            </div>
          )}
        </div>
      ))}
      {labelled(type.outputs).map((port) => (
        <div key={port.key} className="node-row node-output">
          {port.label}
          {socket("output", port)}
        </div>
      ))}
      {fault && (
        <div className="node-fault line nodrag nokey" role="alert">
          <span className="grow">{fault}</span>
          <button type="button" className="icon" aria-label="Dismiss" onClick={() => graph.fault.set(null)}>
            <X />
          </button>
        </div>
      )}
    </div>
  );
}

function Socket({ side, port, wired, editable }: Omit<LooseEnd, "node"> & { wired: boolean; editable: boolean }) {
  const { editor } = useWorkbench();
  const isInput = side === "input";
  const misfit = useConnection(({ fromHandle: from }) => {
    const node = editor.document.get(from?.nodeId);
    if (!from || !node || (from.type === "target") === isInput) return false;
    const other = typeOf(node)[isInput ? "outputs" : "inputs"].find(({ key }) => key === from.id);
    return (
      other !== undefined && !(isInput ? FITS[other.type].includes(port.type) : FITS[port.type].includes(other.type))
    );
  });
  return (
    <Handle
      id={port.key}
      type={isInput ? "target" : "source"}
      position={isInput ? Position.Left : Position.Right}
      isConnectable={editable}
      className={`socket carries-${port.type}${wired ? " wired" : ""}${misfit ? " misfit" : ""}`}
      title={`${port.label || (isInput ? "In" : "Next")} (${port.type === "bool" ? "true or false" : port.type})`}
    />
  );
}

interface FieldProps {
  card: Card["data"];
  row: Row;
  editable: boolean;
  onChange(value: unknown): void;
}

function RowField({ card, row: { property, value, shown, empty = "" }, editable, onChange }: FieldProps) {
  const bench = useWorkbench();
  if (property.type === "text") {
    // The inspector's field for a text is several lines tall.
    const draft = { label: property.label, text: String(value), disabled: !editable };
    return <DraftField {...draft} lines={1} read={(text) => text} onCommit={onChange} />;
  }
  if (!property.target) return <ValueField property={property} values={[value]} onChange={onChange} />;
  return (
    <div className={shown === null ? "line grow missing" : "line grow"} title={shown ?? "It has been deleted"}>
      <Picker
        label={property.label}
        shown={shown ?? "Missing"}
        disabled={!editable}
        choices={() => [{ id: null, label: empty }, ...targets(bench, card.behavior, property)]}
        onPick={onChange}
      />
    </div>
  );
}

/** Objects are those of the scenes and containers in which the behavior is placed, and of the active scene. */
function targets({ editor: { document }, tabs }: Workbench, behavior: Id, { target }: Property): Choice[] {
  if (target !== "object") return target ? choicesOf(document, target) : [];
  const homes = [...document.placements(behavior)].map((placed) => document.require(placed).place.owner);
  const owners = [...new Set([...homes, tabs.scene.value])].flatMap((owner) => document.get(owner) ?? []);
  return owners.flatMap((owner) =>
    flatten(document, owner.id).map((item) => ({
      id: item.id,
      label: objectName(item),
      note: item.parent ? `in ${objectName(item.parent)}` : recordName(owner),
      icon: <KindIcon kind={item.kind} />,
    })),
  );
}
