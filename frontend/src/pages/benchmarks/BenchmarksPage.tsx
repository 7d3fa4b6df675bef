// A project's benchmarks: starting one, the runs so far, and one run's results.

import "./benchmarks.css";
import { useCallback, useEffect, useRef } from "react";
import type * as wire from "../../generated/wire";
import { isRefusal } from "../../sync/api";
import { Link, navigate } from "../../ui/Link";
import { useLoaded } from "../../ui/requests";
import { dayAndTime, fullTime } from "../../ui/times";
import { loadMembership } from "../membership";
import { ProjectGone } from "../messages";
import { Section, Shell } from "../Shell";
import { Run } from "./Run";
import { isUnderWay, listRuns, startRun, usePolled } from "./requests";
import { StartForm } from "./StartForm";
import { stateOf, titleOf } from "./wording";

interface Props {
  project: string;
  account: wire.Account;
  /** The run that the address names. */
  chosen: string | undefined;
}

const anyUnderWay = ({ benchmarks }: wire.BenchmarkList) => benchmarks.some(isUnderWay);

export default function BenchmarksPage({ project, account, chosen }: Props) {
  const mine = useLoaded(useCallback(() => loadMembership(project, account), [project, account]));
  const list = usePolled(
    useCallback(() => listRuns(project), [project]),
    anyUnderWay,
  );
  const pane = useRef<HTMLDivElement>(null);
  const [page, runs] = [`/projects/${project}/benchmarks`, list.value?.benchmarks];
  const latest = runs?.[0]?.id;
  // Once it is in the address, a run that a teammate starts does not take its place.
  useEffect(() => {
    if (!chosen && latest) navigate(`${page}/${latest}`, { replace: true });
  }, [page, chosen, latest]);
  if (isRefusal(list.error, "not_found")) return <ProjectGone />;

  const role = mine.value?.role;
  const canEdit = role === "editor" || role === "owner";
  const start = async (asked: wire.NewBenchmark) => {
    const started = await startRun(project, asked);
    list.change(({ benchmarks }) => ({ benchmarks: [started, ...benchmarks.filter(({ id }) => id !== started.id)] }));
    navigate(`${page}/${started.id}`);
    pane.current?.focus();
  };
  const onDeleted = () => {
    list.change(({ benchmarks }) => ({ benchmarks: benchmarks.filter(({ id }) => id !== chosen) }));
    navigate(page, { replace: true });
    setTimeout(() => pane.current?.focus()); // The dialog holds on to the focus until it has closed.
  };
  const shown = runs?.find(({ id }) => id === chosen);
  return (
    <Shell
      title={mine.value ? `Benchmarks of ${mine.value.name}` : "Benchmarks"}
      account={account}
      error={list.error ?? mine.error}
      buttons={<Link href={`/projects/${project}`}>Open the project</Link>}
    >
      {runs && role && (
        <div className="benchmarks">
          <div className="stack">
            {canEdit && (
              <Section title="New run">
                <StartForm project={project} onStart={start} />
              </Section>
            )}
            {runs.length > 0 && (
              <Section title="Runs">
                <ol className="runs" aria-label="Runs">
                  {runs.map((run) => (
                    <Row key={run.id} run={run} href={`${page}/${run.id}`} isShown={run === shown} />
                  ))}
                </ol>
              </Section>
            )}
          </div>
          <div ref={pane} className="shown" tabIndex={-1}>
            {shown ? (
              <Run
                key={shown.id}
                project={project}
                run={shown}
                canEdit={canEdit}
                canDelete={role === "owner" || (canEdit && shown.actor_id === account.actor_id)}
                onStart={start}
                onCancelled={list.reload}
                onDeleted={onDeleted}
              />
            ) : (
              <p className="nothing muted">
                {chosen && "This run is not here: it may have been deleted. "}
                {runs.length > 0
                  ? "Choose a run from the list."
                  : `No runs yet. ${canEdit ? "Start" : "An editor can start"} one to see how culling and sorting scale on this server.`}
              </p>
            )}
          </div>
        </div>
      )}
    </Shell>
  );
}

function Row({ run, href, isShown }: { run: wire.BenchmarkSummary; href: string; isShown: boolean }) {
  return (
    <li>
      <Link href={href} aria-current={isShown ? "page" : undefined}>
        <span className="line">
          <strong className="grow clip">{titleOf(run)}</strong>
          <span className={`state ${run.status}`}>{stateOf(run)}</span>
        </span>
        <small className="clip">
          <time dateTime={run.created_at} title={fullTime(run.created_at)}>
            {dayAndTime(run.created_at)}
          </time>
          {` · event ${run.seq} · ${run.actor}`}
        </small>
        {run.machine && (
          <small className="clip" title={run.machine}>
            {run.machine}
          </small>
        )}
      </Link>
    </li>
  );
}
