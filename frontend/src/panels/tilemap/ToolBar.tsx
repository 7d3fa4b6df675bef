// The buttons of the painting tools, and those that change the stamp.

import {
  Brush,
  Dices,
  Eraser,
  FlipHorizontal2,
  FlipVertical2,
  Mountain,
  MousePointer2,
  PaintBucket,
  Pipette,
  RotateCcw,
  RotateCw,
  Slash,
  Square,
  SquareDashed,
} from "lucide-react";
import { ActionButton } from "../ActionButton";
import { STAMP_OPTIONS, TOOLS } from "../actions/paintActions";
import { usePainting } from "./usePainting";

const ICONS = {
  pointerTool: MousePointer2,
  brush: Brush,
  terrainBrush: Mountain,
  eraser: Eraser,
  rectangleTool: Square,
  lineTool: Slash,
  fillTool: PaintBucket,
  picker: Pipette,
  regionTool: SquareDashed,
  randomMode: Dices,
  // Lucide names these by the line that mirrors.
  flipStampX: FlipVertical2,
  flipStampY: FlipHorizontal2,
  turnStampBack: RotateCcw,
  turnStamp: RotateCw,
};

export function ToolBar() {
  usePainting();
  return Object.entries({ Tools: TOOLS, Stamp: STAMP_OPTIONS }).map(([label, names]) => (
    <fieldset key={label} className="paint-tools" aria-label={label}>
      {names.map((name) => {
        const Icon = ICONS[name];
        return (
          <ActionButton key={name} action={name} look="icon">
            <Icon />
          </ActionButton>
        );
      })}
    </fieldset>
  ));
}
