// Opening a project, and what shows when it cannot be opened or kept open.

import { useCallback, useEffect, useState } from "react";
import type * as wire from "../generated/wire";
import { tieToAddress } from "../panels/history/past/tieToAddress";
import { Workspace } from "../panels/Workspace";
import { Workbench } from "../panels/workbench";
import { isRefusal, messageOf } from "../sync/api";
import { holdLink } from "../sync/heldLinks";
import { LiveProject } from "../sync/liveProject";
import type { Ending } from "../sync/status";
import { useWatched } from "../ui/useWatched";
import { browserPorts } from "./browserPorts";
import { DamagedPage } from "./DamagedPage";
import { DeadShareLink, Loading, ProjectGone, Reload, Unreachable } from "./messages";
import { SignInPage } from "./SignInPage";

interface Props {
  project: string;
  account: wire.Account;
  /** The secret of the share link by which a guest opens it. */
  link?: string;
}

export default function EditorPage({ project, account, link }: Props) {
  const [outcome, setOutcome] = useState<Workbench | Error | null>(null);
  const [round, setRound] = useState(0);
  const retry = useCallback(() => setRound((earlier) => earlier + 1), []);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new round is what asks for another try
  useEffect(() => {
    const leaving = new AbortController();
    const guest = link !== undefined;
    if (guest) leaving.signal.addEventListener("abort", holdLink(project, link));
    const opened = (live: LiveProject) => {
      if (leaving.signal.aborted) return live.close();
      const bench = new Workbench(project, account, live, new URLSearchParams(location.search).get("scene"), guest);
      tieToWindow(bench, leaving.signal);
      setOutcome(bench);
    };
    LiveProject.open(browserPorts(project, guest ? null : account.actor_id), account.actor_id, project).then(
      opened,
      setOutcome,
    );
    return () => leaving.abort();
  }, [project, account, link, round]);

  if (outcome instanceof Workbench) return <Open bench={outcome} />;
  if (link && isRefusal(outcome, "not_found")) return <DeadShareLink />;
  if (isRefusal(outcome, "not_signed_in")) return <Ended ending="not_signed_in" waiting={0} />;
  if (isRefusal(outcome, "not_found")) return <Ended ending="not_found" waiting={0} />;
  if (isRefusal(outcome, "damaged"))
    return <DamagedPage project={project} guest={Boolean(link)} cause={messageOf(outcome)} />;
  return outcome ? <Unreachable error={outcome} retry={retry} /> : <Loading />;
}

function Open({ bench }: { bench: Workbench }) {
  const ending = useWatched(bench.live.ending);
  if (bench.guest && ending === "not_found") return <DeadShareLink />;
  if (ending === "damaged") return <DamagedPage project={bench.project} guest={bench.guest} />;
  return ending ? <Ended ending={ending} waiting={bench.live.status.value.waiting} /> : <Workspace bench={bench} />;
}

function Ended({ ending, waiting }: { ending: Ending; waiting: number }) {
  const kept = waiting > 0 ? " Your unsaved edits are kept in this browser, and are sent when it opens again." : "";
  if (ending === "outdated") return <Reload title="Diorama has been updated" />;
  if (ending === "not_signed_in") return <SignInPage note={`You have been signed out of this project.${kept}`} />;
  return <ProjectGone>{kept}</ProjectGone>;
}

function tieToWindow(bench: Workbench, signal: AbortSignal): void {
  const { live } = bench;
  const stop = tieToAddress(bench);
  addEventListener("online", () => live.retryNow(), { signal });
  addEventListener("beforeunload", (event) => live.status.value.fragile && event.preventDefault(), { signal });
  signal.addEventListener("abort", () => {
    stop();
    live.closeWhenSaved();
  });
}
