// Cutting an image into a tileset, for the tilemap that is being painted.

import { useState } from "react";
import type * as wire from "../../generated/wire";
import { type Id, recordName } from "../../model/document/records";
import { definition } from "../../model/scene/values";
import { newId } from "../../sync/ids";
import { ConfirmDialog } from "../../ui/Dialog";
import { counted } from "../../ui/numbers";
import { ActionButton } from "../ActionButton";
import { gridCounts } from "../tabs/texture/frames";
import { useEditing } from "../workbench";
import { isBlank } from "./layerEdits";

const FIELDS = { width: "Tile width", height: "Tile height", margin: "Margin", spacing: "Spacing" };

export function NewTilesetDialog({ tilemap }: { tilemap: Id }) {
  const { editor, toolbox, closeDialog } = useEditing();
  const { document } = editor;
  const textures = document.assets("texture").filter(({ props }) => props.file);
  const [picked, setPicked] = useState<Id | null>(null);
  const [texts, setTexts] = useState(() => {
    const { cell_width = 16, cell_height = 16 } = toolbox.painting.layer?.props ?? {};
    return { width: String(cell_width), height: String(cell_height), margin: "0", spacing: "0" };
  });
  const texture = document.get(picked) ?? textures.toSorted((one, other) => one.stamp - other.stamp).at(-1);
  const image = definition(document, texture?.id, "texture");
  const whole = (key: keyof typeof FIELDS) => (/^\s*\d{1,5}\s*$/.test(texts[key]) ? Number(texts[key]) : Number.NaN);
  const cut = { width: whole("width"), height: whole("height"), margin: whole("margin"), spacing: whole("spacing") };
  const isCut = cut.width > 0 && cut.height > 0 && cut.margin >= 0 && cut.spacing >= 0;
  const [columns, rows] = image && isCut ? gridCounts(cut, image) : [0, 0];

  const create = async () => {
    if (!texture) return;
    const [id, name] = [newId(), recordName(texture)];
    const { width, height, ...gaps } = cut;
    const props = { texture: texture.id, tile_width: width, tile_height: height, ...gaps };
    const folder = texture.place.parent ?? null;
    const made = { type: "create_asset", kind: "tileset", name, folder, new_id: id, props } as const;
    // A tilemap without cells has no grid to keep.
    const ids = isBlank(document, tilemap) ? document.entries(tilemap, "layer").map((layer) => layer.id) : [];
    const sized = { type: "set", ids, props: { cell_width: width, cell_height: height } } as const;
    const command: wire.Command = ids[0] ? { type: "batch", label: "Create a tileset", commands: [made, sized] } : made;
    if (await editor.run(command)) toolbox.painting.kit.tileset.set(id);
  };
  return (
    <ConfirmDialog
      title="New tileset"
      verb="Create"
      tone="primary"
      disabled={!(columns > 0 && rows > 0)}
      onConfirm={() => void create()}
      onClose={closeDialog}
    >
      <div className="line new-sheet">
        <label className="labelled grow">
          Image
          <select value={texture?.id ?? ""} disabled={!texture} onChange={(event) => setPicked(event.target.value)}>
            {textures.map((one) => (
              <option key={one.id} value={one.id}>
                {recordName(one)}
              </option>
            ))}
          </select>
        </label>
        <ActionButton action="upload">Upload…</ActionButton>
      </div>
      <div className="line">
        {(Object.keys(FIELDS) as (keyof typeof FIELDS)[]).map((key) => (
          <label key={key} className="labelled grow">
            {FIELDS[key]}
            <input
              value={texts[key]}
              inputMode="numeric"
              autoComplete="off"
              onChange={(event) => setTexts({ ...texts, [key]: event.target.value })}
            />
          </label>
        ))}
      </div>
      <p className="muted" aria-live="polite">
        {!image && "Upload the image that holds the tiles."}
        {image && !isCut && "Sizes are whole numbers of pixels, and a tile has at least one."}
        {image && isCut && `${image.width} × ${image.height} pixels give ${counted(columns * rows, "tile")}.`}
      </p>
    </ConfirmDialog>
  );
}
