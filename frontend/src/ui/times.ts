// Moments as people read them, in the browser's language and zone.

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const WHOLE = new Intl.DateTimeFormat(undefined, { dateStyle: "long", timeStyle: "medium" });

/** The time if it is today, and else the date. */
export function briefTime(iso: string): string {
  const moment = new Date(iso);
  return (moment.toDateString() === new Date().toDateString() ? CLOCK : DAY).format(moment);
}

export function fullTime(iso: string): string {
  return WHOLE.format(new Date(iso));
}
