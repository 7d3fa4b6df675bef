// What the parity cases cannot show of a document: odd keys, missing ids, and edits to long lists.

import { expect, test } from "vitest";
import { apply, type Change, rewind } from "../../src/model/document/changes";
import { Document } from "../../src/model/document/document";
import { stampOf } from "../../src/model/document/records";
import { find, flatten } from "../../src/model/scene/objects";
import { write } from "../../src/model/scene/overrides";
import { asset, placed, SCENE, SPRITE } from "./records";

const childIds = (document: Document) => document.children(SCENE.id).map((record) => record.id);

test.each(["__proto__", "constructor", "toString"])("%s is a key like any other", (key) => {
  const crate = placed("crate", SPRITE);
  const document = new Document([SCENE, SPRITE, crate]);

  const changes = write(document, "crate", { [key]: { enabled: false } }, 2);
  apply(document, changes);

  expect(changes).toEqual([
    { op: "set", id: "crate", key, stamp_before: 1, stamp_after: 2, after: { enabled: false } },
  ]);
  expect(stampOf(document.require("crate"), key)).toBe(2);
  const props = find(document, "crate")?.props ?? {};
  expect(Object.entries(props)).toContainEqual([key, { enabled: false }]);
  expect(Object.getPrototypeOf(props)).toBe(Object.prototype);

  rewind(document, changes);
  expect(document.get("crate")).toStrictEqual(placed("crate", SPRITE));
});

test("applying a change leaves the earlier record as it was", () => {
  const document = new Document([SCENE, SPRITE, placed("crate", SPRITE, {}, { x: 1 })]);
  const earlier = document.get("crate");

  apply(document, write(document, "crate", { x: 0, y: 5 }, 2));

  expect(earlier).toStrictEqual(placed("crate", SPRITE, {}, { x: 1 }));
  expect(document.get("crate")?.props).toStrictEqual({ name: "crate", y: 5 });
});

test("a change that cannot be applied is an error, never skipped", () => {
  const set: Change = { op: "set", id: "gone", key: "x", stamp_before: 1, stamp_after: 2, after: 1 };

  expect(() => apply(new Document(), [set])).toThrow("Nothing has the id gone");
  expect(() => apply(new Document(), [{ op: "paint" } as unknown as Change])).toThrow("does not know the change paint");
});

test("an id that leads nowhere finds nothing and writes nothing", () => {
  const house = asset("house", "container");
  const document = new Document([SCENE, SPRITE, house, placed("home", house), placed("crate", SPRITE)]);

  for (const id of ["gone", "home/gone", "home/crate", "crate/home", ""]) {
    expect(find(document, id)).toBeUndefined();
    expect(write(document, id, { x: 1 }, 2)).toEqual([]);
  }
  expect(flatten(document, "gone")).toEqual([]);
});

test("siblings sort bytewise by order key, and then by id", () => {
  const orders = { lower: "a", upper: "B", digit: "9", tieB: "B1", tieA: "B1" };
  const document = new Document(Object.entries(orders).map(([id, order]) => placed(id, SPRITE, { order })));

  expect(childIds(document)).toEqual(["digit", "upper", "tieA", "tieB", "lower"]);
});

test.each([1, 7, 60, 900])("siblings stay sorted when they are read after every %i edits", (between) => {
  const document = new Document();
  const orders = new Map<string, string>();
  let state = between;
  const random = (below: number) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };

  for (let step = 1; step <= 1800; step += 1) {
    const [id, order] = [`object${random(80)}`, `${random(9)}`];
    if (random(3) === 0) {
      document.discard(id);
      orders.delete(id);
    } else {
      document.put(placed(id, SPRITE, { order }));
      orders.set(id, order);
    }
    if (step % between === 0) {
      const sorted = Array.from(orders, ([key, value]) => value + key).sort();
      expect(childIds(document)).toEqual(sorted.map((text) => text.slice(1)));
    }
  }
});
