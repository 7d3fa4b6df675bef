// Making a new project from an archive that was chosen or dropped.

import { useEffect } from "react";
import { Dialog } from "../../ui/Dialog";
import { navigate } from "../../ui/Link";
import { Problem } from "../../ui/Problem";
import { Progress } from "../levels/Progress";
import { openArchive } from "./requests";
import { useJob } from "./useJob";

interface OpenArchiveProps {
  readonly file: File;
  onClose(): void;
  /** Called even if the dialog has been closed. If it has not, the project is opened too. */
  onMade(): void;
}

export function OpenArchiveDialog({ file, onClose, onMade }: OpenArchiveProps) {
  const { progress, result, error } = useJob(async (step) => {
    const made = await openArchive(file, step("Uploading"), step("Checking every event"));
    onMade();
    return made;
  });
  useEffect(() => {
    if (result) navigate(`/projects/${result.id}`);
  }, [result]);
  return (
    <Dialog title={error ? `${file.name} cannot be opened` : `Opening ${file.name}`} onClose={onClose}>
      {progress && <Progress {...progress} />}
      <Problem error={error} />
      <footer className="line">
        <button type="button" onClick={onClose}>
          Close
        </button>
      </footer>
    </Dialog>
  );
}
