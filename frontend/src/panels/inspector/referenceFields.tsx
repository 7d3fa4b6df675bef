// The controls for properties that lead to something else: a record, a list of them, or an uploaded file.

import { X } from "lucide-react";
import { KINDS, type KindName, type Property } from "../../generated/kinds";
import type { Document } from "../../model/document/document";
import { type DocumentRecord, type Id, recordName } from "../../model/document/records";
import { type Choice, Picker } from "../../ui/Picker";
import { ALPHABET } from "../assets/rows";
import { Thumbnail } from "../assets/Thumbnail";
import { chooseAndUpload } from "../assets/uploads";
import { useWorkbench } from "../workbench";
import type { FieldProps } from "./fieldProps";

type Target = NonNullable<Property["target"]>;

/** All that a reference to this kind could lead to. */
export function candidates(document: Document, kind: Target): DocumentRecord[] {
  if (kind === "placeable") return document.assets().filter((asset) => KINDS[asset.kind as KindName].placeable);
  if (kind === "button") return document.assets("menu").flatMap(({ id }) => document.children(id, "button"));
  if (kind === "object" || kind === "graph_node") return [];
  if (kind === "frame") return document.assets("texture").flatMap(({ id }) => document.children(id, "frame"));
  return KINDS[kind].record === "asset" ? document.assets(kind) : document.children(null, KINDS[kind].record);
}

export function ReferenceField({ property, value, disabled, onChange }: FieldProps) {
  const { document } = useWorkbench().editor;
  return (
    <Picker
      label={property.label}
      shown={value === undefined ? "Mixed" : value === null ? "None" : nameOf(document, value as Id)}
      disabled={disabled}
      choices={() => [{ id: null, label: "None" }, ...choicesOf(document, property.target as Target)]}
      onPick={onChange}
    />
  );
}

export function ReferencesField({ property, value, disabled, onChange }: FieldProps) {
  const { document } = useWorkbench().editor;
  const ids = (value as readonly Id[] | undefined) ?? [];
  const entries = ids.map((id, position) => ({ position, name: nameOf(document, id) }));
  return (
    <div className="labelled grow">
      {entries.map(({ position, name }) => (
        <div key={position} className="line">
          <span className="grow clip">{name}</span>
          <button
            type="button"
            className="icon"
            aria-label={`Remove ${name}`}
            disabled={disabled}
            onClick={() => onChange(ids.toSpliced(position, 1))}
          >
            <X />
          </button>
        </div>
      ))}
      <div className="line">
        <Picker
          label={`Add to ${property.label}`}
          shown={value === undefined ? "Mixed" : "Add…"}
          disabled={disabled}
          choices={() => choicesOf(document, property.target as Target)}
          onPick={(id) => onChange([...ids, id])}
        />
      </div>
    </div>
  );
}

export function FileField({ value, disabled, onChange }: FieldProps) {
  const bench = useWorkbench();
  return (
    <button type="button" className="grow" disabled={disabled} onClick={() => chooseAndUpload(bench, onChange)}>
      {value ? "Replace…" : "Choose…"}
    </button>
  );
}

export function choicesOf(document: Document, kind: Target): Choice[] {
  const choices = candidates(document, kind).map((record) => ({
    id: record.id,
    label: nameOf(document, record.id),
    icon: <Thumbnail asset={record} size={18} />,
  }));
  return choices.sort((one, other) => ALPHABET.compare(one.label, other.label));
}

export function nameOf(document: Document, id: Id): string {
  const record = document.get(id);
  if (!record) return "Missing";
  const texture = document.get(record.place.owner);
  return texture ? `${recordName(record)} (${recordName(texture)})` : recordName(record);
}
