// The browser's model gives Python's answers, on projects that Python built through real commands.

import { expect, test } from "vitest";
import { eachFilled } from "../../src/model/document/cells";
import { apply, changedId, rewind } from "../../src/model/document/changes";
import { Document } from "../../src/model/document/document";
import type { Id } from "../../src/model/document/records";
import type { UserValue } from "../../src/model/document/userValues";
import { halfTurn } from "../../src/model/geometry/angles";
import { quadBox } from "../../src/model/geometry/boxes";
import { decompose } from "../../src/model/geometry/matrix";
import { quantise, roundToStep, tidy } from "../../src/model/geometry/rounding";
import { wouldContainItself } from "../../src/model/scene/containers";
import { drawOrder } from "../../src/model/scene/drawOrder";
import {
  deviating,
  editorMatrix,
  find,
  flatten,
  layersOf,
  objectName,
  referenced,
  type SceneObject,
  shownUnder,
  topmost,
  worldMatrix,
} from "../../src/model/scene/objects";
import { shift, write } from "../../src/model/scene/overrides";
import { hits } from "../../src/model/scene/picking";
import { picture } from "../../src/model/scene/pictures";
import { bounds, editorOutline, feet } from "../../src/model/scene/shapes";
import {
  layerPlane,
  snapContext,
  snapDistance,
  snapRotation,
  snapScale,
  snapsToGeometry,
  toggled,
  withoutSelfSnapping,
} from "../../src/model/scene/snapContext";
import { dragSnapper } from "../../src/model/scene/snapping";
import { layoutText } from "../../src/model/scene/text";
import { type LaidTile, laidMatrix, tilesOf } from "../../src/model/scene/tileLayers";
import { groups, listed, subtree, zIndex } from "../../src/model/scene/tree";
import { uses } from "../../src/model/scene/uses";
import { classMembers, overrides, valuesOf } from "../../src/model/scene/values";
import { predict } from "../../src/sync/predictions";
import { type Case, cases } from "./cases";
import { difference, FLOAT_NOISE } from "./difference";

function agree(sentence: string, ask: (one: Case) => [actual: unknown, expected: unknown], tolerance = 0) {
  test(sentence, () => {
    const failures = cases.flatMap((one) => {
      const found = difference(...ask(one), tolerance);
      return found ? `seed ${one.python.seed}: answer${found}` : [];
    });
    expect(failures.slice(0, 5), `${failures.length} cases differ`).toEqual([]);
  });
}

const ids = (things: readonly { id: Id }[]) => things.map((thing) => thing.id);
const byId = <Answer>(keys: Id[], answer: (id: Id) => Answer) => Object.fromEntries(keys.map((id) => [id, answer(id)]));
const found = (document: Document, id: Id) => find(document, id) ?? expect.unreachable(`${id} was not found`);

function described(document: Document, item: SceneObject) {
  const link = item.props["user.link"] as UserValue | undefined;
  return {
    id: item.id,
    name: objectName(item),
    parent: item.parent?.id ?? null,
    props: item.props,
    overrides: overrides(item),
    matrix: worldMatrix(item),
    editorMatrix: editorMatrix(item),
    z: item.z,
    enabled: item.enabled,
    locked: item.locked,
    color: item.color,
    parallax: item.parallax,
    linked: link?.type === "object" ? (referenced(document, item, link.value as Id)?.id ?? null) : null,
  };
}

function orders(document: Document, owners: Id[]) {
  return byId(owners, (owner) => ({
    tree: ids(flatten(document, owner)),
    drawn: drawOrder(document, owner).map(({ item }) => item.id),
    deviating: [...deviating(flatten(document, owner))].sort(),
    groups: ids(groups(document, owner)),
    zIndexes: listed(document, owner)
      .flatMap((top) => subtree(document, top))
      .map((record) => [record.id, zIndex(document, record)]),
  }));
}

/** Fields that hold their defaults are left out, as Python does. */
function filled(document: Document, layer: Id) {
  const cells = document.cells(layer);
  const stated = (key: string, value: unknown) => (key === "flip_y" || key === "turn" ? value || undefined : value);
  const found: Record<string, unknown> = {};
  for (const chunk of cells.chunks()) {
    eachFilled(chunk, undefined, (x, y, code) => {
      found[`${x} ${y}`] = JSON.parse(JSON.stringify(cells.palette[code], stated));
    });
  }
  return found;
}

