import { beforeEach, expect, test } from "vitest";
import type * as wire from "../../src/generated/wire";
import { apply } from "../../src/model/document/changes";
import { Document } from "../../src/model/document/document";
import { stroke } from "../../src/model/document/strokes";
import { Past } from "../../src/sync/past";
import type { Source } from "../../src/sync/ports";
import { RecentEvents } from "../../src/sync/recentEvents";
import { Replica } from "../../src/sync/replica";
import { asset, layer } from "../model/records";
import { FakeServer, START } from "./fakeServer";

const HEAD = 2000;
const move = (dx: number): wire.Command => ({ type: "move", ids: ["crate"], dx, dy: 0 });

// Each event moves the crate by 1, so its x is the number of the moment.
const server = new FakeServer();
for (let count = 0; count < HEAD; count += 1) server.submit("ben", move(1));

let past: Past;
let replica: Replica;
let requests: { what: string; answer(): void; fail(): void }[];
let longestPage: number;

function held<Value>(what: string, make: () => Value): Promise<Value> {
  return new Promise((resolve, reject) => {
    requests.push({ what, answer: () => resolve(make()), fail: () => reject(new Error("No connection")) });
  });
}

function documentAt(seq: number): wire.ProjectDocument {
  const document = new Document(START);
  for (const event of server.log.slice(0, seq)) apply(document, event.changes);
  return { ...server.snapshot("ada"), seq, records: [...document.records.values()] };
}

/** Gives what the oldest request was for. */
async function settle(how: "answer" | "fail" = "answer"): Promise<string | undefined> {
  const request = requests.shift();
  request?.[how]();
  await new Promise((resolve) => setImmediate(resolve));
  return request?.what;
}

const xIn = (document: Document | null) => document && (document.require("crate").props.x ?? 0);

beforeEach(() => {
  requests = [];
  longestPage = Infinity;
  replica = new Replica(server.snapshot("ada"));
  const source: Pick<Source, "document" | "events"> = {
    document: (at) => held(`document ${at}`, () => documentAt(at as number)),
    events: (after, limit) => held("events", () => server.log.slice(after, after + Math.min(limit, longestPage))),
  };
  past = new Past(source as Source, replica);
});

test("a near moment comes from events, without my waiting edits, and leaves the live document alone", async () => {
  replica.add({ type: "set", ids: ["crate"], props: { y: 7 } });
  past.go(HEAD - 10);
  expect(await settle()).toBe("events");
  expect([xIn(past.document), past.document?.require("crate").props.y]).toEqual([HEAD - 10, undefined]);
  expect([xIn(replica.document), replica.document.require("crate").props.y]).toEqual([HEAD, 7]);

  for (const seq of [HEAD - 30, HEAD - 3, HEAD - 11]) {
    past.go(seq);
    expect([past.shown.value, xIn(past.document), requests.length]).toEqual([seq, seq, 0]);
  }
});

test("a dragged slider asks only for where it is once the last request is answered", async () => {
  for (const seq of [1400, 1000, 700, 100]) past.go(seq);
  expect([await settle(), await settle(), await settle()]).toEqual(["document 1400", "document 100", undefined]);
  expect(xIn(past.document)).toBe(100);
});

test.each([null, HEAD - 1])("a late answer does not replace %s", async (wanted) => {
  past.events.keep(server.log.slice(-1));
  past.go(100);
  past.go(wanted);
  await settle();
  expect([past.shown.value, xIn(past.document), requests.length]).toEqual([wanted, wanted, 0]);
});

test("events that are too large for one page give way to the document", async () => {
  longestPage = 3;
  past.go(HEAD - 10);
  expect([await settle(), await settle()]).toEqual(["events", `document ${HEAD - 10}`]);
  expect(xIn(past.document)).toBe(HEAD - 10);
});

test("a failure is told, and what was shown stays", async () => {
  const reasons: string[] = [];
  past.failed.subscribe((reason) => reasons.push(reason));
  const reached = past.reach(100);
  await settle("fail");
  expect([await reached, past.wanted.value, reasons, requests.length]).toEqual([false, null, ["No connection"], 0]);
});

test("a copy of a document has cells of its own", () => {
  const tilemap = asset("map", "tilemap");
  const document = new Document([tilemap, layer("ground", tilemap)]);
  const paint = (on: Document, value: number) =>
    apply(on, [stroke("ground", on.cells("ground"), [{ at: [[1, 2]], value }])]);
  paint(document, 5);
  const copy = document.copy();
  expect(copy.cells("ground").at(1, 2)).toEqual({ value: 5 });
  paint(copy, 6);
  expect([document, copy].map((one) => one.cells("ground").at(1, 2).value)).toEqual([5, 6]);
});

test("the events that are kept are bounded, and the oldest go first", () => {
  const events = new RecentEvents();
  const [first] = server.log;
  events.keep(
    Array.from({ length: 20_000 }, (_, index) => ({ ...(first as NonNullable<typeof first>), seq: index + 1 })),
  );
  expect([events.between(0, 5), events.between(19_000, 20_000)?.length]).toEqual([null, 1000]);
});
