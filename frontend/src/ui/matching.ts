// Finding things by what a person types of their names.

/** Tells whether a name holds every word that was typed, in any order and any case. */
export function matcher(typed: string): (name: string) => boolean {
  const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
  return (name) => {
    const lower = name.toLowerCase();
    return words.every((word) => lower.includes(word));
  };
}

/** Those that match by label and note: first whose label is what was typed, then starts so, then holds it. */
export function bestFirst<Thing extends { readonly label: string; readonly note?: string }>(
  things: readonly Thing[],
  typed: string,
): readonly Thing[] {
  const wanted = typed.trim().toLowerCase();
  if (!wanted) return things;
  const matches = matcher(wanted);
  const rank = ({ label }: Thing) => {
    const lower = label.toLowerCase().replace("…", "");
    return lower === wanted ? 0 : lower.startsWith(wanted) ? 1 : matches(label) ? 2 : 3;
  };
  return things
    .filter(({ label, note = "" }) => matches(`${note} ${label}`))
    .sort((one, other) => rank(one) - rank(other));
}
