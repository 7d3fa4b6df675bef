// A popover of the view's header that a menu entry opens too.

import { type ComponentProps, useEffect, useState } from "react";
import { useWorkbench, type ViewPopoverName } from "../workbench";
import { BarPopover } from "./BarPopover";

export function ViewPopover({ name, ...rest }: { name: ViewPopoverName } & ComponentProps<typeof BarPopover>) {
  const { popoverWanted } = useWorkbench();
  const [open, setOpen] = useState(false);
  // Only once the menu has closed, or that would count as a click outside.
  useEffect(
    () => popoverWanted.subscribe((wanted) => wanted === name && setTimeout(() => setOpen(true))),
    [popoverWanted, name],
  );
  return <BarPopover {...rest} open={open} onOpenChange={setOpen} />;
}
