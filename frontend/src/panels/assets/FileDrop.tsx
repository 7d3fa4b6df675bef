// Taking image files that are dropped anywhere on the window.

import { Upload } from "lucide-react";
import { useEffect, useState } from "react";
import { useWorkbench } from "../workbench";
import { uploadImages } from "./uploads";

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
      if (bench.editor.canEdit) void uploadImages(bench, [...data.files]);
    });
    return () => listening.abort();
  }, [bench]);

  return (
    hovering && (
      <div className="file-drop">
        <Upload />
        Drop images to add them as sprites
      </div>
    )
  );
}
