// The panel of all snap settings. Like the toolbar, it only reads and writes the person's one context.

import { objectName } from "../../model/scene/objects";
import {
  gridStep,
  has,
  isOn,
  type SnapContext,
  type SnapElement,
  type SnapModifier,
  toggled,
} from "../../model/scene/snapContext";
import { DraftField } from "../../ui/DraftField";
import { readNumber, writeNumber } from "../../ui/numbers";
import { Switch } from "../../ui/Switch";
import { shortcutLabel } from "../../ui/shortcuts";
import { useWatched } from "../../ui/useWatched";
import { useEditing, useWorkbench } from "../workbench";

const ELEMENTS: readonly [SnapElement, string][] = [
  ["absolute_grid", "Grid lines"],
  ["increment", "Grid steps"],
  ["vertex", "Vertices"],
  ["edge_center", "Edge centres"],
  ["edge", "Edges"],
  ["surface", "Surfaces"],
];
const BASES: readonly [SnapContext["base"], string][] = [
  ["origin", "Origin"],
  ["center", "Centre of the selection"],
  ["active", "First selected object"],
  ["closest", "Closest corner"],
  ["grabbed", "Point grabbed"],
];
const MODIFIERS: readonly [SnapModifier, string][] = [
  ["align_rotation", "Turn to the slope of a surface"],
  ["around_pointer", "Search around the pointer"],
  ["ignore_dragged", "Ignore what is being dragged"],
];
const [SMALLEST, LARGEST] = [0.001, 1_000_000];

export function SnapSettings() {
  const { snapping } = useEditing().editor;
  const { planeLayer, alwaysShowsGrid } = useWatched(snapping.settings);
  const { context } = snapping;
  const toggle = (which: SnapElement | SnapModifier) => (on: boolean) => snapping.set(toggled(context, which, on));
  return (
    <>
      <section className="snap-settings" aria-label="Snap to">
        <h3>Snap to</h3>
        {ELEMENTS.map(([which, label]) => (
          <Switch key={which} label={label} on={has(context, which)} onChange={toggle(which)} />
        ))}
        <span>What lands</span>
        <select
          aria-label="What lands"
          value={context.base}
          onChange={(event) => snapping.set({ base: event.target.value as SnapContext["base"] })}
        >
          {BASES.map(([base, label]) => (
            <option key={base} value={base}>
              {label}
            </option>
          ))}
        </select>
        <span>Reach in pixels</span>
        <Step label="Reach in pixels" name="vertex_radius" value={context.vertex_radius} />
        {MODIFIERS.map(([which, label]) => (
          <div key={which} className="across">
            <Switch label={label} on={isOn(context, which)} onChange={toggle(which)} />
          </div>
        ))}
      </section>
      <section className="snap-settings" aria-label="Steps">
        <h3>Steps</h3>
        <span>Grid</span>
        <select
          aria-label="Grid"
          value={context.plane ? (planeLayer ?? "") : ""}
          onChange={(event) => snapping.change({ planeLayer: event.target.value || null })}
        >
          <option value="">The world's</option>
          {snapping.layers.map((layer) => (
            <option key={layer.id} value={layer.id}>
              {objectName(layer.parent ?? layer)}: {objectName(layer)}
            </option>
          ))}
        </select>
        <span>Grid step</span>
        <Step label="Grid step" name="grid_step" value={gridStep(context)} disabled={context.plane !== null} />
        <Switch label="Turns by" on={context.snap_rotation} onChange={(on) => snapping.set({ snap_rotation: on })} />
        <Step label="Angle step" name="angle_step" value={context.angle_step} />
        <Switch label="Scales by" on={context.snap_scale} onChange={(on) => snapping.set({ snap_scale: on })} />
        <Step label="Scale step" name="scale_step" value={context.scale_step} />
        <div className="across">
          <Switch
            label="Always show the grid"
            on={alwaysShowsGrid}
            onChange={(on) => snapping.change({ alwaysShowsGrid: on })}
          />
        </div>
      </section>
      <p className="muted">Hold {shortcutLabel("Mod")} to flip snapping for one drag.</p>
    </>
  );
}

interface StepProps {
  label: string;
  name: "grid_step" | "angle_step" | "scale_step" | "vertex_radius";
  value: number;
  disabled?: boolean;
}

function Step({ name, value, ...field }: StepProps) {
  const { snapping, notices } = useWorkbench().editor;
  const read = (text: string) => {
    const number = readNumber(text);
    return number !== undefined && SMALLEST <= number && number <= LARGEST ? number : undefined;
  };
  const title = `${field.label} takes a number from ${SMALLEST} to ${LARGEST.toLocaleString("en")}`;
  return (
    <DraftField
      {...field}
      text={writeNumber(value)}
      read={read}
      onCommit={(number) => snapping.set({ [name]: number })}
      onInvalid={() => notices.tell({ tone: "info", title })}
    />
  );
}
