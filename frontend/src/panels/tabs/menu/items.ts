// The buttons and images of a menu, laid out in a window.

import { MENU_LOOK } from "../../../generated/constants";
import type { DefinitionProps } from "../../../generated/kinds";
import type { Document } from "../../../model/document/document";
import type { Id } from "../../../model/document/records";
import { type Picture, picture } from "../../../model/scene/pictures";
import { definition } from "../../../model/scene/values";
import type { Rectangle, Size } from "../sheet/rectangles";

export const WAYS = ["up", "down", "left", "right"] as const;
export type Way = (typeof WAYS)[number];

/** The rectangle is in pixels of the window. */
interface Laid extends Rectangle {
  readonly id: Id;
  readonly name: string;
}

export interface Button extends Laid {
  readonly kind: "button";
  readonly props: DefinitionProps["button"];
}

export interface MenuImage extends Laid {
  readonly kind: "menu_image";
  readonly props: DefinitionProps["menu_image"];
  /** Null if it is missing. */
  readonly shown: Picture | null;
}

export type Item = Button | MenuImage;

export interface Layout {
  readonly id: Id;
  readonly props: DefinitionProps["menu"];
  readonly window: Size;
  readonly buttons: readonly Button[];
  /** From back to front. */
  readonly items: readonly Item[];
}

export function layOut(document: Document, menu: Id, window: Size): Layout | undefined {
  const own = definition(document, menu, "menu");
  if (!own) return undefined;
  const inWindow = ({ x, y, width, height }: Rectangle) => ({
    x: x * window.width,
    y: y * window.height,
    width: width * window.width,
    height: height * window.height,
  });
  const images = document.entries(menu, "menu_image").map(({ id }): MenuImage => {
    const props = definition(document, id, "menu_image") as MenuImage["props"];
    const [shown, box] = [picture(document, props), inWindow(props)];
    const length = (side: keyof Size) =>
      box[side] || (shown ? shown[side] * own.zoom : window[side] * MENU_LOOK.missing_share);
    return {
      ...box,
      width: length("width"),
      height: length("height"),
      id,
      name: props.name,
      kind: "menu_image",
      props,
      shown,
    };
  });
  const buttons = document.entries(menu, "button").map(({ id }): Button => {
    const props = definition(document, id, "button") as Button["props"];
    return { ...inWindow(props), id, name: props.name, kind: "button", props };
  });
  return { id: menu, props: own, window, buttons, items: [...images, ...buttons] };
}

/** Undefined if none is chosen, and null if it is missing. */
export function pictureOf(document: Document, { props }: Button, state: "up" | "down"): Picture | null | undefined {
  const chosen = { texture: props[`${state}_texture`], frame: props[`${state}_frame`] };
  return chosen.texture || chosen.frame ? picture(document, chosen) : undefined;
}

/** In their order, without those that have been deleted. */
export function neighboursOf(button: Button, way: Way, buttons: readonly Button[]): Button[] {
  return button.props[`neighbours_${way}`].flatMap((other) => buttons.find(({ id }) => id === other) ?? []);
}

export function startingFocus({ props, buttons }: Layout): Button | undefined {
  const visible = props.touch_only ? [] : buttons.filter((button) => button.props.visible);
  return visible.find(({ id }) => id === props.focus) ?? visible[0];
}
