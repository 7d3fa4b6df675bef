// The theme's colours for what is drawn on a canvas, where CSS does not reach.

import { type Color, parseColor } from "../model/scene/colors";

export const PEOPLE = 8;

export interface Palette {
  readonly ground: Color;
  readonly axis: Color;
  readonly accent: string;
  readonly halo: string;
  readonly danger: string;
  readonly added: string;
  readonly removed: string;
  readonly changed: string;
  readonly collider: string;
  readonly camera: string;
  readonly level: string;
  readonly grid: string;
  readonly snap: string;
  readonly solid: string;
  readonly symbol: string;
  readonly symbolHalo: string;
  readonly link: string;
  readonly namePlate: string;
  /** In CSS pixels. */
  readonly nameSize: number;
  readonly font: string;
  person(color: number): string;
}

/** The token for somebody's colour, by their place among the project's members. */
export function personToken(color: number): string {
  return `--person-${color % PEOPLE}`;
}

export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const token = (name: string) => style.getPropertyValue(name).trim();
  const people = Array.from({ length: PEOPLE }, (_, color) => token(personToken(color)));
  return {
    ground: parseColor(token("--ground")),
    axis: parseColor(token("--axis")),
    accent: token("--accent"),
    halo: token("--halo"),
    danger: token("--danger"),
    added: token("--added"),
    removed: token("--removed"),
    changed: token("--changed"),
    collider: token("--collider"),
    camera: token("--camera"),
    level: token("--level"),
    grid: token("--grid"),
    snap: token("--snap"),
    solid: token("--solid"),
    symbol: token("--symbol"),
    symbolHalo: token("--symbol-halo"),
    link: token("--symbol-link"),
    namePlate: token("--name-plate"),
    nameSize: Number.parseFloat(token("--name-size")),
    font: token("--font"),
    person: (color) => people[color % PEOPLE] as string,
  };
}