function allCells(document: Document) {
  const layers = [...document.records.values()].filter(({ type }) => type === "layer");
  return byId(ids(layers), (layer) => filled(document, layer));
}

test("there are at least 500 cases", () => {
  expect(cases.length).toBeGreaterThanOrEqual(500);
});

agree("replaying the events gives the same records and stamps", ({ python, document }) => [
  Object.fromEntries(document.records),
  python.records,
]);

agree("rewinding the later half of the events gives what the earlier half built", ({ python }) => {
  const half = python.events.length >> 1;
  const changes = (from: number, to?: number) => python.events.slice(from, to).flatMap((event) => event.changes);
  const [rewound, replayed] = [new Document(Object.values(python.records), python.packed), new Document()];
  rewind(rewound, changes(half));
  apply(replayed, changes(0, half));
  const state = (document: Document) => ({
    records: Object.fromEntries(document.records),
    cells: allCells(document),
    orders: orders(document, ids(document.assets("container"))),
  });
  return [state(rewound), state(replayed)];
});

agree("assets are listed and resolved alike", ({ python, document }) => {
  const records = [...document.records.values()].filter((record) => record.type !== "object");
  const answer = {
    assets: ids(document.assets()),
    sprites: ids(document.assets("sprite")),
    values: byId(ids(records), (id) => valuesOf(document, id)?.props),
    members: byId(ids(document.children(null, "class")), (id) => Object.fromEntries(classMembers(document, id))),
  };
  return [answer, python.definitions];
});

agree(
  "a flattened scene has the same values and transforms",
  ({ python, document, objects }) => [objects.map((item) => described(document, item)), python.objects],
  FLOAT_NOISE,
);

agree(
  "finding one object gives what flattening gives",
  ({ python, document }) => [python.objects.map(({ id }) => described(document, found(document, id))), python.objects],
  FLOAT_NOISE,
);

agree("what is shown under an object is what has it as its parent", ({ document, objects }) => [
  objects.map((item) => ids(shownUnder(document, item))),
  objects.map((item) => ids(objects.filter((other) => other.parent === item))),
]);

agree("tree order, groups and draw order are the same", ({ python, document }) => [
  orders(document, Object.keys(python.orders)),
  python.orders,
]);

agree("those orders do not depend on the order in which records were loaded", ({ python }) => [
  orders(new Document(Object.values(python.records).reverse()), Object.keys(python.orders)),
  python.orders,
]);

agree(
  "outlines, pictures and lines of text are the same",
  ({ python, document, objects }) => [
    objects.map((item) => ({
      outline: editorOutline(item),
      feet: feet(item),
      bounds: item.parent ? null : bounds(document, [item]),
      picture: item.kind === "sprite" || item.kind === "particles" ? picture(document, item.props) : null,
      text: item.kind === "text" ? layoutText(item.props) : null,
    })),
    python.shapes,
  ],
  FLOAT_NOISE,
);

agree("a point hits the same objects", ({ python, document, objects }) => {
  const drawn = drawOrder(document, python.scene, objects);
  return [
    python.picks.map(({ point }) => ids(hits(document, drawn, point))),
    python.picks.map((answer) => answer.hits),
  ];
});

agree(
  "a drag lands on the same spot",
  ({ python, document, objects }) => [
    python.snaps.map(({ context, dragged, grabbed, delta, zoom }) => {
      const items = dragged.map((id) => found(document, id));
      return dragSnapper(document, snapContext(context), objects, items, grabbed)(delta, zoom);
    }),
    python.snaps.map((snap) => snap.landing),
  ],
  FLOAT_NOISE,
);

agree("numbers round alike, halves included", ({ python }) => [
  python.roundings.map(({ context: settings, given }) => {
    const context = snapContext(settings);
    return {
      distance: snapDistance(context, given.distance),
      radians: snapRotation(context, given.radians),
      factor: snapScale(context, given.factor),
      tiny: [quantise(given.tiny), tidy(given.tiny), roundToStep(given.tiny, 1e-6)],
      degrees: halfTurn(given.degrees),
    };
  }),
  python.roundings.map((row) => row.rounded),
]);

