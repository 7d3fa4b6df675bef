// Reads the cases that tests/parity generates, and replays the events of each.

import { readFileSync } from "node:fs";
import { inject } from "vitest";
import type * as wire from "../../src/generated/wire";
import { apply } from "../../src/model/document/changes";
import { Document } from "../../src/model/document/document";
import type { Id } from "../../src/model/document/records";
import type { Box } from "../../src/model/geometry/boxes";
import type { Matrix, Point } from "../../src/model/geometry/matrix";
import { flatten } from "../../src/model/scene/objects";
import type { SnapElement, SnapModifier } from "../../src/model/scene/snapContext";
import type { Drag } from "../../src/model/scene/snapping";

/** Questions are typed. Answers are only compared. */
interface Generated {
  seed: number;
  scene: Id;
  events: Required<Pick<wire.PublicEvent, "changes">>[];
  records: Record<Id, wire.Record>;
  cells: Record<Id, unknown>;
  packed: wire.ProjectDocument["cells"];
  layers: { id: Id; area: Box; answer: unknown }[];
  strokes: { command: wire.Paint; count: number; cells: unknown }[];
  definitions: unknown;
  objects: { id: Id }[];
  shapes: unknown;
  orders: Record<Id, unknown>;
  containerChecks: [asset: Id, owner: Id, answer: boolean][];
  uses: Record<Id, unknown>;
  picks: { point: Point; hits: Id[] }[];
  snaps: (Drag & { context: wire.SnapContext; dragged: Id[]; landing: unknown })[];
  roundings: {
    context: wire.SnapContext;
    given: Record<"distance" | "radians" | "factor" | "tiny" | "degrees", number>;
    rounded: unknown;
  }[];
  matrices: { matrix: Matrix; parts: unknown }[];
  toggles: { context: wire.SnapContext; which: SnapElement | SnapModifier; on: boolean; after: unknown }[];
  edits: { command: wire.Set | wire.Move; stamp: number; changes: wire.SetValue[] }[];
}

export const cases = readFileSync(inject("casesFile"), "utf8")
  .trimEnd()
  .split("\n")
  .map((line) => {
    const python: Generated = JSON.parse(line);
    const document = new Document();
    for (const event of python.events) apply(document, event.changes);
    return { python, document, objects: flatten(document, python.scene) };
  });

export type Case = (typeof cases)[number];
