// One page against the fake server, a fault at a time.

import { beforeEach, expect, test } from "vitest";
import type * as wire from "../../src/generated/wire";
import type { LiveProject } from "../../src/sync/liveProject";
import { FakeBrowser } from "./fakeBrowser";
import { FakeClock } from "./fakeClock";
import { FakeServer } from "./fakeServer";

let clock: FakeClock;
let server: FakeServer;
let browser: FakeBrowser;
let live: LiveProject;
let refusals: string[];

const move = (dx: number): wire.Move => ({ type: "move", ids: ["crate"], dx, dy: 0 });
const shownX = () => live.document.get("crate")?.props.x;
const sentCommands = () => browser.sent.flatMap((frame) => (frame.type === "command" ? frame.command : []));

async function open(): Promise<void> {
  const opening = browser.open();
  await clock.pass(100);
  live = await opening;
  live.refused.subscribe((message) => refusals.push(message));
}

beforeEach(() => {
  clock = new FakeClock();
  server = new FakeServer();
  browser = new FakeBrowser("ada", server, clock);
  refusals = [];
  return open();
});

test("an edit shows at once, and is saved when its event comes", async () => {
  void live.run(move(5));
  expect([shownX(), live.status.value.waiting]).toEqual([5, 1]);
  await clock.pass(50);
  expect([shownX(), live.status.value.waiting, live.seq]).toEqual([5, 0, 1]);
});

test("a waiting edit is laid over a teammate's", async () => {
  server.submit("ben", move(100));
  void live.run(move(5));
  await clock.pass(15);
  expect([shownX(), live.seq, live.status.value.waiting]).toEqual([105, 1, 1]);
});

test("a refusal rolls one edit back, says why, and leaves the next", async () => {
  browser.turnAway = (command) => (command.type === "move" && command.dx === 5 ? "stale" : null);
  const answers = Promise.all([live.run(move(5)), live.run(move(1))]);
  await clock.pass(50);
  expect([shownX(), refusals]).toEqual([1, ["stale"]]);
  expect(await answers).toMatchObject([null, { seq: 1 }]);
});

test("commands that came too fast go again, in order and without a word", async () => {
  browser.turnAway = () => "rate_limited";
  for (const y of [1, 2, 3]) void live.run({ type: "set", ids: ["crate"], props: { y } });
  await clock.pass(1000);
  let calls = 0;
  browser.turnAway = () => (calls++ % 2 ? null : "rate_limited");
  await clock.pass(3000);
  expect(server.log.map(({ changes }) => (changes[0] as wire.SetValue).after)).toEqual([1, 2, 3]);
  expect(refusals).toEqual([]);
});

test("a heartbeat heals a lost last event", async () => {
  browser.mangle = () => [];
  server.submit("ben", move(7));
  await clock.pass(1100);
  expect(shownX()).toBe(7);
});

test("a silent socket is given up, and its commands go again unchanged", async () => {
  browser.dropSockets(null);
  void live.run(move(5));
  await clock.pass(7000);
  expect(live.status.value).toMatchObject({ link: "offline", waiting: 1 });
  await clock.pass(1000);
  expect(live.status.value).toMatchObject({ link: "online", waiting: 0 });
  const [first, second] = sentCommands();
  expect(second).toEqual(first);
});

test("waits between attempts grow to five seconds, and a socket that alone fails is called blocked", async () => {
  browser.socketsOpen = false;
  browser.dropSockets();
  await clock.pass(20_000);
  const waits = browser.attempts.slice(2).map((at, index) => at - (browser.attempts[index + 1] as number) - 40);
  expect(waits).toEqual([500, 1000, 2000, 4000, 5000, 5000]);
  expect(live.status.value.link).toBe("blocked");
});

test("an edit whose answer was lost shows once after a reload", async () => {
  void live.run(move(5));
  await clock.pass(12);
  live.close();
  browser.socketsOpen = false;
  await open();
  expect([shownX(), live.status.value.waiting]).toEqual([5, 1]);
  browser.socketsOpen = true;
  await clock.pass(2000);
  expect([shownX(), live.status.value.waiting, server.log.length]).toEqual([5, 0, 1]);
});

