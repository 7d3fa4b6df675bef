// The actions that start, join and steer a run.

import type * as wire from "../../generated/wire";
import type { Workbench } from "../workbench";
import type { Action, Layout } from "./action";

export const PLAY_ACTIONS = {
  play: {
    label: "Play",
    keys: ["Mod+Enter"],
    when: (bench) => mayPlay(bench) && !bench.playing.active && bench.tabs.scene.value !== null,
    run: ({ playing, tabs }) => playing.enter({ type: "start", scene: tabs.scene.value as string }),
  },
  pause: {
    label: "Pause",
    keys: ["Mod+Enter"],
    when: ({ playing }) => playing.status?.run.paused === false,
    run: ({ playing }) => playing.active?.control("pause"),
  },
  resume: {
    label: "Resume",
    keys: ["Mod+Enter"],
    when: ({ playing }) => playing.status?.run.paused === true,
    run({ playing }) {
      playing.active?.control("resume");
      playing.show();
    },
  },
  step: {
    label: "Step one tick",
    keys: ["Mod+."],
    repeats: true,
    when: ({ playing }) => playing.status !== null,
    run: ({ playing }) => playing.active?.control("step"),
  },
  stop: {
    label: "Stop",
    keys: ["Mod+Shift+Enter"],
    when: ({ playing }) => playing.run.value !== null,
    run: ({ playing }) => playing.stop(),
  },
  joinRun: {
    label: "Join a teammate's run",
    keys: ["Alt+J"],
    when: (bench) => joinable(bench).length > 0,
    run: (bench) => bench.playing.enter({ type: "join", run: (joinable(bench).at(-1) as wire.RunInfo).id }),
  },
  leaveRun: {
    label: "Leave the run",
    keys: ["Alt+L"],
    when: ({ playing }) => playing.active !== null,
    run: ({ playing }) => playing.leave(),
  },
} satisfies Record<string, Action>;

/** These work while the game has the focus too. */
export const PLAY_KEYS = Object.values(PLAY_ACTIONS).flatMap(({ keys }) => keys);

export const PLAY_MENUS: Record<string, Layout<keyof typeof PLAY_ACTIONS>> = {
  Game: ["play", "pause", "resume", "step", "stop", "-", "joinRun", "leaveRun"],
};

/** The runs that I am not in. While mine is loading I cannot tell which it is. */
export function joinable(bench: Workbench): wire.RunInfo[] {
  const { playing, live } = bench;
  if (!mayPlay(bench) || (playing.active && !playing.status)) return [];
  return live.runs.value.filter(({ id }) => id !== playing.status?.run.id);
}

/** A run is of the present project. */
function mayPlay({ guest, editor }: Workbench): boolean {
  return !guest && !editor.inPast;
}
