// What every control of the inspector is given.

import type { Property } from "../../generated/kinds";

export interface FieldProps {
  readonly property: Property;
  /** Undefined where the selected things differ. */
  readonly value: unknown;
  readonly disabled: boolean;
  onChange(value: unknown): void;
}
