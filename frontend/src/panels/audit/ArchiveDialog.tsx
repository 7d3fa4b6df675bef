// Downloading a project as an archive.

import { Download } from "lucide-react";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { counted } from "../../ui/numbers";
import { Problem } from "../../ui/Problem";
import { Progress } from "../levels/Progress";
import { writeArchive } from "./requests";
import { useJob } from "./useJob";

interface ArchiveProps {
  readonly project: string;
  readonly name: string;
  onClose(): void;
}

export function ArchiveDialog({ project, name, onClose }: ArchiveProps) {
  const { progress, result, error } = useJob(async (step) => {
    const written = await writeArchive(project, step("Packing"));
    Object.assign(document.createElement("a"), { href: written.url, download: written.name }).click();
    return written;
  });
  return (
    <Dialog title={`Archive of ${name}`} onClose={onClose}>
      {progress && <Progress {...progress} />}
      <Problem error={error} />
      {result && (
        <div className="stack">
          <p role="status">
            {result.name} holds {counted(result.seq, "event")}, with the versions, comments and images. Any Diorama can
            open it, from its list of projects.
          </p>
          <p className="muted">Keep its head hash apart from it, to show later that its history is unchanged.</p>
          <CopyField label="Head hash" text={result.head_hash} />
        </div>
      )}
      <footer className="line">
        {result && (
          <a className="button" href={result.url} download={result.name}>
            <Download /> Download again
          </a>
        )}
        <button type="button" className={result ? "primary" : undefined} onClick={onClose}>
          {result ? "Done" : "Close"}
        </button>
      </footer>
    </Dialog>
  );
}
