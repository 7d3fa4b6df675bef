// Aiming an undo or redo at a command that is still waiting, so that it cannot hit an older step if that is refused.

import type * as wire from "../generated/wire";
import type { SentCommand } from "./queue";

/** The eye's switches and the game scale are outside undo. */
export function isStep({ type }: wire.Command): boolean {
  return type !== "set_view_settings";
}

export function aimed(command: wire.Command, waiting: readonly SentCommand[]): wire.Command {
  if (command.type !== "undo" && command.type !== "redo") return command;
  const stacks: Record<"undo" | "redo", string[]> = { undo: [], redo: [] };
  for (const { type, id } of waiting) {
    if (type === "undo") stacks.undo.pop();
    else if (type === "redo") stacks.redo.pop();
    else stacks.redo = [];
    stacks[type === "undo" ? "redo" : "undo"].push(id);
  }
  const of = stacks[command.type].at(-1);
  return of ? { ...command, of } : command;
}
