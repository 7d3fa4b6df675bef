// The inspector's controls, for values that a plain `set` command does not write.

import { KINDS, type KindName, type Property } from "../../generated/kinds";
import { shared } from "../inspector/fieldProps";
import { Field } from "../inspector/fields";
import { useScrub } from "../inspector/useScrub";
import { useWorkbench } from "../workbench";

interface Props {
  property: Property;
  /** That of each selected thing. */
  values: readonly unknown[];
  onChange(value: unknown): void;
}

/** A row of the table of kinds, under another label if one is given. */
export function propertyOf(kind: KindName, key: string, label?: string): Property {
  const property = KINDS[kind].properties.find((one) => one.key === key) as Property;
  return label ? { ...property, label } : property;
}

export function ValueField({ property, values, onChange }: Props) {
  const { canEdit } = useWorkbench().editor;
  return (
    <Field
      property={property}
      value={shared(values)}
      values={values}
      disabled={!canEdit}
      onChange={onChange}
      onChangeEach={([first]) => onChange(first)}
    />
  );
}

export function ValueRow(props: Props) {
  const { canEdit } = useWorkbench().editor;
  // They all get one value, so those that differ cannot be dragged.
  const { values, label } = useScrub({
    property: canEdit && shared(props.values) !== undefined ? props.property : null,
    values: props.values,
    commit: ([first]) => props.onChange(first),
  });
  return (
    <div className="property">
      <span className="muted" {...label}>
        {props.property.label}
      </span>
      <div className="control">
        <ValueField {...props} values={values} />
      </div>
    </div>
  );
}
