// The outlines, names and handles of frames, over their image.

import type { Id } from "../../../model/document/records";
import { useWorkbench } from "../../workbench";
import { Handles } from "../sheet/drawings";
import { overlap, pathOf } from "../sheet/rectangles";
import type { Sight } from "../sheet/Sheet";
import type { Frame } from "./frames";

/** In CSS pixels. On a smaller frame, a name would hide the art and say nothing. */
const NAMED = { width: 40, height: 32 };

interface Props {
  frames: readonly Frame[];
  /** These stand in for the frames with their ids. */
  drafts: readonly Frame[];
  selection: readonly Id[];
  sight: Sight;
}

export function FrameMarks({ frames, drafts, selection, sight: { area, pixel } }: Props) {
  const { canEdit } = useWorkbench().editor;
  const latest = new Map([...frames, ...drafts].map((frame) => [frame.id, frame]));
  const seen = [...latest.values()].filter((frame) => overlap(frame, area));
  const selected = new Set([...selection, ...drafts.map(({ id }) => id)]);
  const chosen = seen.filter(({ id }) => selected.has(id));
  const named = seen.filter(({ width, height }) => width >= NAMED.width * pixel && height >= NAMED.height * pixel);
  const only = selection.length === 1 && canEdit ? latest.get(selection[0] as Id) : undefined;
  return (
    <>
      <path className="halo" d={pathOf(seen)} />
      <path className="outline" d={pathOf(seen)} />
      <path className="chosen" d={pathOf(chosen)} cursor={canEdit ? "move" : undefined} />
      {named.map(({ id, name, x, y, width }) => (
        <foreignObject key={id} transform={`translate(${x} ${y}) scale(${pixel})`} width={width / pixel} height={24}>
          <span className="frame-name clip">{name}</span>
        </foreignObject>
      ))}
      {only && <Handles box={only} pixel={pixel} />}
    </>
  );
}
