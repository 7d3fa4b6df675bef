// The Texture tab: cutting an image into named frames, by a grid or freely.

import { Grid3x3 } from "lucide-react";
import { useRef, useState } from "react";
import { DEFAULT_LIMITS } from "../../../generated/constants";
import type { Id } from "../../../model/document/records";
import type { Point } from "../../../model/geometry/matrix";
import { minus } from "../../../model/geometry/points";
import { picture } from "../../../model/scene/pictures";
import { newId } from "../../../sync/ids";
import { chooseAndUpload } from "../../assets/uploads";
import { Hint } from "../../Hint";
import { useEditing } from "../../workbench";
import { AssetTab, arrowKeys, type Keys } from "../AssetTab";
import { toggled } from "../sheet/choosing";
import { Checker, PictureIn } from "../sheet/drawings";
import type { Gesture, Press } from "../sheet/gestures";
import {
  HANDLES,
  holds,
  moved,
  overlap,
  pathOf,
  type Rectangle,
  rectangleOf,
  resized,
  spanned,
} from "../sheet/rectangles";
import { Sheet } from "../sheet/Sheet";
import { FrameMarks } from "./FrameMarks";
import { FramesPane } from "./FramesPane";
import { placeFrames } from "./frameEdits";
import { type Frame, framesOf, type Grid, gridCells, gridCounts, likelyGrid, nextFrameName } from "./frames";
import { GridPane } from "./GridPane";

export function TextureTab({ asset }: { asset: Id }) {
  const bench = useEditing();
  const { editor } = bench;
  const image = picture(editor.document, { texture: asset, frame: null });
  const [selection, select] = useState<readonly Id[]>([]);
  /** Frames as a drag has them, or one that is being drawn or is on its way to the server. */
  const [drafts, setDrafts] = useState<readonly Frame[]>([]);
  const [marquee, setMarquee] = useState<Rectangle | null>(null);
  const [grid, setGrid] = useState<Grid | null>(null);
  const pane = useRef<HTMLElement>(null);
  const record = editor.document.get(asset);
  if (!record) return null;
  if (!image) {
    const choose = () => chooseAndUpload(bench, (file) => editor.run({ type: "set", ids: [asset], props: { file } }));
    return (
      <AssetTab asset={asset} extent={null}>
        {() => (
          <Hint title="This texture has no image">
            <button type="button" className="primary" disabled={!editor.canEdit} onClick={choose}>
              Choose an image…
            </button>
          </Hint>
        )}
      </AssetTab>
    );
  }

  const frames = framesOf(editor.document, asset);
  const byId = new Map(frames.map((frame) => [frame.id, frame]));
  const chosen = selection.flatMap((id) => byId.get(id) ?? []);
  const ids = chosen.map(({ id }) => id);

  const reshaping = (verb: string, at: Point, result: (by: Point) => Frame[]): Gesture => ({
    move: (to) => editor.canEdit && setDrafts(result(minus(to, at))),
    drop: (to) => editor.canEdit && placeFrames(editor, verb, result(minus(to, at))),
    end: () => setDrafts([]),
  });
  const drawing = (at: Point): Gesture => {
    const drawn = (to: Point) => ({ ...spanned(at, to, image), id: "", name: nextFrameName(frames) });
    let sent = false;
    return {
      move: (to) => setDrafts([drawn(to)]),
      drop: async (to) => {
        const [frame, id] = [drawn(to), newId()];
        sent = true;
        select([id]);
        await editor.run({ type: "create_frame", texture: asset, name: frame.name, ...rectangleOf(frame), new_id: id });
        setDrafts((now) => now.filter((draft) => draft.id !== "" || draft.x !== frame.x || draft.y !== frame.y));
      },
      end: () => sent || setDrafts([]),
    };
  };
  const boxing = (at: Point, kept: readonly Id[]): Gesture => ({
    move: (to) => {
      const box = spanned(at, to, image);
      setMarquee(box);
      select([...new Set([...kept, ...frames.filter((frame) => overlap(frame, box)).map(({ id }) => id)])]);
    },
    end: () => setMarquee(null),
  });

  const onPress = ({ at, adds, alt, grip }: Press): Gesture | undefined => {
    const [only] = chosen;
    const handle = HANDLES[grip ?? -1];
    if (handle && only) return reshaping("Resize", at, (by) => [{ ...only, ...resized(only, handle, by, image) }]);
    const hit = alt ? undefined : [...frames, ...chosen].findLast((frame) => holds(frame, at));
    if (adds) return { ...boxing(at, ids), click: () => hit && select(toggled(ids, hit.id)) };
    if (!hit) {
      select([]);
      return editor.canEdit ? drawing(at) : boxing(at, []);
    }
    const carried = ids.includes(hit.id) ? chosen : [hit];
    select(carried.map(({ id }) => id));
    return { ...reshaping("Move", at, (by) => moved(carried, by, image)), click: () => select([hit.id]) };
  };

  const rename = () => pane.current?.querySelector("input")?.focus();
  const remove = () => void (ids.length > 0 && editor.run({ type: "delete", ids }));
  const keys: Keys = {
    ...arrowKeys((dx, dy) => placeFrames(editor, "Move", moved(chosen, [dx, dy], image))),
    Delete: remove,
    Backspace: remove,
    F2: rename,
    "Mod+A": () => select(frames.map(({ id }) => id)),
    Escape: () => (grid ? setGrid(null) : select([])),
  };
  const cutButton = (
    <button
      type="button"
      className="quiet"
      aria-pressed={grid !== null}
      disabled={!editor.canEdit}
      onClick={() => setGrid(grid ? null : likelyGrid(image))}
    >
      <Grid3x3 /> Cut by grid
    </button>
  );
  const [columns, rows] = grid ? gridCounts(grid, image) : [0, 0];
  const cells = grid && columns * rows <= DEFAULT_LIMITS.list_length ? gridCells(grid, image) : [];

  return (
    <AssetTab asset={asset} extent={image} note={`${image.width} × ${image.height}`} buttons={cutButton} keys={keys}>
      {(view) => (
        <>
          <Sheet label="Texture" view={view} onPress={grid ? undefined : onPress} onDoubleClick={rename}>
            {(sight) => (
              <>
                <Checker box={image} pixel={sight.pixel} />
                <PictureIn picture={image} box={image} />
                {grid ? (
                  <path className="proposed" d={pathOf(cells)} />
                ) : (
                  <FrameMarks frames={frames} drafts={drafts} selection={ids} sight={sight} />
                )}
                {marquee && <rect className="chosen" {...rectangleOf(marquee)} />}
              </>
            )}
          </Sheet>
          <aside ref={pane} className="side" aria-label="Frames">
            {grid ? (
              <GridPane texture={record} image={image} grid={grid} onGrid={setGrid} />
            ) : (
              <FramesPane
                texture={record}
                image={image}
                frames={frames}
                chosen={chosen}
                select={select}
                remove={remove}
              />
            )}
          </aside>
        </>
      )}
    </AssetTab>
  );
}
