// The picture of a sprite, texture, frame or tileset, small. Other kinds, and those with nothing to show, get their icon.

import type { ReactNode } from "react";
import type { Document } from "../../model/document/document";
import type { DocumentRecord } from "../../model/document/records";
import { type Picture, picture, Tilesets } from "../../model/scene/pictures";
import { definition } from "../../model/scene/values";
import { KindIcon } from "../KindIcon";
import { useWorkbench } from "../workbench";
import { usePictureUrl } from "./usePictureUrl";

export function Thumbnail({ asset, size }: { asset: DocumentRecord; size: number }) {
  return (
    <PictureThumbnail shown={pictureOf(useWorkbench().editor.document, asset)} size={size}>
      <KindIcon kind={asset.kind} />
    </PictureThumbnail>
  );
}

/** `children` stand in for a picture that is missing. */
export function PictureThumbnail({
  shown,
  size,
  children,
}: {
  shown: Picture | null;
  size: number;
  children?: ReactNode;
}) {
  const url = usePictureUrl(shown);
  const scale = shown ? size / Math.max(shown.width, shown.height) : 0;
  return (
    <span className="thumbnail" style={{ width: size, height: size }}>
      {shown ? (
        <span style={{ width: shown.width * scale, height: shown.height * scale }}>
          <img
            src={url}
            alt=""
            draggable={false}
            style={{
              transform: `scale(${scale}) translate(${-shown.x}px, ${-shown.y}px)`,
              imageRendering: scale >= 1 ? "pixelated" : "auto",
            }}
          />
        </span>
      ) : (
        children
      )}
    </span>
  );
}

/** A tileset shows its sheet or, if it is a collection of images, the first of them. */
function pictureOf(document: Document, { id, kind }: DocumentRecord): Picture | null {
  if (kind === "frame") return picture(document, { texture: null, frame: id });
  const tileset = definition(document, id, "tileset");
  if (tileset && !tileset.texture) {
    const first = document.get(document.entries(id, "tile")[0]?.id);
    return first ? new Tilesets(document).picture(id, first.props.number as number) : null;
  }
  return picture(
    document,
    definition(document, id, "sprite") ?? {
      texture: tileset?.texture ?? id,
      frame: null,
      color_key: tileset?.color_key,
    },
  );
}
