// In place of the editor, for a project whose log cannot be read: what is wrong, and the way to save the rest.

import { useCallback, useState } from "react";
import { ForkDialog } from "../panels/audit/ForkDialog";
import { Verifying } from "../panels/audit/Verifying";
import { api } from "../panels/server";
import { answer } from "../sync/api";
import { Link } from "../ui/Link";
import { useLoaded } from "../ui/requests";
import { Card } from "./messages";
import "../panels/audit/audit.css";

const TITLE = "This project is damaged";

export function DamagedPage({ project, guest, cause }: { project: string; guest: boolean; cause?: string }) {
  const load = useCallback(
    () => answer(api.GET("/api/v1/projects/{project}", { params: { path: { project } } })),
    [project],
  );
  const { value: about } = useLoaded(load);
  const [lastSound, setLastSound] = useState<number | null>(null);
  const [forking, setForking] = useState(false);
  const close = useCallback(() => setForking(false), []);

  if (guest) {
    return (
      <Card title={TITLE}>
        <p className="muted">Its history cannot be read. Tell whoever sent you the link.</p>
      </Card>
    );
  }
  return (
    <Card title={TITLE}>
      <p className="muted">{cause ?? "Its log cannot be read."}</p>
      <Verifying project={project} onVerified={({ seq }) => setLastSound(seq)} />
      <p className="muted">The server's owner can restore a backup. Or verify, and go on in a fork of what is sound.</p>
      {about && Boolean(lastSound) && (
        <button type="button" onClick={() => setForking(true)}>
          Fork from event {lastSound}…
        </button>
      )}
      <a href={`/api/v1/projects/${project}/events.jsonl`} download>
        Download the log as it is stored
      </a>
      <Link href="/">Go to your projects</Link>
      {about && forking && <ForkDialog project={project} name={about.name} seq={lastSound} onClose={close} />}
    </Card>
  );
}
