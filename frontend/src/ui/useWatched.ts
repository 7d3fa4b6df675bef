// Rendering again when a value outside React changes.

import { useSyncExternalStore } from "react";

export function useWatched<Value>(watched: {
  readonly value: Value;
  subscribe(listener: () => void): () => void;
}): Value {
  return useSyncExternalStore(watched.subscribe, () => watched.value);
}
