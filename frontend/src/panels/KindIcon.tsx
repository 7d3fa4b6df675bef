// The icon of each kind of asset and object.

import * as icons from "lucide-react";
import type { KindName } from "../generated/kinds";

const ICONS: Record<KindName, icons.LucideIcon> = {
  empty: icons.Crosshair,
  sprite: icons.Image,
  text: icons.Type,
  particles: icons.Sparkles,
  collider: icons.SquareDashed,
  container: icons.Package,
  tilemap: icons.Grid3x3,
  camera: icons.Video,
  behavior: icons.Workflow,
  rigidbody: icons.Weight,
  scene: icons.Clapperboard,
  texture: icons.FileImage,
  tileset: icons.LayoutGrid,
  shader: icons.Blend,
  menu: icons.SquareMenu,
  group: icons.Folder,
  folder: icons.Folder,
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
  const Icon = ICONS[kind as KindName];
  return <Icon />;
}
