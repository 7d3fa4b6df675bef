// An action that does nothing but send a command.

import type * as wire from "../../generated/wire";
import type { Id } from "../../model/document/records";
import type { Workbench } from "../workbench";
import type { Action } from "./action";

export function command(
  label: string,
  keys: readonly string[],
  when: (bench: Workbench) => boolean,
  make: (ids: readonly Id[], bench: Workbench) => wire.Command,
): Action {
  return {
    label,
    keys,
    edits: true,
    when,
    run: (bench) => bench.editor.run(make(bench.editor.selection.value, bench)),
  };
}
