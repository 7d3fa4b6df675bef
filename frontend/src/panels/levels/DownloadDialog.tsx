// Downloading the whole project as a zip of Tiled's files.

import { Download } from "lucide-react";
import { useEffect, useState } from "react";
import type * as wire from "../../generated/wire";
import { answer } from "../../sync/api";
import { Dialog } from "../../ui/Dialog";
import { counted } from "../../ui/numbers";
import { Problem } from "../../ui/Problem";
import { api } from "../server";
import { useEditing } from "../workbench";
import { resultOf } from "./jobs";
import { Notes } from "./Notes";
import { Progress } from "./Progress";

export function DownloadDialog() {
  const { project, live, closeDialog } = useEditing();
  const [share, setShare] = useState(0);
  const [done, setDone] = useState<(wire.PullResult & { url: string }) | null>(null);
  const [error, setError] = useState<Error>();
  const [saved, setSaved] = useState(false);
  if (!saved && live.status.value.waiting === 0) setSaved(true);

  useEffect(() => {
    let open = true;
    const download = async () => {
      const body = { at: live.past.shown.value };
      const job = await answer(api.POST("/api/v1/projects/{project}/pulls", { params: { path: { project } }, body }));
      const result = await resultOf(project, job, setShare);
      const url = `/api/v1/projects/${project}/jobs/${job.id}/file`;
      setDone({ ...result, url });
      if (open) Object.assign(document.createElement("a"), { href: url, download: result.name }).click();
    };
    if (saved) download().catch(setError);
    return () => {
      open = false;
    };
  }, [project, live, saved]);

  return (
    <Dialog title="Download all" onClose={closeDialog}>
      {!done && !error && <Progress step={saved ? "Writing" : "Saving your last edits"} share={share} />}
      <Problem error={error} />
      {done && (
        <>
          <p>
            {done.name} has {counted(done.files, "file")}. Edit them in Tiled, and bring the changes back with Update
            from a folder.
          </p>
          <Notes notes={done.notes} />
        </>
      )}
      <footer className="line">
        {done && (
          <a className="button" href={done.url} download={done.name}>
            <Download /> Download again
          </a>
        )}
        <button type="button" className={done ? "primary" : undefined} onClick={closeDialog}>
          {done ? "Done" : "Cancel"}
        </button>
      </footer>
    </Dialog>
  );
}
