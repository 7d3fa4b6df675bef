// Which commands show before the server has answered.

import { expect, test } from "vitest";
import type * as wire from "../../src/generated/wire";
import { rewind } from "../../src/model/document/changes";
import { Document } from "../../src/model/document/document";
import { flatten } from "../../src/model/scene/objects";
import { settingsOf } from "../../src/model/settings";
import { predict } from "../../src/sync/predictions";
import { asset, layer, placed, SCENE, SPRITE } from "../model/records";

const CART = asset("cart", "container");
const RECORDS = [
  ...[SCENE, SPRITE, CART],
  ...[asset("map", "tilemap"), layer("ground", asset("map", "tilemap"), { locked: true })],
  placed("crate", SPRITE, { order: "zzzz" }, { width: 5 }),
  placed("lid", SPRITE, { parent: "crate" }),
];
const place = (new_id: string, rest = {}): wire.Place => ({
  type: "place",
  into: "scene",
  asset: "sprite",
  new_id,
  ...rest,
});

test("a batch builds on its own steps, places last, and can be taken back", () => {
  const document = new Document(RECORDS);
  const commands: wire.Batch["commands"] = [
    ...[place("b", { props: { x: 3 } }), place("a")],
    { type: "move", ids: ["b", "crate", "lid"], dx: 2, dy: 0, parents: [null, null, "crate"] },
    { type: "reset", ids: ["crate"], keys: ["width"] },
  ];
  const changes = predict(document, { type: "batch", commands }, 2);
  expect(flatten(document, "scene").map(({ id, props }) => [id, props.x, props.width])).toEqual([
    ["crate", 2, 32],
    ["lid", 0, 32],
    ["b", 5, 32],
    ["a", 0, 32],
  ]);
  rewind(document, changes ?? []);
  expect(document.records).toEqual(new Document(RECORDS).records);
});

test("a setting shows at once, also the first, for which there is no record yet", () => {
  const document = new Document(RECORDS);
  const changes = predict(document, { type: "set_view_settings", props: { sprite_name: true } }, 2);
  expect(settingsOf(document).sprite_name).toBe(true);
  rewind(document, changes ?? []);
  expect(document.records).toEqual(new Document(RECORDS).records);
});

test.each<[string, wire.Command]>([
  ["a place without an id of its own", place("new", { new_id: null })],
  ["a place that has happened", place("crate")],
  ["a place of a deleted asset", place("new", { asset: "gone" })],
  ["a place under a deleted parent", place("new", { parent: "gone" })],
  ["a place in a deleted scene", place("new", { into: "gone" })],
  ["a container inside itself", place("new", { asset: "cart", into: "cart" })],
  ["a move under another parent", { type: "move", ids: ["lid"], dx: 1, dy: 0, parents: { lid: null } }],
  ["a set with one deleted target", { type: "set", ids: ["crate", "gone"], props: { x: 1 } }],
  ["a stroke on a locked layer", { type: "paint", layer: "ground", cells: [{ at: [[0, 0]], value: 1 }] }],
  ["a stroke on a deleted layer", { type: "paint", layer: "gone", cells: [{ at: [[0, 0]], value: 1 }] }],
  ["a batch with a structural step", { type: "batch", commands: [place("new"), { type: "delete", ids: ["lid"] }] }],
])("%s is left to the server", (_, command) => {
  const document = new Document(RECORDS);
  expect(predict(document, command, 2)).toBeNull();
  expect(document.records).toEqual(new Document(RECORDS).records);
});

test("an enum's value is renamed at once, also where it is held", () => {
  const held = (value: unknown) => ({ type: "list", value: [{ type: "enum", of: "metal", value }] });
  const metal = { ...asset("metal", "enum", { values: ["tin", "gold"] }), type: "enum" as const };
  const document = new Document([SCENE, SPRITE, metal, placed("coin", SPRITE, {}, { "user.of": held("tin") })]);
  predict(document, { type: "rename_enum_value", enum: "metal", name: "tin", to: "lead" }, 2);
  expect(document.require("metal").props.values).toEqual(["lead", "gold"]);
  expect(document.require("coin").props["user.of"]).toEqual(held("lead"));
});
