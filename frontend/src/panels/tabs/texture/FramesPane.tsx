// Beside a texture: the list of its frames, the values of those that are selected, and what can be made of them.

import { Trash2 } from "lucide-react";
import type { DocumentRecord, Id } from "../../../model/document/records";
import { type Picture, picture } from "../../../model/scene/pictures";
import { counted } from "../../../ui/numbers";
import { PictureThumbnail } from "../../assets/Thumbnail";
import { Hint } from "../../Hint";
import { useWorkbench } from "../../workbench";
import { PartList } from "../sheet/PartList";
import { propertyOf, ValueRow } from "../ValueRow";
import { createSprite, createTileset } from "./frameEdits";
import { type Frame, likelyGrid } from "./frames";

interface Props {
  texture: DocumentRecord;
  image: Picture;
  frames: readonly Frame[];
  chosen: readonly Frame[];
  select(ids: readonly Id[]): void;
  remove(): void;
}

export function FramesPane(props: Props) {
  const { texture, image, frames, chosen, remove } = props;
  const bench = useWorkbench();
  const { canEdit } = bench.editor;
  const from = ["the whole image", "the selected frame"][chosen.length] ?? "the frames, in the order of selecting";
  const { width, height } = chosen[0] ?? frames[0] ?? likelyGrid(image);
  return (
    <>
      <h3 className="line">
        <span className="grow">{counted(frames.length, "frame")}</span>
        <button
          type="button"
          className="icon"
          aria-label="Delete frames"
          title="Delete the selected frames (Delete)"
          disabled={!canEdit || chosen.length === 0}
          onClick={remove}
        >
          <Trash2 />
        </button>
      </h3>
      {frames.length > 0 ? (
        <FrameList {...props} />
      ) : (
        <div className="grow">
          <Hint title="No frames yet">{canEdit && "Drag over the image to draw one, or choose Cut by grid."}</Hint>
        </div>
      )}
      {chosen.length > 0 && <FrameValues key={chosen[0]?.id} chosen={chosen} image={image} />}
      <footer>
        <button
          type="button"
          title={`Of ${from}`}
          disabled={!canEdit}
          onClick={() => createSprite(bench, texture, chosen)}
        >
          {chosen.length > 1 ? "Make animation" : "Make sprite"}
        </button>
        <button
          type="button"
          title={`Of ${width} × ${height} tiles`}
          disabled={!canEdit}
          onClick={() => createTileset(bench, texture, { width, height, margin: 0, spacing: 0 })}
        >
          Make tileset
        </button>
      </footer>
    </>
  );
}

function FrameList({ frames, chosen, select }: Props) {
  const { document } = useWorkbench().editor;
  return (
    <PartList label="Frames" parts={frames} chosen={chosen} select={select}>
      {({ id, name, width, height }) => (
        <>
          <PictureThumbnail shown={picture(document, { texture: null, frame: id })} size={22} />
          <span className="grow clip">{name}</span>
          <span className="count">{`${width} × ${height}`}</span>
        </>
      )}
    </PartList>
  );
}

function FrameValues({ chosen, image }: Pick<Props, "chosen" | "image">) {
  const { editor } = useWorkbench();
  const ids = chosen.map(({ id }) => id);
  const room = (key: "x" | "y" | "width" | "height", side: "width" | "height") =>
    chosen.reduce((least, frame) => Math.min(least, image[side] - frame[key]), Infinity);
  const largest = {
    name: null,
    x: room("width", "width"),
    y: room("height", "height"),
    width: room("x", "width"),
    height: room("y", "height"),
  };
  return (
    <div className="properties pairs">
      {(["name", "x", "y", "width", "height"] as const).map((key) => (
        <ValueRow
          key={key}
          property={{ ...propertyOf("frame", key), maximum: largest[key] }}
          values={chosen.map((frame) => frame[key])}
          onChange={(value) => editor.run({ type: "set", ids, props: { [key]: value } })}
        />
      ))}
    </div>
  );
}
