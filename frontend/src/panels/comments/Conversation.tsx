// A thread's comments with the field for a reply, and the buttons for the thread as a whole.

import { CircleCheck, Pencil, RotateCcw, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import type * as wire from "../../generated/wire";
import { ConfirmDialog } from "../../ui/Dialog";
import { briefTime } from "../../ui/times";
import { useWatched } from "../../ui/useWatched";
import { useWorkbench, type Workbench } from "../workbench";
import { Byline } from "./Byline";
import { Composer } from "./Composer";
import { type Draft, editKey, replyKey } from "./drafts";
import { lastOf, type Thread } from "./threads";

/** In CSS pixels. Whoever has scrolled further up is reading, and is not taken to a teammate's reply. */
const NEAR_THE_END = 24;

export function Conversation({ thread, focusFor }: { thread: Thread; focusFor?: unknown }) {
  const { comments } = useWorkbench();
  const list = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const atEnd = useRef(true);
  const last = lastOf(thread);
  const isMine = comments.isMine(last);
  useEffect(() => comments.markRead(thread), [comments, thread]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new last comment is scrolled to
  useLayoutEffect(() => {
    if (atEnd.current || isMine) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [last.id, isMine]);
  return (
    <>
      <div
        ref={list}
        className="conversation"
        role="log"
        aria-label="Comments in the thread"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          atEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
        }}
      >
        {thread.comments.map((comment) => (
          <Said key={comment.id} thread={thread} comment={comment} onEdited={() => field.current?.focus()} />
        ))}
        {thread.resolved_at && (
          <p className="muted">
            Resolved by {thread.resolved_by}, {briefTime(thread.resolved_at)}. A reply reopens it.
          </p>
        )}
      </div>
      <Composer
        ref={field}
        draftKey={replyKey(thread.id)}
        label="Reply"
        verb="Send"
        focusFor={focusFor}
        send={(draft) => comments.threads.reply(thread.id, draft)}
      />
    </>
  );
}

export function ThreadButtons({ thread }: { thread: Thread }) {
  const bench = useWorkbench();
  const isOpen = !thread.resolved_at;
  return (
    <>
      {bench.comments.mayDelete(thread.comments) && (
        <IconButton label="Delete thread" onClick={() => askToDelete(bench, thread)}>
          <Trash2 />
        </IconButton>
      )}
      <IconButton label={isOpen ? "Resolve" : "Reopen"} onClick={() => void bench.comments.resolve(thread.id, isOpen)}>
        {isOpen ? <CircleCheck /> : <RotateCcw />}
      </IconButton>
    </>
  );
}

export function IconButton({ label, onClick, children }: { label: string; onClick(): void; children: ReactNode }) {
  return (
    <button type="button" className="icon" aria-label={label} title={label} onClick={onClick}>
      {children}
    </button>
  );
}

function Said({ thread, comment, onEdited }: { thread: Thread; comment: wire.CommentInfo; onEdited(): void }) {
  const bench = useWorkbench();
  const { comments } = bench;
  const key = editKey(comment.id);
  const isEditing = key in useWatched(comments.drafts.all);
  const finish = () => {
    comments.drafts.drop(key);
    onEdited();
  };
  const save = async ({ text }: Draft) => {
    await comments.threads.edit(thread.id, comment.id, text);
    if (comments.drafts.get(key)?.text === text) finish();
  };
  return (
    <article className="comment">
      <div className="comment-head">
        <Byline comment={comment} />
        {comments.isMine(comment) && !isEditing && (
          <IconButton label="Edit comment" onClick={() => comments.drafts.write(key, comment.text)}>
            <Pencil />
          </IconButton>
        )}
        {comments.mayDelete([comment]) && !isEditing && (
          <IconButton label="Delete comment" onClick={() => askToDelete(bench, thread, comment)}>
            <Trash2 />
          </IconButton>
        )}
      </div>
      {isEditing ? (
        <Composer draftKey={key} label="Your comment" verb="Save" send={save} onCancel={finish} />
      ) : (
        <p className="comment-text">{comment.text}</p>
      )}
    </article>
  );
}

function askToDelete({ dialog, closeDialog, comments }: Workbench, thread: Thread, comment?: wire.CommentInfo): void {
  dialog.set(
    <ConfirmDialog
      title={comment ? "Delete this comment?" : "Delete this thread?"}
      verb="Delete"
      onConfirm={() => comments.threads.delete(thread.id, comment?.id)}
      onClose={closeDialog}
    >
      <p>{comment ? "It goes" : "All its comments go"} for everybody. Undo does not bring comments back.</p>
    </ConfirmDialog>,
  );
}
