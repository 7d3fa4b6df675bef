// The painting tools under the pointer: what they send, what teammates are told, and what a move costs.

import { afterEach, expect, test, vi } from "vitest";
import type * as wire from "../../src/generated/wire";
import { Cells } from "../../src/model/document/cells";
import { Document } from "../../src/model/document/document";
import { Grid } from "../../src/model/geometry/grids";
import { mapPoint, type Point } from "../../src/model/geometry/matrix";
import { restacking } from "../../src/model/painting/layerOrder";
import { cellsIn } from "../../src/model/painting/painted";
import { AROUND } from "../../src/model/painting/terrainDab";
import { tilesOf } from "../../src/model/scene/tileLayers";
import { Editor } from "../../src/tools/editor";
import { marksOf } from "../../src/tools/marksOf";
import type { Easel } from "../../src/tools/painting/easel";
import type { Tool } from "../../src/tools/painting/kit";
import { TheirStrokes, toldStroke } from "../../src/tools/painting/sharedStrokes";
import { Toolbox } from "../../src/tools/toolbox";
import { WetPaint } from "../../src/viewport/wetPaint";
import { asset, layer, placed, SCENE } from "../model/records";
import { GRIDS, laid, terrainRecords } from "../model/tiles";
import { FakeBrowser } from "../sync/fakeBrowser";
import { FakeClock } from "../sync/fakeClock";
import { FakeServer } from "../sync/fakeServer";

const MAP = asset("map", "tilemap");

afterEach(() => void vi.restoreAllMocks());

/** Nothing is answered, so every stroke stays among the waiting commands. */
async function studio(layerProps = {}, placement = {}, more: wire.Record[] = []) {
  const [server, clock] = [new FakeServer(), new FakeClock()];
  const records = [SCENE, MAP, asset("tiles", "tileset"), layer("ground", MAP, layerProps), ...more];
  server.document = new Document([...records, placed("it", MAP, {}, placement)]);
  const browser = new FakeBrowser("ada", server, clock);
  const opening = browser.open();
  await clock.pass(100);
  const editor = new Editor(await opening, SCENE.id);
  editor.view.resize({ width: 320, height: 160, ratio: 1 });
  editor.view.show({ x: 0, y: 0, zoom: 1 });
  const toolbox = new Toolbox(editor);
  const { painting } = toolbox;
  editor.select(["it"]);
  painting.kit.takeStamp([{ at: [0, 0], cell: laid(1) }]);
  const { matrix, grid, cells } = painting.easel as Easel;
  const send = (type: "press" | "move" | "release", cell: Point, keys = {}) => {
    const world = mapPoint(matrix, grid.middle(...cell));
    const pointer = { world, screen: world, shift: false, flips: false, toggles: false, ...keys };
    toolbox.handle({ type, pointer, pans: false });
  };
  const drag = (tool: Tool, from: Point, to = from, keys = {}) => {
    painting.kit.tool.set(tool);
    send("press", from, keys);
    send("move", to, keys);
    send("release", to, keys);
  };
  const strokes = () => editor.live.waiting.map((one) => (one as wire.Paint).cells.flatMap(({ at }) => at).sort());
  const notices = () => editor.notices.shown.value.map(({ title }) => title);
  const cover = (left: number, top: number, width: number, height: number) => {
    const at = Array.from({ length: height }, (_, row) => [left, top + row, width]).flat();
    cells.write({ palette: [laid(0)], at, cells: [width * height, 0], stamps: [] });
  };
  return { editor, toolbox, painting, cells, send, drag, strokes, notices, cover };
}

test.each(GRIDS)("a turned and scaled $grid tilemap is painted and moved where the pointer is", async (grid) => {
  const { drag, strokes, cells, painting } = await studio(grid, { x: 70, rotation: 33, scale: 1.5, mirror_x: true });
  drag("rectangle", [-3, -4], [-2, -3]);
  drag("region", [-3, -4], [-2, -3]);
  drag("region", [-3, -4], [4, 1]);

  expect(strokes()[0]).toEqual(cellsIn({ left: -3, top: -4, right: -2, bottom: -3 }).sort());
  expect([strokes().length, cells.filled, cells.at(4, 1)]).toEqual([2, 4, laid(1)]);
  expect(painting.kit.region.value?.content(cells)).toHaveLength(4);
});

test("a stroke holds only the cells that change, and none is sent if none does", async () => {
  const { drag, strokes } = await studio();
  drag("brush", [0, 0], [1, 0]);
  drag("brush", [3, 0], [3, 0], { shift: true });
  drag("line", [0, 0], [3, 0]);
  drag("eraser", [3, 0], [9, 0]);
  expect(strokes().map(String)).toEqual(["0,0,1,0", "2,0,3,0", "3,0"]);
});

test("a stroke right after an undo is sent whole, since the undo has yet to show", async () => {
  const { editor, drag } = await studio();
  drag("brush", [0, 0]);
  void editor.run({ type: "undo" });
  drag("brush", [0, 0]);
  expect(editor.live.waiting.map(({ type }) => type)).toEqual(["paint", "undo", "paint"]);
});

test("a stroke is drawn but not in the document until it ends, and Escape leaves nothing", async () => {
  const { editor, toolbox, painting, cells, send, strokes } = await studio();
  const drawn = () => tilesOf(editor.document, (painting.easel as Easel).layer).laidIn(editor.view.area).length;
  send("press", [-4, 0]);
  send("move", [4, 0]);
  expect([drawn(), cells.filled]).toEqual([9, 0]);
  toolbox.handle({ type: "cancel" });
  toolbox.leave();
  expect([drawn(), strokes()]).toEqual([0, []]);
});