agree(
  "a matrix comes apart into the same turn, scale and mirror",
  ({ python }) => [python.matrices.map((row) => decompose(row.matrix)), python.matrices.map((row) => row.parts)],
  FLOAT_NOISE,
);

agree("a snap setting is switched alike", ({ python }) => [
  python.toggles.map(({ context, which, on }) => {
    const after = toggled(withoutSelfSnapping(snapContext(context)), which, on);
    return [after.elements.toSorted(), after.modifiers.toSorted(), snapsToGeometry(after)];
  }),
  python.toggles.map((row) => row.after),
]);

agree("the same drops would put a container inside itself", ({ python, document }) => [
  python.containerChecks.map(([asset, owner]) => [asset, owner, wouldContainItself(document, asset, owner)]),
  python.containerChecks,
]);

agree("a record has the same uses", ({ python, document }) => [
  byId(Object.keys(python.uses), (id) => {
    const { placements, referrers } = uses(document, id);
    return { placements: ids(placements), referrers: ids(referrers) };
  }),
  python.uses,
]);

agree("sets and moves are predicted as the changes that the server makes", ({ python }) => {
  const document = new Document(Object.values(python.records));
  const bySlot = (changes: (typeof python.edits)[number]["changes"]) =>
    Object.fromEntries(changes.map((change) => [`${changedId(change)} ${change.key}`, change]));
  const predicted = python.edits.map(({ command, stamp, changes }) => {
    const prediction =
      command.type === "set"
        ? command.ids.flatMap((id) => write(document, id, command.props, stamp))
        : topmost(command.ids.map((id) => found(document, id))).flatMap((item) =>
            shift(document, item, [command.dx, command.dy], stamp),
          );
    apply(document, changes);
    return bySlot(prediction);
  });
  return [predicted, python.edits.map((edit) => bySlot(edit.changes))];
});

agree("replaying the events gives the same cells as loading the document does", ({ python, document }) => [
  [allCells(document), allCells(new Document(Object.values(python.records), python.packed))],
  [python.cells, python.cells],
]);

const EVERYWHERE = { left: -1e4, top: -1e4, right: 1e4, bottom: 1e4 };

agree(
  "a layer lays the same tiles in the same order",
  ({ python, document, objects }) => [
    objects
      .flatMap((item) => layersOf(document, item))
      .map((layer) => ({
        matrix: editorMatrix(layer),
        color: layer.color,
        box: tilesOf(document, layer).box,
        plane: layerPlane(layer),
        tiles: tilesOf(document, layer)
          .laidIn(EVERYWHERE)
          .map((tile) => ({ picture: tile.look.picture, matrix: laidMatrix(tile) })),
      })),
    python.layers.map(({ answer }) => answer),
  ],
  FLOAT_NOISE,
);

agree("culling a layer loses no tile that reaches into the area", ({ python, document, objects }) => {
  const layers = objects.flatMap((item) => layersOf(document, item));
  const seen = (culled: boolean) =>
    python.layers.map(({ area }, index) => {
      const reaches = (tile: LaidTile) => {
        const { left, top, right, bottom } = quadBox(laidMatrix(tile));
        return left <= area.right && right >= area.left && top <= area.bottom && bottom >= area.top;
      };
      const tiles = tilesOf(document, layers[index] ?? expect.unreachable());
      return tiles
        .laidIn(culled ? area : EVERYWHERE)
        .filter(reaches)
        .map(laidMatrix);
    });
  return [seen(true), seen(false)];
});

agree("a stroke is predicted to change the cells that it changes on the server, and can be lifted", ({ python }) => {
  const document = new Document(Object.values(python.records), python.packed);
  const laid = python.strokes.map(({ command }) => predict(document, command, 1) ?? expect.unreachable());
  const predicted = python.strokes.map(({ command }, index) => {
    const [change] = laid[index] ?? [];
    return {
      command,
      count: change?.op === "cells" ? change.after.at.length / 3 : 0,
      cells: filled(document, command.layer),
    };
  });
  rewind(document, laid.flat());
  return [
    [predicted, allCells(document)],
    [python.strokes, python.cells],
  ];
});
