// The Shader tab: a shader's code, with its errors and a preview.

import "./shader.css";
import { ChevronDown, TriangleAlert } from "lucide-react";
import { useEffect, useState } from "react";
import type { Id } from "../../../model/document/records";
import { ButtonMenu } from "../../../ui/Menu";
import { counted } from "../../../ui/numbers";
import { useWatched } from "../../../ui/useWatched";
import { shaderProblems } from "../../../viewport/shaders/programs";
import { shaderCode } from "../../../viewport/shaders/shading";
import { useEditing } from "../../workbench";
import { AssetTitle } from "../AssetTab";
import { CodeEditor } from "./CodeEditor";
import type { CodeDraft } from "./codeDraft";
import { Preview } from "./Preview";
import { PRESETS } from "./presets";
import { useCodeDraft } from "./useCodeDraft";

/** A word that is half typed is no error yet. */
const COMPILE_MILLISECONDS = 300;

export default function ShaderTab({ asset }: { asset: Id }) {
  const { editor, tabs } = useEditing();
  const seen = useWatched(tabs.active) === asset;
  const { draft, save } = useCodeDraft(editor, asset);
  const text = editor.inPast ? shaderCode(editor.document, asset) : draft.text.value;
  const [compiled, setCompiled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(setCompiled, COMPILE_MILLISECONDS, text);
    return () => clearTimeout(timer);
  }, [text]);
  if (!editor.document.get(asset)) return null;
  const problems = shaderProblems(compiled);
  const presets = Object.entries(PRESETS).map(([label, code]) => ({
    label,
    run: () => {
      draft.text.set(code);
      save();
    },
  }));
  return (
    <div className="panel asset-tab">
      <header className="bar">
        <AssetTitle asset={asset} note="GLSL ES 3.00" />
        <span role="status" aria-label="Compiler" className={problems.length > 0 ? "problem clip" : "muted"}>
          {problems.length > 0 ? `${counted(problems.length, "error")}: not applied` : compiled.trim() && "Compiles"}
        </span>
        <ButtonMenu entries={() => presets}>
          <button type="button" className="quiet" title="Replace the code with a preset" disabled={!editor.canEdit}>
            Presets <ChevronDown />
          </button>
        </ButtonMenu>
      </header>
      {editor.canEdit && <Clash draft={draft} />}
      <div className="asset-body shader-body">
        <CodeEditor
          text={text}
          problems={problems}
          readOnly={!editor.canEdit}
          onChange={(typed) => draft.text.set(typed)}
          onSave={save}
        />
        {/* A page can have only a few WebGL contexts, so a hidden tab holds none. */}
        {seen && <Preview shader={asset} code={problems.length > 0 ? "" : compiled} />}
      </div>
    </div>
  );
}

function Clash({ draft }: { draft: CodeDraft }) {
  const clash = useWatched(draft.clash);
  if (!clash) return null;
  return (
    <div className="clash">
      <div className="line" role="alert">
        <TriangleAlert />
        <span className="grow">A teammate changed the same lines. Your typing is not saved until you choose.</span>
        <button type="button" onClick={() => draft.settle("mine")}>
          Keep mine
        </button>
        <button type="button" onClick={() => draft.settle("theirs")}>
          Take theirs
        </button>
      </div>
      <details>
        <summary>Their code</summary>
        <pre className="mono">{clash.theirs}</pre>
      </details>
    </div>
  );
}
