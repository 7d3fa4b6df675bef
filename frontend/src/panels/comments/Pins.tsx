// The pins over the view, and the card of the one that is open.

import "./comments.css";
import { Check, Plus } from "lucide-react";
import { useEffect, useLayoutEffect, useRef } from "react";
import type { Id } from "../../model/document/records";
import { useWatched } from "../../ui/useWatched";
import { initialOf } from "../top/Teammates";
import { useWorkbench } from "../workbench";
import { arrangePins } from "./arrangePins";
import { Byline, colorOf, summaryOf } from "./Byline";
import { listenForComments } from "./commentInput";
import { NEW } from "./drafts";
import type { Place } from "./places";
import { ThreadCard } from "./ThreadCard";
import { firstOf, type Thread } from "./threads";

export function Pins() {
  const bench = useWorkbench();
  const { comments, editor } = bench;
  const layer = useRef<HTMLDivElement>(null);
  const owner = useWatched(editor.owner);
  const isNow = useWatched(bench.live.past.wanted) === null;
  const opened = useWatched(comments.opened);
  const placing = useWatched(comments.placing);
  const showsPins = useWatched(comments.showsPins) || placing;
  const showsResolved = useWatched(comments.showsResolved);
  useWatched(comments.read);
  const isShown = ({ id, resolved_at }: Thread) => id === opened?.id || (showsPins && (showsResolved || !resolved_at));
  const threads = (useWatched(comments.threads.all) ?? []).filter(
    (one) => isNow && one.scene === owner && isShown(one),
  );
  const places = new Map<Id, Place>(threads.map((thread) => [thread.id, thread]));
  if (opened?.place) places.set(NEW, opened.place);

  useEffect(() => listenForComments(layer.current?.parentElement as HTMLElement, bench), [bench]);
  useLayoutEffect(() => (places.size > 0 ? arrangePins(layer.current as HTMLElement, bench, places) : undefined));
  return (
    <div ref={layer} className="pins" data-placing={placing || undefined}>
      {placing && !opened && <p className="pins-advice">Click where you want to comment. Esc to stop.</p>}
      {threads.map((thread) => (
        <Pin key={thread.id} thread={thread} isOpen={thread.id === opened?.id} />
      ))}
      {opened?.place && (
        <span className="pin new" data-pin={NEW}>
          <Plus />
        </span>
      )}
      {opened && places.has(opened.id) && <ThreadCard key={opened.id} opened={opened} />}
    </div>
  );
}

function Pin({ thread, isOpen }: { thread: Thread; isOpen: boolean }) {
  const { comments } = useWorkbench();
  const first = firstOf(thread);
  const unread = comments.isUnread(thread);
  const kind = thread.resolved_at ? "Resolved comment" : unread ? "Unread comment" : "Comment";
  return (
    <button
      type="button"
      className="pin"
      data-pin={thread.id}
      data-unread={unread || undefined}
      style={thread.resolved_at ? undefined : colorOf(first)}
      aria-label={`${kind} by ${first.actor}: ${first.text.slice(0, 80)}`}
      aria-haspopup="dialog"
      aria-expanded={isOpen}
      onClick={() => comments.opened.set(isOpen ? null : { id: thread.id })}
    >
      {thread.resolved_at ? <Check /> : initialOf(first.actor)}
      <span className="pin-preview">
        <Byline comment={first} />
        <span className="comment-text">{first.text}</span>
        {thread.comments.length > 1 && <span className="muted">{summaryOf(thread)}</span>}
      </span>
    </button>
  );
}
