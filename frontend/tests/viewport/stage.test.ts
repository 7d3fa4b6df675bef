// A scene that is updated in place must equal one that is flattened anew.

import { expect, test } from "vitest";
import { apply, type Change } from "../../src/model/document/changes";
import { Document } from "../../src/model/document/document";
import { stroke } from "../../src/model/document/strokes";
import { write } from "../../src/model/scene/overrides";
import { FlatScene } from "../../src/viewport/flatScene";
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
  placed("bush", SPRITE, {}, { z: 5, y: 20 }),
  placed("crowd", EMPTY, {}, { sort_children_by_y: true }),
  placed("one", SPRITE, { parent: "crowd" }, { y: 1 }),
  placed("two", SPRITE, { parent: "crowd" }, { y: 2 }),
];

const summary = ({ objects, table }: FlatScene) => ({
  objects: objects.map(({ id, props, chain }) => ({ id, props, chain })),
  drawn: table.items.map(({ id, chain }) => [id, chain]),
  quads: table.quads,
  near: [0, 50, 100, 550].map((x) => table.rowsIn({ left: x, top: 0, right: x + 10, bottom: 100 })),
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
  ["hero", { y: 9 }, false],
  ["crate", { z: 9 }, false],
  ["crate", { enabled: false }, false],
  ["tree", { y: 99 }, false],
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
