// Giving the focus back when a dialog closes, so that the keyboard goes on from where it was.

import { useState } from "react";

/** For `onCloseAutoFocus`. Radix would give it to the dialog's own button, and ours have none. */
export function useFocusReturn(): (event: Event) => void {
  const [before] = useState(document.activeElement);
  return (event) => {
    event.preventDefault();
    if (before instanceof HTMLElement && document.activeElement === document.body)
      before.focus({ preventScroll: true });
  };
}
