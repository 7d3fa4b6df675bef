// The actions for comments, which viewers have too.

import { pointerInWorld } from "../clipboard/viewPointer";
import { placeForSelection } from "../comments/places";
import type { Workbench } from "../workbench";
import type { Action, Layout } from "./action";
import { hasScene } from "./conditions";

const canComment = (bench: Workbench) =>
  !bench.guest && !bench.editor.inPast && bench.tabs.showsObjects && hasScene(bench);

export const COMMENT_ACTIONS = {
  commentMode: {
    label: "Comment mode",
    keys: ["C"],
    when: canComment,
    checked: ({ comments }) => comments.placing.value,
    run: ({ comments: { placing } }) => placing.set(!placing.value),
  },
  addComment: {
    label: "Add comment",
    keys: ["Alt+C"],
    when: canComment,
    run: ({ editor, comments }) => {
      const pointer = pointerInWorld(editor.view);
      const place = placeForSelection(editor, pointer);
      if (place.x !== pointer?.[0] || place.y !== pointer[1]) comments.reveal(place);
      comments.begin(place);
    },
  },
  showPins: {
    label: "Show comment pins",
    keys: ["Alt+Shift+C"],
    when: ({ guest }) => !guest,
    checked: ({ comments }) => comments.showsPins.value,
    run: ({ comments: { showsPins } }) => showsPins.set(!showsPins.value),
  },
} satisfies Record<string, Action>;

/** These stand in the menu bar, under their keys here. */
export const COMMENT_MENUS: Record<string, Layout<keyof typeof COMMENT_ACTIONS>> = {
  Object: ["addComment"],
  View: ["commentMode", "showPins"],
};
