// What the inspector shows of a selection, and what it makes of user-defined values.

import { expect, test } from "vitest";
import type * as wire from "../../src/generated/wire";
import { Document } from "../../src/model/document/document";
import { type Values, valuesOf } from "../../src/model/scene/values";
import { sharedUserKeys, startingValue, withMember } from "../../src/panels/inspector/custom/userTypes";
import { sectionsOf } from "../../src/panels/inspector/sections";
import { asset, placed, SCENE, SPRITE } from "../model/records";

const int = (value: number) => ({ type: "int", value }) as const;
const defined = (id: string, type: "enum" | "class", props: object): wire.Record => ({
  ...asset(id, type, props),
  type,
});
const [RING, CAMERA] = [asset("ring", "collider", { shape: "circle" }), asset("camera", "camera")];
const document = new Document([
  ...[SCENE, SPRITE, RING, CAMERA],
  defined("loot", "class", { "user.count": int(1), "user.worth": int(5) }),
  defined("mood", "enum", { values: ["calm", "angry"] }),
  defined("tags", "enum", { values: ["wet"], multiple: true }),
  placed("chest", SPRITE, {}, { class: "loot", "user.hp": int(3), "user.key": int(1) }),
  placed("bat", SPRITE, {}, { "user.hp": int(9), "user.count": int(2), "user.key": { type: "bool", value: true } }),
  ...[placed("halo", RING, {}, { width: 5 }), placed("eye", CAMERA)],
]);
const values = (...ids: string[]) => ids.map((id) => valuesOf(document, id) as Values);
const keys = (...ids: string[]) =>
  Object.values(sectionsOf(values(...ids))).flatMap((section) => section.map(({ key }) => key));

test("position comes first, then the transform where the kind has one, then the kind's own", () => {
  expect(keys("bat").slice(0, 11).join(" ")).toBe(
    "x y z sort_with_parent offset_x offset_y scale rotation mirror_x mirror_y texture",
  );
  expect(keys("eye").slice(0, 6).join(" ")).toBe("x y z offset_x offset_y width");
  expect(keys("bat", "eye")).not.toContain("rotation");
});

test("a collider shows what its shape uses, and whatever it overrides", () => {
  const sizes = (id: string) => keys(id).filter((key) => ["width", "height", "radius", "points"].includes(key));
  expect([sizes("ring"), sizes("halo")]).toEqual([["radius"], ["width", "radius"]]);
});

test("several objects show the user-defined keys that all have with one type, from a class too", () => {
  expect(sharedUserKeys(values("chest", "bat"))).toEqual(["user.count", "user.hp"]);
});

test("an enum starts on its first value, or on none if it takes several", () => {
  expect(["mood", "tags"].map((of) => startingValue(document, { type: "enum", of }).value)).toEqual(["calm", []]);
});

test("a value of a class keeps only the members that the class has, and that differ from it", () => {
  const stale = { type: "class", of: "loot", value: { count: int(4), dropped: int(1) } } as const;
  expect(withMember(document, stale, "worth", int(7)).value).toEqual({ count: int(4), worth: int(7) });
  expect(withMember(document, stale, "count", int(1)).value).toEqual({});
});
