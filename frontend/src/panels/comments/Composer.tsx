// The field in which a comment is written.

import { type KeyboardEvent, type RefObject, useEffect, useRef } from "react";
import { Problem } from "../../ui/Problem";
import { useAttempt } from "../../ui/requests";
import { useWatched } from "../../ui/useWatched";
import { useWorkbench } from "../workbench";
import type { Draft } from "./drafts";

interface Props {
  ref?: RefObject<HTMLTextAreaElement | null>;
  draftKey: string;
  label: string;
  verb: string;
  /** The field takes the focus at first, and whenever this is another value. */
  focusFor?: unknown;
  /** The text stays, with the reason, if this fails. */
  send(draft: Draft): Promise<void>;
  onCancel?(): void;
}

export function Composer({ ref, draftKey, label, verb, focusFor, send, onCancel }: Props) {
  const { comments, editor } = useWorkbench();
  const { drafts } = comments;
  const draft = useWatched(drafts.all)[draftKey];
  const attempt = useAttempt();
  const own = useRef<HTMLTextAreaElement>(null);
  const field = ref ?? own;
  // biome-ignore lint/correctness/useExhaustiveDependencies: another `focusFor` is what asks for the focus
  useEffect(() => {
    const focus = () => {
      field.current?.focus({ preventScroll: true });
      field.current?.setSelectionRange(field.current.value.length, field.current.value.length);
    };
    focus();
    // A menu or a dialog that is closing holds the focus a moment longer.
    const frame = requestAnimationFrame(() => document.activeElement === document.body && focus());
    return () => cancelAnimationFrame(frame);
  }, [field, focusFor]);

  const error = draft && attempt.error;
  const submit = () => {
    if (!draft?.text.trim() || attempt.busy) return;
    field.current?.focus({ preventScroll: true });
    const failed = (reason: Error) => {
      if (field.current) throw reason;
      // The field has been closed meanwhile, and the comment would be taken for sent.
      const details = [reason.message, "Its text is kept where you typed it."];
      editor.notices.tell({ tone: "error", title: "Your comment was not sent", details });
    };
    void attempt.run(() => send(draft).catch(failed));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === "Enter" && !event.shiftKey) submit();
    else if (event.key === "Escape" && onCancel) onCancel();
    else return;
    event.preventDefault();
  };
  return (
    <div className="composer stack">
      <textarea
        ref={field}
        rows={1}
        aria-label={label}
        placeholder={label}
        value={draft?.text ?? ""}
        onChange={(event) => drafts.write(draftKey, event.target.value)}
        onKeyDown={onKeyDown}
      />
      <Problem error={error} />
      <div className="line">
        <span className="muted grow clip">{!onCancel && "Shift+Enter for a new line"}</span>
        {onCancel && (
          <button type="button" onClick={onCancel}>
            Cancel
          </button>
        )}
        <button type="button" className="primary" disabled={!draft?.text.trim() || attempt.busy} onClick={submit}>
          {verb}
        </button>
      </div>
    </div>
  );
}
