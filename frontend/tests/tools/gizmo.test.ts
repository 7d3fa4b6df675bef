// Where a gizmo is gripped, and the values that its drags give.

import { describe, expect, test } from "vitest";
import type * as wire from "../../src/generated/wire";
import { apply } from "../../src/model/document/changes";
import { Document } from "../../src/model/document/document";
import type { Point } from "../../src/model/geometry/matrix";
import { find, ifSet, type SceneObject } from "../../src/model/scene/objects";
import { write } from "../../src/model/scene/overrides";
import { snapContext } from "../../src/model/scene/snapContext";
import { setCommand } from "../../src/tools/gestures/gesture";
import { knobGesture } from "../../src/tools/gestures/knob";
import { resized } from "../../src/tools/gestures/resize";
import type { Pointer } from "../../src/tools/states/state";
import { type Gizmo, gizmoOf, gripAt, handleAt } from "../../src/viewport/gizmo/gizmo";
import { Stage } from "../../src/viewport/stage";
import { asset, placed, SCENE, SPRITE } from "../model/records";

function documentWith(kind: string, props = {}, parentProps = {}) {
  const own = asset("own", kind);
  const size = kind === "sprite" || kind === "collider" ? { width: 40, height: 40 } : {};
  const item = placed("it", own, { parent: "parent" }, { ...size, ...props });
  return new Document([SCENE, SPRITE, own, placed("parent", SPRITE, {}, parentProps), item]);
}

const objectOf = (...given: Parameters<typeof documentWith>) => find(documentWith(...given), "it") as SceneObject;
const gizmo = (item: SceneObject) => gizmoOf(item, null, 18) as Gizmo;

describe("grips", () => {
  const sideAt = (item: SceneObject, point: Point, pixel = 1) => {
    const grip = gripAt(gizmo(item), point, pixel);
    return grip?.part === "side" ? grip.side.join() : (grip?.part ?? null);
  };

  test("a handle reaches 7 screen pixels outwards and 3.5 inwards, at any zoom and scale", () => {
    const along = (item: SceneObject, pixel: number, ...xs: number[]) => xs.map((x) => sideAt(item, [x, 0], pixel));
    expect(along(objectOf("sprite"), 1, 16.4, 16.6, 26.9, 27.1)).toEqual([null, "1,0", "1,0", null]);
    expect(along(objectOf("sprite", { scale: 2 }), 0.5, 38.2, 38.3, 43.4, 43.6)).toEqual([null, "1,0", "1,0", null]);
  });

  test("a tiny sprite keeps a body, and handles and knob turn with their object", () => {
    expect(sideAt(objectOf("sprite", { width: 4, height: 4 }), [0, 0])).toBe(null);
    const turned = objectOf("sprite", { rotation: 90 });
    expect([sideAt(turned, [-20, 20]), sideAt(turned, [44, 0]), sideAt(turned, [0, -44])]).toEqual([
      "1,1",
      "knob",
      null,
    ]);
  });

  test("each kind has its own parts", () => {
    const handles = (kind: string, shape?: string) => gizmoOf(objectOf(kind, { shape }), null, 18)?.sides.length;
    expect(["box", "circle", "polygon", "frame"].map((shape) => handles("collider", shape))).toEqual([8, 4, 0, 0]);
    expect(["tilemap", "particles", "container", "camera"].map((kind) => handles(kind))).toEqual([0, 0, 0, undefined]);
  });

  test("a polygon takes a corner anywhere on its outline, and a polyline, which is moved by it, in the middle", () => {
    const parts = (shape: string) => [-8, 0].map((x) => sideAt(objectOf("collider", { shape }), [x, -16 - 2 * x], 0.1));
    const quarter = (shape: string) => sideAt(objectOf("collider", { shape }), [-4, -8], 0.1);
    expect([...parts("polygon"), quarter("polygon")]).toEqual(["outline", "corner", "outline"]);
    expect([...parts("polyline"), quarter("polyline")]).toEqual(["outline", "corner", null]);
  });

  test("a frame collider's corners are those of the frame that its parent shows", () => {
    const { polygon } = gizmo(objectOf("collider", { shape: "frame" }, { frame: "run" }));
    expect(polygon?.key).toBe("outline.run");
  });
});

