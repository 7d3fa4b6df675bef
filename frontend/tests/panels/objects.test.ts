// The rows of the Scene objects panel, and what a drop among them means.

import { expect, test } from "vitest";
import { Document } from "../../src/model/document/document";
import type { SceneObject } from "../../src/model/scene/objects";
import { draggedBy, dropCommand, makesCycle } from "../../src/panels/objects/drops";
import { restackCommand } from "../../src/panels/objects/restacking";
import { afterPress, type RowSelection } from "../../src/panels/objects/rowSelection";
import { foundRows, idsBetween, lastUnder, type Row, treeRows, wayTo } from "../../src/panels/objects/rows";
import { FlatScene } from "../../src/viewport/flatScene";
import { placed, SCENE, SPRITE } from "../model/records";

const document = new Document([
  ...[SCENE, SPRITE],
  { id: "props", type: "group", kind: "group", place: { order: "V", owner: "scene" }, props: {}, stamp: 1 },
  placed("crate", SPRITE, { order: "A" }),
  placed("lid", SPRITE, { parent: "crate" }),
  placed("tree", SPRITE, { order: "B", group: "props" }),
  placed("nest", SPRITE, { parent: "tree" }),
  placed("bush", SPRITE, { order: "C", group: "props" }),
  placed("hero", SPRITE, { order: "D" }),
]);
const scene = new FlatScene(document, "scene");
const rows = (...unfolded: string[]) => treeRows(scene.objects, scene.depths, new Set(unfolded));
const outline = (...unfolded: string[]) => rows(...unfolded).map(({ id, depth }) => " ".repeat(depth) + id);

test("a scene opens folded, and members stand one step inside their group", () => {
  expect(outline("tree")).toEqual(["crate", "props", "hero"]);
  expect(outline("props", "tree")).toEqual(["crate", "props", " tree", "  nest", " bush", "hero"]);
});

test("a range brings a folded group's members, and no folded children", () => {
  expect(idsBetween(rows(), 2, 0)).toEqual(["crate", "tree", "bush", "hero"]);
  expect(idsBetween(rows("props"), 0, 2)).toEqual(["crate", "tree"]);
});

test.each([
  ["a press selects one row", "crate, hero", "hero"],
  ["a press on a selected row keeps the others", "crate, ctrl hero, crate", "crate hero"],
  ["Ctrl toggles", "crate, ctrl hero, ctrl crate", "hero"],
  ["Ctrl adds and removes all members of a group", "hero, ctrl props, ctrl crate, ctrl props", "hero crate"],
  ["a range runs upwards too", "hero, shift props", "tree bush hero"],
  ["another range starts from the same row", "props, shift hero, shift crate", "crate tree bush"],
  ["a range starts at the last Ctrl-click", "crate, ctrl hero, shift props", "tree bush hero"],
  ["Ctrl with Shift adds the range", "crate, ctrl hero, ctrl shift props", "crate hero tree bush"],
  ["without a start, Shift adds one row", "shift crate, shift hero", "crate hero"],
])("%s", (_, presses, selected) => {
  const shown = rows();
  let selection: RowSelection = { ids: [], anchor: null };
  for (const press of presses.split(", ")) {
    const row = shown.find(({ id }) => press.endsWith(id)) as Row;
    selection = afterPress(shown, selection, row, { range: press.includes("shift"), toggle: press.includes("ctrl") });
  }
  expect(selection.ids.join(" ")).toBe(selected);
});

test("a search lists matches under the rows that lead to them", () => {
  const found = (search: string) => foundRows(scene, search).map(({ id, leads }) => (leads ? `(${id})` : id));
  expect(found("NES")).toEqual(["(props)", "(tree)", "nest"]);
  expect(found("h")).toEqual(["(props)", "bush", "hero"]);
  expect(found("crate")).toEqual(["crate"]);
});

test("selecting unfolds the way, except into a group that is wholly selected", () => {
  const way = (...ids: string[]) => [
    ...wayTo(
      ids.map((id) => scene.get(id) as SceneObject),
      (group) => document.members(group),
    ),
  ];
  expect([way("nest"), way("bush"), way("tree", "bush")]).toEqual([["tree", "props"], ["props"], []]);
});

test.each([
  ["hero", "crate", "inside", { type: "reparent", parent: "crate" }],
  ["hero", "lid", "after", { type: "reparent", parent: "crate", before: null }],
  ["lid", "crate", "after", { type: "reparent", parent: null, before: "tree" }],
  ["lid", null, "inside", { type: "reparent", parent: null }],
  ["crate", "props", "after", { type: "reparent", before: "hero" }],
  ["hero", "props", "inside", { type: "join_group", group: "props", before: null }],
  ["hero", "tree", "after", { type: "join_group", before: "bush" }],
  ["crate", "bush", "after", { type: "join_group", before: null }],
  ["lid", "props", "inside", { type: "batch", commands: [{ type: "reparent" }, { type: "join_group" }] }],
] as const)("%s dropped on %s (%s)", (id, onto, zone, command) => {
  expect(dropCommand(document, { ids: [id] }, onto, zone)).toMatchObject(command);
});

test("a group moves only within the top level, and nothing drops on itself", () => {
  const group = draggedBy(document, "props", ["tree", "bush"]);
  expect(dropCommand(document, group, "crate", "before")).toEqual({
    type: "move_group",
    group: "props",
    before: "crate",
  });
  expect(dropCommand(document, group, "crate", "inside")).toBeNull();
  expect(dropCommand(document, { ids: ["hero"] }, "hero", "before")).toBeNull();
  expect(["lid", "nest"].map((onto) => makesCycle(document, { ids: ["crate"] }, onto))).toEqual([true, false]);
});

test.each(["props", "hero"])("a group that is selected with other rows stays a group when %s is dragged", (row) => {
  expect(dropCommand(document, draggedBy(document, row, ["tree", "bush", "hero"]), "crate", "before")).toMatchObject({
    commands: [
      { type: "move_group", group: "props", before: "crate" },
      { type: "reparent", ids: ["hero"], before: "crate" },
    ],
  });
});

test("members that are dragged by one of their own rows leave the group", () => {
  const members = draggedBy(document, "bush", ["tree", "bush"]);
  expect(dropCommand(document, members, "crate", "before")).toMatchObject({ type: "reparent", ids: ["tree", "bush"] });
});

test("the gap after an unfolded row lies below all that is under it", () => {
  expect([0, 1, 2, 5].map((at) => lastUnder(rows("props", "tree"), at))).toEqual([0, 4, 3, 5]);
});

test.each([
  ["tree bush", "forward", { type: "move_group", before: null }],
  ["tree bush", "backward", { type: "move_group", before: "crate" }],
  ["hero tree bush", "back", { commands: [{ type: "move_group", before: "crate" }, { ids: ["hero"] }] }],
  ["hero tree bush", "front", { type: "restack", ids: [] }],
  ["tree", "front", { type: "restack", ids: ["tree"] }],
] as const)("%s sent %s", (ids, to, command) => {
  expect(restackCommand(document, ids.split(" "), to)).toMatchObject(command);
});

test("a group and a row that are dropped where they stand send nothing", () => {
  expect(dropCommand(document, draggedBy(document, "hero", ["tree", "bush", "hero"]), "crate", "after")).toBeNull();
});
