// A search field over a list of choices, of which the arrow keys and Enter pick one.
// biome-ignore-all lint/a11y/useFocusableInteractive: the field holds the focus for the rows
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the field holds the keys for the rows

import { type KeyboardEvent, type ReactNode, useId, useMemo, useState } from "react";
import { bestFirst } from "./matching";
import { VirtualList } from "./VirtualList";

export interface Listed {
  readonly label: string;
  /** Stands after the label, and is searched too. */
  readonly note?: string;
  readonly icon?: ReactNode;
  readonly keys?: string;
  readonly depth?: number;
  readonly disabled?: boolean;
}

interface Props<Choice> {
  label: string;
  placeholder?: string;
  rowHeight?: number;
  choices: readonly Choice[];
  onPick(choice: Choice): void;
}

export function SearchList<Choice extends Listed>(props: Props<Choice>) {
  const { label, placeholder = "Search", rowHeight = 24, choices, onPick } = props;
  const id = useId();
  const [text, setText] = useState("");
  const [active, setActive] = useState({ index: 0 });
  const found = useMemo(
    () => bestFirst(choices, text).toSorted((one, other) => Number(!!one.disabled) - Number(!!other.disabled)),
    [choices, text],
  );
  const pick = (choice: Choice | undefined) => choice && !choice.disabled && onPick(choice);
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 }[event.key];
    if (event.nativeEvent.isComposing) return;
    if (step) setActive({ index: Math.max(0, Math.min(found.length - 1, active.index + step)) });
    else if (event.key === "Enter") pick(found[active.index]);
    else return;
    event.preventDefault();
  };
  return (
    <>
      <input
        role="combobox"
        aria-label="Search"
        aria-expanded
        aria-controls={id}
        aria-activedescendant={found.length > 0 ? `${id}-${active.index}` : undefined}
        placeholder={placeholder}
        autoComplete="off"
        spellCheck={false}
        value={text}
        onKeyDown={onKeyDown}
        onChange={(event) => {
          setText(event.target.value);
          setActive({ index: 0 });
        }}
      />
      <VirtualList
        id={id}
        role="listbox"
        aria-label={label}
        count={found.length}
        rowHeight={rowHeight}
        keyOf={(index) => index}
        reveal={active}
        pinned={[active.index]}
        onMouseDown={(event) => event.preventDefault()}
      >
        {(index) => {
          const choice = found[index] as Choice;
          return (
            <div
              id={`${id}-${index}`}
              className="row"
              role="option"
              aria-selected={index === active.index}
              aria-disabled={choice.disabled}
              style={{ "--depth": text ? 0 : choice.depth }}
              onClick={() => pick(choice)}
            >
              {choice.icon}
              <span className="clip">{choice.label}</span>
              {choice.note && <span className="note clip">{choice.note}</span>}
              {choice.keys && <kbd className="keys">{choice.keys}</kbd>}
            </div>
          );
        }}
      </VirtualList>
      {found.length === 0 && <p className="muted nothing">Nothing matches</p>}
    </>
  );
}
