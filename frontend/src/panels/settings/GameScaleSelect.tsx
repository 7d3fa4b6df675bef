// Choosing the game scale.

import { type GameScale, settingsOf } from "../../model/settings";
import { ZOOM_STEPS, zoomLabel } from "../../viewport/zoom";
import { useEditing } from "../workbench";
import { setGameScale } from "./projectSettings";

export function GameScaleSelect() {
  const { editor } = useEditing();
  return (
    <select
      aria-label="Game scale"
      title="Game scale, the same for everyone in the project"
      value={settingsOf(editor.document).game_scale}
      disabled={!editor.canEdit}
      onChange={(event) => setGameScale(editor, event.target.value as GameScale)}
    >
      <option value="auto">Auto</option>
      <option value="fit">Fit</option>
      {ZOOM_STEPS.map((step) => (
        <option key={step} value={step}>
          {zoomLabel(step)}
        </option>
      ))}
    </select>
  );
}
