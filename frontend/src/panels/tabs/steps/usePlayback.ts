// Playing an animation: rendering again whenever it comes to another step.

import { useEffect, useEffectEvent, useState } from "react";
import { stepAt } from "./playback";

/** The step that shows. It starts from the first whenever it begins to play, and `ended` is called if it stops. */
export function usePlayback(
  durations: readonly number[],
  loops: boolean,
  playing: boolean,
  ended?: () => void,
): number {
  const [step, setStep] = useState(0);
  const advance = useEffectEvent((elapsed: number) => {
    setStep(stepAt(durations, elapsed, loops));
    if (!loops && elapsed >= durations.reduce((sum, duration) => sum + duration, 0)) ended?.();
  });
  const moves = playing && durations.length > 1;
  useEffect(() => {
    if (!moves) return;
    const start = performance.now();
    let request = requestAnimationFrame(function tick() {
      request = requestAnimationFrame(tick);
      advance(performance.now() - start);
    });
    return () => cancelAnimationFrame(request);
  }, [moves]);
  return Math.max(0, Math.min(step, durations.length - 1));
}
