// The field that takes the place of a name in a list's row while it is renamed.

import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import { keepFromRow } from "./keepFromRow";

/** `onEnd` gets null if the name is to stay. */
export function RenameField({ name, onEnd }: { name: string; onEnd(name: string | null): void }) {
  // Merely opening the field must not put back a name that a teammate changes meanwhile.
  const [initial] = useState(name);
  const field = useRef<HTMLInputElement>(null);
  const dropped = useRef(false);
  useEffect(() => {
    field.current?.focus({ preventScroll: true });
    field.current?.select();
  }, []);

  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>) => {
    event.stopPropagation();
    if (event.nativeEvent.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    dropped.current = event.key === "Escape";
    const list = event.currentTarget.closest<HTMLElement>(".list");
    if (list) list.focus({ preventScroll: true });
    else event.currentTarget.blur();
  };
  const end = () => {
    const typed = field.current?.value.trim();
    onEnd(!typed || dropped.current || typed === initial ? null : typed);
  };
  return (
    <input
      ref={field}
      className="grow rename"
      aria-label="New name"
      defaultValue={initial}
      autoComplete="off"
      spellCheck={false}
      onKeyDown={onKeyDown}
      onBlur={end}
      onContextMenu={(event) => event.stopPropagation()}
      {...keepFromRow}
    />
  );
}
