// The fields of the dialog that records a run.

import type { ChangeEvent } from "react";
import { chooseJson } from "../../ui/chooseFiles";
import type { Choices, Format } from "./take";

const FORMATS: Record<Format, string> = { gif: "GIF", webp: "WebP, lossless", png: "Animated PNG" };

interface Props {
  readonly choices: Choices;
  readonly hasRun: boolean;
  onChange(choices: Choices): void;
}

export function TakeFields({ choices, hasRun, onChange }: Props) {
  const bound = (key: Exclude<keyof Choices, "file">) => ({
    value: choices[key],
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      onChange({ ...choices, [key]: target.value }),
  });
  return (
    <>
      <label className="labelled">
        Inputs
        <select {...bound("source")}>
          {hasRun && <option value="run">The last run that I played</option>}
          <option value="nobody">None: nobody presses anything</option>
          <option value="file">From a JSON file</option>
        </select>
      </label>
      {choices.source === "file" && (
        <div className="line">
          <button type="button" onClick={() => chooseJson((file) => onChange({ ...choices, file }))}>
            Choose a file…
          </button>
          <span className="grow muted two-lines">{choices.file?.name ?? "A list of what is pressed, and when."}</span>
        </div>
      )}
      <div className="take-fields">
        <label className="labelled">
          Length in seconds
          <input type="number" required min={0.01} step="any" {...bound("seconds")} />
        </label>
        <label className="labelled">
          Seed
          <input type="number" required min={0} max={2 ** 32 - 1} {...bound("seed")} />
        </label>
        <label className="labelled">
          Zoom
          <input type="number" required min={0.001} max={64} step="any" {...bound("zoom")} />
        </label>
        <label className="labelled">
          Format
          <select {...bound("format")}>
            {Object.entries(FORMATS).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
      </div>
    </>
  );
}