describe("resizing", () => {
  test("a centred object shifts by half the change, and sizes are whole and at least 1", () => {
    expect(resized(objectOf("sprite"), [1, 0], [10.6, 99])).toEqual({ width: 51, height: 40, x: 5.5, y: 0 });
    expect(resized(objectOf("sprite"), [-1, -1], [500, -4])).toEqual({ width: 1, height: 44, x: 19.5, y: -2 });
    expect(resized(objectOf("sprite", { height: 20 }), [1, 1], [40, 0], true)).toMatchObject({ width: 80, height: 40 });
    expect(resized(objectOf("collider", { shape: "circle" }), [0, -1], [9, -4.2])).toEqual({ radius: 20 });
  });

  test("the far corner stays still under any pivot, turn, scale and mirroring", () => {
    const own = { x: 7, pivot: [0.25, 1], rotation: 33, scale: 1.5, mirror_x: true };
    const item = objectOf("sprite", own, { rotation: -70, scale: 2, mirror_y: true });
    const [x, y] = handleAt(gizmo(item), [1, -1]);
    const after = ifSet(item, resized(item, [-1, 1], [-13, 8]));
    expect([after.props.width, after.props.height]).toEqual([53, 48]);
    expect(handleAt(gizmo(after), [1, -1])).toEqual([expect.closeTo(x), expect.closeTo(y)]);
  });
});

describe("the knob", () => {
  const pointer = (world: Point, keys = {}): Pointer => ({
    screen: world,
    world,
    shift: false,
    toggles: false,
    flips: false,
    ...keys,
  });
  const dragged = (path: Point[], keys = {}, snaps: wire.SnapContext = {}, item = objectOf("sprite")) => {
    const gesture = knobGesture(gizmo(item), pointer([0, -44]), snapContext(snaps), 1);
    return path.map((point) => gesture(pointer(point, keys)).props).at(-1);
  };
  const circling = (...degrees: number[]) =>
    degrees.map((one): Point => [44 * Math.sin((one * Math.PI) / 180), -44 * Math.cos((one * Math.PI) / 180)]);

  test("its first pixels decide between scaling and turning, for good", () => {
    expect(
      dragged([
        [1, -48],
        [90, -54],
      ]),
    ).toEqual({ scale: 1.5 });
    expect(
      dragged([
        [4, -45],
        [0, -200],
      ]),
    ).toEqual({ rotation: 0 });
    expect(
      dragged([
        [0, -40],
        [0, 300],
      ]),
    ).toEqual({ scale: 0.01 });
  });

  test("a turn may pass 180°, and goes the other way under a mirrored parent", () => {
    expect(dragged(circling(5, 120, 240, 400))).toEqual({ rotation: 400 });
    expect(dragged(circling(5, 40), {}, {}, objectOf("sprite", {}, { mirror_x: true }))).toEqual({ rotation: -40 });
  });

  test("Shift turns by 15°, the context by its own steps, and Ctrl flips those", () => {
    const snaps = { snap_rotation: true, angle_step: 45 };
    const turns = [{ shift: true }, {}, { flips: true }].map((keys) => dragged(circling(5, 34), keys, snaps)?.rotation);
    expect(turns).toEqual([30, 45, 34]);
    expect(dragged([[0, -51]], { flips: true }, { scale_step: 0.25 })).toEqual({ scale: 1.25 });
  });
});

test("a draft shows in the scene and not in the document, and leaves a teammate's edit alone", () => {
  const document = documentWith("sprite", { x: 10 });
  const stage = new Stage(document);
  stage.open(document, SCENE.id);
  const child = () => stage.scene?.get("it")?.chain.slice(4);
  const was = stage.scene?.get("parent") as SceneObject;
  stage.draft.set(new Map([["parent", { scale: 3 }]]));
  expect([child(), find(document, "it")?.chain[4]]).toEqual([[30, 0], 10]);

  const theirs = write(document, "parent", { y: 5 }, 2);
  apply(document, theirs);
  stage.note(theirs);
  expect(child()).toEqual([30, 5]);
  stage.draft.set(null);
  expect(child()).toEqual([10, 5]);
  expect(setCommand(document, was, { scale: 3, y: 0 })?.props).toEqual({ scale: 3 });
});
