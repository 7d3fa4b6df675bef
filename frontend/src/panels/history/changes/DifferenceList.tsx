// The list of what was added, removed and changed, with the values.
// biome-ignore-all lint/a11y/useSemanticElements: an <li> must stand directly in its list, and these rows do not

import { LoaderCircle, Minus, Pencil, Plus } from "lucide-react";
import { useCallback, useMemo } from "react";
import type * as wire from "../../../generated/wire";
import { VirtualList } from "../../../ui/VirtualList";
import { KindIcon } from "../../KindIcon";
import { useWorkbench } from "../../workbench";
import { useLoadedLive } from "../reconnecting";
import { namesIn, Transition } from "../Transition";
import { EventLink } from "../When";
import { type NameOf, type Worded, wordCounts, wordField } from "../wording";

const ROW_HEIGHT = 24;
const SIGNS = { added: Plus, removed: Minus, changed: Pencil };

type Listed = wire.Difference & Partial<Pick<wire.BlamedDifference, "event">>;

interface Props {
  found: Pick<wire.DryRun, "counts" | "names"> & { readonly differences: readonly Listed[] };
  onShow?(difference: wire.Difference): void;
  loadMore?(): Promise<void>;
}

export function DifferenceList({ found, onShow, loadMore }: Props) {
  const { document } = useWorkbench().editor;
  const { differences, names, counts } = found;
  const nameOf = useMemo(() => namesIn(document, names), [document, names]);
  const rows = useMemo(
    () => differences.flatMap((one) => [null, ...linesOf(one, nameOf)].map((line) => ({ one, line }))),
    [differences, nameOf],
  );
  const unlisted = (counts.added ?? 0) + (counts.removed ?? 0) + (counts.changed ?? 0) - differences.length;
  return (
    <VirtualList
      role="list"
      aria-label="Differences"
      tabIndex={0}
      count={rows.length + Number(unlisted > 0)}
      rowHeight={ROW_HEIGHT}
      keyOf={(index) => (index < rows.length ? index : `after ${differences.length}`)}
    >
      {(index) => {
        const { one, line } = rows[index] ?? {};
        return (
          <div role="listitem" className={line ? "row difference value" : "row difference"}>
            {!one && <Rest count={unlisted} loadMore={loadMore} />}
            {one && !line && <Heading difference={one} nameOf={nameOf} onShow={onShow} />}
            {line && (
              <>
                <span className="clip muted" title={line.label}>
                  {line.label}
                </span>{" "}
                <Transition {...line} />
              </>
            )}
          </div>
        );
      }}
    </VirtualList>
  );
}

/** What a revert or a restore would change. Undefined while that is being worked out. */
export function DryRunList({ dryRun, nothing }: { dryRun: wire.DryRun | undefined; nothing: string }) {
  const isEmpty = dryRun?.differences.length === 0;
  return (
    <section className="labelled" aria-label="What would change">
      <h3>{dryRun ? `What would change: ${wordCounts(dryRun.counts) || "nothing"}` : "Trying it out…"}</h3>
      <div className="dry-run">
        {!dryRun && <LoaderCircle className="spin" />}
        {isEmpty && <p className="muted">{nothing}</p>}
        {dryRun && !isEmpty && <DifferenceList found={dryRun} />}
      </div>
    </section>
  );
}

function linesOf({ kind, fields, cells }: wire.Difference, nameOf: NameOf): Worded[] {
  const painted = cells && wordCounts(cells);
  return [
    ...fields.flatMap((field) => wordField(kind, field, nameOf)),
    ...(painted ? [{ label: "Cells", before: null, after: painted }] : []),
  ];
}

function Heading({ difference, nameOf, onShow }: { difference: Listed; nameOf: NameOf } & Pick<Props, "onShow">) {
  const { status, kind, type, name, owner, event } = difference;
  const Sign = SIGNS[status];
  const where = owner && nameOf(owner);
  const note = where ? `in ${where}` : type === "asset" ? "asset" : "";
  const text = (
    <>
      <Sign className={status} role="img" aria-label={status} aria-hidden={false} />
      <KindIcon kind={kind} />
      <span className="clip">
        {name} <span className="muted">{note}</span>
      </span>
    </>
  );
  if (!onShow) return text;
  return (
    <>
      <button type="button" className="quiet grow" title={`Show ${name} ${note}`} onClick={() => onShow(difference)}>
        {text}
      </button>
      {event && <EventLink event={event} />}
    </>
  );
}

function Rest({ count, loadMore }: { count: number } & Pick<Props, "loadMore">) {
  const { error, reload } = useLoadedLive(useCallback(async () => loadMore?.(), [loadMore]));
  return (
    <>
      <span className="grow clip muted">{error?.message ?? `and ${count.toLocaleString("en")} more`}</span>
      {error && (
        <button type="button" onClick={reload}>
          Try again
        </button>
      )}
    </>
  );
}
