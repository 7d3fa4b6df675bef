// A text field over a value that others may change too. What I have typed stays until I enter or drop it.

import { type ChangeEvent, type KeyboardEvent, useLayoutEffect, useRef, useState } from "react";

interface Props<Value> {
  label: string;
  /** The value, written out. */
  text: string;
  placeholder?: string;
  disabled?: boolean;
  /** With one line it grows with its text, and Shift+Enter breaks a line. With more, Ctrl+Enter commits. */
  lines?: number;
  /** Undefined if the text is no value. */
  read(text: string): Value | undefined;
  /** For the up and down arrows. */
  step?(text: string, by: number): string;
  onCommit(value: Value): void;
  /** What was entered, or left behind, is no value. */
  onInvalid?(): void;
}

type Field = HTMLInputElement | HTMLTextAreaElement;

export function DraftField<Value>({ label, text, lines, read, step, onCommit, onInvalid, ...rest }: Props<Value>) {
  const [draft, showDraft] = useState<string | null>(null);
  // Leaving the field follows Enter and Escape before React has rendered, so the handlers cannot go by the state.
  const typed = useRef<string | null>(null);
  const setDraft = (next: string | null) => {
    typed.current = next;
    showDraft(next);
  };
  const commit = () => {
    if (typed.current === null) return;
    const value = read(typed.current);
    setDraft(null);
    if (value === undefined) onInvalid?.();
    else onCommit(value);
  };
  const invalid = draft !== null && read(draft) === undefined;

  // The browser drops the selection when a teammate's value comes in. What I then typed would be added to that value.
  const input = useRef<HTMLInputElement>(null);
  const field = input.current;
  const wasSelected = field?.selectionStart === 0 && field.selectionEnd === field.value.length;
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new value loses the selection
  useLayoutEffect(() => {
    if (wasSelected && typed.current === null && document.activeElement === field) field?.select();
  }, [text]);

  const onKeyDown = (event: KeyboardEvent<Field>) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.nativeEvent.isComposing) return;
    if (event.key === "Escape") {
      setDraft(null);
      event.currentTarget.blur();
    } else if (
      event.key === "Enter" &&
      (!lines || (lines === 1 && !event.shiftKey) || event.ctrlKey || event.metaKey)
    ) {
      event.preventDefault();
      if (invalid) onInvalid?.();
      else event.currentTarget.blur();
    } else if (by && step) {
      event.preventDefault();
      setDraft(step(draft ?? text, event.shiftKey ? 10 * by : by));
    }
  };
  const shared = {
    ...rest,
    className: "grow",
    "aria-label": label,
    "aria-invalid": invalid,
    value: draft ?? text,
    spellCheck: false,
    onChange: (event: ChangeEvent<Field>) => setDraft(event.target.value),
    onBlur: commit,
    onKeyDown,
    onKeyUp: (event: KeyboardEvent) => step && ["ArrowUp", "ArrowDown"].includes(event.key) && commit(),
  };
  if (lines) return <textarea {...shared} rows={lines} />;
  return <input {...shared} ref={input} autoComplete="off" onFocus={(event) => event.target.select()} />;
}
