// Forking a project from a moment, or duplicating it as it is now.

import { type FormEvent, useEffect, useState } from "react";
import { DEFAULT_LIMITS } from "../../generated/constants";
import type * as wire from "../../generated/wire";
import { Dialog } from "../../ui/Dialog";
import { navigate } from "../../ui/Link";
import { Problem } from "../../ui/Problem";
import { Progress } from "../levels/Progress";
import { fork } from "./requests";
import { useJob } from "./useJob";

interface ForkProps {
  readonly project: string;
  /** The project's. */
  readonly name: string;
  /** The last event to keep. Without one, this makes a duplicate. */
  readonly seq?: number | null;
  /** What that moment is called, if it has a name. */
  readonly version?: string;
  onClose(): void;
  /** Without this, the new project is opened. */
  onMade?(made: wire.NewProject): void;
}

/** Within the limit on names. The ending is what tells the two projects apart, so it may take up to half. */
function suggested(source: string, ending: string): string {
  const most = DEFAULT_LIMITS.name_length;
  const start = [...source];
  const end = [...ending].slice(0, Math.max(most - start.length, most >> 1));
  return [...start.slice(0, most - end.length), ...end].join("");
}

export function ForkDialog({ project, name: source, seq = null, version, onClose, onMade }: ForkProps) {
  const moment = version ?? `event ${seq}`;
  const [name, setName] = useState(suggested(source, seq === null ? " copy" : ` at ${moment}`));
  const { progress, result, error, start } = useJob<wire.NewProject>();
  const verb = seq === null ? "Duplicate" : "Fork";

  const submit = (event: FormEvent) => {
    event.preventDefault();
    start(async (step) => {
      const made = await fork(project, { name: name.trim(), seq }, step("Copying the history"));
      onMade?.(made);
      return made;
    });
  };
  // Somebody who has closed this and gone on with other work is not pulled away from it.
  useEffect(() => {
    if (!result) return;
    onClose();
    if (!onMade) navigate(`/projects/${result.id}`);
  }, [result, onClose, onMade]);

  return (
    <Dialog title={seq === null ? `Duplicate ${source}` : `Fork from ${moment}`} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <label className="labelled">
          Name
          <input value={name} onChange={(event) => setName(event.target.value)} autoComplete="off" />
        </label>
        <p className="muted">
          A new project of your own, with the history, versions and images {seq === null ? "so far" : "up to there"}.
          Members and comments stay behind, and there is nothing to undo in it yet.
        </p>
        {progress && <Progress {...progress} />}
        <Problem error={error} />
        <footer className="line">
          <button type="button" onClick={onClose}>
            {progress ? "Close" : "Cancel"}
          </button>
          <button type="submit" className="primary" disabled={!name.trim() || Boolean(progress)}>
            {verb}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
