// Steps, stamps, regions and terrains on every grid, held against where the grid puts its cells.

import { describe, expect, test } from "vitest";
import type * as wire from "../../src/generated/wire";
import { Cells } from "../../src/model/document/cells";
import { Document } from "../../src/model/document/document";
import { Grid, type GridValues } from "../../src/model/geometry/grids";
import { compose, type Matrix, mapVector, multiply, type Point } from "../../src/model/geometry/matrix";
import { distance, minus } from "../../src/model/geometry/points";
import { flood } from "../../src/model/painting/flood";
import { Lattice } from "../../src/model/painting/lattice";
import { cellsIn, keyOf } from "../../src/model/painting/painted";
import { outlineOf, Region } from "../../src/model/painting/regions";
import { changedStamp, type Stamp, scattering, stamping } from "../../src/model/painting/stamps";
import { AROUND, jointOf, TerrainDab } from "../../src/model/painting/terrainDab";
import { type Labels, TerrainSet } from "../../src/model/painting/terrainSet";
import { Tilesets } from "../../src/model/scene/pictures";
import { looksOf } from "../../src/model/scene/tileLooks";
import { asset } from "./records";
import { GRIDS, laid, terrainRecords, tileRecord } from "./tiles";

const AREA = { left: -3, top: -3, right: 3, bottom: 2 };
const near = (points: readonly number[]) => points.map((number) => expect.closeTo(number, -0.5));

describe.each(GRIDS)("$grid $stagger_axis $stagger_index", (values: GridValues) => {
  const [grid, lattice] = [new Grid(values), new Lattice(values)];
  const apart = (from: Point, to: Point) => minus(grid.middle(...to), grid.middle(...from));

  test("a step goes as far on screen from every cell", () => {
    for (const step of lattice.steps) {
      const ways = cellsIn(AREA).map((cell) => apart(cell, lattice.moved(cell, step)).join());
      expect(new Set(ways).size).toBe(1);
    }
  });

  test("a line joins its ends without a gap", () => {
    const reach = Math.max(grid.width, grid.height) * (values.grid === "orthogonal" ? Math.SQRT2 : 1) + 1e-9;
    for (const end of cellsIn({ left: -9, top: -9, right: 9, bottom: 9 })) {
      const line = lattice.line([-2, 1], end);
      expect([line[0], line.at(-1)]).toEqual([[-2, 1], end]);
      const gaps = line.slice(1).map((cell, index) => Math.hypot(...apart(line[index] as Point, cell)));
      expect(gaps.filter((gap) => gap === 0 || gap > reach)).toEqual([]);
    }
  });

  test.each(["flipX", "flipY", "turn"] as const)(
    "%s changes a stamp's shape and its tiles as one picture",
    (change) => {
      const angle = values.grid === "hexagonal" ? 60 : 90;
      const whole = compose(0, 0, change === "turn" ? angle : 0, 1, change === "flipX", change === "flipY");
      const tilesets = new Tilesets(new Document([asset("tiles", "tileset")]));
      const look = (cell: wire.Cell) => looksOf(tilesets, grid, null, cell)[0]?.matrix as Matrix;
      const stamp: Stamp = cellsIn(AREA).map((at, n) => ({
        at,
        cell: laid(n, { flip_x: (n & 1) > 0, flip_y: (n & 2) > 0, flip_diagonal: (n & 4) > 0, turn: n % 6 }),
      }));
      const put = stamping(lattice, changedStamp(lattice, stamp, change))([-7, 4]);
      const [first, firstPut] = [stamp[0]?.at, put[0]?.at] as [Point, Point];
      stamp.forEach(({ at, cell }, index) => {
        const now = put[index] as Stamp[number];
        expect(apart(firstPut, now.at)).toEqual(near(mapVector(whole, apart(first, at))));
        expect(look(now.cell).slice(0, 4)).toEqual(near(multiply(whole, look(cell)).slice(0, 4)));
      });
    },
  );

  test("a fill does not leak through a ring of the cells that touch one", () => {
    const cells = new Cells();
    const ring = lattice.steps.map((step) => lattice.moved([-1, -1], step));
    cells.write({ palette: [laid(1)], at: ring.flatMap((at) => [...at, 1]), cells: [ring.length, 0], stamps: [] });
    const { has, cells: all } = new Region(lattice, { left: -5, top: -6, right: 5, bottom: 6 });
    expect(flood(cells, lattice, [-1, -1], has)).toEqual([[-1, -1]]);
    expect(flood(cells, lattice, [3, 3], has)).toHaveLength(all.length - ring.length - 1);
  });

  test("a moved region is outlined as its cells are, by lines that close", () => {
    const region = new Region(lattice, AREA).moved([1, 0]);
    const outline = region.outline(grid);
    expect(outline.toSorted()).toEqual(outlineOf(grid, lattice, region.cells).toSorted());
    expect(outline.filter(([, to]) => !outline.some(([from]) => distance(from, to) < 1e-9))).toEqual([]);
    expect(outlineOf(grid, lattice, [[0, 0]])).toHaveLength(lattice.steps.length);
  });
});

