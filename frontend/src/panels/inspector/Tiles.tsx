// The tiles of a tileset that have something said about them, one at a time.

import { useState } from "react";
import { type Id, recordName } from "../../model/document/records";
import { Tilesets } from "../../model/scene/pictures";
import { valuesOf } from "../../model/scene/values";
import { Picker } from "../../ui/Picker";
import { PictureThumbnail } from "../assets/Thumbnail";
import { KindIcon } from "../KindIcon";
import { useWorkbench } from "../workbench";
import { Properties } from "./Properties";
import { PropertyRow } from "./PropertyRow";
import { terrainProperty } from "./TerrainField";

export function Tiles({ tileset }: { tileset: Id }) {
  const { document } = useWorkbench().editor;
  const [chosen, setChosen] = useState<Id | null>(null);
  const tile = valuesOf(document, chosen ?? "") ?? valuesOf(document, document.entries(tileset, "tile")[0]?.id ?? "");
  if (!tile) return null;
  const { record } = tile;
  const one = { ids: [record.id], targets: [tile] };
  return (
    <section className="parts" aria-label="Tiles">
      <h3>Tiles with properties</h3>
      <div className="line chooser">
        <PictureThumbnail shown={new Tilesets(document).picture(tileset, tile.props.number as number)} size={32}>
          <KindIcon kind="tile" />
        </PictureThumbnail>
        <Picker
          label="Tile"
          shown={recordName(record)}
          choices={() =>
            document.children(tileset, "tile").map((other) => ({ id: other.id, label: recordName(other) }))
          }
          onPick={setChosen}
        />
      </div>
      <div key={record.id}>
        <Properties {...one} />
        {document.children(tileset, "terrain_set").map((set) => (
          <div key={set.id} className="properties">
            <PropertyRow property={terrainProperty(set)} {...one} />
          </div>
        ))}
      </div>
    </section>
  );
}
