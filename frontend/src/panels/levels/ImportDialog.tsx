// How far an import has come, and then its report.

import type * as wire from "../../generated/wire";
import { isRefusal } from "../../sync/api";
import type { Watched } from "../../sync/watched";
import { Dialog } from "../../ui/Dialog";
import { counted } from "../../ui/numbers";
import { Problem } from "../../ui/Problem";
import { useWatched } from "../../ui/useWatched";
import { useWorkbench } from "../workbench";
import { Notes } from "./Notes";
import { Progress, type ProgressProps } from "./Progress";

export type ImportState = ProgressProps | { readonly result: wire.ImportResult } | { readonly error: Error };

export function ImportDialog({ what, state }: { what: string; state: Watched<ImportState> }) {
  const { closeDialog } = useWorkbench();
  const now = useWatched(state);
  const title =
    "result" in now ? `Imported ${what}` : "error" in now ? `${what} could not be imported` : `Importing ${what}`;
  return (
    <Dialog title={title} onClose={closeDialog}>
      {"step" in now && <Progress {...now} />}
      {"error" in now && (
        <>
          <Problem error={now.error} />
          {!isRefusal(now.error, "unavailable") && <p className="muted">The project is as it was.</p>}
        </>
      )}
      {"result" in now && <Report result={now.result} />}
      <footer className="line">
        <button type="button" className={"step" in now ? undefined : "primary"} onClick={closeDialog}>
          {"step" in now ? "Go on working" : "Done"}
        </button>
      </footer>
    </Dialog>
  );
}

function Report({ result: { seq, added, notes } }: { result: wire.ImportResult }) {
  const counts = Object.entries(added).flatMap(([things, count]) => (count ? counted(count, things.slice(0, -1)) : []));
  const summary = counts.length > 0 ? `Added ${new Intl.ListFormat("en-GB").format(counts)}.` : "Updated the project.";
  return (
    <>
      <p>{seq === null ? "The project has all of this already." : `${summary} One undo takes it back.`}</p>
      <Notes notes={notes} />
    </>
  );
}
