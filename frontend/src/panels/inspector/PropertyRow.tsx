// One property of the selection: its label, gold if it is overridden, its control, and a way back.

import { RotateCcw } from "lucide-react";
import type { Property } from "../../generated/kinds";
import { sameValue } from "../../model/document/props";
import type { Id } from "../../model/document/records";
import { overrides, type Values } from "../../model/scene/values";
import { useWorkbench } from "../workbench";
import { Field } from "./fields";

interface Props {
  property: Property;
  ids: readonly Id[];
  targets: readonly Values[];
}

export function PropertyRow({ property, ids, targets }: Props) {
  const { editor } = useWorkbench();
  const { key, label } = property;
  const first = targets[0]?.props[key];
  const value = targets.every(({ props }) => sameValue(props[key], first)) ? first : undefined;
  const storing = targets.filter(({ stored }) => key in stored);
  const overridden = storing.some((target) => target.record.type === "object" && key in overrides(target));
  const resettable = overridden || (storing.length > 0 && (key.startsWith("offset_") || key === "background"));
  return (
    <div className="property">
      <span className={overridden ? "gold" : "muted"}>{label}</span>
      <div className="control">
        <Field
          property={property}
          value={value}
          disabled={!editor.canEdit || property.derived}
          onChange={(given) => editor.run({ type: "set", ids, props: { [key]: given } })}
        />
      </div>
      {resettable && editor.canEdit && (
        <button
          type="button"
          className="icon"
          aria-label={`Reset ${label}`}
          title="Reset"
          onClick={() => editor.run({ type: "reset", ids, keys: [key] })}
        >
          <RotateCcw />
        </button>
      )}
    </div>
  );
}
