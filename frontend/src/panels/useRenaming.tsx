// Renaming a list's rows in place.

import { type ReactNode, type RefObject, useEffect, useState } from "react";
import type { Id } from "../model/document/records";
import { RenameField } from "../ui/RenameField";
import { listRequests } from "./listRequests";
import { useWorkbench } from "./workbench";

/** `show` brings a row into sight, and tells whether the list has it at all. `keep` unfolds the way to a row. */
export function useRenaming(list: RefObject<HTMLElement | null>, show: (id: Id) => boolean, keep: (id: Id) => void) {
  const bench = useWorkbench();
  const [renamed, setRenamed] = useState<Id | null>(null);
  useEffect(() => {
    const begin = (id: Id) => {
      // A panel that is behind another tab is not in the page.
      if (!list.current?.offsetParent || !show(id)) return false;
      setRenamed(id);
      return true;
    };
    const { renamers } = listRequests(bench);
    renamers.add(begin);
    return () => void renamers.delete(begin);
  });
  // A row that is deleted under the field must not come back, by an undo, with the field open.
  if (renamed && !bench.editor.document.get(renamed.split("/").at(-1))) setRenamed(null);

  const nameOf = (id: Id, name: string, tone = ""): ReactNode => {
    if (id !== renamed) return <span className={`grow clip ${tone}`}>{name}</span>;
    const end = (typed: string | null) => {
      // A teammate may have put the row under one that is folded.
      keep(id);
      setRenamed(null);
      if (typed) void bench.editor.run({ type: "rename", ids: [id], name: typed });
    };
    return <RenameField name={name} onEnd={end} />;
  };
  return { renamed, nameOf };
}
