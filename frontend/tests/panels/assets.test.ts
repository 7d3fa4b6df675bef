// The rows of the Assets panel.

import { expect, test } from "vitest";
import type * as wire from "../../src/generated/wire";
import { Document } from "../../src/model/document/document";
import { assetRows, type Folds, movedInto, revealing } from "../../src/panels/assets/rows";
import { asset } from "../model/records";

const inside = (parent: string, record: wire.Record): wire.Record => ({ ...record, place: { order: "V", parent } });
const folder = (id: string): wire.Record => ({ ...asset(id, "folder"), type: "folder" });

const DOCUMENT = new Document([
  ...[asset("yard", "scene"), folder("maps"), folder("art"), inside("maps", folder("deep"))],
  ...[inside("art", asset("rock 10", "texture")), inside("art", asset("rock 2", "texture"))],
  ...[inside("deep", asset("cave", "scene")), inside("deep", asset("cave tiles", "tilemap"))],
]);

const shown = (folds: Folds, search = "") =>
  assetRows(DOCUMENT, folds, search).map(
    (row) => " ".repeat(row.depth) + (row.asset ? row.asset.id : `${row.label} ${row.assets.length}`),
  );

test("folders start folded, and count all that is under them", () => {
  expect(shown(new Map())).toEqual(["art 2", "maps 2", "Scenes 1", " yard"]);
});

test("a search opens the folders that hold a match, and leaves out the others", () => {
  expect(shown(new Map(), "ROCK")).toEqual(["art 2", " rock 2", " rock 10"]);
});

test("revealing an asset opens its folders and its heading", () => {
  expect(shown(revealing(DOCUMENT, new Map(), DOCUMENT.require("cave tiles"))).slice(1, -2)).toEqual([
    ...["maps 2", " deep 2"],
    ...["  Scenes 1", "   cave", "  Tilemaps 1", "   cave tiles"],
  ]);
});

test("a folder goes anywhere but into itself or where it is", () => {
  const possible = (id: string) =>
    [null, "art", "maps", "deep"].filter((into) => movedInto(DOCUMENT, [id], into).length > 0);
  expect(possible("maps")).toEqual(["art"]);
  expect(possible("cave")).toEqual([null, "art", "maps"]);
});

test("of several rows, what lies in a dragged folder stays in it", () => {
  expect(movedInto(DOCUMENT, ["maps", "cave", "yard", "rock 2"], "art")).toEqual(["maps", "yard"]);
  expect(movedInto(DOCUMENT, ["yard", "maps"], "deep")).toEqual([]);
});
