// Renaming the open project.

import { answer } from "../../sync/api";
import { NameDialog } from "../../ui/Dialog";
import { api } from "../server";
import { useWorkbench } from "../workbench";

export function RenameProjectDialog() {
  const { project, live, closeDialog } = useWorkbench();
  const rename = async (name: string) => {
    const request = api.PATCH("/api/v1/projects/{project}", { params: { path: { project } }, body: { name } });
    live.name.set((await answer(request)).name);
  };
  return (
    <NameDialog title="Rename project" verb="Rename" initial={live.name.value} onName={rename} onClose={closeDialog} />
  );
}
