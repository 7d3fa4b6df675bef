// What the browser works out itself about a run.

import { describe, expect, test } from "vitest";
import type * as wire from "../../src/generated/wire";
import { runningRows } from "../../src/play/entityRows";
import { Gamepads } from "../../src/play/gamepads";
import { Glide } from "../../src/play/glide";
import { patched } from "../../src/play/run";
import { COLUMNS, type Shot } from "../../src/play/shots";

type Quad = [key: number, x: number, width?: number];

function shot(tick: number, quads: Quad[], more: Partial<Shot> = {}): Shot {
  const table = quads.flatMap(([key, x, width = 10]) => [width, 0, 0, 10, x, 0, ...Array(11).fill(1), key]);
  const setting = { scene: "yard", size: [640, 360], center: [0, 0], background: null, shader: null } as const;
  return {
    ...setting,
    tick,
    cut: false,
    layers: [],
    overlay: 0,
    sources: new Map(),
    quads: Float64Array.from(table),
    ...more,
  };
}

const column = ({ quads }: Shot, index: number) => [...quads].filter((_, cell) => cell % COLUMNS === index);
const halfway = (from: Shot, to: Shot) => column(new Glide(from, to).at(0.5), 4);

describe("between two shots", () => {
  test("entities glide by their keys, in the new order, and the lines of a text each from their own place", () => {
    const from = shot(0, [
      [1, 0],
      [2, 100],
      [3, 200],
      [3, 210],
      [0, 300],
    ]);
    const to = shot(2, [
      [2, 110],
      [1, 4],
      [4, 50],
      [3, 202],
      [3, 212],
      [0, 310],
    ]);

    expect(halfway(from, to)).toEqual([105, 2, 50, 201, 211, 310]);
    expect(new Glide(from, to).milliseconds).toBeCloseTo(33.3, 1);
    expect(new Glide(from, to).at(1)).toBe(to);
    expect(column(to, 4)[0]).toBe(110);
  });

  test("the camera and a layer with parallax glide too", () => {
    const at = (x: number): Partial<Shot> => ({
      center: [x, 0],
      layers: [[0, 1, "sky", [1, 0, 0, 1, x / 2, 0], [1, 1, 1, 1]]],
    });

    expect(new Glide(shot(0, [], at(0)), shot(2, [], at(8))).at(0.5)).toMatchObject(at(4));
  });

  test("nothing glides across a jump, a step or a change of scene", () => {
    const from = shot(0, [[1, 0]]);

    expect(halfway(from, shot(2, [[1, 300]]))).toEqual([300]);
    for (const more of [{ cut: true }, { scene: "cave" }, { center: [300, 0] as const }]) {
      expect(halfway(from, shot(2, [[1, 4]], more))).toEqual([4]);
    }
  });

  test("a figure that turns round keeps its width", () => {
    const between = new Glide(shot(0, [[1, 0]]), shot(2, [[1, 14, -10]])).at(0.5);

    expect([column(between, 0), column(between, 4)]).toEqual([[-10], [12]]);
  });
});

describe("the running hierarchy", () => {
  const entity = (key: number, name: string, parent = 0, group: string | null = null): wire.EntityRow => {
    return { key, name, parent, group, kind: "sprite", enabled: true, object: null, asset: null };
  };
  const coins = [3, 5, 7].flatMap((key) => [entity(key, "Coin", 0, "Coins"), entity(key + 1, "Glow", key)]);
  const entities = [entity(1, "Hero"), entity(2, "Hat", 1), ...coins, entity(9, "Tree")];
  const listed = (...unfolded: string[]) =>
    runningRows(entities, new Set(unfolded)).map(
      ({ name, depth, members }) => `${"-".repeat(depth)}${name}${members ?? ""}`,
    );

  test("a group is one folded row with its count", () => {
    const group = runningRows(entities, new Set())[1]?.id as string;

    expect(listed()).toEqual(["Hero", "Coins3", "Tree"]);
    expect(listed("5")).toEqual(listed());
    expect(listed("1", group, "5")).toEqual(["Hero", "-Hat", "Coins3", "-Coin", "-Coin", "--Glow", "-Coin", "Tree"]);
  });

  test("a frame names the rows that stay by their place", () => {
    const frame: wire.RowsFrame = { type: "rows", parts: [[8, 1], entity(10, "Owl"), [0, 2]], total: 4 };

    expect(patched({ rows: entities, total: 9 }, frame).rows.map(({ key }) => key)).toEqual([9, 10, 1, 2]);
  });
});

test("gamepads send what changes, and let go when they are unplugged", () => {
  const pads = new Gamepads();
  const pad = (pressed: number[], axes: number[], mapping: GamepadMappingType = "standard") => {
    return { mapping, axes, buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) })) };
  };
  const held = pad([0, 15], [0.02, -0.03, 0, 0.8]);

  expect(pads.poll([null, held, pad([1], [1, 1], "")])).toEqual([
    { type: "pad_button", name: "a", down: true },
    { type: "pad_button", name: "right", down: true },
    { type: "stick", name: "right", x: 0, y: 0.8 },
  ]);
  expect(pads.poll([held])).toEqual([]);
  expect(pads.poll([])).toMatchObject([{ down: false }, { down: false }, { x: 0, y: 0 }]);
});
