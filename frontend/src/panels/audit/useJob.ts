// A job that a dialog starts and shows. It goes on if the dialog is closed.

import { useEffect, useRef, useState } from "react";
import type { ProgressProps } from "../levels/Progress";

type Work<Result> = (step: (name: string) => (share: number) => void) => Promise<Result>;

export interface JobState<Result> {
  readonly progress?: ProgressProps;
  readonly result?: Result;
  readonly error?: Error;
}

/** With `atOnce`, that work starts when the dialog opens. */
export function useJob<Result>(atOnce?: Work<Result>) {
  const [state, setState] = useState<JobState<Result>>({});
  const started = useRef(false);
  const start = (work: Work<Result>) => {
    setState({ progress: { step: "Starting", share: 0 } });
    work((step) => (share) => setState({ progress: { step, share } })).then(
      (result) => setState({ result }),
      (error: Error) => setState({ error }),
    );
  };
  useEffect(() => {
    if (atOnce && !started.current) start(atOnce);
    started.current = true;
  });
  return { ...state, start };
}
