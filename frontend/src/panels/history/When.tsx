// Who made an event and when, as plain text or as the way to that event.

import { dayAndTime, fullTime } from "../../ui/times";
import { useWorkbench } from "../workbench";
import type { Entry } from "./entries";

export function When({ time }: { time: string }) {
  return (
    <time dateTime={time} title={fullTime(time)}>
      {dayAndTime(time)}
    </time>
  );
}

export function EventLink({ event }: { event: Entry }) {
  const { history } = useWorkbench();
  return (
    <button
      type="button"
      className="quiet event-link"
      title={`#${event.seq}: ${event.label}`}
      onClick={() => history.showEvent(event.seq)}
    >
      <span className="clip">{event.actor}</span> <When time={event.time} />
    </button>
  );
}
