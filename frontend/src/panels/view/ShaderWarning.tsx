// Over a view, why the camera's shader does not show.

import { TriangleAlert } from "lucide-react";
import { type Id, recordName } from "../../model/document/records";
import { shaderProblems } from "../../viewport/shaders/programs";
import { shaderCode } from "../../viewport/shaders/shading";
import { useEditing } from "../workbench";

export function ShaderWarning({ shader }: { shader: Id | null | undefined }) {
  const { editor, tabs } = useEditing();
  const record = editor.document.get(shader);
  if (!record || shaderProblems(shaderCode(editor.document, shader)).length === 0) return null;
  return (
    <div className="line shader-warning" role="alert">
      <TriangleAlert />
      <span className="clip">{`${recordName(record)} does not compile, so the picture is not shaded.`}</span>
      <button type="button" onClick={() => tabs.open(record.id)}>
        Show errors
      </button>
    </div>
  );
}
