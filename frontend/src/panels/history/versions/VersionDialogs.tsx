// Naming, renaming and deleting a version.

import type * as wire from "../../../generated/wire";
import { ConfirmDialog, NameDialog } from "../../../ui/Dialog";
import { useWorkbench } from "../../workbench";

/** `seq` is null for now. */
export function NameVersionDialog({ seq }: { seq: number | null }) {
  const { history, editor, live, tabs, closeDialog } = useWorkbench();
  const create = async (name: string) => {
    if (seq === null && live.waiting.length > 0) {
      throw new Error(
        "Some of your edits are not saved yet, and the version would lack them. Try again once they are.",
      );
    }
    await history.versions.create({ name, seq, scene: editor.document.get(tabs.scene.value)?.id });
    history.turnTo("versions");
  };
  return (
    <NameDialog title="Name a version" verb="Save" initial="" onName={create} onClose={closeDialog}>
      <p className="muted">
        A name for the project {seq === null ? "as it is now" : `as it was at event ${seq}`}, to view, compare or
        restore later.
      </p>
    </NameDialog>
  );
}

export function RenameVersionDialog({ version }: { version: wire.VersionInfo }) {
  const { history, closeDialog } = useWorkbench();
  const rename = (name: string) => history.versions.rename(version.id, name);
  return (
    <NameDialog title="Rename version" verb="Rename" initial={version.name} onName={rename} onClose={closeDialog} />
  );
}

export function DeleteVersionDialog({ version }: { version: wire.VersionInfo }) {
  const { history, closeDialog } = useWorkbench();
  const remove = () => history.versions.delete(version.id);
  return (
    <ConfirmDialog title={`Delete the version ${version.name}?`} verb="Delete" onConfirm={remove} onClose={closeDialog}>
      <p>Only the name goes. The moment stays in the history, as event {version.seq}.</p>
    </ConfirmDialog>
  );
}
