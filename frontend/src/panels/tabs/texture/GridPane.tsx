// Beside a texture: the grid that is to cut it into frames, or into a tileset.

import { useState } from "react";
import { DEFAULT_LIMITS } from "../../../generated/constants";
import type { DocumentRecord } from "../../../model/document/records";
import { counted } from "../../../ui/numbers";
import { useWorkbench } from "../../workbench";
import type { Size } from "../sheet/rectangles";
import { propertyOf, ValueRow } from "../ValueRow";
import { createTileset } from "./frameEdits";
import { type Grid, gridCounts } from "./frames";

const ROWS = [
  propertyOf("frame", "width"),
  propertyOf("frame", "height"),
  propertyOf("tileset", "margin"),
  propertyOf("tileset", "spacing"),
];

interface Props {
  texture: DocumentRecord;
  image: Size;
  grid: Grid;
  /** Null puts it away. */
  onGrid(grid: Grid | null): void;
}

export function GridPane({ texture, image, grid, onGrid }: Props) {
  const bench = useWorkbench();
  const [prefix, setPrefix] = useState("Frame");
  const [columns, rows] = gridCounts(grid, image);
  const count = columns * rows;
  const tooMany = count > DEFAULT_LIMITS.list_length;
  const cut = () => {
    void bench.editor.run({ type: "cut_frames", texture: texture.id, ...grid, prefix });
    onGrid(null);
  };
  return (
    <>
      <h3 className="line">Cut by grid</h3>
      <div className="properties pairs">
        <ValueRow
          property={propertyOf("frame", "name", "Names")}
          values={[prefix]}
          onChange={(name) => setPrefix(name as string)}
        />
        {ROWS.map((property) => (
          <ValueRow
            key={property.key}
            property={property}
            values={[grid[property.key as keyof Grid]]}
            onChange={(value) => onGrid({ ...grid, [property.key]: value })}
          />
        ))}
      </div>
      <p className={count === 0 || tooMany ? "problem" : "muted"}>
        {count === 0
          ? "No cell of that size fits in the image."
          : `${counted(columns, "column")}, ${counted(rows, "row")}.`}
        {tooMany && ` One cut makes at most ${counted(DEFAULT_LIMITS.list_length, "frame")}.`}
      </p>
      <footer>
        <button type="button" className="primary" disabled={count === 0 || tooMany} onClick={cut}>
          Cut {counted(count, "frame")}
        </button>
        <button type="button" disabled={count === 0} onClick={() => createTileset(bench, texture, grid)}>
          Make tileset
        </button>
      </footer>
    </>
  );
}
