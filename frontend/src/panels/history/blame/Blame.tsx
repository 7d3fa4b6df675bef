// In the inspector: who created, changed and moved what it shows, and who last set each value.

import "./blame.css";
import { ChevronDown, ChevronRight } from "lucide-react";
import { useCallback } from "react";
import { PLACE } from "../../../generated/constants";
import type * as wire from "../../../generated/wire";
import type { DocumentRecord, Id } from "../../../model/document/records";
import { find, lineage } from "../../../model/scene/objects";
import { answer } from "../../../sync/api";
import { Problem } from "../../../ui/Problem";
import { useWatched } from "../../../ui/useWatched";
import { ActionButton } from "../../ActionButton";
import { api } from "../../server";
import { useWorkbench } from "../../workbench";
import { namesIn, Transition } from "../Transition";
import { useSettled } from "../useSettled";
import { EventLink } from "../When";
import { wordField } from "../wording";
import { useLastWrite } from "./useLastWrite";

interface Props {
  id: Id;
  record: DocumentRecord;
}

/** Without a record, several things are selected. */
export function Blame({ id, record }: { id: Id; record?: DocumentRecord }) {
  const { history, guest } = useWorkbench();
  const { blames } = history;
  const open = useWatched(blames);
  if (guest) return null;
  return (
    <section className="blame" aria-label="Who changed this">
      <button type="button" className="quiet" aria-expanded={open} onClick={() => blames.set(!open)}>
        {open ? <ChevronDown /> : <ChevronRight />} Who changed this
      </button>
      {open && record && <Answer key={id} id={id} record={record} />}
      {open && !record && (
        <div className="line">
          <p className="muted">Select one thing to see who set each of its values.</p>
          <ActionButton action="showHistory">Show history</ActionButton>
        </div>
      )}
    </section>
  );
}

function Answer({ id, record }: Props) {
  const { project, editor, live } = useWorkbench();
  const { document } = editor;
  const carriers = lineage(find(document, id) ?? null).map((item) => item.record.id);
  const lastWrite = useLastWrite([record.id, record.asset ?? "", ...carriers]);
  const at = live.past.shown.value;
  // The server knows nothing yet of what I have only just placed.
  const isNew = at === null && id.split("/").some((step) => (document.get(step)?.stamp ?? 0) > live.seq);
  const { value: blame, error } = useSettled(
    // biome-ignore lint/correctness/useExhaustiveDependencies: a write is what asks for another answer
    useCallback(async () => {
      if (isNew) return undefined;
      return answer(api.GET("/api/v1/projects/{project}/blame", { params: { path: { project }, query: { id, at } } }));
    }, [project, id, at, isNew, at ?? lastWrite]),
  );
  if (error) return <Problem error={error} />;
  if (!blame) return <p className="muted">{isNew ? "It is not saved yet." : "Loading…"}</p>;
  const nameOf = namesIn(document);
  const { created, last, moved } = blame;
  const carrier = moved && moved.object !== id ? nameOf(moved.object.split("/").at(-1) as Id) : undefined;
  const fields = Object.entries(blame.fields).toSorted(([, one], [, other]) => other.event.seq - one.event.seq);
  const linesOf = (key: string, { event, before, ...field }: wire.FieldBlame) => {
    const isFirst = before === undefined && event.seq <= created.seq;
    if (isFirst && key === PLACE) return [];
    const from = field.holder === record.asset ? " (of its asset)" : "";
    return wordField(record.kind, { key, before, ...field }, nameOf).map((line) => ({
      label: line.label + from,
      before: isFirst ? null : line.before,
      after: line.after,
    }));
  };
  return (
    <>
      <ul>
        {record.type === "object" && (
          <li>
            <span className="clip">{carrier ? `Moved with ${carrier}` : "Moved"}</span>{" "}
            {moved ? <EventLink event={moved.event} /> : <span className="muted never">Never</span>}
          </li>
        )}
        <li>
          <span>Last changed</span> <EventLink event={last} />
        </li>
        <li>
          <span>Created</span> <EventLink event={created} />
        </li>
      </ul>
      <ul aria-label="Values">
        {fields.flatMap(([key, field]) =>
          linesOf(key, field).map((line) => (
            <li key={`${key} ${line.label}`}>
              <span className="clip" title={line.label}>
                <span className="muted">{line.label}</span> <Transition {...line} />
              </span>{" "}
              <EventLink event={field.event} />
            </li>
          )),
        )}
      </ul>
      <div className="line">
        <ActionButton action="showHistory">Show history</ActionButton>
        {record.kind === "tilemap" && <ActionButton action="blameCells">Who painted a cell</ActionButton>}
      </div>
    </>
  );
}
