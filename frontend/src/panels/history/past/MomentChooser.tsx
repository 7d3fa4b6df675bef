// Choosing a moment: by date and time, by an event's number, or by a version's name.

import { type FormEvent, type ReactNode, useState } from "react";
import { answer } from "../../../sync/api";
import { Problem } from "../../../ui/Problem";
import { useAttempt } from "../../../ui/requests";
import { SearchList } from "../../../ui/SearchList";
import { fieldTime } from "../../../ui/times";
import { useWatched } from "../../../ui/useWatched";
import { api } from "../../server";
import { BarPopover } from "../../view/BarPopover";
import { useWorkbench } from "../../workbench";

interface Choosing {
  offersNow?: boolean;
  /** Null is now. */
  onChoose(seq: number | null): void;
}

export function MomentChooser(props: Choosing & { label: string; className: string; children: ReactNode }) {
  const { label, className, children, offersNow, onChoose } = props;
  const [open, setOpen] = useState(false);
  const choose = (seq: number | null) => {
    setOpen(false);
    onChoose(seq);
  };
  return (
    <BarPopover label={label} icon={children} look={className} open={open} onOpenChange={setOpen}>
      <MomentForm offersNow={offersNow} onChoose={choose} />
    </BarPopover>
  );
}

export function MomentForm({ offersNow, onChoose }: Choosing) {
  const { project, live, history } = useWorkbench();
  const { versions = [] } = useWatched(history.versions.listed);
  const shown = live.past.shown.value;
  const [time, setTime] = useState(() => fieldTime(new Date(live.past.events.get(shown ?? 0)?.time ?? Date.now())));
  const [number, setNumber] = useState("");
  const attempt = useAttempt();
  const submitting = (find: () => Promise<number> | number) => (event: FormEvent) => {
    event.preventDefault();
    void attempt.run(async () => onChoose(await find()));
  };
  const atTime = async () => {
    // The field names a second, and means its end.
    const params = { path: { project }, query: { time: new Date(Date.parse(time) + 1000).toISOString() } };
    return (await answer(api.GET("/api/v1/projects/{project}/moment", { params }))).seq;
  };
  const named = [
    ...(offersNow ? [{ id: "now", label: "Now", seq: null }] : []),
    ...(shown === null ? [] : [{ id: "shown", label: "The moment shown", note: `#${shown}`, seq: shown }]),
    ...versions.map(({ id, name, seq }) => ({ id, label: name, note: `#${seq}`, seq })),
    { id: "start", label: "The start", note: "#0", seq: 0 },
  ];
  return (
    <div className="stack moment-form">
      <form className="line" onSubmit={submitting(atTime)}>
        <input
          type="datetime-local"
          className="grow"
          aria-label="Date and time"
          required
          step={1}
          min="1901-01-01T00:00"
          max="8999-01-01T00:00"
          value={time}
          onChange={(event) => setTime(event.target.value)}
        />
        <button type="submit" aria-label="Choose this time" disabled={attempt.busy}>
          Go
        </button>
      </form>
      <form className="line" onSubmit={submitting(() => Number(number))}>
        <input
          type="number"
          className="grow"
          aria-label="Event number"
          placeholder={`Event number, up to ${live.seq}`}
          required
          min={0}
          max={live.seq}
          value={number}
          onChange={(event) => setNumber(event.target.value)}
        />
        <button type="submit" aria-label="Choose this event">
          Go
        </button>
      </form>
      <Problem error={attempt.error} />
      <div className="named-moments">
        <SearchList label="Versions" placeholder="Find a version" choices={named} onPick={({ seq }) => onChoose(seq)} />
      </div>
    </div>
  );
}
