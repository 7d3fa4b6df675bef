// One property of the selection: its label, gold if it is overridden, its control, and a way back.

import { RotateCcw } from "lucide-react";
import type { Property } from "../../generated/kinds";
import type { Id } from "../../model/document/records";
import { overrides, type Values } from "../../model/scene/values";
import { useWorkbench } from "../workbench";
import { shared } from "./fieldProps";
import { Field } from "./fields";
import { RowButton } from "./RowButton";
import { setEach } from "./setEach";
import { useScrub } from "./useScrub";

/** These get the whole width, under their label. */
const WIDE = ["text", "code", "values"];

interface Props {
  property: Property;
  ids: readonly Id[];
  targets: readonly Values[];
}

export function PropertyRow({ property, ids, targets }: Props) {
  const { editor } = useWorkbench();
  const { key, label } = property;
  const disabled = !editor.canEdit || property.derived;
  const onChangeEach = (each: readonly unknown[]) => editor.run(setEach(ids, key, each));
  const { values, label: scrubbing } = useScrub({
    property: disabled ? null : property,
    values: targets.map(({ props }) => props[key]),
    preview: (each) => editor.stage.draft.set(each && new Map(ids.map((id, index) => [id, { [key]: each[index] }]))),
    commit: onChangeEach,
  });
  const storing = targets.filter(({ stored }) => key in stored);
  const overridden = storing.some((target) => target.record.type === "object" && key in overrides(target));
  const resettable = overridden || (storing.length > 0 && (key.startsWith("offset_") || key === "background"));
  return (
    <div className={WIDE.includes(key) ? "property wide" : "property"}>
      <span className={overridden ? "gold" : "muted"} {...scrubbing}>
        {label}
      </span>
      <div className="control">
        <Field
          property={property}
          value={shared(values)}
          values={values}
          disabled={disabled}
          onChange={(given) => editor.run({ type: "set", ids, props: { [key]: given } })}
          onChangeEach={onChangeEach}
          onRename={(name, to) => editor.run({ type: "rename_enum_value", enum: ids[0] as Id, name, to })}
        />
      </div>
      {resettable && (
        <RowButton verb="Reset" of={label} onClick={() => editor.run({ type: "reset", ids, keys: [key] })}>
          <RotateCcw />
        </RowButton>
      )}
    </div>
  );
}
