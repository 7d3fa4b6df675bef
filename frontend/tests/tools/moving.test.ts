// From a distance in the world to a command.

import { expect, test } from "vitest";
import { Document } from "../../src/model/document/document";
import { find, type SceneObject } from "../../src/model/scene/objects";
import { moveCommand } from "../../src/tools/moving";
import { placed, SCENE, SPRITE } from "../model/records";

const document = new Document([
  ...[SCENE, SPRITE, placed("crate", SPRITE), placed("cart", SPRITE, {}, { rotation: 90, scale: 2 })],
  ...[placed("lid", SPRITE, { parent: "crate" }), placed("wheel", SPRITE, { parent: "cart" })],
]);
const objects = (...ids: string[]) => ids.map((id) => find(document, id) as SceneObject);

test("objects in like frames share one move, which names their parents and their scene", () => {
  expect(moveCommand(objects("cart", "lid"), [3, 4])).toEqual({
    ...{ type: "move", ids: ["cart", "lid"], dx: 3, dy: 4 },
    parents: [null, "crate"],
    within: SCENE.id,
  });
});

test("under a parent that is turned by 90°, going down the screen grows x", () => {
  expect(moveCommand(objects("crate", "wheel"), [0, 10])).toMatchObject({
    type: "batch",
    commands: [
      { ids: ["crate"], dx: 0, dy: 10 },
      { ids: ["wheel"], dx: 5, dy: 0, parents: ["cart"] },
    ],
  });
});

test("a drag that ends where it began sends nothing", () => {
  expect(moveCommand(objects("crate"), [0, -0])).toBeNull();
});
