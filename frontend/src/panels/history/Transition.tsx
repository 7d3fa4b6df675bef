// A value as it was and as it became.

import type { Document } from "../../model/document/document";
import { valueAt } from "../../model/document/props";
import { type Id, recordName } from "../../model/document/records";
import type { NameOf, Worded } from "./wording";

export function Transition({ before, after }: Omit<Worded, "label">) {
  return (
    <span className="transition clip" title={before === null ? after : `${before} → ${after}`}>
      {before !== null && <span className="muted">{before} → </span>}
      {after}
    </span>
  );
}

/** `known` has the names that came with an answer, also of what is gone. */
export function namesIn(document: Document, known: Readonly<Record<Id, string>> = {}): NameOf {
  return (id) => {
    const record = document.get(id);
    return valueAt(known, id) ?? (record && recordName(record));
  };
}
