// A comparison's colours over the view, with their legend.

import { Images, X } from "lucide-react";
import { useMemo } from "react";
import { counted } from "../../../ui/numbers";
import { useWatched } from "../../../ui/useWatched";
import { drawDiff } from "../../../viewport/diffMarks";
import type { Pen } from "../../../viewport/pen";
import { ActionButton } from "../../ActionButton";
import { useEditing } from "../../workbench";
import { Sketch } from "../Sketch";
import type { Comparison } from "./comparison";
import { following } from "./following";
import { useMomentName } from "./useMomentName";

export function DiffOnScene({ comparison }: { comparison: Comparison }) {
  const { editor, live } = useEditing();
  const { diff, scene } = useWatched(comparison.found);
  const nameOf = useMomentName();
  const marks = scene === editor.owner.value ? diff?.scene : null;
  const { start, end } = comparison;
  const moves = useWatched(live.past.shown) === null && end === null;
  const draw = useMemo(() => {
    const placed = marks && (moves ? following(editor, marks) : () => marks);
    return (pen: Pen) => placed && drawDiff(pen, placed());
  }, [editor, marks, moves]);
  const side = (label: string, seq: number | null) => (
    <button
      type="button"
      aria-pressed={(live.past.wanted.value ?? live.seq) === (seq ?? live.seq)}
      title={`Show the scene at: ${nameOf(seq)}`}
      onClick={() => live.past.go(seq === live.seq ? null : seq)}
    >
      {label}
    </button>
  );
  const isBare = marks !== undefined && !marks?.objects.length && !marks?.layers.length;
  return (
    <>
      <Sketch draw={draw} moves={moves} />
      <section className="scene-card legend" aria-label="Legend">
        <div className="line">
          <strong className="grow clip">
            {nameOf(start)} → {nameOf(end)}
          </strong>
          {side("Before", start)}
          {side("After", end)}
          <ActionButton action="comparePictures" look="icon">
            <Images />
          </ActionButton>
          <ActionButton action="stopComparing" look="icon">
            <X />
          </ActionButton>
        </div>
        {diff && scene === editor.owner.value && isBare ? (
          <p className="muted">Nothing differs in this scene.</p>
        ) : (
          <ul className="line">
            <li className="added">Added</li>
            <li className="removed">Removed</li>
            <li className="changed">Changed</li>
            <li className="changed former">Where it was</li>
          </ul>
        )}
        {marks && marks.more > 0 && <p className="muted">{counted(marks.more, "more object")} differ, unmarked.</p>}
      </section>
    </>
  );
}
