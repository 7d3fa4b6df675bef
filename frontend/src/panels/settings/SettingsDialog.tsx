// The dialog of the project's settings. Each takes effect as it is entered.

import "./settings.css";
import { settingsOf } from "../../model/settings";
import { Dialog } from "../../ui/Dialog";
import { propertyOf, ValueField } from "../tabs/ValueRow";
import { useEditing } from "../workbench";
import { GameScaleSelect } from "./GameScaleSelect";
import { setSymbolScale } from "./projectSettings";

export function SettingsDialog() {
  const { editor, closeDialog } = useEditing();
  return (
    <Dialog title="Project settings" onClose={closeDialog}>
      <div className="setting">
        <strong>Symbol scale</strong>
        <ValueField
          property={propertyOf("settings", "symbol_scale")}
          values={[settingsOf(editor.document).symbol_scale]}
          onChange={(scale) => setSymbolScale(editor, scale as number)}
        />
        <p className="muted">
          From 0.1 to 4. The symbols of cameras, containers and the like are 18 world units wide, times this.
        </p>
      </div>
      <div className="setting">
        <strong>Game scale</strong>
        <GameScaleSelect />
        <p className="muted">
          How large the camera's view is shown. Auto is the largest step that fits, and keeps pixel art even. Fit fills
          the tab.
        </p>
      </div>
      <p className="muted">Settings are the same for everyone in the project.</p>
    </Dialog>
  );
}
