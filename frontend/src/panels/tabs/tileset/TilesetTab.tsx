// The Tileset tab: selecting tiles, and saying of them what is solid, how they move and what else they are.

import { useState } from "react";
import type { Id } from "../../../model/document/records";
import type { Point } from "../../../model/geometry/matrix";
import { definition } from "../../../model/scene/values";
import { counted } from "../../../ui/numbers";
import { Hint } from "../../Hint";
import { useEditing } from "../../workbench";
import { AssetTab, arrowKeys, type Keys } from "../AssetTab";
import { toggled } from "../sheet/choosing";
import type { Gesture, Press } from "../sheet/gestures";
import { holds, overlap, spanned } from "../sheet/rectangles";
import { Sheet } from "../sheet/Sheet";
import { ShapeEditor } from "./ShapeEditor";
import { TileAnimation } from "./TileAnimation";
import { TileMarks } from "./TileMarks";
import { TileValues } from "./TileValues";
import { neighbour, tileLayout } from "./tileLayout";

const FIRST_STEP_MILLISECONDS = 200;

export function TilesetTab({ asset }: { asset: Id }) {
  const { editor } = useEditing();
  const { document } = editor;
  const [selection, setSelection] = useState<readonly number[]>([]);
  const [adding, setAdding] = useState(false);
  /** The steps that I have sent. The server has to answer first, and a quick second click must build on the first. */
  const [sent, setSent] = useState<readonly Point[] | null>(null);
  const props = definition(document, asset, "tileset");
  if (!props) return null;
  const layout = tileLayout(document, asset);
  const { tiles, extent } = layout;
  const selected = new Set(selection);
  const chosen = tiles.filter(({ number }) => selected.has(number));
  const numbers = chosen.map(({ number }) => number);
  const only = chosen.length === 1 ? chosen[0] : undefined;
  const valuesOf = (number: number) => definition(document, document.tile(asset, number)?.id, "tile");
  const steps = sent ?? (only && valuesOf(only.number)?.animation) ?? [];

  const select = (next: readonly number[]) => {
    setSelection(next);
    setAdding(false);
    setSent(null);
  };
  const define = (values: Record<string, unknown>) =>
    editor.run({ type: "define_tiles", tileset: asset, tiles: numbers, props: values });
  const animate = async (animation: readonly Point[]) => {
    if (editor.canEdit) setSent(animation);
    await define({ animation });
    setSent((latest) => (latest === animation ? null : latest));
  };

  const onPress = ({ at, adds }: Press): Gesture | undefined => {
    const hit = tiles.find((tile) => holds(tile, at));
    if (adding && only) {
      if (hit) void animate([...steps, [hit.number, steps.at(-1)?.[1] ?? FIRST_STEP_MILLISECONDS]]);
      return undefined;
    }
    const kept = adds ? numbers : [];
    select(hit ? toggled(kept, hit.number) : kept);
    const reached = (to: Point) => (extent ? tiles.filter((tile) => overlap(tile, spanned(at, to, extent))) : []);
    return { move: (to) => select([...kept, ...reached(to).map(({ number }) => number)]) };
  };
  const keys: Keys = {
    ...arrowKeys((dx, dy) => select([neighbour(tiles, chosen.at(-1), [dx, dy])?.number ?? []].flat()), 1),
    S: () => void (numbers.length > 0 && define({ solid: !numbers.every((number) => valuesOf(number)?.solid) })),
    "Mod+A": () => select(tiles.map(({ number }) => number)),
    Escape: () => (adding ? setAdding(false) : select([])),
    // They would otherwise offer to delete the whole tileset.
    Delete: () => undefined,
    Backspace: () => undefined,
  };
  const note = counted(tiles.length, "tile") + (layout.sheet ? ` of ${props.tile_width} × ${props.tile_height}` : "");

  return (
    <AssetTab asset={asset} extent={extent} note={note} keys={keys}>
      {(view) =>
        extent ? (
          <>
            <Sheet label="Tileset" view={view} onPress={onPress}>
              {(sight) => <TileMarks tileset={asset} layout={layout} chosen={chosen} sight={sight} />}
            </Sheet>
            <aside className="side" aria-label="Selected tiles">
              {chosen.length === 0 ? (
                <Hint title="No tile is selected">
                  Click a tile, or drag over several, to make them solid, draw their shapes or animate them.
                </Hint>
              ) : (
                <div key={`${numbers[0]} ${numbers.length}`}>
                  <h3 className="line">{only ? `Tile ${only.number}` : counted(chosen.length, "tile")}</h3>
                  <TileValues tileset={asset} numbers={numbers} define={define}>
                    {only && <ShapeEditor tileset={asset} tile={only} />}
                    {only && (
                      <TileAnimation
                        tileset={asset}
                        steps={steps}
                        adding={adding}
                        onAdding={setAdding}
                        onChange={animate}
                      />
                    )}
                  </TileValues>
                </div>
              )}
            </aside>
          </>
        ) : (
          <Hint title="This tileset has no image">Choose its sheet in the Inspector.</Hint>
        )
      }
    </AssetTab>
  );
}
