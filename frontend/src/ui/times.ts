// Moments as people read them, in the browser's language and zone.

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const WHOLE = new Intl.DateTimeFormat(undefined, { dateStyle: "long", timeStyle: "medium" });
const THIS_YEAR = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});
const WEEKDAY = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
  second: "2-digit",
});
const ANY_YEAR = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The time if it is today, and else the date. */
export function briefTime(iso: string): string {
  const moment = new Date(iso);
  return (moment.toDateString() === new Date().toDateString() ? CLOCK : DAY).format(moment);
}

/** The time, with as much of the date as tells it from today. */
export function dayAndTime(iso: string): string {
  const [moment, now] = [new Date(iso), new Date()];
  if (moment.toDateString() === now.toDateString()) return CLOCK.format(moment);
  return (moment.getFullYear() === now.getFullYear() ? THIS_YEAR : ANY_YEAR).format(moment);
}

/** As a `datetime-local` field holds it. */
export function fieldTime(moment: Date): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

/** To the second, and with the day of the week, by which people remember recent work. */
export function weekdayAndTime(iso: string): string {
  const moment = new Date(iso);
  return (moment.getFullYear() === new Date().getFullYear() ? WEEKDAY : WHOLE).format(moment);
}

export function fullTime(iso: string): string {
  return WHOLE.format(new Date(iso));
}
