// All that the menu bar offers, as one flat list.

import type { MenuItem } from "../../ui/Menu";
import { ACTIONS, type ActionName } from "../actions";
import type { Action } from "../actions/action";
import { barLayouts, itemOf, type Parts } from "../menus";
import type { Workbench } from "../workbench";

export interface Offer extends MenuItem {
  /** The menus that lead to it, from the bar inwards. */
  readonly path: readonly string[];
  readonly shortcuts: readonly string[];
}

/** Actions that stand only in a panel's own menu come last. */
export function catalog(bench: Workbench): Offer[] {
  const unlisted = new Set(Object.keys(ACTIONS) as ActionName[]);
  const offers = (parts: Parts, path: readonly string[]): Offer[] =>
    parts.flatMap((part) => {
      if (typeof part === "string") {
        if (part === "-" || !unlisted.delete(part)) return [];
        const action: Action = ACTIONS[part];
        return { ...itemOf(bench, part), path, shortcuts: action.keys ?? [] };
      }
      if ("run" in part) return { ...part, path, shortcuts: [] };
      const inner = "layout" in part ? part.layout : part.entries.filter((entry) => entry !== "separator");
      return offers(inner, [...path, part.label]);
    });
  const listed = Object.entries(barLayouts(bench)).flatMap(([title, parts]) => offers(parts, [title]));
  return [...listed, ...offers([...unlisted], ["More"])];
}
