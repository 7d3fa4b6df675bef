// Opening a project, and what shows when it cannot be opened or kept open.

import { useCallback, useEffect, useState } from "react";
import type * as wire from "../generated/wire";
import { Workspace } from "../panels/Workspace";
import { Workbench } from "../panels/workbench";
import { isRefusal } from "../sync/api";
import { LiveProject } from "../sync/liveProject";
import type { Ending } from "../sync/status";
import { useWatched } from "../ui/useWatched";
import { browserPorts } from "./browserPorts";
import { Loading, NotFound, Reload, Unreachable } from "./messages";
import { SignInPage } from "./SignInPage";

export default function EditorPage({ project, account }: { project: string; account: wire.Account }) {
  const [outcome, setOutcome] = useState<Workbench | Error | null>(null);
  const [round, setRound] = useState(0);
  const retry = useCallback(() => setRound((earlier) => earlier + 1), []);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new round is what asks for another try
  useEffect(() => {
    const leaving = new AbortController();
    const opened = (live: LiveProject) => {
      if (leaving.signal.aborted) return live.close();
      const bench = new Workbench(project, account, live, new URLSearchParams(location.search).get("scene"));
      tieToWindow(bench, leaving.signal);
      setOutcome(bench);
    };
    LiveProject.open(browserPorts(project, account.actor_id), account.actor_id, project).then(opened, setOutcome);
    return () => leaving.abort();
  }, [project, account, round]);

  if (outcome instanceof Workbench) return <Open bench={outcome} />;
  if (isRefusal(outcome, "not_signed_in")) return <Ended ending="not_signed_in" waiting={0} />;
  if (isRefusal(outcome, "not_found")) return <Ended ending="not_found" waiting={0} />;
  return outcome ? <Unreachable error={outcome} retry={retry} /> : <Loading />;
}

function Open({ bench }: { bench: Workbench }) {
  const ending = useWatched(bench.live.ending);
  return ending ? <Ended ending={ending} waiting={bench.live.status.value.waiting} /> : <Workspace bench={bench} />;
}

function Ended({ ending, waiting }: { ending: Ending; waiting: number }) {
  const kept = waiting > 0 ? " Your unsaved edits are kept in this browser, and are sent when it opens again." : "";
  if (ending === "outdated") return <Reload title="Diorama has been updated" />;
  if (ending === "not_signed_in") return <SignInPage note={`You have been signed out of this project.${kept}`} />;
  return <NotFound title="This project is not here">It was deleted, or you are not one of its members.{kept}</NotFound>;
}

function tieToWindow({ live, editor }: Workbench, signal: AbortSignal): void {
  // So that a reload, or a copied address, opens the same scene.
  const stop = editor.owner.subscribe((owner) => history.replaceState(null, "", owner ? `?scene=${owner}` : "?"));
  addEventListener("online", () => live.retryNow(), { signal });
  addEventListener("beforeunload", (event) => live.status.value.fragile && event.preventDefault(), { signal });
  signal.addEventListener("abort", () => {
    stop();
    live.closeWhenSaved();
  });
}
