// Having the server play a scene into an animation.

import { Download } from "lucide-react";
import { type FormEvent, useState } from "react";
import type * as wire from "../../generated/wire";
import { type DocumentRecord, recordName } from "../../model/document/records";
import { answer } from "../../sync/api";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Problem";
import { useAttempt } from "../../ui/requests";
import { resultOf } from "../levels/jobs";
import { Progress } from "../levels/Progress";
import { api } from "../server";
import { showGraphNode } from "../tabs/behavior/showing";
import { useEditing } from "../workbench";
import { TakeFields } from "./TakeFields";
import { firstChoices, replayOf, requestOf } from "./take";
import "./recording.css";

export function RecordDialog({ scene }: { scene: DocumentRecord }) {
  const bench = useEditing();
  const { project, live, editor, closeDialog } = bench;
  const [replay] = useState(() => (editor.inPast ? null : replayOf(bench.playing.last, scene.id)));
  const [choices, setChoices] = useState(firstChoices(replay));
  const [share, setShare] = useState(0);
  const [done, setDone] = useState<(wire.RecordingResult & { url: string }) | null>(null);
  const attempt = useAttempt();
  const saving = live.status.value.waiting > 0;
  const name = recordName(scene);

  const submit = (event: FormEvent) => {
    event.preventDefault();
    setShare(0);
    void attempt.run(async () => {
      const body = await requestOf(choices, replay, live.past.shown.value);
      const params = { path: { project, scene: scene.id } };
      const job = await answer(api.POST("/api/v1/projects/{project}/scenes/{scene}/recordings", { params, body }));
      setDone({ ...(await resultOf(project, job, setShare)), url: `/api/v1/projects/${project}/jobs/${job.id}/file` });
    });
  };

  if (done) {
    return (
      <Dialog title={`Recorded run of ${name}`} onClose={closeDialog} wide>
        <div className="preview recorded">
          <img src={done.url} alt={`Animation of ${name}`} />
        </div>
        <footer className="line">
          <span className="grow muted">
            {done.width} × {done.height}, {done.frames.toLocaleString("en")} {done.frames === 1 ? "frame" : "frames"},{" "}
            {Math.ceil(done.bytes / 1000).toLocaleString("en")} kB, as of event #{done.seq}.
          </span>
          <button type="button" onClick={() => setDone(null)}>
            Record another
          </button>
          <a className="button primary" href={done.url} download={done.name} ref={takeFocus}>
            <Download /> Download
          </a>
        </footer>
      </Dialog>
    );
  }
  const { behavior, node, message } = (attempt.error?.cause ?? {}) as Partial<wire.RecordingProblem>;
  return (
    <Dialog title={`Record a run of ${name}`} onClose={closeDialog}>
      <form className="stack" onSubmit={submit}>
        <TakeFields choices={choices} hasRun={replay !== null} onChange={setChoices} />
        <p className="muted">
          The server plays the scene through its camera, without the shader.{" "}
          {choices.source === "run" && "Edits that were made since the run began are left out."}
          {!replay && !editor.inPast && "Play it first to record your own moves."}
        </p>
        {attempt.busy && <Progress step="Recording" share={share} />}
        <Problem error={attempt.error} />
        <footer className="line">
          {saving && <span className="grow muted">Your last edits are being saved…</span>}
          {behavior && node && editor.document.get(node) && (
            <button
              type="button"
              onClick={() => {
                closeDialog();
                showGraphNode(bench, behavior, node, message);
              }}
            >
              Show the node
            </button>
          )}
          <button type="button" onClick={closeDialog}>
            Cancel
          </button>
          <button type="submit" className="primary" disabled={attempt.busy || saving}>
            Record
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

/** The button that had it has gone. */
const takeFocus = (element: HTMLElement | null) => element?.focus();