test("a fill of empty cells ends at the region, or else the map's tiles, or else the view", async () => {
  const { drag, strokes, painting } = await studio();
  drag("line", [0, 0], [3, 3]);
  drag("fill", [3, 0]);
  drag("region", [-2, -2], [-1, -1]);
  drag("fill", [-1, -1]);
  painting.kit.region.set(null);
  drag("fill", [-8, 0]);
  // The view is 20 by 10 cells. 14 are filled already.
  expect(strokes().map(({ length }) => length)).toEqual([4, 6, 4, 20 * 10 - 14]);
});

test("too large a shape, a locked layer and a hidden one are refused with the reason", async () => {
  const { editor, drag, strokes, notices } = await studio();
  drag("rectangle", [0, 0], [500, 500]);
  expect(strokes()).toEqual([]);
  for (const props of [{ enabled: false }, { locked: true }]) {
    void editor.run({ type: "set", ids: ["ground"], props });
    drag("brush", [0, 0]);
  }
  expect(editor.live.waiting.map(({ type }) => type)).toEqual(["set", "set"]);
  expect(notices().join()).toMatch(/more than 250,000 cells.*ground is hidden.*ground is locked/);
});

test("a road takes the edges that the pointer crosses, and has no spurs", async () => {
  const roads = Array.from({ length: 16 }, (_, bits) =>
    AROUND.map((_step, place) => (place % 2 === 0 && (bits >> (place / 2)) & 1 ? "sand" : null)),
  );
  const { painting, cells, drag } = await studio({}, {}, terrainRecords("edge", roads));
  painting.kit.takeTerrain("sand");
  drag("terrain", [-2.6, 0.3], [1, 0.3]);
  const [left, right] = [8, 2];
  const tiles = [-3, -2, -1, 0, 1].map((x) => cells.at(x, 0).tiles?.[0]?.tile);
  expect([cells.filled, ...tiles]).toEqual([5, right, left + right, left + right, left + right, left]);
});

test("a slanting terrain stroke has no gaps, although the set lacks tiles with two opposite corners", async () => {
  const corners = Array.from({ length: 16 }, (_, bits) =>
    AROUND.map((_step, place) => (place % 2 ? ((bits >> (place >> 1)) & 1 ? "sand" : "grass") : null)),
  );
  const tiles = corners.filter((_, bits) => bits !== 0b0101 && bits !== 0b1010);
  const { painting, cells, drag, cover } = await studio({}, {}, terrainRecords("corner", tiles));
  cover(-3, -3, 12, 12);
  painting.kit.takeTerrain("sand");
  drag("terrain", [0.4, 0.4], [4.4, 4.4]);
  const lowerRight = [0, 1, 2, 3, 4].map((along) => tiles[cells.at(along, along).tiles?.[0]?.tile ?? 0]?.[3]);
  expect(lowerRight).toEqual(Array(5).fill("sand"));
});

test.each(["brush", "eraser", "rectangle", "line", "fill"] as const)(
  "moves of the %s cost among 200,000 tiles what they do among 4,000",
  async (tool) => {
    const work = async (side: number) => {
      const { editor, painting, send, cover } = await studio();
      cover(-side / 2, -side / 2, side, side);
      painting.kit.tool.set(tool);
      const { scene } = editor.stage;
      const revision = scene?.revision;
      marksOf(editor);
      const spies = [
        ...(["at", "cover", "chunks"] as const).map((method) => vi.spyOn(Cells.prototype, method)),
        vi.spyOn(Grid.prototype, "left"),
      ];
      for (let x = -6; x < 6; x += 1) {
        send(x === 0 ? "press" : "move", [x, x >> 1]);
        painting.over(marksOf(editor));
      }
      const counts = spies.map((spy) => spy.mock.calls.length);
      expect([editor.stage.scene, scene?.revision]).toEqual([scene, revision]);
      vi.restoreAllMocks();
      return counts;
    };
    expect(await work(448)).toEqual(await work(64));
  },
);

test("teammates are told a bounded part of a stroke, keep what came before, and drop it when it ends", () => {
  const document = new Document([MAP, layer("ground", MAP)]);
  const wet = new WetPaint();
  const theirs = new TheirStrokes(wet);
  const show = (stroke: wire.Stroke | null) => {
    theirs.show(document, [{ id: "ben", name: "ben", actor_id: "2", color: 1, stroke }]);
    return wet.count("ben");
  };
  const square = cellsIn({ left: 0, top: 0, right: 99, bottom: 99 });
  const varied = square.map((at, n) => ({ at, cell: laid(n) }));
  const cell = laid(0);
  const plain = square.map((at) => ({ at, cell }));

  expect(JSON.stringify(toldStroke("ground", 1, varied)).length).toBeLessThan(33_000);
  expect(show(toldStroke("ground", 1, plain))).toBe(10_000);
  expect(show(toldStroke("ground", 1, [{ at: [-1, -1], cell }]))).toBe(10_001);
  expect(show({ layer: "ground", number: 2, palette: [cell], runs: [[0, 0, 2 ** 30, 0]] })).toBe(16_384);
  expect([show(null), show(toldStroke("gone", 3, plain)), document.cells("ground").filled]).toEqual([0, 0, 0]);
});

test("layers that are reordered take each other's z", async () => {
  const { painting } = await studio({ z: 1 }, {}, [layer("roofs", MAP, { z: 5 })]);
  expect(restacking(painting.layers, "ground", 0)).toMatchObject({
    commands: [
      { ids: ["ground"], props: { z: 5 } },
      { ids: ["roofs"], props: { z: 1 } },
      { layer: "roofs" },
      { layer: "ground" },
    ],
  });
});
