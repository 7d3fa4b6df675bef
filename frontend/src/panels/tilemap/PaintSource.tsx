// The lower part of the tilemap panel: the tileset, and what there is to paint with.

import { Plus } from "lucide-react";
import { type Id, recordName } from "../../model/document/records";
import { Picker } from "../../ui/Picker";
import { useWatched } from "../../ui/useWatched";
import { Hint } from "../Hint";
import { RowButton } from "../inspector/RowButton";
import { useWorkbench } from "../workbench";
import { cellSizeOf, isBlank } from "./layerEdits";
import { NewTilesetDialog } from "./NewTilesetDialog";
import { Terrains, Values } from "./Swatches";
import { TilePalette } from "./TilePalette";
import { shownTileset } from "./tilesets";
import { usePainting } from "./usePainting";

export function PaintSource({ tilemap }: { tilemap: Id }) {
  const { dialog } = useWorkbench();
  const painting = usePainting();
  const { kit, editor, layer } = painting;
  const { document } = editor;
  useWatched(kit.tileset);
  if (layer?.props.legend) return <Values legend={layer.props.legend} />;
  const tileset = document.get(shownTileset(painting));
  const create = () => dialog.set(<NewTilesetDialog tilemap={tilemap} />);
  if (!tileset) {
    return (
      <Hint title="No tileset yet">
        Cut an image into tiles to paint with.
        <button type="button" className="primary" onClick={create}>
          New tileset…
        </button>
      </Hint>
    );
  }
  const size = cellSizeOf(document, tileset.id);
  const differs = layer && Object.entries(size).some(([key, value]) => layer.props[key] !== value);
  const fit = () => editor.run({ type: "set", ids: painting.layers.map(({ record }) => record.id), props: size });
  const showsTerrains = kit.tool.value === "terrain";
  return (
    <>
      <header className="bar">
        <Picker
          label="Tileset"
          shown={recordName(tileset)}
          choices={() => document.assets("tileset").map((one) => ({ id: one.id, label: recordName(one) }))}
          onPick={(id) => kit.tileset.set(id)}
        />
        <RowButton verb="New" of="tileset" onClick={create}>
          <Plus />
        </RowButton>
      </header>
      {differs && isBlank(document, tilemap) && (
        <button type="button" className="fit-cells" onClick={fit}>
          Make the cells {Object.values(size).join(" × ")}, like these tiles
        </button>
      )}
      <TilePalette key={tileset.id} tileset={tileset.id} />
      {(showsTerrains || document.entries(tileset.id, "terrain_set").length > 0) && <Terrains tileset={tileset.id} />}
    </>
  );
}
