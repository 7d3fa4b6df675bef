// Taking the images, levels and folders that are dropped anywhere on the window.

import { Upload } from "lucide-react";
import { type DocumentRecord, recordName } from "../model/document/records";
import { messageOf } from "../sync/api";
import { droppedFiles } from "../ui/droppedFiles";
import { useFileDrop } from "../ui/useFileDrop";
import { replaceable, replaceImage } from "./assets/replacing";
import { uploadImages } from "./assets/uploads";
import { importLevels, mayHoldLevels } from "./levels/importing";
import { useWorkbench, type Workbench } from "./workbench";

export function FileDrop() {
  const bench = useWorkbench();
  const hovering = useFileDrop(
    (data, target) => void take(bench, data, textureAt(bench, target)),
    () => bench.editor.canEdit,
  );
  const replaced = textureAt(bench, hovering);

  return (
    hovering && (
      <div className="file-drop">
        <Upload />
        {replaced
          ? `Drop one image to replace that of ${recordName(replaced)}`
          : "Drop images to add them as sprites, or levels to import them"}
        <span className="muted">
          {replaced
            ? "All that uses it shows the new one"
            : "Tiled or LDtk: a folder, a zip, or a level with the files that it uses"}
        </span>
      </div>
    )
  );
}

/** That of the row of Assets under the pointer. */
function textureAt({ editor }: Workbench, target: EventTarget | null): DocumentRecord | undefined {
  const row = target instanceof Element ? target.closest<HTMLElement>("[data-asset]") : null;
  return replaceable(editor.document, row?.dataset.asset);
}

async function take(bench: Workbench, data: DataTransfer, replaced: DocumentRecord | undefined): Promise<void> {
  try {
    const files = await droppedFiles(data);
    if (files.length === 0 || mayHoldLevels(files)) await importLevels(bench, files);
    else if (replaced && files[0] && files.length === 1) await replaceImage(bench, replaced, files[0].file);
    else
      await uploadImages(
        bench,
        files.map(({ file }) => file),
      );
  } catch (error) {
    bench.editor.notices.tell({ tone: "error", title: "What you dropped cannot be read", details: [messageOf(error)] });
  }
}
