// The Comments panel: the threads of every scene, the latest first.

import "./comments.css";
import { Eye, EyeOff } from "lucide-react";
import { type KeyboardEvent, useMemo, useRef, useState } from "react";
import type { Id } from "../../model/document/records";
import { Dialog } from "../../ui/Dialog";
import { matcher } from "../../ui/matching";
import { Problem } from "../../ui/Problem";
import { SearchField } from "../../ui/SearchField";
import { useWatched } from "../../ui/useWatched";
import { VirtualList } from "../../ui/VirtualList";
import { ActionButton } from "../ActionButton";
import { Hint } from "../Hint";
import { useEditing, useWorkbench, type Workbench } from "../workbench";
import { Byline, subjectOf, summaryOf } from "./Byline";
import { Conversation, IconButton, ThreadButtons } from "./Conversation";
import { replyKey } from "./drafts";
import { firstOf, lastOf, type Thread } from "./threads";

const ROW_HEIGHT = 66;
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

export function CommentsPanel() {
  const { comments } = useWorkbench();
  const all = useWatched(comments.threads.all);
  const error = useWatched(comments.threads.error);
  const showsResolved = useWatched(comments.showsResolved);
  const showsPins = useWatched(comments.showsPins);
  const [typed, setTyped] = useState("");
  const list = useRef<HTMLDivElement>(null);
  const threads = useMemo(() => listed(all ?? [], showsResolved, typed), [all, showsResolved, typed]);

  const rows = () => [...(list.current?.querySelectorAll("button") ?? [])];
  const step = (event: KeyboardEvent) => {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    rows()[rows().indexOf(event.target as HTMLButtonElement) + by]?.focus();
  };
  return (
    <div className="panel">
      <div className="bar">
        <SearchField label="Search comments" text={typed} onChange={setTyped} onLeave={() => rows()[0]?.focus()} />
        <select
          aria-label="Threads to list"
          value={String(showsResolved)}
          onChange={(event) => comments.showsResolved.set(event.target.value === "true")}
        >
          <option value="false">Open ({all?.filter((thread) => !thread.resolved_at).length ?? 0})</option>
          <option value="true">Resolved</option>
        </select>
        <IconButton label={showsPins ? "Hide pins" : "Show pins"} onClick={() => comments.showsPins.set(!showsPins)}>
          {showsPins ? <Eye /> : <EyeOff />}
        </IconButton>
      </div>
      <div className="panel-body thread-list">
        {!all && <Problem error={error} />}
        {all && threads.length === 0 && <Nothing searching={typed.trim() !== ""} resolved={showsResolved} />}
        <VirtualList
          ref={list}
          count={threads.length}
          rowHeight={ROW_HEIGHT}
          keyOf={(index) => threads[index]?.id ?? index}
          onKeyDown={step}
        >
          {(index) => <Row thread={threads[index] as Thread} />}
        </VirtualList>
      </div>
    </div>
  );
}

/** For the panel's tab. The number is drawn by CSS, since a tab may hold no text but its name. */
export function OpenThreadCount() {
  const { comments } = useWorkbench();
  const open = (useWatched(comments.threads.all) ?? []).filter((thread) => !thread.resolved_at);
  useWatched(comments.read);
  const unread = open.filter((thread) => comments.isUnread(thread)).length;
  return (
    open.length > 0 && (
      <span
        className="thread-count"
        data-unread={unread > 0 || undefined}
        title={`${open.length} open, ${unread} unread`}
        data-count={open.length}
      />
    )
  );
}

function listed(all: readonly Thread[], resolved: boolean, typed: string): Thread[] {
  const matches = matcher(typed);
  const latest = (thread: Thread) => Date.parse(thread.resolved_at ?? lastOf(thread).created_at);
  return all
    .filter((thread) => Boolean(thread.resolved_at) === resolved)
    .filter(({ comments }) => matches(comments.map(({ actor, text }) => `${actor} ${text}`).join(" ")))
    .sort((one, other) => latest(other) - latest(one));
}

function Nothing({ searching, resolved }: { searching: boolean; resolved: boolean }) {
  if (searching) return <Hint title="No thread matches" />;
  if (resolved) return <Hint title="No resolved threads">A thread comes here when somebody resolves it.</Hint>;
  return (
    <Hint title="No open threads">
      Press C, then click an object or a spot in the scene.
      <ActionButton action="addComment">Add comment</ActionButton>
    </Hint>
  );
}

function Row({ thread }: { thread: Thread }) {
  const bench = useEditing();
  const { comments } = bench;
  const isOpen = useWatched(comments.opened)?.id === thread.id;
  useWatched(comments.read);
  const hasDraft = Boolean(useWatched(comments.drafts.all)[replyKey(thread.id)]?.text.trim());
  const first = firstOf(thread);
  return (
    <button type="button" className="thread-row" aria-current={isOpen} onClick={() => jumpTo(bench, thread)}>
      <span className="line">
        <Byline comment={first} />
        {hasDraft && <span className="muted">Draft</span>}
        {comments.isUnread(thread) && <span className="unread" role="img" aria-label="Unread" title="Unread" />}
      </span>
      <span className="clip">{first.text}</span>
      <span className="line muted">
        <span className="clip grow">{subjectOf(bench.live.document, thread)}</span>
        {summaryOf(thread)}
      </span>
    </button>
  );
}

function jumpTo({ live, tabs, comments, dialog }: Workbench, thread: Thread): void {
  if (!live.document.get(thread.scene)) {
    dialog.set(<ThreadWithoutScene id={thread.id} />);
    return;
  }
  live.past.go(null);
  tabs.open(thread.scene);
  comments.reveal(thread);
  comments.opened.set({ id: thread.id });
}

function ThreadWithoutScene({ id }: { id: Id }) {
  const { comments, closeDialog } = useWorkbench();
  const thread = useWatched(comments.threads.all)?.find((one) => one.id === id);
  return (
    <Dialog title="Thread" onClose={closeDialog}>
      <div className="comment-head">
        <span className="muted grow">{thread ? "Its scene has been deleted." : "It has been deleted."}</span>
        {thread && <ThreadButtons thread={thread} />}
      </div>
      {thread && <Conversation thread={thread} />}
    </Dialog>
  );
}
