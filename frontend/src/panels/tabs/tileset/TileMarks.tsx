// A tileset's art, with its grid and with marks on what is solid, animated or selected.

import type { Id } from "../../../model/document/records";
import { Tilesets } from "../../../model/scene/pictures";
import { useWorkbench } from "../../workbench";
import { Checker, PictureIn } from "../sheet/drawings";
import { overlap, pathOf, rectangleOf } from "../sheet/rectangles";
import type { Sight } from "../sheet/Sheet";
import { ShapeOutline } from "./ShapeOutline";
import { shapesOf } from "./shapes";
import type { LaidOut, TileLayout } from "./tileLayout";

/** In CSS pixels. Around smaller tiles, lines would hide the art. */
const SMALLEST_MARKED = 8;
const PLAY = "M3 3l7 4l-7 4z";

interface Props {
  tileset: Id;
  layout: TileLayout;
  chosen: readonly LaidOut[];
  sight: Sight;
  /** Without the marks on what is solid or animated. */
  plain?: boolean;
}

export function TileMarks({ tileset, layout: { sheet, tiles, loose }, chosen, sight: { area, pixel }, plain }: Props) {
  const { document } = useWorkbench().editor;
  const tilesets = new Tilesets(document);
  const inSight = (tile: LaidOut) => overlap(tile, area);
  const marked = tiles.filter((tile) => tile.width >= SMALLEST_MARKED * pixel && inSight(tile));
  const ownImage = (tile: LaidOut) => {
    const picture = tilesets.picture(tileset, tile.number);
    return picture && <PictureIn key={tile.number} picture={picture} box={tile} />;
  };
  const marks = (tile: LaidOut) => {
    const record = document.tile(tileset, tile.number);
    if (!record) return null;
    const { solid, animation } = record.props;
    const shapes = shapesOf(document, record.id);
    return (
      <g key={tile.number} transform={`translate(${tile.x} ${tile.y})`}>
        {solid === true && shapes.length === 0 && <rect className="solid" {...rectangleOf({ ...tile, x: 0, y: 0 })} />}
        {shapes.map((shape) => (
          <ShapeOutline key={shape.id} shape={shape} className={solid ? "solid" : "outline"} />
        ))}
        {animation !== undefined && <path className="badge" d={PLAY} transform={`scale(${pixel})`} />}
      </g>
    );
  };
  return (
    <>
      {sheet && <Checker box={sheet} pixel={pixel} />}
      {sheet && <PictureIn picture={sheet} box={sheet} />}
      <path className="checks" d={pathOf(loose)} />
      {loose.filter(inSight).map(ownImage)}
      <path className="grid" d={pathOf(marked)} />
      {!plain && marked.map(marks)}
      <path className="glow" d={pathOf(chosen.filter(inSight))} />
      <path className="chosen" d={pathOf(chosen.filter(inSight))} />
    </>
  );
}
