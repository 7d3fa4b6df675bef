// The field above a list that narrows it.

import { Search, X } from "lucide-react";
import type { KeyboardEvent } from "react";

interface Props {
  label: string;
  text: string;
  onChange(text: string): void;
  /** The down arrow or Enter goes on to what was found. */
  onLeave(): void;
}

export function SearchField({ label, text, onChange, onLeave }: Props) {
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>) => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === "ArrowDown" || event.key === "Enter") onLeave();
    else if (event.key !== "Escape") return;
    else if (text) onChange("");
    else event.currentTarget.blur();
    event.preventDefault();
  };
  return (
    <div className="search grow">
      <Search />
      <input
        aria-label={label}
        placeholder="Search"
        autoComplete="off"
        spellCheck={false}
        value={text}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={onKeyDown}
      />
      {text && (
        <button type="button" className="icon" aria-label="Clear the search" tabIndex={-1} onClick={() => onChange("")}>
          <X />
        </button>
      )}
    </div>
  );
}
