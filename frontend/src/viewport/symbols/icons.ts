// The icons of the kinds that have no picture of their own, read from the files that the view and the panels share.

import behavior from "./icons/behavior.svg?raw";
import camera from "./icons/camera.svg?raw";
import collider from "./icons/collider.svg?raw";
import container from "./icons/container.svg?raw";
import empty from "./icons/empty.svg?raw";
import particles from "./icons/particles.svg?raw";
import rigidbody from "./icons/rigidbody.svg?raw";

/** The side of an icon in its file, and in the world at a symbol scale of 1. */
export const ICON_SIZE = 18;

export interface IconShape {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
}

export const ICONS = {
  behavior: shapesOf(behavior),
  camera: shapesOf(camera),
  collider: shapesOf(collider),
  container: shapesOf(container),
  empty: shapesOf(empty),
  particles: shapesOf(particles),
  rigidbody: shapesOf(rigidbody),
};

export type IconKind = keyof typeof ICONS;

export function hasIcon(kind: string): kind is IconKind {
  return Object.hasOwn(ICONS, kind);
}

/** The files are flat lists of shapes, and a test keeps them so. */
function shapesOf(file: string): IconShape[] {
  return Array.from(file.matchAll(/<(\w+) ([^>]*)\/>/g), ([, tag = "", rest = ""]) => ({
    tag,
    attributes: Object.fromEntries(Array.from(rest.matchAll(/([\w-]+)="([^"]*)"/g), (found) => found.slice(1))),
  }));
}
