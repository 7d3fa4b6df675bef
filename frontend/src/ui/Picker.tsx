// Choosing one of very many things by typing part of its name.

import { ChevronDown } from "lucide-react";
import { Popover } from "radix-ui";
import { type KeyboardEvent, useMemo, useState } from "react";
import { VirtualList } from "./VirtualList";

export interface Choice {
  readonly id: string | null;
  readonly label: string;
  readonly depth?: number;
}

interface Props {
  label: string;
  shown: string;
  disabled?: boolean;
  /** Asked when it opens. */
  choices(): readonly Choice[];
  onPick(id: string | null): void;
}

export function Picker({ label, shown, disabled, choices, onPick }: Props) {
  const [offered, setOffered] = useState<readonly Choice[] | null>(null);
  const pick = ({ id }: Choice) => {
    setOffered(null);
    onPick(id);
  };
  return (
    <Popover.Root open={offered !== null} onOpenChange={(open) => setOffered(open ? choices() : null)}>
      <Popover.Trigger className="select" aria-label={label} disabled={disabled}>
        <span className="clip">{shown}</span>
        <ChevronDown />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content className="picker" align="end" sideOffset={2} collisionPadding={8}>
          <Search choices={offered ?? []} pick={pick} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

function Search({ choices, pick }: { choices: readonly Choice[]; pick(choice: Choice): void }) {
  const [text, setText] = useState("");
  const [active, setActive] = useState({ index: 0 });
  const found = useMemo(
    () => choices.filter(({ label }) => label.toLowerCase().includes(text.toLowerCase())),
    [choices, text],
  );
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const choice = found[active.index];
    if (step) setActive({ index: Math.max(0, Math.min(found.length - 1, active.index + step)) });
    else if (event.key === "Enter" && choice) pick(choice);
    else return;
    event.preventDefault();
  };
  return (
    <>
      <input
        aria-label="Search"
        placeholder="Search"
        value={text}
        onKeyDown={onKeyDown}
        onChange={(event) => {
          setText(event.target.value);
          setActive({ index: 0 });
        }}
      />
      <VirtualList role="listbox" count={found.length} rowHeight={24} keyOf={(index) => index} reveal={active}>
        {(index) => {
          const choice = found[index] as Choice;
          return (
            <div
              className="row"
              role="option"
              tabIndex={-1}
              aria-selected={index === active.index}
              style={{ "--depth": text ? 0 : choice.depth }}
              onClick={() => pick(choice)}
              onKeyDown={onKeyDown}
            >
              <span className="clip">{choice.label}</span>
            </div>
          );
        }}
      </VirtualList>
    </>
  );
}
