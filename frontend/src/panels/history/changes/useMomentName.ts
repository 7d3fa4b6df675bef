// What to call a moment in a few characters.

import { useWatched } from "../../../ui/useWatched";
import { useWorkbench } from "../../workbench";

/** Null is now. */
export function useMomentName(): (seq: number | null) => string {
  const { versions } = useWatched(useWorkbench().history.versions.listed);
  return (seq) => {
    if (seq === null) return "Now";
    return versions?.find((version) => version.seq === seq)?.name ?? (seq === 0 ? "The start" : `#${seq}`);
  };
}
