// Two people with two tabs each edit, through delays, lost and doubled events, dead sockets, rate limits and reloads.

import { expect, test } from "vitest";
import type * as wire from "../../src/generated/wire";
import type { LiveProject } from "../../src/sync/liveProject";
import { FakeBrowser } from "./fakeBrowser";
import { FakeClock } from "./fakeClock";
import { FakeServer } from "./fakeServer";

const SEEDS = 60 * Number(process.env.DIORAMA_TEST_SEEDS ?? 1);
const FIRST_SEED = (Number(process.env.DIORAMA_FAULT_SEED ?? 1) - 1) * 100_000;
/** The other tab gets the last of several commands that came too fast accepted, so the next follows an earlier one. */
const OVERTAKING = [7600187, 7600505];

interface Tab {
  readonly browser: FakeBrowser;
  /** An object that only this tab moves, one pixel at a time, and that nobody deletes. */
  readonly counter: string;
  moves: number;
  live: LiveProject | null;
  /** It was loaded with nothing left over from before, so all its moves are either confirmed or predicted. */
  exact: boolean;
  /** The log's head when it had loaded. Until it gets there, it may lack a move that the other tab has saved for it. */
  loadedAt: number;
}

function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

test.each([...OVERTAKING, ...Array.from({ length: SEEDS }, (_, index) => FIRST_SEED + index)])(
  "everybody ends up the same, with seed %i",
  async (seed) => {
    const random = seeded(seed);
    const oneOf = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)] as Item;
    const clock = new FakeClock();
    const server = new FakeServer();
    const browsers = ["ada", "ben"].map((name) => new FakeBrowser(name, server, clock));
    let stormy = true;
    for (const browser of browsers) {
      browser.delay = () => random() ** 4 * 900;
      browser.httpFails = () => (stormy && random() < 0.2 ? "unavailable" : null);
      browser.mangle = (event) => oneOf([[event], [event], [], [event, event], [{ ...event, changes: undefined }]]);
    }
    const tabs = [...browsers, ...browsers].map((browser, index): Tab => {
      const counter = `counter ${index}`;
      server.submit("script", { type: "place", into: "scene", new_id: counter });
      return { browser, counter, moves: 0, live: null, exact: false, loadedAt: 0 };
    });

    const load = (tab: Tab) => {
      tab.live?.close();
      tab.live = null;
      const loaded = (live: LiveProject) =>
        Object.assign(tab, { live, exact: live.status.value.waiting === 0, loadedAt: server.log.length });
      tab.browser.open().then(loaded, () => load(tab));
    };
    const edit = (tab: Tab, live: LiveProject, step: number): wire.Command => {
      const others = live.document.children("scene").filter(({ id }) => !id.startsWith("counter"));
      const ids = [oneOf(others)?.id ?? "nothing"];
      const chance = random();
      if (chance < 0.15) return { type: "place", into: "scene", asset: "sprite", new_id: `made ${step}` };
      if (chance < 0.25) return { type: "delete", ids };
      if (chance < 0.45) return { type: "set", ids, props: { y: oneOf([1, 2, 3]) } };
      tab.moves += 1;
      return { type: "move", ids: [tab.counter], dx: 1, dy: 0, zoom: tab.moves };
    };
    const moved = new Map(tabs.map(({ counter }) => [counter, [] as number[]]));
    for (const browser of browsers) {
      // Notes each move's number, which rides in `zoom`, when the server first takes it.
      browser.turnAway = (command) => {
        if (stormy && random() < 0.1) return "rate_limited";
        const order = command.type === "move" ? moved.get(command.ids[0] as string) : undefined;
        if (command.type === "move" && !order?.includes(command.zoom as number)) order?.push(command.zoom as number);
        return null;
      };
    }

    tabs.forEach(load);
    for (let step = 0; step < 250; step += 1) {
      const tab = oneOf(tabs);
      const chance = random();
      if (!tab.live) await clock.pass(100);
      else if (chance < 0.04) load(tab);
      else if (chance < 0.09) oneOf([...tab.browser.sockets])?.drop(oneOf([1006, 1013, 4429, null]));
      else if (chance < 0.12) tab.browser.socketsOpen = random() < 0.6;
      else void tab.live.run(edit(tab, tab.live, step));
      await clock.pass(random() * 200);

      for (const { live, counter, moves, exact, loadedAt } of tabs) {
        if (!live) continue;
        const shown = Number(live.document.require(counter).props.x ?? 0);
        // My own moves never show twice, and never go back while they are on their way.
        if (exact && live.seq >= loadedAt) expect(shown).toBe(moves);
        else expect(shown).toBeLessThanOrEqual(moves);
        if (live.status.value.waiting === 0 && exact) expect(server.document.require(counter).props.x ?? 0).toBe(moves);
      }
    }

    stormy = false;
    for (const browser of browsers) browser.socketsOpen = true;
    await clock.pass(90_000);
    for (const { live, counter, moves, browser } of tabs) {
      expect(live?.status.value).toMatchObject({ link: "online", waiting: 0 });
      expect(live?.document.records).toEqual(server.document.records);
      expect(live?.document.entries("scene")).toEqual(server.document.entries("scene"));
      expect(server.document.require(counter).props.x ?? 0).toBe(moves);
      expect(moved.get(counter)).toEqual(Array.from({ length: moves }, (_, index) => index + 1));
      expect(browser.stored.size).toBe(0);
    }
  },
);
