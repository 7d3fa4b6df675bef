// What every control of the inspector is given.

import type { Property, PropertyType } from "../../generated/kinds";
import { sameValue } from "../../model/document/props";

export interface FieldProps {
  readonly property: Property;
  /** Undefined where the selected things differ. */
  readonly value: unknown;
  /** That of each selected thing. */
  readonly values: readonly unknown[];
  readonly disabled: boolean;
  onChange(value: unknown): void;
  /** Give each selected thing a value of its own, in one step. */
  onChangeEach(values: readonly unknown[]): void;
  /** Of a list of names, one is to be called otherwise wherever it is used. */
  onRename?(name: string, to: string): void;
}

/** The value that all have, or undefined. */
export function shared(values: readonly unknown[]): unknown {
  return values.every((value) => sameValue(value, values[0])) ? values[0] : undefined;
}

/** For a value that is in no kind's table. */
export function plainProperty(label: string, type: PropertyType): Property {
  const unbounded = { minimum: null, maximum: null, choices: [], target: null, own: false, derived: false };
  return { key: label, label, type, default: "", ...unbounded };
}
