// The eye: which symbols, names and shapes the view shows.

import { Eye } from "lucide-react";
import { KINDS } from "../../generated/kinds";
import { type EyeSwitch, eyeKey, eyeShows, settingsOf } from "../../model/settings";
import { EYE_KINDS } from "../../viewport/symbols/symbols";
import { KindIcon } from "../KindIcon";
import { setEyeSwitch } from "../settings/projectSettings";
import { useEditing } from "../workbench";
import { ViewPopover } from "./ViewPopover";

const COLUMNS: readonly [EyeSwitch, string][] = [
  ["symbol", "Symbol"],
  ["name", "Name"],
  ["shape", "Shape"],
];

export function EyeMenu() {
  return (
    <ViewPopover name="eye" label="Symbols, names and shapes" icon={<Eye />}>
      <Switches />
      <p className="muted">The same for everyone in the project.</p>
    </ViewPopover>
  );
}

function Switches() {
  const { editor } = useEditing();
  const settings = settingsOf(editor.document);
  return (
    <table className="eye">
      <thead>
        <tr>
          <th scope="col">Show</th>
          {COLUMNS.map(([which, label]) => (
            <th key={which} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {EYE_KINDS.map((kind) => (
          <tr key={kind}>
            <th scope="row">
              <span className="line">
                <KindIcon kind={kind} />
                {KINDS[kind].label}
              </span>
            </th>
            {(["symbol", "name", kind === "camera" ? "shader" : "shape"] as const).map((which) => (
              <td key={which}>
                {(which === "symbol" || eyeKey(kind, which)) && (
                  <input
                    type="checkbox"
                    aria-label={`${KINDS[kind].label} ${which}`}
                    checked={eyeShows(settings, kind, which)}
                    disabled={!editor.canEdit || !eyeKey(kind, which)}
                    onChange={(event) => setEyeSwitch(editor, kind, which, event.target.checked)}
                  />
                )}
              </td>
            ))}
            <td className="muted aside">{kind === "camera" && "Shader"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
