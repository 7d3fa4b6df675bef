// The Game tab's stage while it has a run.

import { useEffect, useRef, useSyncExternalStore } from "react";
import type { Run } from "../../play/run";
import { isShortcut } from "../../ui/shortcuts";
import { useWatched } from "../../ui/useWatched";
import type { View } from "../../viewport/view";
import { ActionButton } from "../ActionButton";
import { PLAY_KEYS } from "../actions/playActions";
import { ShaderWarning } from "../view/ShaderWarning";
import { useWorkbench } from "../workbench";
import { Ending } from "./Ending";
import { RunView } from "./RunView";

const isPlayKey = (press: KeyboardEvent) => PLAY_KEYS.some((shortcut) => isShortcut(shortcut, press));

export function RunStage({ run, view }: { run: Run; view: View }) {
  const { playing } = useWorkbench();
  const game = useRef<HTMLDivElement>(null);
  const ending = useWatched(run.ending);
  const shader = useSyncExternalStore(run.shot.subscribe, () => run.shot.value?.shader);
  useEffect(() => {
    let frame = 0;
    // Later, since the tab has yet to be shown, and a menu that closes gives the focus back to its button.
    const focus = () => {
      frame = requestAnimationFrame(() => setTimeout(() => game.current?.focus({ preventScroll: true })));
    };
    focus();
    const stop = playing.wanted.subscribe(focus);
    return () => {
      stop();
      cancelAnimationFrame(frame);
    };
  }, [playing]);
  return (
    <>
      {/* It stays after the end, so that keys which were meant for the game do not edit the scene. */}
      <RunView ref={game} run={run} view={view} label="Running game" passes={isPlayKey} />
      {ending ? (
        <Ending stopped={ending}>
          <ActionButton action="play">Play again</ActionButton>
          <button type="button" onClick={playing.leave}>
            Close
          </button>
        </Ending>
      ) : (
        <ShaderWarning shader={shader} />
      )}
    </>
  );
}
