// A button in a view's header, with a panel of settings under it that stays open while they are changed.

import { Popover } from "radix-ui";
import type { ReactNode } from "react";

export function BarPopover({ label, icon, children }: { label: string; icon: ReactNode; children: ReactNode }) {
  return (
    <Popover.Root>
      <Popover.Trigger className="icon" aria-label={label} title={label}>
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
