// The one table of what a person can ask for. Menus, buttons and keys all go by it.

import { ARRANGE_ACTIONS } from "./arrangeActions";
import { COMMENT_ACTIONS } from "./commentActions";
import { EDIT_ACTIONS } from "./editActions";
import { GRAPH_ACTIONS } from "./graphActions";
import { HELP_ACTIONS } from "./helpActions";
import { HISTORY_ACTIONS } from "./historyActions";
import { OBJECT_ACTIONS } from "./objectActions";
import { PAINT_ACTIONS } from "./paintActions";
import { PLAY_ACTIONS } from "./playActions";
import { PROJECT_ACTIONS } from "./projectActions";
import { TAB_ACTIONS } from "./tabActions";
import { VIEW_ACTIONS } from "./viewActions";

/** Of those that share a key, the last that is on offer gets it. */
export const ACTIONS = {
  ...PROJECT_ACTIONS,
  ...EDIT_ACTIONS,
  ...OBJECT_ACTIONS,
  ...ARRANGE_ACTIONS,
  ...COMMENT_ACTIONS,
  ...HELP_ACTIONS,
  ...VIEW_ACTIONS,
  ...TAB_ACTIONS,
  ...HISTORY_ACTIONS,
  ...GRAPH_ACTIONS,
  ...PAINT_ACTIONS,
  ...PLAY_ACTIONS,
};

export type ActionName = keyof typeof ACTIONS;
