// A tile's terrains in one set, laid out as the edges and corners that they label.

import { TERRAIN } from "../../generated/constants";
import type { Property } from "../../generated/kinds";
import { type DocumentRecord, type Id, recordName } from "../../model/document/records";
import { definition } from "../../model/scene/values";
import { useWorkbench } from "../workbench";
import { type FieldProps, plainProperty } from "./fieldProps";

/** In the stored order, each with its row and column. */
const SIDES = [
  ["top", "1 / 2"],
  ["top right", "1 / 3"],
  ["right", "2 / 3"],
  ["bottom right", "3 / 3"],
  ["bottom", "3 / 2"],
  ["bottom left", "3 / 1"],
  ["left", "2 / 1"],
  ["top left", "1 / 1"],
] as const;

const UNLABELLED = SIDES.map(() => null);

export function terrainProperty(set: DocumentRecord): Property {
  return { ...plainProperty(recordName(set), "labels"), key: TERRAIN + set.id, default: UNLABELLED };
}

export function TerrainField({ property, value, disabled, onChange }: FieldProps) {
  const { document } = useWorkbench().editor;
  const set = property.key.slice(TERRAIN.length);
  const labels = (value as readonly (Id | null)[] | undefined) ?? UNLABELLED;
  const unused = { corner: 0, edge: 1, mixed: null }[definition(document, set, "terrain_set")?.matches ?? "mixed"];
  return (
    <div className="terrains">
      {SIDES.map(
        ([side, gridArea], index) =>
          index % 2 !== unused && (
            <select
              key={side}
              aria-label={`${property.label}, ${side}`}
              title={definition(document, labels[index], "terrain")?.name ?? "None"}
              style={{ gridArea, "--color": definition(document, labels[index], "terrain")?.color }}
              value={labels[index] ?? ""}
              disabled={disabled}
              onChange={(event) => onChange(labels.with(index, event.target.value || null))}
            >
              <option value="">None</option>
              {document.children(set, "terrain").map((terrain) => (
                <option key={terrain.id} value={terrain.id}>
                  {recordName(terrain)}
                </option>
              ))}
            </select>
          ),
      )}
    </div>
  );
}
