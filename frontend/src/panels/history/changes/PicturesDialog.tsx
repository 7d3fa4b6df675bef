// The open scene at a comparison's two moments, side by side, as the server draws it.

import { LoaderCircle } from "lucide-react";
import { useCallback, useMemo, useState } from "react";
import type * as wire from "../../../generated/wire";
import type { Id } from "../../../model/document/records";
import { answer, isRefusal } from "../../../sync/api";
import { Dialog } from "../../../ui/Dialog";
import { Problem } from "../../../ui/Problem";
import { useLoaded } from "../../../ui/requests";
import { Switch } from "../../../ui/Switch";
import { useObjectUrl } from "../../../ui/useObjectUrl";
import { api } from "../../server";
import { useWorkbench } from "../../workbench";
import { pictureFrame } from "./pictureFrame";
import { useMomentName } from "./useMomentName";

export function PicturesDialog({ diff, scene, endsNow }: { diff: wire.Diff; scene: Id; endsNow: boolean }) {
  const { editor, closeDialog } = useWorkbench();
  const nameOf = useMomentName();
  const box = diff.scene?.box;
  const [close, setClose] = useState(Boolean(box));
  const frame = useMemo(() => {
    if (!box || !close) return pictureFrame(editor.view.area);
    const [left, top, right, bottom] = box;
    return pictureFrame({ left, top, right, bottom }, 1.3);
  }, [box, close, editor]);
  return (
    <Dialog title="Before and after" onClose={closeDialog} wide>
      <div className="pictures">
        <Picture caption={`Before: ${nameOf(diff.start)}`} scene={scene} at={diff.start} frame={frame} />
        <Picture caption={`After: ${nameOf(endsNow ? null : diff.end)}`} scene={scene} at={diff.end} frame={frame} />
      </div>
      {box && <Switch label="Frame what changed, in place of my view" on={close} onChange={setClose} />}
    </Dialog>
  );
}

function Picture(props: { caption: string; scene: Id; at: number; frame: ReturnType<typeof pictureFrame> }) {
  const { caption, scene, at, frame } = props;
  const { project } = useWorkbench();
  const { value, error } = useLoaded(
    useCallback(() => {
      const params = { path: { project, scene }, query: { at, ...frame } };
      return answer(api.GET("/api/v1/projects/{project}/scenes/{scene}/preview.png", { params, parseAs: "blob" }));
    }, [project, scene, at, frame]),
  );
  const url = useObjectUrl(value);
  return (
    <figure className="labelled">
      <figcaption className="clip">{caption}</figcaption>
      <div style={{ aspectRatio: frame.width / frame.height }}>
        {isRefusal(error, "not_found") ? <p>The scene did not exist at this moment.</p> : <Problem error={error} />}
        {!error && (url ? <img src={url} alt={caption} /> : <LoaderCircle className="spin" />)}
      </div>
    </figure>
  );
}
