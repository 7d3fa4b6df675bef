// Rendering again when a run changes: mine, or one that I could join.

import { useWatched } from "../../ui/useWatched";
import { useEditing, type Workbench } from "../workbench";

export function usePlaying(): Workbench {
  const bench = useEditing();
  useWatched(bench.playing.revision);
  useWatched(bench.live.runs);
  useWatched(bench.tabs.scene);
  return bench;
}
