// An import, from the chosen files to the open scene. It goes on if its dialog is closed.

import type * as wire from "../../generated/wire";
import type { LiveProject } from "../../sync/liveProject";
import { Watched } from "../../sync/watched";
import type { PathedFile } from "../../ui/droppedFiles";
import { counted } from "../../ui/numbers";
import type { Workbench } from "../workbench";
import { ImportDialog, type ImportState } from "./ImportDialog";
import { resultOf, startImport } from "./jobs";

const LEVEL_FILE = /\.(zip|tmx|tmj|tsx|tsj|tx|tj|ldtk|ldtkl|json|xml)$/i;

/** Whether any may be, or hold, a level. Only the server can tell for sure. */
export function mayHoldLevels(files: readonly PathedFile[]): boolean {
  return files.some(({ path }) => LEVEL_FILE.test(path));
}

export async function importLevels(bench: Workbench, files: readonly PathedFile[]): Promise<void> {
  const { editor, project } = bench;
  if (files.length === 0) {
    editor.notices.tell({ tone: "info", title: "There are no files to import" });
    return;
  }
  const state = new Watched<ImportState>({ step: "Uploading", share: 0 });
  const tops = [...new Set(files.map(({ path }) => path.split("/")[0]))];
  const what = tops.length === 1 ? `${tops[0]}` : counted(files.length, "file");
  const dialog = <ImportDialog what={what} state={state} />;
  bench.dialog.set(dialog);

  let scene: wire.ImportedScene | undefined;
  try {
    const job = await startImport(project, files, (share) => state.set({ step: "Uploading", share }));
    const result = await resultOf(project, job, (share) => state.set({ step: "Reading", share }));
    state.set({ step: "Loading", share: 1 });
    await caughtUp(bench.live, result.seq ?? 0);
    state.set({ result });
    [scene] = result.scenes;
  } catch (error) {
    state.set({ error: error as Error });
  }

  const show = () => {
    bench.dialog.set(dialog);
    if (scene) showScene(bench, scene.id);
  };
  // Somebody who has gone on with other work is not pulled away from it.
  if (bench.dialog.value === dialog) show();
  else {
    const failed = "error" in state.value;
    const title = failed ? `${what} could not be imported` : `${what} has been imported`;
    editor.notices.tell({ tone: failed ? "error" : "info", title, offer: { label: "Show", run: show } });
  }
}

function showScene({ editor }: Workbench, scene: string): void {
  editor.live.past.go(null);
  editor.open(scene);
  editor.fit();
  editor.selectAsset(scene);
}

function caughtUp(live: LiveProject, seq: number): Promise<void> {
  return new Promise((resolve) => {
    const check = () => {
      if (live.seq < seq) return;
      stop();
      resolve();
    };
    const stop = live.changed.subscribe(check);
    check();
  });
}
