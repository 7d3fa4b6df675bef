// Choosing what a new run measures.

import { type FormEvent, useCallback, useState } from "react";
import type * as wire from "../../generated/wire";
import { Problem } from "../../ui/Problem";
import { useAttempt, useLoaded } from "../../ui/requests";
import { listScenes } from "./requests";
import { BENCHMARKS, percent, SPREADS, type Spread, sizesIn } from "./wording";

const SHARES_MOVING = [0, 0.1, 1];

interface Props {
  project: string;
  onStart(asked: wire.NewBenchmark): Promise<void>;
}

export function StartForm({ project, onStart }: Props) {
  const scenes = useLoaded(useCallback(() => listScenes(project), [project]));
  const attempt = useAttempt();
  const [benchmark, setBenchmark] = useState<wire.Plan["benchmark"]>("cull");

  const start = (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    if (attempt.busy) return;
    const given = new FormData(event.currentTarget);
    const world = String(given.get("world"));
    const generated = world in SPREADS;
    void attempt.run(() => {
      const plan = {
        benchmark,
        spread: generated ? (world as Spread) : "even",
        moving: Number(given.get("moving")),
        sizes: sizesIn(String(given.get("sizes"))),
        quick: given.has("quick"),
      };
      return onStart({ plan, scene: generated ? null : world });
    });
  };

  return (
    <form className="stack start" onSubmit={start}>
      <label>
        <span>Measure</span>
        <select value={benchmark} onChange={(event) => setBenchmark(event.target.value as typeof benchmark)}>
          <Options names={Object.entries(BENCHMARKS)} />
        </select>
      </label>
      <label>
        <span>World</span>
        <select name="world">
          <optgroup label="Generated">
            <Options names={Object.entries(SPREADS)} />
          </optgroup>
          {scenes.value && scenes.value.scenes.length > 0 && (
            <optgroup label="This project's scenes">
              <Options names={scenes.value.scenes.map(({ id, name }) => [id, name])} />
            </optgroup>
          )}
        </select>
      </label>
      {benchmark === "cull" && (
        <label>
          <span>Moving</span>
          <select name="moving">
            <Options names={SHARES_MOVING.map((share) => [String(share), `${percent(share)} of the nodes`])} />
          </select>
        </label>
      )}
      <label>
        <span>Nodes</span>
        <input name="sizes" placeholder="Usual sizes, or 5k 20k 500k" autoComplete="off" />
      </label>
      <div className="line">
        <label className="line check grow">
          <input type="checkbox" name="quick" /> Quick, with rough figures
        </label>
        <button type="submit" className="primary">
          Start
        </button>
      </div>
      <Problem error={attempt.error ?? scenes.error} />
    </form>
  );
}

function Options({ names }: { names: [value: string, name: string][] }) {
  return names.map(([value, name]) => (
    <option key={value} value={value}>
      {name}
    </option>
  ));
}
