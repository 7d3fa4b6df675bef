// A button for one of the actions, whose tooltip gives its key.

import type { ReactNode } from "react";
import type { ActionName } from "./actions";
import { itemOf } from "./menus";
import { useEditing } from "./workbench";

interface Props {
  action: ActionName;
  /** An `icon` button is named by the action, and the others by what they hold. */
  look?: "icon" | "quiet" | "primary";
  children: ReactNode;
}

export function ActionButton({ action, look, children }: Props) {
  const { label, keys, disabled, checked, run } = itemOf(useEditing(), action);
  const name = label.replace("…", "");
  return (
    <button
      type="button"
      className={look}
      aria-label={look === "icon" ? name : undefined}
      aria-pressed={look === "icon" ? checked : undefined}
      title={keys ? `${name} (${keys})` : name}
      disabled={disabled}
      onClick={run}
    >
      {children}
    </button>
  );
}
