// Reading the project's settings, which have their defaults until somebody changes one.

import { SETTINGS_IDS } from "../generated/constants";
import { type DefinitionProps, KINDS, type KindName } from "../generated/kinds";
import type { Document } from "./document/document";

export type ViewSettings = Omit<DefinitionProps["view_settings"], "name">;
export type Settings = Omit<DefinitionProps["settings"], "name"> & ViewSettings;

export type GameScale = Settings["game_scale"];
export type EyeSwitch = "symbol" | "name" | "shape" | "shader";
export type EyeKey = Exclude<keyof ViewSettings, "game_scale">;

const DEFAULTS = Object.fromEntries(
  [...KINDS.settings.properties, ...KINDS.view_settings.properties].map((property) => [property.key, property.default]),
);

let latest: { project: unknown; view: unknown; settings: Settings } | null = null;

/** A snapshot, which stays the same object until a setting changes. */
export function settingsOf(document: Document): Settings {
  const [project, view] = [SETTINGS_IDS.settings, SETTINGS_IDS.view_settings].map((id) => document.get(id)?.props);
  if (!latest || latest.project !== project || latest.view !== view) {
    latest = { project, view, settings: { ...DEFAULTS, ...project, ...view } as Settings };
  }
  return latest.settings;
}

/** Null where a kind has no such switch, as a sprite has no symbol. */
export function eyeKey(kind: KindName, which: EyeSwitch): EyeKey | null {
  const key = `${kind}_${which}`;
  return key in DEFAULTS ? (key as EyeKey) : null;
}

/** Whether the eye shows that of a kind. False where the kind has none. */
export function eyeShows(settings: Settings, kind: KindName, which: EyeSwitch): boolean {
  const key = eyeKey(kind, which);
  return key !== null && settings[key];
}
