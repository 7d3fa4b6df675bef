// Choosing an archive to open, or dropping one anywhere on the page.

import { FolderArchive, Upload } from "lucide-react";
import { useState } from "react";
import { chooseArchive } from "../../ui/chooseFiles";
import { Dialog } from "../../ui/Dialog";
import { useFileDrop } from "../../ui/useFileDrop";
import { OpenArchiveDialog } from "./OpenArchiveDialog";

export function OpenArchiveButton({ onMade }: { onMade(): void }) {
  const [chosen, setChosen] = useState<File | "other" | null>(null);
  const onClose = () => setChosen(null);
  const hovering = useFileDrop(
    ({ files: [file, ...more], items }) => {
      const isFolder = items[0]?.webkitGetAsEntry()?.isDirectory;
      setChosen(file && more.length === 0 && !isFolder ? file : "other");
    },
    () => chosen === null,
  );
  return (
    <>
      <button type="button" onClick={() => chooseArchive(setChosen)}>
        <FolderArchive /> Open an archive
      </button>
      {hovering && (
        <div className="file-drop">
          <Upload />
          Drop an archive to open it as a new project
        </div>
      )}
      {chosen === "other" ? (
        <Dialog title="Drop one zip at a time" onClose={onClose}>
          <p>If your browser has unpacked the archive, zip its folder again, and drop that.</p>
        </Dialog>
      ) : (
        chosen && <OpenArchiveDialog file={chosen} onClose={onClose} onMade={onMade} />
      )}
    </>
  );
}
