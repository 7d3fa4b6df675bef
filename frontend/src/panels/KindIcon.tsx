// The icon of each kind of asset and object.

import * as icons from "lucide-react";
import { createElement } from "react";
import { NODE_TYPES, type NodeKind } from "../generated/graphNodes";
import type { KindName } from "../generated/kinds";
import { hasIcon, ICON_SIZE, type IconKind, ICONS as SYMBOLS } from "../viewport/symbols/icons";

const ICONS: Record<Exclude<KindName, IconKind | NodeKind>, icons.LucideIcon> = {
  sprite: icons.Image,
  text: icons.Type,
  tilemap: icons.Grid3x3,
  scene: icons.Clapperboard,
  texture: icons.FileImage,
  tileset: icons.LayoutGrid,
  shader: icons.Blend,
  menu: icons.SquareMenu,
  button: icons.RectangleHorizontal,
  menu_image: icons.Image,
  edge: icons.Spline,
  group: icons.Folder,
  folder: icons.Folder,
  file: icons.File,
  frame: icons.Crop,
  layer: icons.Layers,
  tile: icons.Square,
  shape: icons.Pentagon,
  terrain_set: icons.MountainSnow,
  terrain: icons.Mountain,
  enum: icons.List,
  class: icons.Braces,
  settings: icons.Settings,
  view_settings: icons.Eye,
};

export function KindIcon({ kind }: { kind: string }) {
  if (hasIcon(kind)) return <SymbolIcon kind={kind} />;
  const Icon = kind in NODE_TYPES ? icons.Workflow : ICONS[kind as keyof typeof ICONS];
  return <Icon />;
}

/** The file that the view draws. It takes the class of the other icons, to be sized and coloured as they are. */
function SymbolIcon({ kind }: { kind: IconKind }) {
  const viewBox = `${-ICON_SIZE / 2} ${-ICON_SIZE / 2} ${ICON_SIZE} ${ICON_SIZE}`;
  return (
    <svg className="lucide" viewBox={viewBox} strokeLinecap="round" strokeLinejoin="round" aria-hidden="true">
      {SYMBOLS[kind].map(({ tag, attributes: { "stroke-width": strokeWidth, ...rest } }, key) =>
        createElement(tag, { ...rest, strokeWidth, key }),
      )}
    </svg>
  );
}
