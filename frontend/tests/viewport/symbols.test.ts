// Icon files, rings of icons, rows of names, and what the eye hides.

import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { SETTINGS_IDS } from "../../src/generated/constants";
import { Document } from "../../src/model/document/document";
import { about, type Box, boxesOverlap } from "../../src/model/geometry/boxes";
import type { Point } from "../../src/model/geometry/matrix";
import { boxOutline } from "../../src/model/geometry/outlines";
import { distance } from "../../src/model/geometry/points";
import { quantise } from "../../src/model/geometry/rounding";
import { FlatScene } from "../../src/viewport/flatScene";
import { outerEdges } from "../../src/viewport/solidEdges";
import { ICONS, type IconKind } from "../../src/viewport/symbols/icons";
import { layOutNames, wantedBox } from "../../src/viewport/symbols/nameRows";
import { standOnRings } from "../../src/viewport/symbols/rings";
import { symbolsOf } from "../../src/viewport/symbols/symbols";
import { asset, placed, SCENE, SPRITE } from "../model/records";

const FOLDER = new URL("../../src/viewport/symbols/icons/", import.meta.url);
const ROOT =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-9 -9 18 18" stroke-linecap="round" stroke-linejoin="round">';
const GEOMETRY = {
  path: "d",
  circle: "cx cy r",
  ellipse: "cx cy rx ry",
  rect: "x y width height rx",
  line: "x1 y1 x2 y2",
};

test.each(readdirSync(FOLDER))("%s keeps to what a browser and the canvas draw alike", (file) => {
  const [root, title, ...lines] = readFileSync(new URL(file, FOLDER), "utf8").trim().split("\n");
  const shapes = ICONS[file.replace(".svg", "") as IconKind];
  expect([root, title, lines.pop()]).toEqual([ROOT, expect.stringMatching(/^ *<title>\w+<\/title>$/), "</svg>"]);
  expect(lines.join("").match(/</g)).toHaveLength(shapes.length);
  for (const { tag, attributes } of shapes) {
    const { fill, stroke = "none", "stroke-width": _, ...rest } = attributes;
    expect(GEOMETRY[tag as keyof typeof GEOMETRY].split(" ")).toEqual(expect.arrayContaining(Object.keys(rest)));
    for (const color of [fill, stroke]) expect(color).toMatch(/^(#[0-9a-f]{6}|none|currentColor)$/);
  }
});

describe("rings", () => {
  const stood = (...wanted: Point[]) => standOnRings(wanted, 10).map(({ at }) => at.map((part) => quantise(part) + 0));

  test("icons that do not overlap stay, and two that do stand left and right of their middle", () => {
    expect(stood([0, 0], [10, 0], [100, 2], [96, 6]).flat()).toEqual([0, 0, 10, 0, 93, 4, 103, 4]);
  });

  test("three stand in a triangle, one icon apart, with the first on the left", () => {
    const [radius, half] = [quantise(10 / Math.sqrt(3)), quantise(5 / Math.sqrt(3))];
    expect(stood([0, 0], [0, 0], [0, 0]).flat()).toEqual([-radius, 0, half, -5, half, 5]);
  });

  test("a ring takes in an icon that it touches", () => {
    expect(stood([12, 0], [0, 0], [0, 0])[0]).toEqual([quantise(4 - 10 / Math.sqrt(3)), 0]);
  });

  test("in a crowd, none overlaps in the end", () => {
    const crowd = Array.from({ length: 150 }, (_, n): Point => [(n * n * 37) % 401, (n * n * n * 11) % 397]);
    const stands = standOnRings(crowd, 10);
    const gaps = stands.flatMap((one, n) => stands.slice(0, n).map((other) => distance(one.at, other.at)));
    expect(quantise(Math.min(...gaps))).toBe(10);
  });
});

describe("names", () => {
  const name = (top: number): Box => ({ left: 0, top, right: 40, bottom: top + 9 });
  const tops = (wanted: Box[], icons: Box[] = []) => layOutNames(wanted, icons, 10).map((box) => box?.top);

  test("a name is beside its icon, facing outwards, or centred if there is none", () => {
    const corner = (reach: number | null, outwards: Point | null) => {
      const { left, top } = wantedBox([100, 100], [40, 10], reach, outwards);
      return `${left} ${top}`;
    };
    expect([corner(9, null), corner(9, [-0.5, 0.8]), corner(9, [0, -1]), corner(null, null)]).toEqual([
      "109 95",
      "51 95",
      "80 81",
      "80 95",
    ]);
  });

  test("one that would cover another tries a row down, a row up, and two down", () => {
    expect(tops([name(0), name(0), name(0), name(0)])).toEqual([0, 10, -10, 20]);
  });

  test("the highest goes first, and icons are kept clear", () => {
    expect(tops([name(3), name(0)])).toEqual([13, 0]);
    expect(tops([name(0)], [about([20, 10], 9)])).toEqual([-10]);
  });

  test("each name of a pile finds a row, however far", () => {
    const laid = layOutNames(new Array(301).fill(name(0)), [], 10).filter((box) => box !== null);
    expect(laid.slice(-2).map(({ top }) => top - name(0).top)).toEqual([1500, -1500]);
    expect(laid.filter((one) => laid.some((other) => other !== one && boxesOverlap(one, other)))).toEqual([]);
  });

  test("a pile of thousands loses names, and those beside it keep theirs", () => {
    const laid = layOutNames([...new Array(3000).fill(name(0)), name(50_000), name(50_000)], [], 10);
    expect(laid.slice(-3).map((box) => box && box.top - name(0).top)).toEqual([null, 50_000, 50_010]);
  });
});

test("what is disabled or hidden takes no room on a ring, and the symbol scale sets its size", () => {
  const [walk, body] = [asset("walk", "behavior"), asset("body", "rigidbody")];
  const objects = [
    placed("a", walk),
    placed("b", body),
    placed("c", walk, {}, { enabled: false }),
    placed("d", SPRITE),
  ];
  const document = new Document([SCENE, SPRITE, walk, body, ...objects]);
  const scene = new FlatScene(document, SCENE.id);
  const stands = () => symbolsOf(scene).icons.map(({ id, at }) => `${id} ${Math.round(at[0])}`);
  expect(stands()).toEqual(["a -9", "b 9"]);
  document.put({ ...asset(SETTINGS_IDS.settings, "settings", { symbol_scale: 2 }), type: "settings" });
  expect(stands()).toEqual(["a -18", "b 18"]);
  document.put({ ...asset(SETTINGS_IDS.view_settings, "view_settings", { behavior_symbol: false }), type: "settings" });
  expect(stands()).toEqual(["b 0"]);
});

test("solid cells are outlined without the edges between them, also where tiles are stacked", () => {
  const cell = (x: number) => boxOutline(about([x, 0], 8));
  const outer = outerEdges([cell(0), cell(16), cell(16)]);
  expect(outer).toHaveLength(6);
  expect(outer.filter(([from, to]) => from[0] === 8 && to[0] === 8)).toEqual([]);
});