test("a tab that reconnects sends what a closed tab left, and passes over a damaged entry", async () => {
  const closed = live;
  await open();
  browser.dropSockets();
  void closed.run(move(5));
  closed.close();
  browser.stored.set("diorama.queue.ada.castle.damaged", "{");
  await clock.pass(1000);
  expect([shownX(), server.log.length]).toEqual([5, 1]);
});

test("another account in the same browser does not get my queue", async () => {
  void live.run(move(5));
  live.close();
  const ben = Object.assign(new FakeBrowser("ben", server, clock), { stored: browser.stored });
  void ben.open();
  await clock.pass(1000);
  expect([server.log.length, browser.stored.size]).toEqual([0, 1]);
});

test("a full storage is told until the edit is saved", async () => {
  browser.storageFull = true;
  void live.run(move(5));
  expect(live.status.value.fragile).toBe(true);
  await clock.pass(50);
  expect([live.status.value.fragile, server.log.length]).toEqual([false, 1]);
});

test.each([
  ["not_signed_in", () => browser.dropSockets(4401)],
  ["not_found", () => browser.dropSockets(4404)],
  ["not_signed_in", () => Object.assign(browser, { turnAway: () => "not_signed_in" })],
  ["not_signed_in", () => Object.assign(browser, { httpFails: () => "not_signed_in" }).dropSockets()],
  ["not_found", () => Object.assign(browser, { httpFails: () => "not_found" }).dropSockets()],
])("it ends as %s and keeps the queue (%#)", async (ending, fail) => {
  void live.run(move(5));
  fail();
  await clock.pass(20_000);
  expect([live.ending.value, browser.stored.size, browser.attempts.length]).toEqual([ending, 1, 1]);
});

test("a page that is ahead of the log loads again, and keeps its queue", async () => {
  server.submit("ben", move(100));
  await clock.pass(50);
  browser.dropSockets();
  server.forget();
  void live.run(move(5));
  await clock.pass(3000);
  expect([shownX(), live.seq, live.status.value.waiting]).toEqual([5, 1, 0]);
});

test("a page loads again if the log has grown back to its number by other events", async () => {
  server.submit("ben", move(100));
  await clock.pass(50);
  browser.dropSockets();
  server.forget();
  server.submit("ben", move(7));
  await clock.pass(3000);
  expect([shownX(), live.seq]).toEqual([7, 1]);
});

test("a command that is too large for the socket is given up, and the others go on", async () => {
  void live.run({ type: "set", ids: ["crate"], props: { name: "x".repeat(1000) } });
  void live.run(move(5));
  browser.dropSockets(1009);
  await clock.pass(1000);
  expect([server.log.map(({ type }) => type), refusals.length]).toEqual([["move"], 1]);
});

test("the role and a stalled database follow the server's word", async () => {
  browser.tell({ type: "hello", peer: "ada 1", role: "viewer" });
  browser.tell({ type: "heartbeat", seq: 0, stalled: true });
  await clock.pass(20);
  expect(live.status.value).toMatchObject({ role: "viewer", stalled: true });
});

test("undo and redo are offered by my own stack alone", async () => {
  const offered = async (actor: string, command: wire.Command, head = {}) => {
    server.submit(actor, command, head);
    await clock.pass(20);
    return [live.status.value.canUndo, live.status.value.canRedo];
  };
  expect(await offered("ben", move(1))).toEqual([false, false]);
  expect(await offered("ada", move(1))).toEqual([true, false]);
  expect(await offered("ada", { type: "undo" }, { step: "undo" })).toEqual([false, true]);
  expect(await offered("ada", move(1), { step: "none" })).toEqual([false, true]);
  void live.run(move(1));
  expect(live.status.value).toMatchObject({ canUndo: true, canRedo: false });
});

test("leaving the editor lets the last edit arrive", async () => {
  void live.run(move(5));
  live.closeWhenSaved();
  await clock.pass(50);
  expect([server.log.length, browser.sockets.size]).toEqual([1, 0]);
});