test("random mode goes by each tile's probability", () => {
  const document = new Document([tileRecord(1, { probability: 3 }), tileRecord(2, { probability: 0 })]);
  const stamp: Stamp = [0, 1, 2].map((tile) => ({ at: [tile, 0], cell: laid(tile) }));
  const painted = cellsIn({ left: -50, top: -20, right: 49, bottom: 19 }).flatMap(scattering(document, stamp, 7));
  const shares = stamp.map(({ cell }) => painted.filter((one) => one.cell === cell).length / painted.length);
  expect(shares).toEqual([expect.closeTo(0.25, 1), expect.closeTo(0.75, 1), 0]);
});

describe("terrains", () => {
  /** Every way to label the places with two terrains. */
  const between = (places: readonly number[], one: string | null, other: string): Labels[] =>
    Array.from({ length: 2 ** places.length }, (_, bits) =>
      AROUND.map((_step, place) =>
        places.includes(place) ? ((bits >> places.indexOf(place)) & 1 ? other : one) : null,
      ),
    );

  /** On a field of tile 0. Gives the terrain of every joint, and fails where two tiles disagree about one. */
  function dabbed(matches: string, tiles: readonly Labels[], terrain: string, joints: readonly Point[]) {
    const set = new TerrainSet(new Document(terrainRecords(matches, tiles)), "set");
    const dab = new TerrainDab(set, terrain, () => laid(0), 1, joints);
    const painted = new Map(dab.painted.map(({ at, cell }) => [keyOf(at), cell]));
    const terrains = new Map<string, string | null>();
    for (const cell of dab.lacking > 0 ? [] : cellsIn({ left: -5, top: -5, right: 5, bottom: 5 })) {
      const labels = set.labelsOf(painted.get(keyOf(cell)) ?? laid(0));
      for (const place of set.places) {
        const [key, label] = [keyOf(jointOf(cell, place)), labels?.[place] ?? null];
        expect(label).toBe(terrains.has(key) ? terrains.get(key) : label);
        terrains.set(key, label);
      }
    }
    const count = (wanted: string) => [...terrains.values()].filter((label) => label === wanted).length;
    return { cells: painted.size, lacking: dab.lacking, count };
  }
  const [CORNERS, EDGES] = [
    [1, 3, 5, 7],
    [0, 2, 4, 6],
  ];

  test("a corner changes four tiles, and an edge two", () => {
    const corner = dabbed("corner", between(CORNERS, "grass", "sand"), "sand", [[-1, -1]]);
    const edge = dabbed("edge", between(EDGES, "grass", "sand"), "sand", [[-1, 0]]);
    expect([corner.cells, corner.count("sand"), edge.cells, edge.count("sand")]).toEqual([4, 1, 2, 1]);
  });

  test("water that borders only on sand gets a beach in the grass", () => {
    const tiles = [...between(CORNERS, "grass", "sand"), ...between(CORNERS, "sand", "water")];
    const { cells, count } = dabbed("corner", tiles, "water", [[1, 1]]);
    expect([cells, count("water"), count("sand")]).toEqual([16, 1, 8]);
  });

  test("in a blob set, a corner brings the edges beside it", () => {
    const isBlob = (labels: Labels) =>
      CORNERS.every((at) => labels[at] !== "sand" || (labels[at - 1] === "sand" && labels[(at + 1) % 8] === "sand"));
    const tiles = between([...EDGES, ...CORNERS], "grass", "sand").filter(isBlob);
    const { cells, count } = dabbed("mixed", tiles, "sand", [[1, 1]]);
    expect([tiles.length, cells, count("sand")]).toEqual([47, 4, 5]);
  });

  test("cells that no tile fits are left and counted", () => {
    const tiles = between(CORNERS, "grass", "sand");
    expect(dabbed("corner", tiles, "water", [[1, 1]])).toMatchObject({ cells: 0, lacking: 4 });
  });

  test("a turned tile has its labels turned", () => {
    const labels = ["grass", "sand", "water", null, null, null, null, null];
    const set = new TerrainSet(new Document(terrainRecords("mixed", [labels])), "set");
    const [turned] = changedStamp(new Lattice(GRIDS[0] as GridValues), [{ at: [0, 0], cell: laid(0) }], "turn");
    expect(set.labelsOf(turned?.cell ?? {})).toEqual([null, null, "grass", "sand", "water", null, null, null]);
  });
});
