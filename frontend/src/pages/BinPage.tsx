// The projects of mine that were deleted, and can still be brought back.

import { Trash2 } from "lucide-react";
import { useState } from "react";
import type * as wire from "../generated/wire";
import { api } from "../panels/server";
import { answer } from "../sync/api";
import { ConfirmDialog } from "../ui/Dialog";
import { counted } from "../ui/numbers";
import { useAttempt, useLoaded } from "../ui/requests";
import { fullTime } from "../ui/times";
import { Shell } from "./Shell";

const DAY = 24 * 60 * 60 * 1000;

const loadBin = () => answer(api.GET("/api/v1/projects", { params: { query: { deleted: true } } }));

export function BinPage({ account }: { account: wire.Account }) {
  const { value, error, reload } = useLoaded(loadBin);
  const attempt = useAttempt();
  const [doomed, setDoomed] = useState<wire.ProjectSummary | null>(null);
  const bringBack = (project: string) =>
    answer(api.POST("/api/v1/bin/{project}/recovery", { params: { path: { project } } })).finally(reload);
  const purge = (project: string) =>
    answer(api.DELETE("/api/v1/bin/{project}", { params: { path: { project } } })).finally(reload);

  return (
    <Shell title="Bin" account={account} error={attempt.error ?? error}>
      <p className="muted">
        A project that you own stays here for 30 days. It comes back with its history, members and share links.
      </p>
      {value?.projects.length === 0 && <p className="nothing muted">The bin is empty.</p>}
      <ul className="table" aria-label="Projects in the bin">
        {value?.projects.map((project) => (
          <li key={project.id} className="line">
            <Trash2 />
            <span className="grow clip">{project.name}</span>
            {project.purged_at && (
              <span className="muted" title={`Until ${fullTime(project.purged_at)}`}>
                {timeLeft(project.purged_at)}
              </span>
            )}
            <button type="button" disabled={attempt.busy} onClick={() => attempt.run(() => bringBack(project.id))}>
              Bring back
            </button>
            <button type="button" onClick={() => setDoomed(project)}>
              Delete for good…
            </button>
          </li>
        ))}
      </ul>
      {doomed && (
        <ConfirmDialog
          title={`Delete ${doomed.name} for good?`}
          verb="Delete for good"
          onConfirm={() => purge(doomed.id)}
          onClose={() => setDoomed(null)}
        >
          <p>Its scenes, images, history and comments are removed from the server. Nobody can bring them back.</p>
        </ConfirmDialog>
      )}
    </Shell>
  );
}

function timeLeft(end: string): string {
  const days = (Date.parse(end) - Date.now()) / DAY;
  return days < 1 ? "Less than a day left" : `${counted(Math.round(days), "day")} left`;
}
