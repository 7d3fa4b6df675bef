// Merging files that were edited outside into the project: first what would change, and then the change.

import "./levels.css";
import { TriangleAlert } from "lucide-react";
import { useCallback, useEffect, useState } from "react";
import type * as wire from "../../generated/wire";
import { Dialog } from "../../ui/Dialog";
import type { PathedFile } from "../../ui/droppedFiles";
import { counted } from "../../ui/numbers";
import { Problem } from "../../ui/Problem";
import { useWorkbench } from "../workbench";
import { formOf, resultOf, sendForm } from "./jobs";
import { Notes } from "./Notes";
import { Progress, type ProgressProps } from "./Progress";

/** Where a folder remembers what it was pulled from. */
export const OWN_FOLDER = ".diorama";

const WANTED = /\.(zip|tm[xj]|ts[xj]|t[xj]|json|xml|world|txt|tiled-project|png|jpe?g|gif|webp|bmp)$|\/\.diorama\//i;

type Choice = "stop" | "mine" | "theirs";
type State = ProgressProps | { readonly result: wire.PushResult; readonly choice: Choice } | { readonly error: Error };

export function UpdateDialog({ files }: { files: readonly PathedFile[] }) {
  const { project, closeDialog } = useWorkbench();
  const [state, setState] = useState<State>({ step: "Uploading", share: 0 });

  const push = useCallback(
    async (choice: Choice, dryRun: boolean) => {
      const wanted = files.filter(({ path }) => WANTED.test(path) && !path.includes("/node_modules/"));
      const form = formOf(wanted);
      form.append("on_conflict", choice);
      form.append("dry_run", String(dryRun));
      try {
        if (wanted.length === 0) throw new Error("None of these is a Tiled file or an image");
        const uploaded = (share: number) => setState({ step: "Uploading", share });
        uploaded(0);
        const job = await sendForm<wire.PushJob>(`/api/v1/projects/${project}/pushes`, form, uploaded);
        const result = await resultOf(project, job, (share) => setState({ step: "Comparing", share }));
        setState({ result, choice });
      } catch (error) {
        setState({ error: error as Error });
      }
    },
    [files, project],
  );
  useEffect(() => void push("stop", true), [push]);

  const result = "result" in state ? state.result : null;
  const beyondForce = "result" in state && state.choice === "mine" && state.result.stopped;
  const open = result && !result.applied && (result.changes.length > 0 || result.conflict_count > 0);
  return (
    <Dialog title="Update from files" onClose={closeDialog}>
      {"step" in state && <Progress {...state} />}
      {"error" in state && <Problem error={state.error} />}
      {result && <Outcome result={result} beyondForce={beyondForce} />}
      <footer className="line">
        <button type="button" className={result && !open ? "primary" : undefined} onClick={closeDialog}>
          {open ? "Cancel" : result ? "Done" : "Close"}
        </button>
        {open && result.conflict_count > 0 && (
          <>
            <button type="button" disabled={beyondForce} onClick={() => push("mine", false)}>
              Use the files'
            </button>
            <button type="button" onClick={() => push("theirs", false)}>
              Keep the project's
            </button>
          </>
        )}
        {open && result.conflict_count === 0 && (
          <button type="button" className="primary" onClick={() => push("stop", false)}>
            Update
          </button>
        )}
      </footer>
    </Dialog>
  );
}

function Outcome({ result, beyondForce }: { result: wire.PushResult; beyondForce: boolean }) {
  const { applied, seq, changes, conflicts, conflict_count: count, notes } = result;
  const nothing = applied ? seq === null : changes.length === 0 && count === 0;
  if (nothing) {
    return (
      <>
        <p>Nothing in these files changes the project. An image is taken once a level uses it.</p>
        {notes.length > 0 && <Notes notes={notes} />}
      </>
    );
  }
  return (
    <>
      <p>
        {applied
          ? "The project is updated. One undo takes it back. Download all again before you go on in Tiled."
          : "What teammates changed meanwhile stays."}
      </p>
      {changes.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do
        <ul className="notes" aria-label="Changes" tabIndex={0}>
          {changes.map(({ path, summary }) => (
            <li key={path}>
              <span className="grow">{path}</span> <span className="muted">{summary}</span>
            </li>
          ))}
        </ul>
      )}
      {!applied && count > 0 && (
        <>
          <p>
            {beyondForce
              ? `Nothing was updated, since the files' side cannot be taken in ${counted(count, "conflict")}.`
              : `${counted(count, "conflict")}. Choose a side for ${count > 1 ? "them" : "it"}; all else is merged either way.`}
          </p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do */}
          <ul className="notes" aria-label="Conflicts" tabIndex={0}>
            {conflicts.map(({ file, place, message }) => (
              <li key={`${file} ${place} ${message}`}>
                <TriangleAlert />
                <div className="grow">
                  <p>{place ? `${file}, ${place}` : file}</p>
                  <p className="muted">{message}</p>
                </div>
              </li>
            ))}
          </ul>
        </>
      )}
      {notes.length > 0 && <Notes notes={notes} />}
    </>
  );
}
