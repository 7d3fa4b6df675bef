// Asking again, once the connection is back, for what could not be loaded without it.

import { useEffect } from "react";
import type { LiveProject } from "../../sync/liveProject";
import { type Loading, useLoaded } from "../../ui/requests";
import { useWorkbench } from "../workbench";

/** Gives the function that ends this. */
export function onReconnect({ status }: LiveProject, run: () => void): () => void {
  let earlier = status.value.link;
  return status.subscribe(({ link }) => {
    const isBack = link === "online" && earlier !== link;
    earlier = link;
    if (isBack) run();
  });
}

/** As `useLoaded`, and a failure mends itself with the connection. */
export function useLoadedLive<Value>(load: () => Promise<Value>): Loading<Value> {
  const { live } = useWorkbench();
  const loading = useLoaded(load);
  const { error, reload } = loading;
  useEffect(() => error && onReconnect(live, reload), [live, error, reload]);
  return loading;
}
