// Very wide and very deep scenes: no step may recurse per level, spread a long array, or take quadratic time.

import { expect, test } from "vitest";
import { apply } from "../../src/model/document/changes";
import { Document } from "../../src/model/document/document";
import { wouldContainItself } from "../../src/model/scene/containers";
import { drawOrder } from "../../src/model/scene/drawOrder";
import { deviating, find, flatten } from "../../src/model/scene/objects";
import { hits } from "../../src/model/scene/picking";
import { bounds } from "../../src/model/scene/shapes";
import { snapContext } from "../../src/model/scene/snapContext";
import { dragSnapper } from "../../src/model/scene/snapping";
import { subtree } from "../../src/model/scene/tree";
import { asset, placed, SCENE, SPRITE } from "./records";

test("200,000 children of one parent are loaded, drawn, picked, snapped to and removed", () => {
  const count = 200_000;
  const root = placed("root", SPRITE);
  // A prime stride visits every position once, far from sorted.
  const children = Array.from({ length: count }, (_, step) => {
    const at = (step * 7919) % count;
    return placed(`at${at}`, SPRITE, { parent: "root", order: `${at}`.padStart(6, "0") }, { x: at * 100 });
  });
  const document = new Document([SCENE, SPRITE, root, ...children]);

  const objects = flatten(document, SCENE.id);
  const drawn = drawOrder(document, SCENE.id, objects);
  const snap = dragSnapper(document, snapContext({ elements: ["vertex"] }), objects, objects.slice(1, 2), null);

  expect(drawn.slice(1).every(({ item }, at) => item.id === `at${at}`)).toBe(true);
  expect(hits(document, drawn, [500, 0])[0]?.id).toBe("at5");
  expect(snap([915, 15], 1).point).toEqual([916, 16]);
  expect(bounds(document, objects.slice(0, 1)).right).toBe((count - 1) * 100 + 16);
  expect(subtree(document, root).length).toBe(count + 1);

  apply(
    document,
    children.slice(1).map((record) => ({ op: "remove", record })),
  );
  expect(document.children("root")).toEqual(children.slice(0, 1));
});

test("a chain of 30,000 parents is walked", () => {
  const count = 30_000;
  const chain = Array.from({ length: count }, (_, level) =>
    placed(`level${level + 1}`, SPRITE, { parent: level > 0 ? `level${level}` : null }, { x: 1, opacity: 0.5 }),
  );
  const document = new Document([SCENE, SPRITE, ...chain]);

  const objects = flatten(document, SCENE.id);

  expect(drawOrder(document, SCENE.id, objects).at(-1)?.item.id).toBe(`level${count}`);
  expect(deviating(objects).size).toBe(count);
  expect(find(document, `level${count}`)?.chain[4]).toBe(count);
});

test("the container check expands nothing, even where each container holds two of the one before", () => {
  const boxes = Array.from({ length: 20_000 }, (_, level) => asset(`box${level}`, "container"));
  const placements = boxes.flatMap((box, level) =>
    ["left", "right"].map((side) => placed(`${side}${level}`, box, { owner: `box${level + 1}` })),
  );
  const document = new Document([...boxes, ...placements]);

  expect(wouldContainItself(document, "box19999", "box0")).toBe(true);
  expect(wouldContainItself(document, "box19998", "box19999")).toBe(false);
});
