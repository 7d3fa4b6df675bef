// Saying that a texture has no image, wherever it is looked at, and taking one.

import { ImageOff } from "lucide-react";
import { SOURCE } from "../../generated/constants";
import type { Document } from "../../model/document/document";
import { type DocumentRecord, type Id, recordName } from "../../model/document/records";
import { definition, type Values } from "../../model/scene/values";
import { isPlaceholder } from "../assets/rows";
import { chooseAndUpload } from "../assets/uploads";
import { useWorkbench } from "../workbench";

export function Placeholder({ target }: { target: Values }) {
  const bench = useWorkbench();
  const { editor } = bench;
  const texture = textureOf(editor.document, target);
  if (!texture || !isPlaceholder(texture)) return null;
  const { path } = (texture.props[SOURCE] ?? {}) as { path?: unknown };
  const choose = () =>
    chooseAndUpload(bench, (file) => editor.run({ type: "set", ids: [texture.id], props: { file } }));
  return (
    <div className="placeholder" role="note">
      <ImageOff />
      <div className="labelled grow">
        <p>{typeof path === "string" ? path : recordName(texture)} has no image yet, and shows as a checkerboard.</p>
        {editor.canEdit && (
          <button type="button" onClick={choose}>
            Choose an image…
          </button>
        )}
      </div>
    </div>
  );
}

/** The texture itself, or the one that a sprite or tileset takes its picture from. */
function textureOf(document: Document, { record, props }: Values): DocumentRecord | undefined {
  if (record.kind === "texture") return record;
  const tileset = props.tileset as Id | null | undefined;
  if (!tileset) return document.get(props.texture as Id | undefined);
  const own = document.tile(tileset, props.tile as number)?.props.texture as Id | undefined;
  return document.get(own ?? definition(document, tileset, "tileset")?.texture);
}
