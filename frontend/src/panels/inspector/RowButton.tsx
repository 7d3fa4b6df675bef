// The small button in a row of the inspector that resets, removes or moves something. Viewers get none.

import type { ReactNode } from "react";
import { useWorkbench } from "../workbench";

export function RowButton({
  verb,
  of,
  onClick,
  children,
}: {
  verb: string;
  of: string;
  onClick(): void;
  children: ReactNode;
}) {
  return (
    useWorkbench().editor.canEdit && (
      <button type="button" className="icon" aria-label={`${verb} ${of}`} title={verb} onClick={onClick}>
        {children}
      </button>
    )
  );
}
