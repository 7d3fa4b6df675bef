import { describe, expect, test } from "vitest";
import type * as wire from "../../src/generated/wire";
import { Grid, type GridValues } from "../../src/model/geometry/grids";
import { pictureFrame } from "../../src/panels/history/changes/pictureFrame";
import type { Entry } from "../../src/panels/history/entries";
import { addressOf, momentIn } from "../../src/panels/history/past/address";
import { NO_FILTER, queryOf } from "../../src/panels/history/timeline/filter";
import { type PageQuery, Timeline } from "../../src/panels/history/timeline/timeline";
import { wordCell, wordField } from "../../src/panels/history/wording";
import { FakeClock } from "../sync/fakeClock";

describe("the timeline", () => {
  /** It lists only ben's events if `filtered`. The server's pages here are never folded. */
  function room(filtered: boolean) {
    const [clock, log, asked] = [new FakeClock(), [] as Entry[], [] as PageQuery[]];
    const page = async (query: PageQuery) => {
      asked.push(query);
      const { after = 0, before = Infinity, limit } = query;
      const found = log
        .filter(({ seq, actor }) => seq > after && seq < before && (!filtered || actor === "ben"))
        .reverse();
      const runs = found
        .slice(0, limit)
        .map((latest) => ({ latest, count: 1, first_seq: latest.seq, first_time: latest.time }));
      const next = found.length > limit ? runs.at(-1)?.first_seq : null;
      return { seq: log.length, head_hash: "", runs, before: next } as unknown as wire.TimelinePage;
    };
    const timeline = new Timeline({ page, unfiltered: !filtered, folded: true }, clock);
    const edit = (actor: string, minute = 0) => {
      const time = new Date(minute * 60_000).toISOString();
      log.push({ seq: log.length + 1, actor, actor_id: actor, time, label: "Move", step: "edit", skipped: [] });
      timeline.take(log.slice(-1));
    };
    return { timeline, clock, asked, edit, keys: () => timeline.listed.value.rows.map(({ key }) => key) };
  }

  test("folds live events by person, and a long pause ends a run", async () => {
    const { timeline, edit, keys, asked } = room(false);
    await timeline.loadMore(null);
    for (const [actor, minute] of [
      ["ada", 0],
      ["ben", 0],
      ["ben", 30],
      ["ben", 61],
    ] as const)
      edit(actor, minute);
    expect(keys()).toEqual(["4", "run 2", "3", "2", "1"]);
    expect([timeline.listed.value.prepended, asked.length]).toEqual([5, 1]);
  });

  test("loses no event that comes while the first page loads", async () => {
    const { timeline, edit, keys, clock } = room(false);
    const loading = timeline.loadMore(null);
    edit("ada");
    await loading;
    edit("ben");
    await clock.pass(2000);
    edit("ada");
    expect(keys()).toEqual(["3", "2", "1"]);
  });

  test("under a filter, asks once for a burst of events, and not at all when nothing happens", async () => {
    const { timeline, edit, keys, asked, clock } = room(true);
    await timeline.loadMore(null);
    for (let count = 0; count < 100; count += 1) edit(count % 50 === 0 ? "ben" : "ada");
    await clock.pass(60_000);
    expect([keys(), asked.length]).toEqual([["run 1", "51", "1"], 2]);
  });

  test("starts over when more has happened than one answer holds", async () => {
    const { timeline, edit, keys, clock } = room(true);
    await timeline.loadMore(null);
    for (let count = 0; count < 600; count += 1) edit("ben");
    await clock.pass(2000);
    await timeline.loadMore(null);
    expect([keys()[0], keys().at(-1)]).toEqual(["600", "before 541"]);
  });

  test("a time filter takes in its whole last minute, and ignores a year that is half typed", () => {
    const { since, until } = queryOf({ ...NO_FILTER, since: "0020-01-01T00:00", until: "2026-03-03T10:15" });
    expect([since, until]).toEqual([undefined, new Date(2026, 2, 3, 10, 16).toISOString()]);
  });
});

describe("wording", () => {
  const nameOf = (id: string) => ({ cart: "Cart", grass: "Grass" })[id];
  const worded = (field: wire.FieldDifference) =>
    wordField("sprite", field, nameOf).map(({ label, before, after }) => `${label}: ${before} > ${after}`);

  test.each<[wire.FieldDifference, string[]]>([
    [{ key: "x", after: 0.1 + 0.2, inherited: 0 }, ["X: 0 > 0.3"]],
    [{ key: "opacity", before: 1, inherited: 1 }, ["Opacity: 1 > 1 (inherited)"]],
    [{ key: "texture", before: "gone", after: "grass" }, ["Texture: Something deleted > Grass"]],
    [{ key: "content:cart:enabled", after: false, inherited: true }, ["Cart · Enabled: On > Off"]],
    [
      { key: "user.loot", after: { type: "list", value: [{ type: "object", value: "cart" }] } },
      ["loot: Not set > Cart"],
    ],
    [{ key: "place", before: { order: "V" }, after: { order: "A", parent: "cart" } }, ["Parent: None > Cart"]],
    [{ key: "place", before: { order: "V" }, after: { order: "A" } }, ["Order: null > Earlier in its list"]],
  ])("%j", (field, lines) => expect(worded(field)).toEqual(lines));

  test("cells", () => {
    const cells = [{}, { value: 2, tiles: [{ tileset: "grass", tile: 4, flip_x: true }] }];
    expect(cells.map((cell) => wordCell(cell, nameOf))).toEqual(["Empty", "Grass 4 (flipped across) + Value 2"]);
  });
});

test.each<Partial<GridValues>>([
  { grid: "orthogonal" },
  { grid: "isometric" },
  { grid: "staggered" },
  { grid: "staggered", stagger_axis: "x", stagger_index: "even" },
  { grid: "hexagonal" },
  { grid: "hexagonal", stagger_axis: "x", cell_width: 31 },
])("points just inside each corner of a cell lead to it on %j", (values) => {
  const usual = { cell_width: 32, cell_height: 20, hex_side: 8, stagger_axis: "y", stagger_index: "odd" };
  const grid = new Grid({ ...usual, render_order: "right-down", ...values } as GridValues);
  for (const [x, y] of [
    [0, 0],
    [-1, 2],
    [3, -5],
    [-40, -41],
  ] as const) {
    const [middleX, middleY] = grid.middle(x, y);
    for (const [across, down] of grid.outline) {
      const near = [
        0.9 * (grid.left(x, y) + across) + 0.1 * middleX,
        0.9 * (grid.top(x, y) + down) + 0.1 * middleY,
      ] as const;
      expect(grid.cellAt(near)).toEqual([x, y]);
    }
  }
});

test.each([0, 40, 100_000])("the pictures hold all of a change that is %i wide", (width) => {
  const frame = pictureFrame({ left: 10, top: 5, right: 10 + width, bottom: 5 }, 1.3);
  expect(frame.x).toBeLessThan(10);
  expect(frame.x + frame.width / frame.zoom).toBeGreaterThan(10 + width);
});

test("an address names a moment by a whole number", () => {
  const addresses = [addressOf("yard", 0), addressOf("yard", null), "?at=-1", "?at=1e3", "?at="];
  expect(addresses.map((address) => momentIn(address, "at"))).toEqual([0, null, Number.NaN, Number.NaN, Number.NaN]);
});
