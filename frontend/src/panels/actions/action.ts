// What an action is, and how one is carried out.

import type { Workbench } from "../workbench";

export interface Action {
  readonly label: string;
  /** Menus show the first. */
  readonly keys?: readonly string[];
  /** It changes the project, so a viewer cannot. */
  readonly edits?: boolean;
  /** It goes on while its key is down, and ends on release. */
  readonly held?: boolean;
  /** It is done again and again while its key is down. */
  readonly repeats?: boolean;
  /** While it is not on offer, its key does what it does in the browser. */
  readonly yields?: boolean;
  /** At other times its keys are left to other actions, although menus and buttons offer it. */
  keysWhen?(bench: Workbench): boolean;
  when?(bench: Workbench): boolean;
  /** Only a switch has this. Menus show it as a tick. */
  checked?(bench: Workbench): boolean;
  run(bench: Workbench): void;
}

/** A menu: actions by name, "-" for a line, and menus within. */
export type Layout<Name extends string> = readonly (
  | Name
  | "-"
  | { readonly label: string; readonly layout: Layout<Name> }
)[];

export function isEnabled(bench: Workbench, action: Action): boolean {
  return (!action.edits || bench.editor.canEdit) && (action.when?.(bench) ?? true);
}

/** Carry an action out once, as a menu or a button does. */
export function perform(bench: Workbench, action: Action): void {
  if (!isEnabled(bench, action)) return;
  action.run(bench);
  if (action.held) bench.toolbox.handle({ type: "arrowUp" });
}
