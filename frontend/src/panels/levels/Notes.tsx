// What an import or export could not keep. The same remark about many files is one entry.

import "./levels.css";
import { TriangleAlert } from "lucide-react";
import type * as wire from "../../generated/wire";
import { counted } from "../../ui/numbers";

/** A longer list of files is folded. */
const MOST_OPEN = 3;

export function Notes({ notes }: { notes: readonly wire.Note[] }) {
  if (notes.length === 0) return <p className="muted">Nothing was left out.</p>;
  const byMessage = new Map<string, string[]>();
  for (const note of notes) {
    if (!byMessage.has(note.message)) byMessage.set(note.message, []);
    byMessage.get(note.message)?.push(where(note));
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do
    <ul className="notes" aria-label="Notes" tabIndex={0}>
      {[...byMessage].map(([message, files]) => (
        <li key={message}>
          <TriangleAlert />
          <div className="grow">
            {files.length > MOST_OPEN ? (
              <details>
                <summary>{counted(files.length, "file")}</summary>
                <p className="files">{files.join("\n")}</p>
              </details>
            ) : (
              <p className="files">{files.join("\n")}</p>
            )}
            <p className="muted">{message}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}

function where({ file, places, count }: wire.Note): string {
  const more = count > places.length ? ` and ${(count - places.length).toLocaleString("en")} more` : "";
  return places.length > 0 ? `${file} (${places.join(", ")}${more})` : file;
}
