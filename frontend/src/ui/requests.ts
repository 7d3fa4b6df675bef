// The state of something that a component loads or submits.

import { useCallback, useEffect, useState } from "react";

export interface Loading<Value> {
  /** The last that was loaded. It stays while a reload runs or fails. */
  readonly value?: Value;
  readonly error?: Error;
  reload(): void;
}

export interface Changeable<Value> extends Loading<Value> {
  /** Shows at once what the server has just agreed to, and loads again. */
  change(changed: (value: Value) => Value): void;
}

/** Loads again whenever `load` is another function. */
export function useLoaded<Value>(load: () => Promise<Value>): Changeable<Value> {
  const [state, setState] = useState<{ value?: Value; error?: Error }>({});
  const [round, setRound] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new round is what asks for the reload
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error: Error) => wanted && setState(({ value }) => ({ value, error })),
    );
    return () => {
      wanted = false;
    };
  }, [load, round]);
  const reload = useCallback(() => setRound((earlier) => earlier + 1), []);
  const change = (changed: (value: Value) => Value) => {
    setState(({ value }) => ({ value: value && changed(value) }));
    reload();
  };
  return { ...state, reload, change };
}

export interface Attempt {
  readonly busy: boolean;
  /** Why the last one failed. */
  readonly error?: Error;
  run(work: () => unknown): Promise<void>;
}

export function useAttempt(): Attempt {
  const [state, setState] = useState<{ busy: boolean; error?: Error }>({ busy: false });
  const run = async (work: () => unknown) => {
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: error as Error });
    }
  };
  return { ...state, run };
}
