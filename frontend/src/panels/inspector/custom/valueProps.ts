// What every editor of a user-defined value is given.

import type { UserValue } from "../../../model/document/userValues";

export interface ValueProps {
  /** Its path, such as "loot 2 count", which names its controls. */
  readonly label: string;
  /** That of each selected thing. They have one type. */
  readonly values: readonly UserValue[];
  /** A new value for each selected thing. */
  onChange(values: readonly UserValue[]): void;
}

/** Give them all the same content, keeping the type. */
export function setAll({ values, onChange }: ValueProps, value: unknown): void {
  onChange(values.map((one) => ({ ...one, value })));
}
