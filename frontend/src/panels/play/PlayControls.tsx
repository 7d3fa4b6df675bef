// The buttons that start, join and steer a run, and who is in it.

import "./play.css";
import { LogOut, Pause, Play, Square, StepForward, Users } from "lucide-react";
import type * as wire from "../../generated/wire";
import { recordName } from "../../model/document/records";
import { ButtonMenu } from "../../ui/Menu";
import { personToken } from "../../viewport/palette";
import { ActionButton } from "../ActionButton";
import { joinable } from "../actions/playActions";
import { usePlaying } from "./usePlaying";

/** In the top bar. */
export function PlayButton() {
  const { playing, guest } = usePlaying();
  if (guest) return null;
  return (
    <>
      <JoinButton />
      <ActionButton action={playing.active ? "stop" : "play"}>
        {playing.active ? <Square fill="currentColor" /> : <Play />} {playing.active ? "Stop" : "Play"}
      </ActionButton>
    </>
  );
}

/** In the Game tab. */
export function PlayControls() {
  const { playing, guest } = usePlaying();
  const run = playing.status?.run;
  if (guest) return null;
  return (
    <fieldset className="play-controls" aria-label="Run">
      <ActionButton action={run ? (run.paused ? "resume" : "pause") : "play"} look="icon">
        {run && !run.paused ? <Pause /> : <Play />}
      </ActionButton>
      <ActionButton action="step" look="icon">
        <StepForward />
      </ActionButton>
      <ActionButton action="stop" look="icon">
        <Square fill="currentColor" />
      </ActionButton>
      {run && run.players.length > 1 && (
        <ActionButton action="leaveRun" look="icon">
          <LogOut />
        </ActionButton>
      )}
    </fieldset>
  );
}

export function Players({ status: { run, controller: mine } }: { status: wire.RunFrame }) {
  return (
    <ul className="players" aria-label="Players">
      {run.players.map(({ controller, name, color }) => (
        <li key={controller} title={`${name} is controller ${controller}`} aria-current={controller === mine}>
          <span className="avatar" style={{ "--person": `var(${personToken(color)})` }}>
            {controller}
          </span>
          <span className="clip">{name}</span>
        </li>
      ))}
    </ul>
  );
}

function JoinButton() {
  const bench = usePlaying();
  const runs = joinable(bench);
  const describe = ({ players, scene }: wire.RunInfo) => {
    const record = bench.live.document.get(scene);
    return `${players.map(({ name }) => name).join(", ")}${record ? ` in ${recordName(record)}` : ""}`;
  };
  const [first] = runs;
  if (!first) return null;
  const join = (run: wire.RunInfo) => bench.playing.enter({ type: "join", run: run.id });
  return runs.length === 1 ? (
    <button type="button" className="join" title={`Join ${describe(first)}`} onClick={() => join(first)}>
      <Users /> <span className="clip">{`Join ${first.players.map(({ name }) => name).join(", ")}`}</span>
    </button>
  ) : (
    <ButtonMenu entries={() => runs.map((run) => ({ label: `Join ${describe(run)}`, run: () => join(run) }))}>
      <button type="button" className="join">
        <Users /> Join…
      </button>
    </ButtonMenu>
  );
}
