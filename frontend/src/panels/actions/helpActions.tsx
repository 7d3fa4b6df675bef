// The actions that show all the others.

import { KeySheet } from "../help/KeySheet";
import { Palette } from "../help/Palette";
import type { Action } from "./action";

export const HELP_ACTIONS = {
  palette: { label: "Command palette…", keys: ["Mod+K", "Mod+/"], run: ({ dialog }) => dialog.set(<Palette />) },
  keySheet: { label: "Keys…", keys: ["?"], run: ({ dialog }) => dialog.set(<KeySheet />) },
} satisfies Record<string, Action>;
