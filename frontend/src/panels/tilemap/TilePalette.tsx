// A tileset's tiles, from which a click or a drag takes the stamp.

import { ZoomIn, ZoomOut } from "lucide-react";
import { useEffect, useState } from "react";
import type { Id } from "../../model/document/records";
import type { Point } from "../../model/geometry/matrix";
import { counted } from "../../ui/numbers";
import { useWatched } from "../../ui/useWatched";
import { CornerView } from "../../viewport/cornerView";
import type { View } from "../../viewport/view";
import { fitting, stepped, zoomLabel } from "../../viewport/zoom";
import { Hint } from "../Hint";
import { arrowKeys, runKey } from "../tabs/AssetTab";
import type { Gesture, Press } from "../tabs/sheet/gestures";
import { holds, overlap, type Rectangle, spanned } from "../tabs/sheet/rectangles";
import { Sheet } from "../tabs/sheet/Sheet";
import { TileMarks } from "../tabs/tileset/TileMarks";
import { type LaidOut, neighbour, tileLayout } from "../tabs/tileset/tileLayout";
import { ScrollBars } from "./ScrollBars";
import { stampOf } from "./tilesets";
import { usePainting } from "./usePainting";

/** In CSS pixels, how large tiles are at first: at least, and at most. */
const [SMALLEST, LARGEST] = [12, 48];

/** By tileset, so that each is found as it was left. */
const views = new Map<Id, View>();

export function TilePalette({ tileset }: { tileset: Id }) {
  const { kit, editor } = usePainting();
  const layout = tileLayout(editor.document, tileset);
  const { tiles, extent } = layout;
  const [view] = useState(() => views.get(tileset) ?? new CornerView());
  const { zoom } = useWatched(view.viewpoint);
  useEffect(() => {
    if (!extent || views.has(tileset)) return;
    views.set(tileset, view);
    showStart(view, extent, tiles[0]?.width ?? 1);
  }, [tileset, view, extent, tiles]);
  if (!extent) return <Hint title="This tileset has no image">Select it in Assets, and choose its sheet.</Hint>;

  const laid = kit.stamp.value.flatMap(({ cell }) => cell.tiles ?? []);
  const held = new Set(laid.flatMap((one) => (one.tileset === tileset ? one.tile : [])));
  const chosen = tiles.filter(({ number }) => held.has(number));
  const take = (wanted: readonly LaidOut[]) => {
    if (wanted.length > 0) kit.takeStamp(stampOf(tileset, layout, [...new Set(wanted)]));
  };
  const onPress = ({ at, adds }: Press): Gesture => {
    const kept = adds ? chosen : [];
    const hit = tiles.find((tile) => holds(tile, at));
    if (hit) take(kept.includes(hit) ? kept.filter((tile) => tile !== hit) : [...kept, hit]);
    return { move: (to: Point) => take([...kept, ...tiles.filter((tile) => overlap(tile, spanned(at, to, extent)))]) };
  };
  const keys = arrowKeys((dx, dy) => {
    const next = neighbour(tiles, chosen.at(-1), [dx, dy]);
    if (!next) return;
    take([next]);
    const { left, top, right, bottom } = view.area;
    const isSeen = next.x >= left && next.y >= top && next.x + next.width <= right && next.y + next.height <= bottom;
    if (!isSeen) view.show({ x: next.x + next.width / 2, y: next.y + next.height / 2, zoom });
  }, 1);
  const zoomButton = (label: string, by: number) => ({
    className: "icon",
    title: label,
    "aria-label": label,
    onClick: () => view.zoomTo(stepped(zoom, by)),
  });
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it takes the keys of the sheet inside it */}
      <div className="tile-palette" onKeyDown={(event) => runKey(keys, event)}>
        <Sheet label="Palette" view={view} onPress={onPress}>
          {(sight) => <TileMarks tileset={tileset} layout={layout} chosen={chosen} sight={sight} plain />}
        </Sheet>
        <ScrollBars view={view} extent={extent} />
      </div>
      <footer className="bar">
        <span className="grow muted clip" aria-live="polite">
          {chosen.length === 1 ? `Tile ${chosen[0]?.number}` : counted(chosen.length || tiles.length, "tile")}
        </span>
        <button type="button" {...zoomButton("Zoom the palette out", -1)}>
          <ZoomOut />
        </button>
        <span className="muted">{zoomLabel(zoom)}</span>
        <button type="button" {...zoomButton("Zoom the palette in", 1)}>
          <ZoomIn />
        </button>
      </footer>
    </>
  );
}

/** As wide as the palette if its tiles can still be told apart, with its top left in the corner. */
function showStart(view: View, extent: Rectangle, tile: number): void {
  view.aim(({ width, height, ratio }) => {
    let zoom = fitting({ left: 0, top: 0, right: extent.width, bottom: 1 }, width, height);
    while (zoom * tile > LARGEST * ratio && stepped(zoom, -1) < zoom) zoom = stepped(zoom, -1);
    while (zoom * tile < SMALLEST * ratio && stepped(zoom, 1) > zoom) zoom = stepped(zoom, 1);
    return { x: Math.floor(width / 2) / zoom, y: Math.floor(height / 2) / zoom, zoom };
  });
}
