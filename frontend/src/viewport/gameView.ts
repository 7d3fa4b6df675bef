// What the main camera shows in a tab of some size, at the game scale.

import type * as wire from "../generated/wire";
import type { Point } from "../model/geometry/matrix";
import { type SceneObject, type SceneObjectOf, worldMatrix } from "../model/scene/objects";
import type { GameScale } from "../model/settings";
import { stepped } from "./zoom";

export type Camera = SceneObjectOf<"camera">;

interface Size {
  readonly width: number;
  readonly height: number;
}

/** The first enabled one, of objects in tree order. */
export function mainCamera(objects: readonly SceneObject[]): Camera | undefined {
  return objects.find((item): item is Camera => item.kind === "camera" && item.enabled);
}

/** Device pixels per world pixel, for a camera's view in a screen of device pixels. */
export function gameZoom(scale: GameScale, view: Size, screen: Size): number {
  if (scale !== "auto" && scale !== "fit") return Number(scale);
  const exact = Math.min(screen.width / view.width, screen.height / view.height);
  // A camera or a tab without a size has no fraction.
  if (!Number.isFinite(exact) || exact <= 0) return 1;
  return scale === "fit" ? exact : stepped(exact, 0);
}

/** The Game tab's still view. The Scene tab adds the camera's `shift`, since it draws the camera there. */
export function gameViewpoint(camera: Camera, scale: GameScale, screen: Size, shift: Point = [0, 0]): wire.Viewpoint {
  const [, , , , x, y] = worldMatrix(camera);
  return { x: x + shift[0], y: y + shift[1], zoom: gameZoom(scale, camera.props, screen) };
}
