// What I tell teammates, and what I make of what they tell me.

import { expect, test } from "vitest";
import type * as wire from "../../src/generated/wire";
import { newId } from "../../src/sync/ids";
import { Peers } from "../../src/sync/peers";
import { Presence } from "../../src/sync/presence";
import { shapesOfPeers } from "../../src/tools/sharedShapes";
import { FakeClock } from "./fakeClock";

function speaking() {
  const clock = new FakeClock();
  const frames: wire.PresenceFrame[] = [];
  return { clock, frames, presence: new Presence(clock, (frame) => frames.push(frame)) };
}

const BEN = { id: "b", name: "ben", actor_id: "ben", color: 1 };
const news = (...peers: wire.Peer[]): wire.PeersFrame => ({ type: "peers", peers, left: [] });

test("a moving pointer is sent alone, at most 15 times a second, and its last place is not lost", async () => {
  const { clock, frames, presence } = speaking();
  for (let x = 1; x <= 200; x += 1) {
    presence.update({ pointer: [x, 0], drag: null });
    await clock.pass(5);
  }
  expect(frames).toHaveLength(15);
  await clock.pass(100);
  expect(frames.at(-1)).toEqual({ type: "presence", pointer: [200, 0] });
});

test("alone, it is sent once a second, and at once when somebody comes", async () => {
  const { clock, frames, presence } = speaking();
  presence.setAlone(true);
  for (let x = 1; x <= 300; x += 1) {
    presence.update({ pointer: [x, 0] });
    await clock.pass(5);
  }
  expect(frames).toHaveLength(2);
  presence.setAlone(false);
  expect(frames.at(-1)).toEqual({ type: "presence", pointer: [300, 0] });
});

test("every third heartbeat says everything, within the size of a frame", async () => {
  const { clock, frames, presence } = speaking();
  presence.update({ scene: "yard", selection: Array.from({ length: 5000 }, newId) });
  for (let beat = 0; beat < 6; beat += 1) {
    await clock.pass(1000);
    presence.beat();
  }
  expect(frames.map(({ scene }) => scene)).toEqual(["yard", "yard", "yard"]);
  expect(frames[2]?.selection?.length).toBeGreaterThan(1000);
  expect(JSON.stringify(frames[2]).length).toBeLessThan(64 * 1024);
});

test("peers are merged field by field, without me, until they leave", () => {
  const peers = new Peers(new FakeClock());
  peers.merge(news({ ...BEN, scene: "yard", pointer: [1, 1] }, { ...BEN, id: "me" }), "me");
  peers.merge(news({ ...BEN, pointer: null }), "me");
  expect(peers.present.value).toEqual([{ ...BEN, scene: "yard", pointer: null }]);
  peers.merge({ ...news(), left: ["b"] }, "me");
  expect(peers.present.value).toEqual([]);
});

test("a teammate's drag ends with its event, and a late word of it is ignored", () => {
  const peers = new Peers(new FakeClock());
  const dragAfter = (drag: wire.Peer["drag"]) => {
    peers.merge(news({ ...BEN, drag }), "me");
    return peers.present.value[0]?.drag;
  };
  dragAfter([9, 0]);
  peers.land({ type: "move", actor_id: "ben" } as wire.PublicEvent);
  expect(peers.present.value[0]?.drag).toBeNull();
  expect([dragAfter([10, 0]), dragAfter(null), dragAfter([1, 0])]).toEqual([null, null, [1, 0]]);
});

test("a teammate's shape ends with its event, and only what a gizmo sets is shown of it", () => {
  const peers = new Peers(new FakeClock());
  const shaping = { id: "crate", props: { width: 9, scale: 0, z: 4, x: [[1, 2]], points: 3 } } as wire.Shaping;
  peers.merge(news({ ...BEN, shaping }), "me");
  const draft = shapesOfPeers(peers.present.value, null);
  expect(draft).toEqual(new Map([["crate", { width: 9 }]]));
  expect(shapesOfPeers(peers.present.value, draft)).toBe(draft);
  peers.land({ type: "batch", actor_id: "ben" } as wire.PublicEvent);
  peers.merge(news({ ...BEN, drag: null, shaping }), "me");
  expect(shapesOfPeers(peers.present.value, draft)).toBeNull();
});
