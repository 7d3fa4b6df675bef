// The commands that keep a folder and this project in step.

import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { useWorkbench } from "../workbench";

export function FolderDialog() {
  const { project, closeDialog } = useWorkbench();
  return (
    <Dialog title="Keep a folder in step" onClose={closeDialog}>
      <p>
        Make an{" "}
        <a href="/tokens" target="_blank" rel="noreferrer">
          API token
        </a>
        , and put it in the variable <code>DIORAMA_TOKEN</code>. This then writes the project into the folder{" "}
        <code>levels</code>, as Tiled's files:
      </p>
      <CopyField label="Pull command" text={`diorama pull levels --url ${location.origin} --project ${project}`} />
      <p className="muted">
        After that, <code>diorama push levels</code> sends what you changed there, and <code>diorama pull levels</code>{" "}
        fetches what the team did. In a clone of Diorama, the command is <code>.venv/bin/diorama</code>.
      </p>
    </Dialog>
  );
}
