// The pure rules of the tabs: rectangles on an image, grids, playback, and where tiles stand.

import { expect, test } from "vitest";
import { Document } from "../../src/model/document/document";
import type { DocumentRecord } from "../../src/model/document/records";
import { Tilesets } from "../../src/model/scene/pictures";
import { definition } from "../../src/model/scene/values";
import { between } from "../../src/panels/tabs/sheet/choosing";
import { moved, overlap, resized, spanned } from "../../src/panels/tabs/sheet/rectangles";
import { animationOf } from "../../src/panels/tabs/sprite/animation";
import { reordered, stepAt } from "../../src/panels/tabs/steps/playback";
import { gridCells } from "../../src/panels/tabs/texture/frames";
import { dragged, NO_GEOMETRY } from "../../src/panels/tabs/tileset/shapes";
import { neighbour, tileLayout } from "../../src/panels/tabs/tileset/tileLayout";

const IMAGE = { width: 40, height: 20 };
const box = (x: number, y: number, width: number, height: number) => ({ x, y, width, height });

function asset(id: string, kind: string, props: DocumentRecord["props"]): DocumentRecord {
  return { id, type: "asset", kind, place: { order: id }, props, stamp: 1 };
}

function part(id: string, type: "frame" | "tile", owner: string, props: DocumentRecord["props"]): DocumentRecord {
  return { ...asset(id, type, props), type, place: { order: `${String(props.number).padStart(9, "0")}V`, owner } };
}

const SHEET = asset("sheet", "texture", { file: "f", ...IMAGE });

test("a drawn rectangle has the pixels under both ends, in any direction, and stays in the image", () => {
  expect(spanned([9.9, 5.1], [2.2, 3.9], IMAGE)).toEqual(box(2, 3, 8, 3));
  expect(spanned([38, -7], [99, 0.5], IMAGE)).toEqual(box(38, 0, 2, 1));
});

test("rectangles that move together stop together at the edge", () => {
  expect(moved([box(2, 0, 4, 4), box(30, 8, 4, 4)], [20, -3], IMAGE)).toEqual([box(8, 0, 4, 4), box(36, 8, 4, 4)]);
});

test("resizing keeps the far side still, a side at least 1, and all in the image", () => {
  expect(resized(box(4, 4, 6, 6), [0, 0.5], [50, 3], IMAGE)).toEqual(box(9, 4, 1, 6));
  expect(resized(box(4, 4, 6, 6), [1, 0], [50, -50], IMAGE)).toEqual(box(4, 0, 36, 10));
});

test("a grid has only whole cells, after its margin and between its spacing", () => {
  const cells = gridCells({ width: 12, height: 12, margin: 2, spacing: 1 }, IMAGE);
  expect(cells).toEqual([box(2, 2, 12, 12), box(15, 2, 12, 12), box(28, 2, 12, 12)]);
});

test("each step shows for its own time, and without a loop the last one stays", () => {
  expect([0, 99, 100, 399, 400].map((time) => stepAt([100, 300], time, true))).toEqual([0, 0, 1, 1, 0]);
  expect(stepAt([100, 300], 400, false)).toBe(1);
  expect(stepAt([1000 / 0, 1000 / 0], 5000, true)).toBe(0);
});

test("steps are reordered both ways, and a range keeps its direction", () => {
  expect([reordered([..."abcd"], 0, 2), reordered([..."abcd"], 3, 1)]).toEqual([[..."bcad"], [..."adbc"]]);
  expect(between([..."abcd"], 2, 0)).toEqual([..."cba"]);
});

test("a sprite that had the size of its picture takes that of its first frame, and a resized one keeps its own", () => {
  const frame = part("door", "frame", "sheet", box(0, 0, 8, 10));
  const propsAt = (size: object) => {
    const document = new Document([SHEET, frame, asset("sprite", "sprite", { texture: "sheet", ...size })]);
    return animationOf(document, definition(document, "sprite", "sprite") as never).propsFor(["door", "deleted"]);
  };
  expect(propsAt(IMAGE)).toEqual({ frame: "door", frames: [], width: 8, height: 10 });
  expect(propsAt({ width: 80, height: 40 })).toEqual({ frame: "door", frames: [] });
});

test("every tile of a sheet that has grown wider stands where its picture is", () => {
  const props = { texture: "sheet", tile_width: 10, tile_height: 10, columns: 3 };
  const document = new Document([SHEET, asset("set", "tileset", props)]);
  const { tiles } = tileLayout(document, "set");
  expect(tiles).toHaveLength(8);
  for (const { number, ...place } of tiles) expect(new Tilesets(document).picture("set", number)).toMatchObject(place);
  expect([neighbour(tiles, tiles[1], [0, 1])?.number, neighbour(tiles, tiles[0], [-1, 0])?.number]).toEqual([4, 0]);
});

test("the tiles of a collection of images do not overlap", () => {
  const own = [0, 1, 2, 7].map((number) => part(`t${number}`, "tile", "set", { number, texture: "sheet" }));
  const { tiles } = tileLayout(new Document([SHEET, asset("set", "tileset", {}), ...own]), "set");
  expect(tiles.map((tile) => tiles.filter((other) => overlap(tile, other)).length)).toEqual([1, 1, 1, 1]);
});

test("the corner of a turned polygon follows the pointer", () => {
  const polygon = { ...NO_GEOMETRY, shape: "polygon", rotation: 90, points: [[4, 0]] } as const;
  expect(dragged(polygon, 0, [0, 3], IMAGE)).toEqual({ points: [[7, 0]] });
});
