// The snap toolbar: the switches that are wanted most, and the way to all the settings.

import * as icons from "lucide-react";
import { useEffect } from "react";
import { useWatched } from "../../ui/useWatched";
import { SNAP_TOGGLES } from "../actions/viewActions";
import { itemOf } from "../menus";
import { useWorkbench } from "../workbench";
import { SnapSettings } from "./SnapSettings";
import { keepSnapSettings } from "./snapStorage";
import { ViewPopover } from "./ViewPopover";

const ICONS: Record<(typeof SNAP_TOGGLES)[number], icons.LucideIcon> = {
  snapToGrid: icons.Grid3x3,
  snapBySteps: icons.Ruler,
  snapToVertices: icons.VectorSquare,
  snapToSurfaces: icons.ArrowDownToLine,
  snapTurns: icons.RotateCw,
  snapScales: icons.Scaling,
};

export function SnapBar() {
  const bench = useWorkbench();
  const { snapping } = bench.editor;
  useWatched(snapping.settings);
  useEffect(() => keepSnapSettings(snapping, localStorage, bench.account.actor_id), [snapping, bench]);
  return (
    <fieldset className="snap-bar" aria-label="Snapping">
      {SNAP_TOGGLES.map((name) => {
        const { label, keys, checked, run } = itemOf(bench, name);
        const Icon = ICONS[name];
        return (
          <button
            key={name}
            type="button"
            className="icon"
            aria-label={label}
            aria-pressed={checked}
            title={`${label} (${keys})`}
            onClick={run}
          >
            <Icon />
          </button>
        );
      })}
      <ViewPopover name="snapping" label="Snap settings" icon={<icons.Magnet />}>
        <SnapSettings />
      </ViewPopover>
    </fieldset>
  );
}
