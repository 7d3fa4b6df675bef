// The window that the game has, for the tabs of assets that are shown in it.

import { flatten } from "../../model/scene/objects";
import { type Camera, mainCamera } from "../../viewport/gameView";
import type { Workbench } from "../workbench";
import type { Size } from "./sheet/rectangles";

const WITHOUT_CAMERA: Size = { width: 640, height: 360 };

/** The main camera of the active scene. */
export function activeCamera({ editor, tabs }: Workbench): Camera | undefined {
  const [open, scene] = [editor.stage.scene, editor.document.get(tabs.scene.value)];
  if (!scene) return undefined;
  return mainCamera(open?.owner === scene.id ? open.enabled(["camera"]) : flatten(editor.document, scene.id));
}

export function windowOf(camera: Camera | undefined): Size {
  const { width, height } = camera?.props ?? WITHOUT_CAMERA;
  return width >= 1 && height >= 1 ? { width: Math.round(width), height: Math.round(height) } : WITHOUT_CAMERA;
}
