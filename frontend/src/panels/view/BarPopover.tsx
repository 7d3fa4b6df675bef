// A button in a view's header, with a panel of settings under it that stays open while they are changed.

import { Popover } from "radix-ui";
import type { ReactNode } from "react";

interface Props extends Pick<Popover.PopoverProps, "open" | "onOpenChange"> {
  label: string;
  icon: ReactNode;
  /** The button's class. */
  look?: string;
  children: ReactNode;
}

export function BarPopover({ label, icon, look = "icon", children, ...opening }: Props) {
  return (
    <Popover.Root {...opening}>
      <Popover.Trigger className={look} aria-label={label} title={label}>
        {icon}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="menu bar-popover"
          aria-label={label}
          align="end"
          sideOffset={4}
          collisionPadding={8}
        >
          {children}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
