// The comparison of two moments: which they are, and what differs.

import "./changes.css";
import { ArrowRight, ChevronDown, Ellipsis, LoaderCircle, RefreshCw } from "lucide-react";
import { useCallback } from "react";
import { ButtonMenu } from "../../../ui/Menu";
import { counted } from "../../../ui/numbers";
import { Problem } from "../../../ui/Problem";
import { useWatched } from "../../../ui/useWatched";
import { Hint } from "../../Hint";
import { useEditing, useWorkbench } from "../../workbench";
import { useEntry } from "../entries";
import { momentMenu } from "../momentMenu";
import { MomentChooser } from "../past/MomentChooser";
import { When } from "../When";
import { wordCounts } from "../wording";
import type { Comparison } from "./comparison";
import { DifferenceList } from "./DifferenceList";
import { RevertDialog } from "./RevertDialog";
import { showDifference } from "./showing";
import { useMomentName } from "./useMomentName";

export function ChangesPage() {
  const { history } = useWorkbench();
  const comparison = useWatched(history.comparison);
  const nameOf = useMomentName();
  const end = comparison?.end ?? null;
  const chooser = (label: string, text: string, choose: (seq: number | null) => void, offersNow = false) => (
    <MomentChooser label={`${label}: ${text}`} className="select" offersNow={offersNow} onChoose={choose}>
      <span className="clip">{text}</span>
      <ChevronDown />
    </MomentChooser>
  );
  return (
    <>
      <div className="bar">
        {chooser("From", comparison ? nameOf(comparison.start) : "Choose…", (seq) => history.compare(seq ?? 0, end))}
        <ArrowRight />
        {chooser("To", nameOf(end), (seq) => history.compare(comparison?.start ?? 0, seq), true)}
      </div>
      {comparison ? (
        <Found key={`${comparison.start} ${end}`} comparison={comparison} />
      ) : (
        <Hint title="Nothing is being compared">Choose a version or a time above to see what has changed since.</Hint>
      )}
    </>
  );
}

function Found({ comparison }: { comparison: Comparison }) {
  const bench = useEditing();
  const { diff, error } = useWatched(comparison.found);
  const event = useEntry(comparison.end === comparison.start + 1 ? comparison.end : null);
  const loadMore = useCallback(() => comparison.loadMore(), [comparison]);
  const newer = diff && comparison.end === null ? bench.live.seq - diff.end : 0;
  return (
    <>
      {event && (
        <div className="line compared-event">
          <div className="grow" title={event.label}>
            <strong className="clip">{event.label}</strong>
            <span className="clip muted detail">
              {event.actor} · <When time={event.time} />
            </span>
          </div>
          {bench.editor.mayEdit && (
            <button type="button" onClick={() => bench.dialog.set(<RevertDialog event={event} />)}>
              Revert…
            </button>
          )}
          <ButtonMenu entries={() => momentMenu(bench, event.seq)}>
            <button type="button" className="icon" aria-label="Actions">
              <Ellipsis />
            </button>
          </ButtonMenu>
        </div>
      )}
      <Problem error={error} />
      <div className="line compared-counts">
        {!diff && !error && <LoaderCircle className="spin" />}
        <span className="grow clip muted" role="status">
          {diff && (wordCounts(diff.counts) || "Nothing differs")}
        </span>
        {(error || newer > 0) && (
          <button type="button" className="quiet" onClick={comparison.reload}>
            <RefreshCw /> {error ? "Try again" : counted(newer, "newer edit")}
          </button>
        )}
      </div>
      {diff && diff.differences.length > 0 && (
        <DifferenceList
          found={diff}
          onShow={(one) => void showDifference(bench, comparison, one)}
          loadMore={loadMore}
        />
      )}
    </>
  );
}
