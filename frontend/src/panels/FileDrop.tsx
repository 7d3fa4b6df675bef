// Taking the images, levels and folders that are dropped anywhere on the window.

import { Upload } from "lucide-react";
import { messageOf } from "../sync/api";
import { droppedFiles } from "../ui/droppedFiles";
import { useFileDrop } from "../ui/useFileDrop";
import { uploadImages } from "./assets/uploads";
import { importLevels, mayHoldLevels } from "./levels/importing";
import { useWorkbench, type Workbench } from "./workbench";

export function FileDrop() {
  const bench = useWorkbench();
  const hovering = useFileDrop(
    (data) => void take(bench, data),
    () => bench.editor.canEdit,
  );

  return (
    hovering && (
      <div className="file-drop">
        <Upload />
        Drop images to add them as sprites, or levels to import them
        <span className="muted">Tiled or LDtk: a folder, a zip, or a level with the files that it uses</span>
      </div>
    )
  );
}

async function take(bench: Workbench, data: DataTransfer): Promise<void> {
  try {
    const files = await droppedFiles(data);
    if (files.length === 0 || mayHoldLevels(files)) await importLevels(bench, files);
    else
      await uploadImages(
        bench,
        files.map(({ file }) => file),
      );
  } catch (error) {
    bench.editor.notices.tell({ tone: "error", title: "What you dropped cannot be read", details: [messageOf(error)] });
  }
}
