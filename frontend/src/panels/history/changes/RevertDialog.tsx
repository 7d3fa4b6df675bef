// Reverting one event, after a dry run that shows what would change and what stands in the way.

import { TriangleAlert } from "lucide-react";
import { useCallback, useState } from "react";
import { sameValue } from "../../../model/document/props";
import { answer } from "../../../sync/api";
import { ConfirmDialog } from "../../../ui/Dialog";
import { counted } from "../../../ui/numbers";
import { Problem } from "../../../ui/Problem";
import { useLoaded } from "../../../ui/requests";
import { Switch } from "../../../ui/Switch";
import { api } from "../../server";
import { useWorkbench } from "../../workbench";
import type { Entry } from "../entries";
import { When } from "../When";
import { DryRunList } from "./DifferenceList";

export function RevertDialog({ event }: { event: Entry }) {
  const { project, live, history, closeDialog } = useWorkbench();
  const { seq } = event;
  const [chosen, setChosen] = useState(false);
  const { value, error, reload } = useLoaded(
    useCallback(async () => {
      const tryOut = (overwrite: boolean) => {
        const params = { path: { project }, query: { seq, overwrite } };
        return answer(api.GET("/api/v1/projects/{project}/reverts/dry-run", { params }));
      };
      const careful = await tryOut(false);
      return { careful, forced: careful.skipped.length > 0 ? await tryOut(true) : careful };
    }, [project, seq]),
  );
  const conflicts = value?.careful.skipped ?? [];
  const canOverwrite = value !== undefined && !sameValue(value.careful.differences, value.forced.differences);
  const overwrite = chosen && canOverwrite;
  const dryRun = overwrite ? value.forced : value?.careful;

  const revert = async () => {
    let reason = "The revert was refused";
    const stop = live.refused.subscribe((message) => {
      reason = message;
    });
    // It is meant for the live project, whichever moment is shown.
    const accepted = await live.run({ type: "revert", seq, overwrite, seen: value?.careful.seq });
    // The reason follows the answer in the same turn, so it has come by now.
    stop();
    if (accepted) return history.backToNow();
    setChosen(false);
    reload();
    throw new Error(reason);
  };

  return (
    <ConfirmDialog
      title={`Revert: ${event.label}`}
      verb={overwrite ? "Overwrite and revert" : "Revert"}
      tone={overwrite ? "destructive" : "primary"}
      disabled={!dryRun?.differences.length}
      onConfirm={revert}
      onClose={closeDialog}
    >
      <p className="muted">
        #{seq} by {event.actor}, <When time={event.time} />. Only this edit is taken back, and you can undo that.
      </p>
      <Problem error={error} />
      {conflicts.length > 0 && (
        <section className="labelled" aria-label="Conflicts">
          <h3>{counted(conflicts.length, "conflict")} with later edits</h3>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
          <ul className="conflicts" tabIndex={0}>
            {conflicts.map((skip) => (
              <li key={`${skip.id} ${skip.keys} ${skip.seq} ${skip.cause}`} className="line">
                <TriangleAlert />
                <span className="grow">{skip.message}</span>
                {skip.seq != null && <span className="muted">#{skip.seq}</span>}
              </li>
            ))}
          </ul>
          {canOverwrite && <Switch label="Overwrite these later edits" on={overwrite} onChange={setChosen} />}
          <p className="muted">{outcome(canOverwrite, overwrite, dryRun?.skipped.length ?? 0)}</p>
        </section>
      )}
      {!error && <DryRunList dryRun={dryRun} nothing="None of this edit is still in effect." />}
    </ConfirmDialog>
  );
}

function outcome(canOverwrite: boolean, overwrite: boolean, left: number): string {
  if (!canOverwrite) return "These stay as they are, and cannot be overwritten.";
  if (!overwrite) return "These stay as they are.";
  return `The later values give way.${left > 0 ? ` ${counted(left, "conflict")} cannot be overwritten.` : ""}`;
}
