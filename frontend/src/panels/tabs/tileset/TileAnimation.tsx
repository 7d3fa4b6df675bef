// A tile's animation: its preview, its steps, and how long each lasts.

import { Plus } from "lucide-react";
import { useState } from "react";
import type { Id } from "../../../model/document/records";
import type { Point } from "../../../model/geometry/matrix";
import { Tilesets } from "../../../model/scene/pictures";
import { useWatched } from "../../../ui/useWatched";
import { PictureThumbnail } from "../../assets/Thumbnail";
import { useWorkbench } from "../../workbench";
import { StepStrip } from "../steps/StepStrip";
import { usePlayback } from "../steps/usePlayback";
import { propertyOf, ValueRow } from "../ValueRow";

const MILLISECONDS = propertyOf("frame", "width", "Milliseconds");

interface Props {
  tileset: Id;
  /** Each a tile and its milliseconds. */
  steps: readonly Point[];
  /** A click on the sheet adds a step. */
  adding: boolean;
  onAdding(adding: boolean): void;
  onChange(steps: readonly Point[]): void;
}

export function TileAnimation({ tileset, steps, adding, onAdding, onChange }: Props) {
  const { editor, tabs } = useWorkbench();
  const [wanted, choose] = useState(-1);
  const chosen = Math.min(wanted, steps.length - 1);
  const durations = steps.map(([, milliseconds]) => milliseconds);
  const showing = usePlayback(durations, true, useWatched(tabs.active) === tileset);
  const tilesets = new Tilesets(editor.document);
  const isMeant = (index: number) => chosen < 0 || index === chosen;
  return (
    <section aria-label="Animation">
      <h3 className="line">
        {steps[showing] && <PictureThumbnail shown={tilesets.picture(tileset, steps[showing][0])} size={24} />}
        <span className="grow">Animation</span>
        <button
          type="button"
          className="quiet"
          aria-pressed={adding}
          disabled={!editor.canEdit}
          onClick={() => onAdding(!adding)}
        >
          {adding ? (
            "Done"
          ) : (
            <>
              <Plus /> Add steps
            </>
          )}
        </button>
      </h3>
      {adding && <p className="muted">Click the tiles to play, in their order.</p>}
      {steps.length > 0 && (
        <>
          <StepStrip
            steps={steps}
            describe={([tile, milliseconds]) => ({
              label: `${milliseconds} ms`,
              picture: tilesets.picture(tileset, tile),
            })}
            chosen={chosen}
            showing={showing}
            onChoose={choose}
            onChange={onChange}
          />
          <div className="properties">
            <ValueRow
              property={{ ...MILLISECONDS, label: chosen < 0 ? "Each step, ms" : `Step ${chosen + 1}, ms` }}
              values={durations.filter((_, index) => isMeant(index))}
              onChange={(given) => onChange(steps.map((step, at) => (isMeant(at) ? [step[0], given as number] : step)))}
            />
          </div>
        </>
      )}
    </section>
  );
}
