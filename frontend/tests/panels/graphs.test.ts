// The pure rules of the Behavior tab: which edges count, what may be connected, and what a node shows.

import { expect, test } from "vitest";
import { NODE_TYPES, type NodeKind, type Port } from "../../src/generated/graphNodes";
import { Document } from "../../src/model/document/document";
import { type DocumentRecord, recordName } from "../../src/model/document/records";
import { connectable, copyNodes, liveEdges } from "../../src/model/scene/graphs";
import { uses } from "../../src/model/scene/uses";
import { rowsOf } from "../../src/panels/tabs/behavior/cards";
import { endsFor, offered } from "../../src/panels/tabs/behavior/offers";
import { asset, placed, SCENE, SPRITE } from "../model/records";

const WALK = asset("walk", "behavior");

function node(id: string, kind: NodeKind, props = {}): DocumentRecord {
  return { id, type: "graph_node", kind, place: { order: id, owner: WALK.id }, props, stamp: 1 };
}

function ends(text: string) {
  const [from_node = "", from_port = "", to_node = "", to_port = ""] = text.split(" ");
  return { from_node, from_port, to_node, to_port };
}

function graph(...edges: string[]): Document {
  const records = edges.map(
    (text, index): DocumentRecord => ({ ...node(`e${index}`, "move", ends(text)), type: "edge", kind: "edge" }),
  );
  const sums = ["p", "q", "r"].map((id) => node(id, "arithmetic"));
  return new Document([WALK, node("tick", "on_tick"), node("m", "move"), node("n", "move"), ...sums, ...records]);
}

test("an edge without a node is dormant, and of two at a flow output or a value input the later counts", () => {
  const flow = ["tick next m in", "tick next n in", "m next n in", "tick next gone in"];
  const document = graph(...flow, "p result m x", "q result m x", "q result m y");
  expect(liveEdges(document, WALK.id).map(({ id }) => id)).toEqual(["e1", "e2", "e5", "e6"]);
});

test("ports must fit, and only the flow may run in a circle", () => {
  const isAllowed = connectable(graph("p result q a", "q result r a", "m next n in"), WALK.id);
  const good = ["n next m in", "p result r b", "tick seconds m x"];
  const bad = ["r result p a", "p result p b", "tick seconds m object", "tick next m x", "p result m per_second"];
  expect([...good, ...bad].filter((text) => isAllowed(ends(text)))).toEqual(good);
});

test("a copy holds only the edges among its nodes", () => {
  const copied = copyNodes(graph("tick next m in", "p result m x"), WALK.id, new Set(["tick", "m"]));
  expect(copied.nodes.map(({ id }) => id)).toEqual(["m", "tick"]);
  expect(copied.edges).toEqual([ends("tick next m in")]);
});

test("a dropped wire is offered the nodes that fit, and goes to the port that suits it best", () => {
  const seconds = { node: "tick", side: "output", port: NODE_TYPES.on_tick.outputs[1] as Port } as const;
  const object = { node: "m", side: "input", port: NODE_TYPES.move.inputs[1] as Port } as const;
  expect(endsFor(seconds, "set_variable", "new")).toEqual(ends("tick seconds new value"));
  expect(endsFor(object, "find", "new")).toEqual(ends("new object m object"));
  const names = offered(object).map(({ name }) => name);
  expect([names.includes("spawn"), names.includes("random")]).toEqual([true, false]);
});

test("a node says what its references lead to, or what an empty one means", () => {
  const room = asset("room", "container");
  const door = placed("door", SPRITE, { owner: room.id });
  const destroy = node("d", "destroy", { object: "hall/door" });
  const document = new Document([SCENE, SPRITE, room, door, placed("hall", room), destroy]);
  const shown = (one: DocumentRecord) =>
    rowsOf(document, one).flatMap((row) => (row.property.target ? [row.shown] : []));
  expect(shown(node("a", "move"))).toEqual(["This object"]);
  expect(shown(node("a", "get_variable", { scope: "game" }))).toEqual(["Not used"]);
  expect(shown(node("a", "find"))).toEqual(["Whole scene"]);
  expect(shown(node("a", "spawn", { asset: "gone" }))).toEqual([null, "Top level"]);
  expect(shown(destroy)).toEqual(["door"]);
  expect(uses(document, "door").referrers.map(recordName)).toEqual(["Destroy"]);
});

test("On input asks for a code only for a key or a gamepad button", () => {
  const keys = (action?: string) => rowsOf(graph(), node("a", "on_input", { action })).map((row) => row.property.key);
  expect(keys()).toEqual(["action", "when"]);
  expect(keys("key")).toEqual(["action", "code", "when"]);
});
