// Loading a project's document, and finding out which queued commands may be in it already.

import type * as wire from "../generated/wire";
import type { Source } from "./ports";
import type { Queue } from "./queue";

export interface Loaded {
  readonly document: wire.ProjectDocument;
  /** These are sent again like all others, but not laid over the document: a move would show twice as far. */
  readonly doubtful: Set<string>;
}

const LONGEST_SEARCH = 1000;

export async function load(source: Source, queue: Queue): Promise<Loaded> {
  const document = await source.document();
  queue.adopt();
  const older = queue.entries.filter(({ after }) => after < document.seq);
  const earliest = older.reduce((least, { after }) => Math.min(least, after), document.seq);
  const start = Math.max(earliest, document.seq - LONGEST_SEARCH);
  const events = start < document.seq ? await source.events(start, document.seq - start) : [];
  const searched = start + events.length === document.seq;
  const logged = new Set(events.map((event) => event.command_id));
  const doubtful = older.filter(({ command, after }) => !searched || after < start || logged.has(command.id));
  return { document, doubtful: new Set(doubtful.map(({ command }) => command.id)) };
}
