// Changing the project's settings, for everyone in it.

import type { KindName } from "../../generated/kinds";
import { type EyeSwitch, eyeKey, type GameScale } from "../../model/settings";
import type { Editor } from "../../tools/editor";

export function setSymbolScale(editor: Editor, scale: number): void {
  void editor.run({ type: "set_settings", props: { symbol_scale: scale } });
}

export function setEyeSwitch(editor: Editor, kind: KindName, which: EyeSwitch, on: boolean): void {
  const key = eyeKey(kind, which);
  if (key) void editor.run({ type: "set_view_settings", props: { [key]: on } });
}

export function setGameScale(editor: Editor, scale: GameScale): void {
  void editor.run({ type: "set_view_settings", props: { game_scale: scale } });
}
