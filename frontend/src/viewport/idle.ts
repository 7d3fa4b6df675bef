// Doing work in the time between frames.

/** For Safari, which cannot tell when it is idle. */
const PAUSE_MILLISECONDS = 4;

/** Take one step at a time until there are no more. Gives the function that stops it. */
export function whenIdle(steps: Iterator<void>): () => void {
  let stopped = false;
  const later = () =>
    typeof requestIdleCallback === "function" ? requestIdleCallback(step) : setTimeout(step, PAUSE_MILLISECONDS);
  const step = () => {
    if (!stopped && !steps.next().done) later();
  };
  later();
  return () => {
    stopped = true;
  };
}
