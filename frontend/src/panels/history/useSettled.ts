// Loading what follows a slider or the pointer, without a request for each step on the way.

import { useCallback, useEffect, useState } from "react";
import type { Loading } from "../../ui/requests";
import { useLoadedLive } from "./reconnecting";

const REST_MILLISECONDS = 150;

/** As `useLoadedLive`, once `load` has stayed the same for a moment. `current` is false while the answer is an older one. */
export function useSettled<Value>(load: () => Promise<Value>): Loading<Value> & { current: boolean } {
  const [settled, setSettled] = useState(() => load);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(() => load), REST_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [load]);
  const { value, ...rest } = useLoadedLive(
    useCallback(async () => ({ from: settled, value: await settled() }), [settled]),
  );
  return { ...rest, value: value?.value, current: value?.from === load };
}
