// Giving a texture, or the sheet of a tileset, a new image in place.

import type { Document } from "../../model/document/document";
import { type DocumentRecord, type Id, recordName } from "../../model/document/records";
import { messageOf, uploadFile } from "../../sync/api";
import { api } from "../server";
import type { Workbench } from "../workbench";

/** The texture that holds an asset's image. A collection of images has no one such. */
export function replaceable(document: Document, asset: Id | null | undefined): DocumentRecord | undefined {
  const record = document.get(asset);
  const texture = record?.kind === "tileset" ? document.get(record.props.texture as Id | undefined) : record;
  return texture?.kind === "texture" ? texture : undefined;
}

/** The texture keeps its id, so its frames, sprites, tilesets and painted cells go on as they are. */
export async function replaceImage(bench: Workbench, texture: DocumentRecord, image: File): Promise<void> {
  const { editor, uploading } = bench;
  const name = recordName(texture);
  uploading.set(uploading.value + 1);
  const uploaded = await uploadFile(api, bench.project, image).catch((error) => {
    editor.notices.tell({ tone: "error", title: `The image of ${name} was not replaced`, details: [messageOf(error)] });
  });
  uploading.set(uploading.value - 1);
  const accepted = uploaded && (await editor.run({ type: "set", ids: [texture.id], props: { file: uploaded.id } }));
  if (!accepted) return;
  const { width, height } = texture.props;
  if (accepted.seq === null) editor.notices.tell({ tone: "info", title: `${name} has that image already` });
  else if (uploaded.width < Number(width) || uploaded.height < Number(height)) {
    const sizes = `It is ${uploaded.width} × ${uploaded.height}, and was ${width} × ${height}.`;
    const details = [`${sizes} Tiles and frames beyond its edge show as missing. Undo brings the old one back.`];
    editor.notices.tell({ tone: "warning", title: `The new image of ${name} is smaller`, details });
  } else editor.notices.tell({ tone: "info", title: `The image of ${name} has been replaced` });
}
