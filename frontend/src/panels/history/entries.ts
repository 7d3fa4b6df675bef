// Events as History lists them, and finding the one that made a moment.

import { useCallback } from "react";
import type * as wire from "../../generated/wire";
import { answer } from "../../sync/api";
import { api } from "../server";
import { useWorkbench } from "../workbench";
import { useSettled } from "./useSettled";

/** What an event of the timeline and one from the socket have in common. */
export type Entry = Pick<wire.HistoryEntry, "seq" | "actor" | "actor_id" | "time" | "label" | "step" | "skipped">;

/** Undefined before the first event, and while it loads. */
export function useEntry(seq: number | null): Entry | undefined {
  const { project, live } = useWorkbench();
  const known = seq ? live.past.events.get(seq) : undefined;
  const missing = known ? null : seq;
  const { value } = useSettled(
    useCallback(async () => {
      if (!missing) return undefined;
      const params = { path: { project }, query: { after: missing - 1, before: missing + 1 } };
      return (await answer(api.GET("/api/v1/projects/{project}/timeline", { params }))).runs[0]?.latest;
    }, [project, missing]),
  );
  return known ?? (value?.seq === seq ? value : undefined);
}
