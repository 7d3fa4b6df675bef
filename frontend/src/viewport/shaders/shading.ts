// Which shader a view shows, and where.

import type { Document } from "../../model/document/document";
import type { Id } from "../../model/document/records";
import type { Point } from "../../model/geometry/matrix";
import { plus } from "../../model/geometry/points";
import { editorOrigin } from "../../model/scene/shapes";
import { definition } from "../../model/scene/values";
import { settingsOf } from "../../model/settings";
import type { FlatScene } from "../flatScene";
import { type Camera, mainCamera } from "../gameView";
import { Carried, type Held } from "../marks";
import type { View } from "../view";
import type { Shading } from "./pass";

/** Empty for none, or for one that has been deleted. */
export function shaderCode(document: Document, shader: Id | null | undefined): string {
  return definition(document, shader, "shader")?.code ?? "";
}

/** For a frame of some size in the world, which is in the middle of the view unless it has a `center`. */
export function shadingIn(view: View, code: string, resolution: Point, seconds = 0, center?: Point): Shading {
  const { x, y, zoom } = view.viewpoint.value;
  const [[width, height], [middleX, middleY], { origin }] = [resolution, center ?? [x, y], view];
  const left = Math.round(origin[0] + (middleX - width / 2) * zoom);
  const top = Math.round(origin[1] + (middleY - height / 2) * zoom);
  const frame = { left, top, right: left + Math.round(width * zoom), bottom: top + Math.round(height * zoom) };
  return { code, frame, resolution, seconds };
}

/** The main camera, if the eye asks for its shader in the Scene tab. */
export function previewedCamera(scene: FlatScene): Camera | undefined {
  return settingsOf(scene.document).camera_shader ? mainCamera(scene.enabled(["camera"])) : undefined;
}

/** For the Scene tab, where the frame goes with a drag of the camera. */
export function editorShading(scene: FlatScene, view: View, held: readonly Held[]): Shading | null {
  const camera = previewedCamera(scene);
  const code = shaderCode(scene.document, camera?.props.shader);
  if (!camera || !code) return null;
  const center = plus(editorOrigin(camera), new Carried(scene, held).dragOf(camera.id));
  return shadingIn(view, code, [camera.props.width, camera.props.height], 0, center);
}
