// How much each person has edited in each hour, day or week.

import { useCallback, useState } from "react";
import type * as wire from "../../generated/wire";
import { answer } from "../../sync/api";
import { counted } from "../../ui/numbers";
import { Problem } from "../../ui/Problem";
import { useLoaded } from "../../ui/requests";
import { PEOPLE, personToken } from "../../viewport/palette";
import { api } from "../server";

const DAY = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric" });
const HOUR = new Intl.DateTimeFormat(undefined, { weekday: "short", hour: "numeric" });
const RANGES = {
  hour: { label: "Last 48 hours", count: 48, format: HOUR },
  day: { label: "Last 30 days", count: 30, format: DAY },
  week: { label: "Last 52 weeks", count: 52, format: DAY },
};

type Unit = keyof typeof RANGES;

interface Series {
  readonly name: string;
  readonly color: string;
  readonly actors: readonly string[];
}

export function ActivityChart({ project }: { project: string }) {
  const [unit, setUnit] = useState<Unit>("day");
  const load = useCallback(async () => {
    const query = { unit, count: RANGES[unit].count, zone: DAY.resolvedOptions().timeZone };
    const path = { project };
    const [activity, { members }] = await Promise.all([
      answer(api.GET("/api/v1/projects/{project}/activity", { params: { path, query } })),
      answer(api.GET("/api/v1/projects/{project}/members", { params: { path } })),
    ]);
    return { unit, members, ...activity };
  }, [project, unit]);
  const { value, error } = useLoaded(load);
  return (
    <section className="stack activity">
      <header className="line">
        <h3 className="grow">Activity</h3>
        <select aria-label="Period" value={unit} onChange={(event) => setUnit(event.target.value as Unit)}>
          {Object.entries(RANGES).map(([key, { label }]) => (
            <option key={key} value={key}>
              {label}
            </option>
          ))}
        </select>
      </header>
      <Problem error={error} />
      {value?.people.length ? (
        <Bars {...value} />
      ) : (
        !error && <p className="muted idle">{value ? "Nobody edited then. Try a longer period." : "Loading…"}</p>
      )}
    </section>
  );
}

function Bars({ unit, members, people, periods }: wire.Activity & { unit: Unit; members: readonly wire.MemberInfo[] }) {
  const series = seriesOf(people, members);
  const eventsIn = (some: readonly wire.ActivityPeriod[], actors: readonly string[]) =>
    some.reduce((sum, { events }) => actors.reduce((inner, actor) => inner + (events[actor] ?? 0), sum), 0);
  const everybody = people.map(({ actor_id }) => actor_id);
  const most = Math.max(...periods.map((period) => eventsIn([period], everybody)));
  const when = (period?: wire.ActivityPeriod) => period && RANGES[unit].format.format(new Date(period.start));
  const active = (period: wire.ActivityPeriod) => series.filter(({ actors }) => eventsIn([period], actors));
  const told = (period: wire.ActivityPeriod) => {
    const shares = active(period).map(({ name, actors }) => `${name} ${eventsIn([period], actors)}`);
    return `${unit === "week" ? "Week of " : ""}${when(period)}: ${shares.join(", ") || "no edits"}`;
  };
  return (
    <>
      <figure>
        <figcaption className="muted">
          Busiest {unit}: {counted(most, "edit")}
        </figcaption>
        <ol className="bars">
          {periods.map((period) => (
            <li key={period.start} title={told(period)} aria-hidden={active(period).length === 0}>
              {active(period).map(({ color, actors }) => (
                <span
                  key={color}
                  style={{ height: `${(100 * eventsIn([period], actors)) / most}%`, background: color }}
                />
              ))}
            </li>
          ))}
        </ol>
        <div className="line muted axis" aria-hidden>
          <span>{when(periods[0])}</span>
          <span>{when(periods[Math.floor(periods.length / 2)])}</span>
          <span>{when(periods.at(-1))}</span>
        </div>
      </figure>
      <ul className="legend" aria-label="Edits by person">
        {series.map(({ name, color, actors }) => (
          <li key={color} className="line">
            <span className="dot" style={{ background: color }} />
            <span className="clip" title={name}>
              {name}
            </span>
            <span className="muted">{eventsIn(periods, actors).toLocaleString("en")}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** The most active each have a colour, and the rest share grey. Members keep that of their pointer, if it is free. */
function seriesOf(people: readonly wire.Contributor[], members: readonly wire.MemberInfo[]): Series[] {
  const colored = people.slice(0, PEOPLE);
  const wanted = colored.map(({ actor_id }) => members.findIndex((member) => member.actor_id === actor_id) % PEOPLE);
  const free = Array.from({ length: PEOPLE }, (_, color) => color).filter((color) => !wanted.includes(color));
  const own = colored.map(({ actor, actor_id }, rank) => {
    const color = wanted[rank] as number;
    const given = color >= 0 && wanted.indexOf(color) === rank ? color : (free.pop() as number);
    return { name: actor, color: `var(${personToken(given)})`, actors: [actor_id] };
  });
  const rest = people.slice(PEOPLE).map(({ actor_id }) => actor_id);
  return rest.length ? [...own, { name: counted(rest.length, "other"), color: "var(--faint)", actors: rest }] : own;
}
