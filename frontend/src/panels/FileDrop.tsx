// Taking the images, levels and folders that are dropped anywhere on the window.

import { Upload } from "lucide-react";
import { useEffect, useState } from "react";
import { messageOf } from "../sync/api";
import { droppedFiles } from "../ui/droppedFiles";
import { uploadImages } from "./assets/uploads";
import { importLevels, mayHoldLevels } from "./levels/importing";
import { useWorkbench, type Workbench } from "./workbench";

export function FileDrop() {
  const bench = useWorkbench();
  const [hovering, setHovering] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent, data: DataTransfer) => void) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        // Otherwise the browser would leave the editor to show the file.
        event.preventDefault();
        handle(event, event.dataTransfer);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    on("dragover", (_, data) => {
      data.dropEffect = bench.editor.canEdit ? "copy" : "none";
      setHovering(bench.editor.canEdit);
    });
    on("dragleave", (event) => event.relatedTarget || setHovering(false));
    on("drop", (_, data) => {
      setHovering(false);
      if (bench.editor.canEdit) void take(bench, data);
    });
    return () => listening.abort();
  }, [bench]);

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
