// One run: what it measures and where, how far it has come, and its results.

import { useCallback, useId, useState } from "react";
import type * as wire from "../../generated/wire";
import { Progress } from "../../panels/levels/Progress";
import { ConfirmDialog } from "../../ui/Dialog";
import { Link } from "../../ui/Link";
import { Problem } from "../../ui/Problem";
import { useAttempt, useLoaded } from "../../ui/requests";
import { fullTime } from "../../ui/times";
import { Results } from "./Results";
import { cancelRun, deleteRun, isUnderWay, loadRun } from "./requests";
import { percent, titleOf } from "./wording";

interface Props {
  project: string;
  run: wire.BenchmarkSummary;
  canEdit: boolean;
  canDelete: boolean;
  onStart(asked: wire.NewBenchmark): Promise<void>;
  onCancelled(): void;
  onDeleted(): void;
}

export function Run({ project, run, canEdit, canDelete, onStart, onCancelled, onDeleted }: Props) {
  const { id, plan, scene, seq } = run;
  const heading = useId();
  const attempt = useAttempt();
  const [deleting, setDeleting] = useState(false);
  const underWay = isUnderWay(run);
  const cancel = () => cancelRun(project, id).then(onCancelled);
  const repeat = () => onStart({ plan, scene });
  const remove = () => deleteRun(project, id).then(onDeleted);
  return (
    <section className="section stack run" aria-labelledby={heading}>
      <div className="line">
        <h2 id={heading} className="grow two-lines">
          {titleOf(run)}
        </h2>
        {canEdit && (
          <button type="button" onClick={() => attempt.busy || attempt.run(underWay ? cancel : repeat)}>
            {underWay ? "Cancel run" : "Run again"}
          </button>
        )}
        {canDelete && (
          <button type="button" onClick={() => setDeleting(true)}>
            Delete…
          </button>
        )}
      </div>
      <Problem error={attempt.error} />
      <dl>
        <dt>Started</dt>
        <dd>
          {fullTime(run.created_at)}, by {run.actor}
        </dd>
        <dt>World</dt>
        <dd>
          {scene ? (
            <Link href={`/projects/${project}?scene=${scene}&at=${seq}`}>
              {run.scene_name} at event {seq}
            </Link>
          ) : (
            `Generated, with the project at event ${seq}`
          )}
          {plan.moving ? `; ${percent(plan.moving)} of the nodes move` : ""}
          {plan.quick ? "; a quick run, with rough figures" : ""}
        </dd>
        {run.machine && (
          <>
            <dt>Machine</dt>
            <dd>{run.machine}</dd>
          </>
        )}
      </dl>
      {run.status === "running" && <Progress step="Measuring" share={run.progress} />}
      <p role="status" className={run.error ? "problem" : "muted"}>
        {newsOf(run)}
      </p>
      {run.status === "done" && <Finished project={project} id={id} />}
      {deleting && (
        <ConfirmDialog title="Delete this run?" verb="Delete" onConfirm={remove} onClose={() => setDeleting(false)}>
          <p>{underWay ? "It stops, and leaves the list" : "Its results go"} for everybody. This cannot be undone.</p>
        </ConfirmDialog>
      )}
    </section>
  );
}

function newsOf({ status, waits_for, error }: wire.BenchmarkSummary): string {
  if (waits_for === "benchmark") return "Waiting for an earlier run to end, since two at once would slow each other.";
  if (waits_for === "worker") {
    return "No worker has taken this run yet. It starts when one does: ask the server's admin whether “diorama worker” is running.";
  }
  return {
    queued: "Waiting for a worker…",
    running: "The run goes on if you leave this page.",
    cancelled: "This run was cancelled, so it has no results.",
    failed: `This run failed. ${error?.message}`,
    done: "",
  }[status];
}

function Finished({ project, id }: { project: string; id: string }) {
  const { value, error, reload } = useLoaded(useCallback(() => loadRun(project, id), [project, id]));
  if (error) {
    return (
      <div className="line">
        <Problem error={error} />
        <button type="button" onClick={reload}>
          Try again
        </button>
      </div>
    );
  }
  return (
    value?.result && (
      <>
        <Results result={value.result} />
        <p className="muted">{value.result.setup}</p>
        <p className="muted">
          Checked: {value.result.checked}{" "}
          <a href={`/api/v1/projects/${project}/benchmarks/${id}`} download={`${value.plan.benchmark}-${id}.json`}>
            Download as JSON
          </a>
        </p>
      </>
    )
  );
}
