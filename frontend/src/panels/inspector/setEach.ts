// Giving each of several things a value of its own, in one step.

import type * as wire from "../../generated/wire";
import type { Id } from "../../model/document/records";
import { shared } from "./fieldProps";

export function setEach(ids: readonly Id[], key: string, values: readonly unknown[]): wire.Command {
  if (shared(values) !== undefined) return { type: "set", ids, props: { [key]: values[0] } };
  const commands = ids.map((id, index) => ({ type: "set" as const, ids: [id], props: { [key]: values[index] } }));
  return { type: "batch", commands, label: `Set a property of ${ids.length} objects` };
}
