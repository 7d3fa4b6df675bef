// The switch for comment mode, in the view's bar.

import { MessageCircle } from "lucide-react";
import { useWatched } from "../../ui/useWatched";
import { itemOf } from "../menus";
import { useEditing } from "../workbench";

export function CommentButton() {
  const bench = useEditing();
  const placing = useWatched(bench.comments.placing);
  useWatched(bench.tabs.active);
  const { label, keys, disabled, run } = itemOf(bench, "commentMode");
  return (
    !bench.guest && (
      <button
        type="button"
        className="icon comment-mode"
        aria-label={label}
        aria-pressed={placing}
        title={`${label} (${keys})`}
        disabled={disabled}
        onClick={run}
      >
        <MessageCircle />
      </button>
    )
  );
}
