// The state of painting, for a component that shows it.

import { useEffect, useReducer } from "react";
import type { Painting } from "../../tools/painting/painting";
import { useEditing } from "../workbench";

export function usePainting(): Painting {
  const { painting } = useEditing().toolbox;
  const [, renew] = useReducer((count: number) => count + 1, 0);
  useEffect(() => painting.changed.subscribe(renew), [painting]);
  return painting;
}
