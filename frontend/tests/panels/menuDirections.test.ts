// Linking a menu's buttons by where they lie.

import { expect, test } from "vitest";
import { lyingToward } from "../../src/panels/tabs/menu/directions";
import { WAYS } from "../../src/panels/tabs/menu/items";

const at = (name: string, x: number, y: number, width = 100) => ({ name, x, y, width, height: 20 });

function links(from: ReturnType<typeof at>, all: readonly ReturnType<typeof at>[]): string[] {
  return WAYS.map((way) => `${way} ${lyingToward(from, way, all).map(({ name }) => name)}`);
}

test("those in line are tried from near to far, and a narrow one below is not also beside", () => {
  const [play, load, yes, no] = [at("play", 0, 0), at("load", 0, 30), at("yes", 0, 60, 40), at("no", 55, 60, 40)];
  const all = [yes, no, load, play];
  expect(links(play, all)).toEqual(["up ", "down load,no,yes", "left ", "right "]);
  expect(links(yes, all)).toEqual(["up load,play", "down ", "left ", "right no"]);
});

test("a button in a corner leads to the nearest one, in one direction only", () => {
  const [far, near, corner] = [at("far", 0, 0), at("near", 0, 30), at("corner", 300, 100)];
  expect(links(corner, [far, near, corner])).toEqual(["up ", "down ", "left near", "right "]);
});
