// Exporting a scene as a zip, for Tiled or for an engine.

import { Download } from "lucide-react";
import { type FormEvent, useState } from "react";
import type * as wire from "../../generated/wire";
import { type DocumentRecord, recordName } from "../../model/document/records";
import { answer } from "../../sync/api";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Problem";
import { useAttempt } from "../../ui/requests";
import { Switch } from "../../ui/Switch";
import { api } from "../server";
import { useEditing } from "../workbench";
import { resultOf } from "./jobs";
import { Notes } from "./Notes";
import { Progress } from "./Progress";

type Format = wire.ExportRequest["format"];

const FORMATS: Record<Format, string> = { tmx: "Tiled map (TMX)", tmj: "Tiled JSON", json: "Engine JSON" };

export function ExportDialog({ scene }: { scene: DocumentRecord }) {
  const { project, live, closeDialog } = useEditing();
  const [format, setFormat] = useState<Format>("tmx");
  const [embed, setEmbed] = useState(false);
  const [share, setShare] = useState(0);
  const [done, setDone] = useState<(wire.ExportResult & { url: string }) | null>(null);
  const attempt = useAttempt();
  const saving = live.status.value.waiting > 0;

  const submit = (event: FormEvent) => {
    event.preventDefault();
    void attempt.run(async () => {
      const body = { scene: scene.id, format, embed: embed && format !== "json", at: live.past.shown.value };
      const job = await answer(api.POST("/api/v1/projects/{project}/exports", { params: { path: { project } }, body }));
      const result = await resultOf(project, job, setShare);
      const url = `/api/v1/projects/${project}/jobs/${job.id}/file`;
      setDone({ ...result, url });
      Object.assign(document.createElement("a"), { href: url, download: result.name }).click();
    });
  };

  if (done) {
    return (
      <Dialog title={`Exported ${recordName(scene)}`} onClose={closeDialog}>
        <p>
          The level is {done.level} in {done.name}.
        </p>
        <Notes notes={done.notes} />
        <footer className="line">
          <a className="button" href={done.url} download={done.name}>
            <Download /> Download again
          </a>
          <button type="button" className="primary" onClick={closeDialog}>
            Done
          </button>
        </footer>
      </Dialog>
    );
  }
  return (
    <Dialog title={`Export ${recordName(scene)}`} onClose={closeDialog}>
      <form className="stack" onSubmit={submit}>
        <label className="labelled">
          Format
          <select value={format} onChange={(event) => setFormat(event.target.value as Format)}>
            {Object.entries(FORMATS).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
        {format === "json" ? (
          <p className="muted">Resolved values, world matrices, draw order and tiles, for a loader of your own.</p>
        ) : (
          <>
            <Switch label="Embed tilesets" on={embed} onChange={setEmbed} />
            <p className="muted">Engines such as Phaser read only maps that hold their tilesets.</p>
          </>
        )}
        {attempt.busy && <Progress step="Exporting" share={share} />}
        <Problem error={attempt.error} />
        <footer className="line">
          {saving && <span className="grow muted">Your last edits are being saved…</span>}
          <button type="button" onClick={closeDialog}>
            Cancel
          </button>
          <button type="submit" className="primary" disabled={attempt.busy || saving}>
            Export
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
