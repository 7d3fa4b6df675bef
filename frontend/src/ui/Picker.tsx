// Choosing one of very many things by typing part of its name.

import { ChevronDown } from "lucide-react";
import { Popover } from "radix-ui";
import { useState } from "react";
import { type Listed, SearchList } from "./SearchList";

export interface Choice extends Listed {
  readonly id: string | null;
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
      <Popover.Trigger className="select" role="combobox" aria-label={label} disabled={disabled}>
        <span className="clip">{shown}</span>
        <ChevronDown />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="picker"
          aria-label={`Choose: ${label}`}
          align="end"
          sideOffset={2}
          collisionPadding={8}
        >
          <SearchList label={label} choices={offered ?? []} onPick={pick} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
