// What is painted other than tiles: the terrains of a tileset, and the values of a layer with a legend.

import type { ReactNode } from "react";
import { type Id, recordName } from "../../model/document/records";
import { Tilesets } from "../../model/scene/pictures";
import { definition } from "../../model/scene/values";
import { PictureThumbnail } from "../assets/Thumbnail";
import { Hint } from "../Hint";
import { tileLayout } from "../tabs/tileset/tileLayout";
import { useWorkbench } from "../workbench";
import { usePainting } from "./usePainting";

const MOST_UNNAMED = 256;
const MATCHES = { corner: "corners", edge: "edges", mixed: "corners and edges" };

export function Terrains({ tileset }: { tileset: Id }) {
  const { kit, editor } = usePainting();
  const { tabs } = useWorkbench();
  const { document } = editor;
  const sets = document.children(tileset, "terrain_set");
  if (sets.length === 0) {
    return (
      <Hint title="This tileset has no terrains">
        Add them in its Inspector, and give them to the corners of tiles in its tab.
        <button type="button" onClick={() => tabs.open(tileset)}>
          Open the tileset
        </button>
      </Hint>
    );
  }
  const tilesets = new Tilesets(document);
  return (
    <div className="swatches">
      {sets.map((set) => (
        <fieldset key={set.id}>
          <legend className="clip muted">
            {recordName(set)}, by {MATCHES[definition(document, set.id, "terrain_set")?.matches ?? "mixed"]}
          </legend>
          {document.children(set.id, "terrain").map((terrain) => {
            const { tile = null, color } = definition(document, terrain.id, "terrain") ?? {};
            const isHeld = kit.terrain.value === terrain.id;
            return (
              <Swatch
                key={terrain.id}
                name={recordName(terrain)}
                held={isHeld}
                take={() => kit.takeTerrain(terrain.id)}
              >
                <PictureThumbnail shown={tile === null ? null : tilesets.picture(tileset, tile)} size={22}>
                  <span className="chip" style={{ background: color }} />
                </PictureThumbnail>
              </Swatch>
            );
          })}
        </fieldset>
      ))}
    </div>
  );
}

/** The values that the legend says something about or, if there are none, those that it has a picture for. */
export function Values({ legend }: { legend: Id }) {
  const { kit, editor } = usePainting();
  const { document } = editor;
  const tilesets = new Tilesets(document);
  const named = document.children(legend, "tile").map(({ props }) => Number(props.number ?? 0));
  const pictured = () => tileLayout(document, legend).tiles.slice(0, MOST_UNNAMED);
  const values = (named.some(Boolean) ? named : pictured().map(({ number }) => number)).filter(Boolean);
  if (values.length === 0) return <Hint title="The legend has no values">Choose another in the Inspector.</Hint>;
  const held = new Set(kit.stamp.value.map(({ cell }) => cell.value));
  return (
    <div className="swatches">
      <fieldset>
        <legend className="muted">Values</legend>
        {values.map((value) => {
          const name = String(document.tile(legend, value)?.props.name ?? "").replace(`Tile ${value}`, "");
          const take = () => kit.takeStamp([{ at: [0, 0], cell: { value } }]);
          return (
            <Swatch key={value} name={`${value} ${name}`.trim()} held={held.has(value)} take={take}>
              <PictureThumbnail shown={tilesets.picture(legend, value)} size={22} />
            </Swatch>
          );
        })}
      </fieldset>
    </div>
  );
}

function Swatch({ name, held, take, children }: { name: string; held: boolean; take(): void; children: ReactNode }) {
  return (
    <button type="button" className="quiet" aria-pressed={held} onClick={take}>
      {children}
      <span className="clip">{name}</span>
    </button>
  );
}
