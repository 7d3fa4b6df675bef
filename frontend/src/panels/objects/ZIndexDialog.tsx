// Asking for the position that the selected objects are to have among their siblings.

import { useState } from "react";
import type { Id } from "../../model/document/records";
import { ConfirmDialog } from "../../ui/Dialog";
import { useWorkbench } from "../workbench";

export function ZIndexDialog({ ids, initial }: { ids: readonly Id[]; initial: number }) {
  const { editor, closeDialog } = useWorkbench();
  const [text, setText] = useState(String(initial));
  return (
    <ConfirmDialog
      title="Set z-index"
      verb="Set"
      tone="primary"
      disabled={!/^\s*\d{1,9}\s*$/.test(text)}
      onConfirm={() => void editor.run({ type: "set_z_index", ids, index: Number(text) })}
      onClose={closeDialog}
    >
      <label className="labelled">
        Position among siblings
        <input value={text} inputMode="numeric" autoComplete="off" onChange={(event) => setText(event.target.value)} />
      </label>
      <p className="muted">0 is the first, and is drawn behind the others of equal Z.</p>
    </ConfirmDialog>
  );
}
