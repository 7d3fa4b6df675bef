// Who has been editing, whether the record is intact, and the record as files.

import { Download } from "lucide-react";
import { useCallback } from "react";
import { answer } from "../../sync/api";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Problem";
import { useLoaded } from "../../ui/requests";
import { api } from "../server";
import { useWorkbench } from "../workbench";
import { ActivityChart } from "./ActivityChart";
import { ArchiveDialog } from "./ArchiveDialog";
import { Verifying } from "./Verifying";
import "./audit.css";

export function AuditDialog() {
  const { project, live, dialog, closeDialog } = useWorkbench();
  const load = useCallback(async () => {
    const params = { path: { project } };
    const [audit, { base }] = await Promise.all([
      answer(api.GET("/api/v1/projects/{project}/audit", { params })),
      answer(api.GET("/api/v1/projects/{project}", { params })),
    ]);
    return { ...audit, base };
  }, [project]);
  const { value: audit, error, reload } = useLoaded(load);
  const archive = () => dialog.set(<ArchiveDialog project={project} name={live.name.value} onClose={closeDialog} />);

  return (
    <Dialog title="Audit" onClose={closeDialog} wide>
      <div className="audit">
        <div className="stack">
          <ActivityChart project={project} />
          <section className="stack exports">
            <h3>Export</h3>
            <Downloads what="Events" path={`/api/v1/projects/${project}/events`} />
            {audit?.access_log && <Downloads what="Access log" path={`/api/v1/projects/${project}/access-log`} />}
            <div className="line">
              <span className="grow">The whole project</span>
              <button type="button" onClick={archive}>
                <Download /> Download archive
              </button>
            </div>
          </section>
        </div>
        <section className="stack">
          <h3 className="line">Head hash{audit && ` at event ${audit.seq}`}</h3>
          <Problem error={error} />
          <CopyField label="Head hash" text={audit?.head_hash ?? ""} />
          <p className="muted">
            Every event is hashed with the one before, so this stands for the whole history. Keep a copy away from this
            server: with it, you can prove later that nothing up to here was altered.
          </p>
          {audit?.base && (
            <p>
              Forked from {audit.base.name} at event {audit.base.seq}.
            </p>
          )}
          {Boolean(audit?.imported_until) && (
            <p>The events up to {audit?.imported_until} came from an archive, as did the names of their authors.</p>
          )}
          <Verifying project={project} onVerified={reload} />
        </section>
      </div>
    </Dialog>
  );
}

function Downloads({ what, path }: { what: string; path: string }) {
  return (
    <div className="line">
      <span className="grow">{what}</span>
      {Object.entries({ jsonl: "JSON Lines", csv: "CSV" }).map(([ending, format]) => (
        <a key={ending} className="button" href={`${path}.${ending}`} aria-label={`${what} as ${format}`} download>
          <Download /> {format}
        </a>
      ))}
    </div>
  );
}
