// Knowing when blame is out of date.

import { useEffect, useState } from "react";
import { changedId } from "../../../model/document/changes";
import type { Id } from "../../../model/document/records";
import { useWorkbench } from "../../workbench";

/** The latest live event that wrote to any of some records while this was mounted. Other events ask for nothing. */
export function useLastWrite(records: readonly Id[]): number {
  const { live } = useWorkbench();
  const [last, setLast] = useState(0);
  const key = records.join();
  useEffect(() => {
    const watched = new Set(key.split(","));
    return live.confirmed.subscribe((events) => {
      const found = events.findLast(({ changes }) => changes.some((change) => watched.has(changedId(change))));
      if (found) setLast(found.seq);
    });
  }, [live, key]);
  return last;
}
