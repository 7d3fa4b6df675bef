// The picture of a sprite or texture, small. Other kinds, and a sprite with nothing to show, get their icon.

import type { DocumentRecord } from "../../model/document/records";
import { picture } from "../../model/scene/pictures";
import { definition } from "../../model/scene/values";
import { fileUrl } from "../../sync/api";
import { KindIcon } from "../KindIcon";
import { useWorkbench } from "../workbench";

export function Thumbnail({ asset, size }: { asset: DocumentRecord; size: number }) {
  const { editor, project } = useWorkbench();
  const { document } = editor;
  const shown = picture(document, definition(document, asset.id, "sprite") ?? { texture: asset.id, frame: null });
  const scale = shown ? size / Math.max(shown.width, shown.height) : 0;
  return (
    <span className="thumbnail" style={{ width: size, height: size }}>
      {shown ? (
        <span style={{ width: shown.width * scale, height: shown.height * scale }}>
          <img
            src={fileUrl(project, shown.file)}
            alt=""
            draggable={false}
            style={{
              transform: `scale(${scale}) translate(${-shown.x}px, ${-shown.y}px)`,
              imageRendering: scale >= 1 ? "pixelated" : "auto",
            }}
          />
        </span>
      ) : (
        <KindIcon kind={asset.kind} />
      )}
    </span>
  );
}
