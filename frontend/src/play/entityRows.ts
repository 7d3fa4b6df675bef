// The running hierarchy as a list of rows, with groups and folding.

import type * as wire from "../generated/wire";

export interface RunningRow {
  /** It stays the same for as long as the entity, or the group, is there. */
  readonly id: string;
  readonly name: string;
  readonly depth: number;
  /** Undefined if there is nothing under it. */
  open: boolean | undefined;
  /** A group has none. */
  readonly entity?: wire.EntityRow;
  /** Only a group has them. */
  members?: number;
}

export function runningRows(entities: readonly wire.EntityRow[], unfolded: ReadonlySet<string>): RunningRow[] {
  const rows: RunningRow[] = [];
  const shown = new Map<number, RunningRow>();
  const namesakes = new Map<string, number>();
  let group: RunningRow | undefined;
  for (const entity of entities) {
    if (!entity.parent && entity.group !== (group?.name ?? null)) {
      group = undefined;
      if (entity.group !== null) {
        namesakes.set(entity.group, (namesakes.get(entity.group) ?? 0) + 1);
        const id = `group ${namesakes.get(entity.group)} ${entity.group}`;
        group = { id, name: entity.group, depth: 0, open: unfolded.has(id) };
        rows.push(group);
      }
    }
    const above = entity.parent ? shown.get(entity.parent) : group;
    if (above && !above.entity) above.members = (above.members ?? 0) + 1;
    if (above) above.open = unfolded.has(above.id);
    if (above ? !above.open : entity.parent) continue;
    const row = {
      id: String(entity.key),
      name: entity.name,
      depth: above ? above.depth + 1 : 0,
      open: undefined,
      entity,
    };
    shown.set(entity.key, row);
    rows.push(row);
  }
  return rows;
}
