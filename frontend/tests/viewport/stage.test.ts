// A scene that is updated in place must equal one that is flattened anew.

import { expect, test } from "vitest";
import { apply, type Change } from "../../src/model/document/changes";
import { Document } from "../../src/model/document/document";
import { stroke } from "../../src/model/document/strokes";
import type { SceneObject } from "../../src/model/scene/objects";
import { write } from "../../src/model/scene/overrides";
import { FlatScene } from "../../src/viewport/flatScene";
import { QUAD } from "../../src/viewport/spriteQuads";
import { Stage } from "../../src/viewport/stage";
import { asset, layer, placed, SPRITE } from "../model/records";

const CART = asset("cart", "container");
const EMPTY = { ...SPRITE, id: "", kind: "empty" };
const MAP = asset("map", "tilemap");
const RECORDS = [
  ...[MAP, layer("ground", MAP, { z: 7, y_sorted: true }), placed("land", MAP, {}, { x: 500 })],
  placed("hero", SPRITE, {}, { x: 500, z: 7 }),
  ...[asset("scene", "scene", { y_sorted_z: [5] }), asset("cellar", "scene"), SPRITE, CART],
  placed("wheel", SPRITE, { owner: "cart" }),
  placed("barrel", SPRITE, { owner: "cellar" }),
  placed("crate", SPRITE),
  placed("lid", SPRITE, { parent: "crate" }, { x: 10 }),
  placed("wagon", CART),
  placed("tree", SPRITE, {}, { z: 5, y: 10 }),
  placed("apple", SPRITE, { parent: "tree" }, { x: 200, sort_with_parent: true }),
  placed("nest", SPRITE, { parent: "tree" }, { x: 200, y: -5, sort_with_parent: false }),
  placed("bush", SPRITE, {}, { z: 5, y: 20 }),
  placed("crowd", EMPTY, {}, { sort_children_by_y: true }),
  placed("one", SPRITE, { parent: "crowd" }, { y: 1 }),
  placed("two", SPRITE, { parent: "crowd" }, { y: 2 }),
];

const summary = ({ objects, table }: FlatScene) => ({
  objects: objects.map(({ id, props, chain }) => ({ id, props, chain })),
  drawn: table.rowsIn({ left: -1e6, top: -1e6, right: 1e6, bottom: 1e6 }).map((row) => {
    const { id, chain } = table.items[row] as SceneObject;
    return [id, chain, table.slots[row], table.quads.slice(row * QUAD, (row + 1) * QUAD)];
  }),
  near: [0, 50, 100, 550].map((x) =>
    table.drawnIn({ left: x, top: 0, right: x + 10, bottom: 100 }).map(({ item }) => item.id),
  ),
});

function staged(change: (document: Document) => Change[]) {
  const document = new Document(RECORDS);
  const stage = new Stage(document);
  stage.open(document, "scene");
  const before = stage.scene;
  const changes = change(document);
  apply(document, changes);
  stage.note(changes);
  expect(summary(stage.scene as FlatScene)).toEqual(summary(new FlatScene(document, "scene")));
  return stage.scene === before;
}

test.each([
  ["crate", { x: 50, rotation: 30, opacity: 0.5 }, true],
  ["wagon/wheel", { x: 7 }, true],
  ["tree", { x: 99 }, true],
  ["barrel", { z: 9 }, true],
  ["land", { x: 50 }, true],
  ["ground", { opacity: 0.5 }, false],
  ["hero", { y: 9 }, true],
  ["crate", { z: 9 }, false],
  ["crate", { enabled: false }, false],
  ["tree", { y: 99 }, true],
  ["tree", { y: 20 }, true],
  ["apple", { y: 99 }, true],
  ["nest", { y: 99 }, true],
  ["one", { y: 3 }, false],
  ["wheel", { x: 7 }, false],
  ["sprite", { width: 7 }, false],
])("setting %s to %o keeps the flat scene: %s", (id, props, inPlace) => {
  expect(staged((document) => write(document, id, props, 2))).toBe(inPlace);
});

test("objects that come and go are noticed, in the scene and in a container that it shows", () => {
  expect(staged(() => [{ op: "add", record: placed("axle", SPRITE, { owner: "cart" }) }])).toBe(false);
  expect(staged((document) => [{ op: "remove", record: document.require("tree") }])).toBe(false);
});

test("a stroke keeps the flat scene", () => {
  expect(staged((document) => [stroke("ground", document.cells("ground"), [{ at: [[0, 0]], value: 1 }])])).toBe(true);
});

test("only what reaches into an area is drawn, back to front, and layers, which cull their own tiles", () => {
  const { table } = new FlatScene(new Document(RECORDS), "scene");
  expect(table.drawnIn({ left: -5, top: 20, right: 5, bottom: 40 }).map(({ item }) => item.id)).toEqual([
    "tree",
    "bush",
    "land/ground",
  ]);
});
