// The card beside an open pin.

import { X } from "lucide-react";
import { type KeyboardEvent, useLayoutEffect, useRef, useState } from "react";
import { useWatched } from "../../ui/useWatched";
import { useEditing } from "../workbench";
import { subjectOf } from "./Byline";
import { Composer } from "./Composer";
import { Conversation, IconButton, ThreadButtons } from "./Conversation";
import type { Opened } from "./commenting";
import { NEW } from "./drafts";

export function ThreadCard({ opened }: { opened: Opened }) {
  const { comments, editor } = useEditing();
  useWatched(comments.threads.all);
  const card = useFocusBack();
  const thread = comments.threads.get(opened.id);
  const place = thread ?? opened.place;
  if (!place) return null;
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || event.defaultPrevented || event.nativeEvent.isComposing) return;
    event.preventDefault();
    comments.close();
  };
  return (
    <div ref={card} className="thread-card" role="dialog" aria-label="Thread" tabIndex={-1} onKeyDown={onKeyDown}>
      <div className="comment-head">
        <span className="muted clip grow">{subjectOf(editor.document, place)}</span>
        {thread && <ThreadButtons thread={thread} />}
        <IconButton label="Close" onClick={() => comments.close()}>
          <X />
        </IconButton>
      </div>
      {thread ? (
        <Conversation thread={thread} focusFor={opened} />
      ) : (
        <Composer
          draftKey={NEW}
          label="Add a comment"
          verb="Send"
          focusFor={opened}
          send={(draft) => comments.start(place, draft)}
        />
      )}
    </div>
  );
}

/** A card that goes while it has the focus gives it to the pin or the row that opened it, or else to the view. */
function useFocusBack() {
  const card = useRef<HTMLDivElement>(null);
  const [opener] = useState(document.activeElement);
  useLayoutEffect(() => {
    const surface = card.current?.closest(".stage")?.querySelector<HTMLElement>(".surface");
    return () =>
      queueMicrotask(() => {
        for (const next of [opener as HTMLElement | null, surface]) {
          if (document.activeElement === document.body) next?.focus({ preventScroll: true });
        }
      });
  }, [opener]);
  return card;
}
