// The open scene as the server draws it.

import { Download, LoaderCircle } from "lucide-react";
import { useCallback, useState } from "react";
import { recordName } from "../../model/document/records";
import { answer } from "../../sync/api";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Problem";
import { useLoaded } from "../../ui/requests";
import { Switch } from "../../ui/Switch";
import { useObjectUrl } from "../../ui/useObjectUrl";
import { api } from "../server";
import { useEditing } from "../workbench";

export function PreviewDialog() {
  const { editor, live, project, guest, closeDialog } = useEditing();
  const owner = editor.document.get(editor.owner.value);
  const scene = owner?.id ?? "";
  const name = owner ? recordName(owner) : "";
  const [camera, setCamera] = useState(false);
  const [colliders, setColliders] = useState(false);
  // It waits for my own last edits, and then stays put while teammates go on.
  const [at, setAt] = useState(live.past.shown.value);
  const { waiting, link } = live.status.value;
  if (at === null && (waiting === 0 || link !== "online")) setAt(live.seq);

  const { value: picture, error } = useLoaded(
    useCallback(async () => {
      if (at === null) return undefined;
      // A share link opens no moment by its number, not even the latest.
      const params = { path: { project, scene }, query: { at: guest ? undefined : at, camera, colliders } };
      return answer(api.GET("/api/v1/projects/{project}/scenes/{scene}/preview.png", { params, parseAs: "blob" }));
    }, [project, scene, guest, at, camera, colliders]),
  );
  const url = useObjectUrl(picture);
  const has = (kind: string) => editor.stage.scene?.guides.some((item) => item.kind === kind);

  return (
    <Dialog title={`Server preview of ${name}`} onClose={closeDialog} wide>
      <div className="preview">
        {url ? <img src={url} alt={`Preview of ${name}`} /> : !error && <LoaderCircle className="spin" />}
      </div>
      <Problem error={error} />
      <div className="line">
        <span className="grow muted">{at !== null && `As of event #${at}, without editor offsets.`}</span>
        {has("camera") && <Switch label="Through the camera" on={camera} onChange={setCamera} />}
        {has("collider") && <Switch label="Colliders" on={colliders} onChange={setColliders} />}
        {at !== null && at < live.seq && (
          <button type="button" onClick={() => setAt(live.seq)}>
            Show the latest
          </button>
        )}
        {url && (
          <a className="button" href={url} download={`${name}.png`}>
            <Download /> Download
          </a>
        )}
      </div>
    </Dialog>
  );
}
